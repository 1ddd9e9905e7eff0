//! RenLib's `.pos`: a count, then a byte for each move on 15x15.

use super::error::{Cause, Fault};
use super::main_line::Record;
use super::overrides::Overrides;
use super::replay::{fault_at, from_top, play};
use crate::engine::{Game, Rule, Size};

const PASS: u8 = 0xf0;

/// Whether the bytes are a count and so many different points. Text that starts with a blank
/// line could be too, by chance.
pub(super) fn is_pos(bytes: &[u8]) -> bool {
    let Some((&count, moves)) = bytes.split_first() else {
        return false;
    };
    let is_new =
        |(at, byte): (usize, &u8)| *byte == PASS || *byte < 225 && !moves[..at].contains(byte);
    let is_text =
        count.is_ascii_whitespace() && moves.iter().any(u8::is_ascii_digit) && moves.is_ascii();
    count > 0
        && usize::from(count) == moves.len()
        && moves.iter().enumerate().all(is_new)
        && !is_text
}

/// The format states no rule, but a pass suggests Renju.
pub(super) fn read(bytes: &[u8], overrides: Overrides) -> Record {
    let (count, moves) = bytes.split_first().unwrap_or((&0, &[]));
    let mut record = Record::new(Game::new(overrides.over(
        Some(Size::default()),
        moves.contains(&PASS).then_some(Rule::Renju),
    )));
    record.fault = replay(&mut record.game, moves, *count).err();
    record
}

fn replay(game: &mut Game, moves: &[u8], count: u8) -> Result<(), Fault> {
    for &byte in moves {
        let point = from_top(Size::default(), byte % 15, byte / 15);
        if point.is_none() && byte != PASS {
            return Err(fault_at(game, &format!("{byte:#x}"), Cause::NotAMove));
        }
        play(game, point)?;
    }
    if usize::from(count) != moves.len() {
        return Err(fault_at(game, "", Cause::WrongCount));
    }
    Ok(())
}
