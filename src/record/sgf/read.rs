//! From the main line of an SGF game to a `Record`.

use std::collections::BTreeMap;

use super::syntax::{Damage, Property, Tree, trees};
use super::{ACTIONS, EXTRA_PREFIX, OPENING, action_name, restore};
use crate::engine::{Action, Board, Color, Game, Point, Rules, Size};
use crate::record::decode::{label, narrow};
use crate::record::diagram::side_to_move;
use crate::record::replay::{fault_at, from_top, play, rule_named};
use crate::record::{Cause, Claim, Fault, Overrides, ReadError, Record};

/// The games of a file. Its nesting is checked before any is replayed.
pub(in crate::record) fn records(
    text: &str,
    overrides: Overrides,
) -> Result<impl Iterator<Item = Record>, ReadError> {
    trees(text).try_for_each(|tree| tree.map(drop))?;
    Ok(trees(text)
        .flatten()
        .map(move |tree| read_game(&tree, overrides)))
}

fn read_game(tree: &Tree, overrides: Overrides) -> Record {
    let header = Header::of(tree);
    let mut game = Game::new(overrides.over(None, None));
    let fault = header.rules(overrides).and_then(|rules| {
        game = Game::new(rules);
        set_up(tree, &mut game)?;
        replay(tree, &mut game)
    });
    let mut record = Record::new(game);
    for (color, name) in [(Color::Black, "PB"), (Color::White, "PW")] {
        record.names[record.game.seat_of(color).index()] = header.get(name).and_then(label);
    }
    record.date = header.get("DT").and_then(label);
    record.recorded = header.get("RE").and_then(claim);
    record.fault = fault.err();
    record.extras = header.extras();
    record
}

/// The first value of each property that describes the whole game.
struct Header(BTreeMap<String, String>);

