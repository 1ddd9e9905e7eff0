//! Gomocup's opening lines, like `0,0, 1,-1`: steps right and down from the centre.

use super::replay::{fault_at, from_top, play};
use super::{Cause, Doubt, Record, Sink};
use crate::engine::{Game, Rules};

fn numbers(line: &str) -> Option<Vec<i32>> {
    let numbers = line
        .trim_end_matches(',')
        .split(',')
        .map(|number| number.trim().parse().ok());
    let numbers: Vec<i32> = numbers.collect::<Option<_>>()?;
    // One pair alone, like `7,7`, is more likely counted from a corner.
    let is_one_stone = numbers.len() == 2 && numbers.iter().all(|&number| number > 0);
    (numbers.len().is_multiple_of(2) && !is_one_stone).then_some(numbers)
}

pub(super) fn is_opening(line: &str) -> bool {
    numbers(line).is_some()
}

/// `None` if the line is no such opening.
pub(super) fn read(line: &str, rules: Rules, sink: &mut Sink) -> Option<Record> {
    let (numbers, size) = (numbers(line)?, rules.size());
    if numbers.iter().all(|&number| number > 0) {
        sink.doubt(Doubt::Offsets);
    }
    let mut record = Record::new(Game::new(rules));
    let from_edge =
        |side: u8, offset: i32| u8::try_from(offset.checked_add((side / 2).into())?).ok();
    record.fault = numbers.as_chunks().0.iter().find_map(|&[x, y]| {
        let place = from_edge(size.columns(), x).zip(from_edge(size.rows(), y));
        match place.and_then(|(column, row)| from_top(size, column, row)) {
            Some(point) => play(&mut record.game, Some(point)).err(),
            None => Some(fault_at(
                &record.game,
                &format!("{x},{y}"),
                Cause::OffBoard(size),
            )),
        }
    });
    Some(record)
}
