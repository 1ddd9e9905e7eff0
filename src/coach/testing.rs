//! Positions for tests.

use std::sync::atomic::AtomicBool;

use crate::engine::{Color, Game, Rule, Rules, Size};
use crate::record::{self, Overrides};

/// A stop flag that is never raised.
pub(crate) static GO_ON: AtomicBool = AtomicBool::new(false);

/// The game after these moves on 15x15.
pub(crate) fn played(rule: Rule, moves: &str) -> Game {
    let record = record::from_moves(moves, Rules::without_opening(Size::default(), rule));
    assert_eq!(record.fault, None);
    record.game
}

/// The position in a diagram.
pub(crate) fn drawn(rule: Rule, to_move: Color, rows: &str) -> Game {
    let text = format!("{} to move\n{rows}", to_move.name());
    let mut records = record::read(text.as_bytes(), Overrides::new(None, Some(rule))).unwrap();
    assert_eq!(records[0].fault, None);
    records.remove(0).game
}
