//! renju.net's database, `.rif`: XML with tables of players, tournaments and rules, and the games.
//!
//! No original was at hand. This follows what other programs that read it expect.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::decode::{label, narrow};
use super::moves::tokens::{Kind, tokens};
use super::replay::rule_named;
use super::{Cause, Claim, Fault, Overrides, Record, Sink, from_moves};
use crate::engine::{Action, Choice, Color, Game, Opening, Phase, Point, Rule, Rules};

type Attributes = HashMap<String, String>;

/// The rows that games refer to, by their element's name and their id.
#[derive(Default)]
struct Tables(HashMap<(&'static str, String), Attributes>);

#[derive(Default)]
struct RawGame {
    attributes: Attributes,
    moves: String,
    info: String,
}

pub(super) fn starts(line: &str) -> bool {
    let line = line.get(..400).unwrap_or(line).to_ascii_lowercase();
    line.starts_with('<')
        && [
            "<database",
            "<games",
            "<game ",
            "<game>",
            "<players",
            "<countries",
            "<rules",
        ]
        .iter()
        .any(|tag| line.contains(tag))
}

pub(super) fn read(text: &str, overrides: Overrides, sink: &mut Sink) {
    let (tables, mut reader) = (Tables::of(text), reader(text));
    let mut game: Option<RawGame> = None;
    let cause = loop {
        let is_whole = match reader.read_event() {
            Ok(Event::Start(tag)) if is_named(&tag, "game") => {
                game.replace(RawGame::of(&tag)).is_none()
            }
            Ok(Event::Start(tag)) if is_named(&tag, "move") || is_named(&tag, "info") => {
                let content = reader
                    .read_text(tag.name())
                    .ok()
                    .map(|text| text.into_inner());
                game.as_mut()
                    .zip(content)
                    .map(|(game, content)| game.take(&tag, &content))
                    .is_some()
                    || game.is_none()
            }
            Ok(Event::End(tag)) if tag.name().as_ref().eq_ignore_ascii_case("game") => {
                if game
                    .take()
                    .is_some_and(|game| !sink.game(game.record(&tables, overrides)))
                {
                    return;
                }
                true
            }
            Ok(Event::Eof) if game.is_none() => return,
            Ok(Event::Eof) => false,
            Ok(_) => true,
            Err(_) => break Cause::BadXml,
        };
        if !is_whole {
            break Cause::Truncated;
        }
    };
    let line = text
        .as_bytes()
        .iter()
        .take(reader.buffer_position() as usize)
        .filter(|&&byte| byte == b'\n')
        .count();
    let fault = Some(Fault::new("", cause).on_line(line + 1));
    sink.game(Record {
        fault,
        ..Record::new(Game::new(overrides.over(None, None)))
    });
}

fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (
        config.expand_empty_elements,
        config.check_end_names,
        config.allow_dangling_amp,
    ) = (true, false, true);
    reader
}

fn is_named(tag: &BytesStart, name: &str) -> bool {
    tag.name().as_ref().eq_ignore_ascii_case(name)
}

fn unescaped(text: &str) -> String {
    quick_xml::escape::unescape(text).map_or_else(|_| text.to_owned(), |text| text.into_owned())
}

fn attributes(tag: &BytesStart) -> Attributes {
    let mut all = tag.html_attributes();
    all.with_checks(false)
        .flatten()
        .map(|each| (each.key.as_ref().to_lowercase(), unescaped(&each.value)))
        .collect()
}

impl Tables {
    /// They may stand before the games or after.
    fn of(text: &str) -> Self {
        let (mut tables, mut reader) = (Self::default(), reader(text));
        while let Some(event) = reader
            .read_event()
            .ok()
            .filter(|event| *event != Event::Eof)
        {
            if let Event::Start(tag) = event
                && let Some(table) = ["player", "tournament", "rule"]
                    .into_iter()
                    .find(|name| is_named(&tag, name))
            {
                let mut row = attributes(&tag);
                row.retain(|name, _| {
                    ["id", "name", "surname", "start", "year", "rule"].contains(&name.as_str())
                });
                tables
                    .0
                    .insert((table, row.remove("id").unwrap_or_default()), row);
            }
        }
        tables
    }

    fn get(&self, table: &'static str, id: Option<&str>, field: &str) -> Option<String> {
        label(self.0.get(&(table, id?.to_owned()))?.get(field)?)
    }
}

impl RawGame {
    fn of(tag: &BytesStart) -> Self {
        Self {
            attributes: attributes(tag),
            ..Self::default()
        }
    }

    fn take(&mut self, tag: &BytesStart, content: &str) {
        let content = content
            .trim()
            .trim_start_matches("<![CDATA[")
            .trim_end_matches("]]>");
        let field = if is_named(tag, "move") {
            &mut self.moves
        } else {
            &mut self.info
        };
        field.extend([unescaped(content), " ".into()]);
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.attributes
            .get(name)
            .map(|value| value.trim())
            .filter(|value| !value.is_empty())
    }

    fn record(&self, tables: &Tables, overrides: Overrides) -> Record {
        let of_tournament = |field| tables.get("tournament", self.get("tournament"), field);
        let rule_id = self
            .get("rule")
            .map(str::to_owned)
            .or_else(|| of_tournament("rule"));
        let rule_name = tables.get("rule", rule_id.as_deref(), "name");
        let (rule, opening) = rules(rule_id.as_deref(), rule_name.as_deref());
        let mut record = from_moves(&self.moves, overrides.over(None, Some(rule)));
        if let Some(game) = self
            .with_opening(&record.game, opening)
            .filter(|_| record.fault.is_none())
        {
            record.game = game;
        }
        for color in [Color::Black, Color::White] {
            let parts = ["name", "surname"]
                .map(|field| tables.get("player", self.get(color.name()), field));
            record.names[record.game.seat_of(color).index()] =
                label(&parts.into_iter().flatten().collect::<Vec<_>>().join(" "));
        }
        record.date = of_tournament("start").or_else(|| of_tournament("year"));
        record.recorded = match self
            .get("bresult")
            .and_then(|result| result.replace(',', ".").parse().ok())
        {
            Some(1.0f32) => Some(Claim::Black),
            Some(0.0) => Some(Claim::White),
            Some(0.5) => Some(Claim::Draw),
            _ => None,
        };
        let stated = |name| Some(format!("{name}: {}", self.get(name)?));
        let notes: Vec<_> = [rule_name, stated("swap"), stated("alt"), label(&self.info)]
            .into_iter()
            .flatten()
            .collect();
        let info = [
            ("EV", of_tournament("name")),
            ("RO", self.get("round").and_then(label)),
            ("GC", label(&notes.join("; "))),
        ];
        record.info.extend(
            info.into_iter()
                .filter_map(|(name, value)| Some((name, value?))),
        );
        record
    }

    /// The game with its swaps and offers, if the record states them all and they are legal.
    fn with_opening(&self, plain: &Game, opening: Opening) -> Option<Game> {
        let mut game = Game::new(
            Rules::new(plain.rules().size(), plain.rules().rule(), opening)
                .ok()
                .filter(|_| opening != Opening::None)?,
        );
        let mut swaps = self
            .get("swap")
            .unwrap_or_default()
            .chars()
            .filter(|c| !c.is_whitespace() && *c != ',');
        let point = |kind| {
            if let Kind::Move(point) = kind {
                point
            } else {
                None
            }
        };
        let mut offers: Vec<Point> = tokens(&narrow(self.get("alt").unwrap_or_default()))
            .iter()
            .filter_map(|token| point(token.kind))
            .collect();
        offers.extend(
            plain
                .moves()
                .nth(4)
                .and_then(|step| step.point)
                .filter(|fifth| !offers.contains(fifth)),
        );
        for step in plain.moves() {
            while game.color_to_move().is_none() {
                let action = match game.phase() {
                    Phase::Choose { .. }
                        if offers.len() == 10
                            && game.check(Action::Choose(Choice::OfferTen)).is_ok() =>
                    {
                        Action::Choose(Choice::OfferTen)
                    }
                    Phase::Choose { seat, .. } => {
                        Action::Choose(Choice::of(match swaps.next()? {
                            '-' => game.color_of(seat),
                            'R' | 'r' | '+' => game.color_of(seat).other(),
                            _ => return None,
                        }))
                    }
                    Phase::Declare { .. } => Action::Declare(offers.len().try_into().ok()?),
                    _ => Action::Offer(*offers.get(game.offers().len())?),
                };
                game.apply(action).ok()?;
            }
            game.apply(step.point.map_or(Action::Pass, Action::Place))
                .ok()?;
        }
        // One fifth move where none other is stated says nothing of how many there were.
        Some(game).filter(|_| {
            offers.len() > 1 || !matches!(opening, Opening::Soosyrv8 | Opening::Yamaguchi)
        })
    }
}

/// By the rule's name in the file's own table, or else by its number on the site.
fn rules(id: Option<&str>, name: Option<&str>) -> (Rule, Opening) {
    let name = name.unwrap_or_default().to_lowercase();
    let opening = match (name.as_str(), id) {
        (name, _) if name.contains("taraguchi") && name.contains("10") => Opening::Taraguchi10,
        (name, _) if name.starts_with("soos") && name.contains('8') => Opening::Soosyrv8,
        ("yamaguchi", _) | ("", Some("5")) => Opening::Yamaguchi,
        ("rif" | "classic", _) | ("", Some("1")) => Opening::Rif,
        ("", Some("24")) => Opening::Soosyrv8,
        ("", Some("25")) => Opening::Taraguchi10,
        _ => Opening::None,
    };
    let is_gomoku = name.contains("gomoku")
        || matches!(id, Some("7" | "11" | "15" | "28")) && rule_named(&name) != Some(Rule::Renju);
    (
        if is_gomoku {
            Rule::Standard
        } else {
            Rule::Renju
        },
        opening,
    )
}
