//! RenLib's `.pos`: a count, then a byte for each move on 15x15.

use super::replay::{fault_at, from_top, play};
use super::{Cause, Overrides, Record};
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

/// The format states no rule, and only Renju has passes.
pub(super) fn read(bytes: &[u8], overrides: Overrides) -> Record {
    let (count, moves) = bytes.split_first().unwrap_or((&0, &[]));
    let mut record = Record::new(Game::new(
        overrides.over(None, moves.contains(&PASS).then_some(Rule::Renju)),
    ));
    let game = &mut record.game;
    let fault =
        moves.iter().find_map(
            |&byte| match from_top(Size::default(), byte % 15, byte / 15) {
                None if byte != PASS => {
                    Some(fault_at(game, &format!("{byte:#x}"), Cause::NotAMove))
                }
                point => play(game, point).err(),
            },
        );
    record.fault = fault.or_else(|| {
        (usize::from(*count) != moves.len()).then(|| fault_at(game, "", Cause::WrongCount))
    });
    record
}
