//! renju.net's database, `.rif`: XML with tables of players, tournaments and rules, and the games.
//!
//! No original was at hand. This follows what other programs that read it expect.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::error::{Cause, Fault, ReadError};
use super::limits::{MAX_LINE_BYTES, MAX_NESTING};
use super::main_line::{Claim, Record};
use super::memory::ensure_room;
use super::moves::{points_in, read_moves};
use super::overrides::Overrides;
use super::sink::Sink;
use super::text::{excerpt, label};
use super::tree::property;
use super::warning::Warning;
use super::words::rule_named;
use crate::engine::{Action, Choice, Color, Game, Opening, Phase, Point, Rule, Rules, Size};

pub(super) const OTHER_XML: &str = "XML or HTML, but not renju.net's database";

/// All that a game of the database has.
#[rustfmt::skip]
const GAME_ATTRIBUTES: [&str; 13] = [
    "id", "publisher", "tournament", "round", "rule", "black", "white", "bresult", "btime", "wtime", "opening", "alt", "swap",
];

type Attributes = HashMap<String, String>;

/// The rows that games refer to, by their element's name and their id.
#[derive(Default)]
struct Tables(HashMap<(&'static str, String), Attributes>);

#[derive(Default)]
struct RawGame {
    attributes: Attributes,
    /// Each `<move>` adds at least a space.
    moves: String,
    info: String,
    /// The first element in it that the database does not have.
    unknown_element: Option<String>,
    /// Whether it has text or attributes where the database has none.
    has_stray_data: bool,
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

pub(super) fn read(text: &str, sink: &mut Sink) -> Result<(), ReadError> {
    let tables = Tables::of(text)?;
    let mut reader = reader(text);
    if let Some(cause) = read_games(&mut reader, &tables, sink)? {
        let before = text.bytes().take(reader.buffer_position() as usize);
        let line = before.filter(|&byte| byte == b'\n').count() + 1;
        let fault = Fault::new("", cause).on_line(line);
        sink.game(Record::refused(sink.overrides.over(None, None), fault));
    }
    Ok(())
}

/// Returns what is wrong with the XML, if that stopped it.
fn read_games(
    reader: &mut Reader<&[u8]>,
    tables: &Tables,
    sink: &mut Sink,
) -> Result<Option<Cause>, ReadError> {
    let mut open: Option<RawGame> = None;
    while sink.is_open() {
        let Ok(event) = reader.read_event() else {
            return Ok(Some(Cause::BadXml));
        };
        let Some(game) = &mut open else {
            match event {
                Event::Start(tag) if is_named(&tag, "game") => open = Some(RawGame::of(&tag)),
                Event::Eof => break,
                _ => {}
            }
            continue;
        };
        match event {
            Event::Start(tag) if is_named(&tag, "game") => return Ok(Some(Cause::Truncated)),
            Event::Start(tag) if is_named(&tag, "move") || is_named(&tag, "info") => {
                let Ok(content) = reader.read_text(tag.name()) else {
                    return Ok(Some(Cause::Truncated));
                };
                game.take(&tag, &content.into_inner())?;
            }
            Event::Start(tag) => {
                game.unknown_element
                    .get_or_insert(excerpt(tag.name().as_ref()));
            }
            Event::Text(text) => game.has_stray_data |= !text.into_inner().trim().is_empty(),
            Event::CData(_) => game.has_stray_data = true,
            Event::End(tag) if tag.name().as_ref().eq_ignore_ascii_case("game") => {
                game.account_for_the_rest(sink)?;
                sink.game(game.record(tables, sink.overrides));
                open = None;
            }
            Event::Eof => return Ok(Some(Cause::Truncated)),
            _ => {}
        }
    }
    Ok(None)
}

fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    config.expand_empty_elements = true;
    config.check_end_names = false;
    config.allow_dangling_amp = true;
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
    /// They may stand before the games or after. This first pass also holds the file to the limits.
    fn of(text: &str) -> Result<Self, ReadError> {
        /// More than a row takes, apart from its text.
        const ROW_BYTES: usize = 1 << 10;
        let mut tables = Self::default();
        let mut reader = reader(text);
        let (mut depth, mut unchecked_bytes) = (0_usize, 0);
        loop {
            let tag = match reader.read_event() {
                Ok(Event::Start(tag)) => tag,
                Ok(Event::End(_)) => {
                    depth = depth.saturating_sub(1);
                    continue;
                }
                Ok(Event::Eof) | Err(_) => return Ok(tables),
                Ok(_) => continue,
            };
            depth += 1;
            if depth > MAX_NESTING {
                return Err(ReadError::OtherFormat(OTHER_XML));
            } else if tag.len() > MAX_LINE_BYTES {
                return Err(ReadError::LineTooLong);
            }
            let mut names = ["player", "tournament", "rule"].into_iter();
            let Some(table) = names.find(|name| is_named(&tag, name)) else {
                continue;
            };
            unchecked_bytes += ROW_BYTES + tag.len();
            if unchecked_bytes > MAX_LINE_BYTES {
                ensure_room(std::mem::take(&mut unchecked_bytes))?;
            }
            let mut row = attributes(&tag);
            let id = row.remove("id").unwrap_or_default();
            row.retain(|name, _| ["name", "surname", "start", "year", "rule"].contains(&&**name));
            row.shrink_to_fit();
            tables
                .0
                .try_reserve(1)
                .map_err(|_| ReadError::OutOfMemory)?;
            tables.0.insert((table, id), row);
        }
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

    fn take(&mut self, tag: &BytesStart, content: &str) -> Result<(), ReadError> {
        if self.moves.len() + self.info.len() + content.len() > MAX_LINE_BYTES {
            return Err(ReadError::LineTooLong);
        }
        let content = content.trim().trim_start_matches("<![CDATA[");
        let content = unescaped(content.trim_end_matches("]]>"));
        if is_named(tag, "move") {
            self.has_stray_data |= tag.html_attributes().next().is_some();
            self.moves.extend([&content, " "]);
        } else {
            self.info.extend([&content, " "]);
        }
        Ok(())
    }

    /// Other sites have a `<game>` too, with its moves somewhere else.
    fn account_for_the_rest(&self, sink: &mut Sink) -> Result<(), ReadError> {
        let is_known = |name: &String| GAME_ATTRIBUTES.contains(&name.as_str());
        let has_more = self.unknown_element.is_some()
            || self.has_stray_data
            || !self.attributes.keys().all(is_known);
        // No other site calls its result so.
        let is_ours = self.get("bresult").is_some() && self.unknown_element.is_none();
        let lacks_moves = self.moves.is_empty() || has_more && self.moves.trim().is_empty();
        if lacks_moves && !is_ours {
            return Err(ReadError::OtherFormat(OTHER_XML));
        }
        if let Some(name) = &self.unknown_element {
            sink.warn(Warning::UnknownElement(name.clone()));
        }
        Ok(())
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
        let mut record = read_moves(
            &self.moves,
            Game::new(overrides.over(Some(Size::default()), Some(rule))),
        );
        if record.fault.is_none()
            && let Some(game) = self.with_opening(&record.game, opening)
        {
            record.game = game;
        }
        for color in [Color::Black, Color::White] {
            let part = |field| tables.get("player", self.get(color.name()), field);
            let parts: Vec<_> = ["name", "surname"].into_iter().filter_map(part).collect();
            record.set_name(color, label(&parts.join(" ")));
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
            (property::EVENT, of_tournament("name")),
            (property::ROUND, self.get("round").and_then(label)),
            (property::ABOUT, label(&notes.join(", "))),
        ];
        record.info.extend(
            info.into_iter()
                .filter_map(|(name, value)| Some((name, value?))),
        );
        record
    }

    /// For each point at which a player may swap, whether they did, up to any mark that is not known.
    fn swaps(&self) -> Vec<bool> {
        let marks = self.get("swap").unwrap_or_default().chars();
        let marks = marks.filter(|&mark| !mark.is_whitespace() && mark != ',');
        let mut swaps = Vec::new();
        for mark in marks {
            match mark {
                '-' => swaps.push(false),
                'R' | 'r' | '+' => swaps.push(true),
                _ => break,
            }
        }
        swaps
    }

    /// The game with its swaps and offers, if the record states them all and they are legal.
    fn with_opening(&self, plain: &Game, opening: Opening) -> Option<Game> {
        if opening == Opening::None {
            return None;
        }
        let mut game =
            Game::new(Rules::new(plain.rules().size(), plain.rules().rule(), opening).ok()?);
        let mut swaps = self.swaps();
        // A second mark in Swap2 is the choice after five stones, unless the first had ended it.
        let mut places_two =
            opening == Opening::Swap2 && swaps.len() == 2 && swaps != [true, false];
        if places_two {
            swaps = vec![swaps[0] != swaps[1]];
        } else if opening == Opening::Swap2 && swaps.is_empty() {
            return None;
        }
        let mut swaps = swaps.into_iter();
        let mut offers: Vec<Point> = points_in(self.get("alt").unwrap_or_default());
        if let Some(fifth) = plain.moves().nth(4).and_then(|step| step.point)
            && !offers.contains(&fifth)
        {
            offers.push(fifth);
        }
        // One fifth move where none other is stated says nothing of how many there were.
        if offers.len() <= 1 && matches!(opening, Opening::Soosyrv8 | Opening::Yamaguchi) {
            return None;
        }
        for step in plain.moves() {
            while game.color_to_move().is_none() {
                let offer_ten = Action::Choose(Choice::OfferTen);
                let action = match game.phase() {
                    Phase::Choose { .. } if places_two => {
                        places_two = false;
                        Action::Choose(Choice::PlaceTwo)
                    }
                    Phase::Choose { .. } if offers.len() == 10 && game.check(offer_ten).is_ok() => {
                        offer_ten
                    }
                    Phase::Choose { seat, .. } => {
                        let own = game.color_of(seat);
                        Action::Choose(Choice::of(if swaps.next()? { own.other() } else { own }))
                    }
                    Phase::Declare { .. } => Action::Declare(offers.len().try_into().ok()?),
                    _ => Action::Offer(*offers.get(game.offers().len())?),
                };
                game.apply(action).ok()?;
            }
            let action = step.point.map_or(Action::Pass, Action::Place);
            game.apply_recorded(action).ok()?;
        }
        Some(game)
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
        (name, _) if name.replace([' ', '-'], "").contains("swap2") => Opening::Swap2,
        (name, _) if name.contains("gomoku") && name.ends_with("swap") => Opening::Swap,
        ("", Some("11")) => Opening::Swap2,
        ("", Some("28")) => Opening::Swap,
        ("", Some("24")) => Opening::Soosyrv8,
        ("", Some("25")) => Opening::Taraguchi10,
        _ => Opening::None,
    };
    let is_gomoku = name.contains("gomoku")
        || opening == Opening::Swap2 && rule_named(&name) != Some(Rule::Renju)
        || matches!(id, Some("7" | "11" | "15" | "28")) && rule_named(&name) != Some(Rule::Renju);
    let rule = if is_gomoku {
        Rule::Standard
    } else {
        Rule::Renju
    };
    (rule, opening)
}
