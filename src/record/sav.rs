//! Yixin-Board's `.sav`: the height, the width and a count, then `row column` for each move.

use super::decode::{narrow, rows};
use super::replay::{fault_at, from_top, play};
use super::{Cause, Fault, Overrides, Record};
use crate::engine::{Game, Size};

fn numbers(line: &str) -> Option<Vec<usize>> {
    narrow(line)
        .split_whitespace()
        .map(|number| number.parse().ok())
        .collect()
}

/// The height, width and count, which it takes from the rows.
fn header<'a>(rows: &mut impl Iterator<Item = (usize, &'a str)>) -> Option<[usize; 3]> {
    let mut found = Vec::new();
    while found.len() < 3 {
        found.extend(numbers(rows.next()?.1)?);
    }
    found.try_into().ok()
}

pub(super) fn is_sav(text: &str) -> bool {
    let mut rows = rows(text);
    header(&mut rows).is_some_and(|[height, width, _]| height.min(width) >= Size::MIN_SIDE.into())
        && rows
            .next()
            .is_none_or(|(_, line)| numbers(line).is_some_and(|found| found.len() == 2))
}

pub(super) fn read(text: &str, overrides: Overrides) -> Record {
    let mut rows = rows(text);
    let [height, width, count] = header(&mut rows).unwrap_or_default();
    let stated = format!("{width}x{height}");
    let mut record = Record::new(Game::new(overrides.over(stated.parse().ok(), None)));
    let (size, game) = (record.game.rules().size(), &mut record.game);
    if overrides.size.is_none() && size.to_string() != stated {
        record.fault = Some(Fault::new(&stated, Cause::BadSize));
        return record;
    }
    let fault = rows.find_map(|(number, line)| {
        let played = match numbers(line).as_deref() {
            Some(&[row, column]) => match from_top(size, column.min(255) as u8, row.min(255) as u8)
            {
                Some(point) => play(game, Some(point)),
                None => Err(fault_at(game, line, Cause::OffBoard(size))),
            },
            _ => Err(fault_at(game, line, Cause::NotAMove)),
        };
        Some(played.err()?.on_line(number))
    });
    record.fault = fault
        .or_else(|| (game.moves().count() != count).then(|| Fault::new("", Cause::WrongCount)));
    record
}