impl Header {
    fn of(tree: &Tree) -> Self {
        let mut values = BTreeMap::new();
        for property in tree.main_line().flatten() {
            let name = property.name();
            if matches!(&*name, "SZ" | "RU" | "PB" | "PW" | "DT" | "RE" | OPENING)
                || name.starts_with(EXTRA_PREFIX)
            {
                let value = || property.value().into_owned();
                values.entry(name.into_owned()).or_insert_with(value);
            }
        }
        Self(values)
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    fn rules(&self, overrides: Overrides) -> Result<Rules, Fault> {
        let size = self.get("SZ").filter(|_| overrides.size.is_none());
        let size = size.map(|text| {
            let size = narrow(text).replace(':', "x").parse();
            size.map_err(|_| Fault::new(&format!("SZ[{text}]"), Cause::BadSize))
        });
        let rule = self.get("RU").and_then(|name| rule_named(&narrow(name)));
        let rules = overrides.over(size.transpose()?, rule);
        let Some(opening) = self.get(OPENING) else {
            return Ok(rules);
        };
        narrow(opening)
            .parse()
            .and_then(|opening| Rules::new(rules.size(), rules.rule(), opening))
            .map_err(|error| Fault::new(opening, error))
    }

    fn extras(self) -> BTreeMap<String, String> {
        self.0
            .into_iter()
            .filter(|(name, _)| name.starts_with(EXTRA_PREFIX))
            .map(|(name, value)| (name, restore(&value)))
            .collect()
    }
}

/// One server writes a draw as `B+DRAW`.
fn claim(result: &str) -> Option<Claim> {
    let result = narrow(result).to_lowercase();
    let starts = |words: &[&str]| words.iter().any(|word| result.starts_with(word));
    if result == "0" || result.contains("draw") || starts(&["jigo", "和"]) {
        Some(Claim::Draw)
    } else if result == "b" || starts(&["b+", "black", "1-0", "黑胜"]) {
        Some(Claim::Black)
    } else if result == "w" || starts(&["w+", "white", "0-1", "白胜"]) {
        Some(Claim::White)
    } else {
        None
    }
}

fn color_named(name: &str) -> Option<Color> {
    match name {
        "B" | "b" | "1" => Some(Color::Black),
        "W" | "w" | "2" => Some(Color::White),
        _ => None,
    }
}

/// Starts the game from the stones that are set up before its first move, if there are any.
fn set_up(tree: &Tree, game: &mut Game) -> Result<(), Fault> {
    let rules = game.rules();
    let mut board = Board::new(rules.size());
    let mut to_move = None;
    for property in tree.main_line().map_while(Result::ok) {
        let stone = match &*property.name() {
            "AB" => Some(Color::Black),
            "AW" => Some(Color::White),
            "AE" => None,
            "PL" => {
                to_move = color_named(&narrow(&property.value()));
                continue;
            }
            name @ ("B" | "W") => {
                to_move = color_named(name);
                break;
            }
            _ => continue,
        };
        fill(&mut board, &narrow(&property.value()), stone)
            .map_err(|cause| Fault::new(&property.text(), cause))?;
    }
    if board.stone_count() > 0 || to_move == Some(Color::White) {
        let to_move = to_move.unwrap_or_else(|| side_to_move(&board));
        *game = Game::from_position(board, rules.rule(), to_move)
            .map_err(|error| Fault::new("", error))?;
    }
    Ok(())
}

/// Sets a point, or a rectangle like `aa:cc`, to a stone or to none.
fn fill(board: &mut Board, area: &str, stone: Option<Color>) -> Result<(), Cause> {
    if area.is_empty() {
        return Ok(());
    }
    let (from, to) = area.split_once(':').unwrap_or((area, area));
    let (from, to) = (point(board.size(), from)?, point(board.size(), to)?);
    let span = |a: u8, b: u8| a.min(b)..=a.max(b);
    for column in span(from.column(), to.column()) {
        for point in span(from.row(), to.row()).filter_map(|row| Point::new(column, row)) {
            match stone {
                Some(color) if board.get(point) != stone => board.place(point, color)?,
                Some(_) => {}
                None => _ = board.remove(point),
            }
        }
    }
    Ok(())
}

fn point(size: Size, text: &str) -> Result<Point, Cause> {
    match *text.as_bytes() {
        [column, row] if column.is_ascii_alphabetic() && row.is_ascii_alphabetic() => {
            let [column, row] = [column, row].map(|letter| letter.to_ascii_lowercase() - b'a');
            from_top(size, column, row).ok_or(Cause::OffBoard(size))
        }
        _ => Err(Cause::NotAMove),
    }
}

fn replay(tree: &Tree, game: &mut Game) -> Result<(), Fault> {
    let mut has_moved = false;
    for property in tree.main_line() {
        let property = property.map_err(|damage| match damage {
            Damage::Stray(text) => fault_at(game, text, Cause::BadSyntax),
            Damage::CutShort => fault_at(game, "", Cause::Truncated),
        })?;
        match &*property.name() {
            name @ ("B" | "W") => {
                play_move(game, color_named(name), property)?;
                has_moved = true;
            }
            "AB" | "AW" | "AE" if has_moved && !property.value().is_empty() => {
                return Err(fault_at(game, &property.text(), Cause::LateSetup));
            }
            ACTIONS => act(game, &narrow(&property.value()))?,
            _ => {}
        }
    }
    Ok(())
}

fn play_move(game: &mut Game, color: Option<Color>, property: Property) -> Result<(), Fault> {
    let fault = |cause| fault_at(game, &property.text(), cause);
    let value = property.value();
    let text = narrow(&value);
    let point = match point(game.rules().size(), &text) {
        Ok(point) => Some(point),
        // `tt` is a pass only on boards that have no such point.
        Err(_) if text.is_empty() || text == "tt" => None,
        Err(cause) => return Err(fault(cause)),
    };
    let due = game.next_color();
    if color != Some(due) && game.outcome().is_none() {
        return Err(fault(Cause::OutOfTurn(due)));
    }
    play(game, point)
}

fn act(game: &mut Game, name: &str) -> Result<(), Fault> {
    let known =
        (Action::WITHOUT_POINT.into_iter()).find(|&action| action_name(action) == Some(name));
    let action = known.ok_or_else(|| fault_at(game, name, Cause::NotAMove))?;
    game.apply(action)
        .map_err(|error| fault_at(game, name, error))
}
