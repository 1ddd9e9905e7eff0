//! Renju fouls, exactly, from the patterns.

use std::iter::successors;

use super::pattern::is_plain_foul;
use super::{Axis, Cell, FastBoard, Pattern, Threat};
use crate::engine::{Color, Rule};

/// Hypothetical black stones that are not on the board, as a linked list with the newest first.
#[derive(Clone, Copy)]
struct Trial<'a> {
    cell: Cell,
    earlier: Option<&'a Trial<'a>>,
}

fn stones<'a>(newest: Option<&'a Trial<'a>>) -> impl Iterator<Item = (Cell, Color)> {
    successors(newest, |trial| trial.earlier).map(|trial| (trial.cell, Color::Black))
}

impl FastBoard {
    /// Whether `color` can commit fouls at all.
    pub(crate) fn has_fouls(&self, color: Color) -> bool {
        self.rule == Rule::Renju && color == Color::Black
    }

    /// Whether a stone of `color` on this empty point would be a foul.
    #[inline]
    pub(crate) fn is_foul(&self, cell: Cell, color: Color) -> bool {
        if !self.has_fouls(color) {
            return false;
        }
        // Most points have too little on their lines to be worth a closer look.
        let lines = self.patterns(cell, color);
        let may_be_foul = self.threat(cell, color) >= Threat::DoubleThree || is_plain_foul(lines);
        may_be_foul && self.is_foul_after(cell, lines, None)
    }

    fn is_foul_after(&self, cell: Cell, lines: [Pattern; 4], earlier: Option<&Trial>) -> bool {
        if lines.contains(&Pattern::Five) {
            return false;
        }
        let threes = Axis::ALL
            .into_iter()
            .filter(|&axis| lines[axis as usize] == Pattern::OpenThree);
        let trial = Trial { cell, earlier };
        is_plain_foul(lines)
            || threes.clone().count() >= 2
                && threes
                    .filter(|&axis| self.is_real_three(&trial, axis))
                    .nth(1)
                    .is_some()
    }

    /// Whether the newest trial stone's three can grow into a straight four by
    /// a move that is neither a foul nor a five.
    fn is_real_three(&self, trial: &Trial, axis: Axis) -> bool {
        let placed = || stones(Some(trial));
        (-4..=4)
            .map(|steps| trial.cell.step(axis, steps))
            .any(|next| {
                if !self.is_empty(next) || placed().any(|(cell, _)| cell == next) {
                    return false;
                }
                let extended = stones(trial.earlier).chain([(next, Color::Black)]);
                if self.pattern_with(trial.cell, axis, Color::Black, extended) != Pattern::OpenFour
                {
                    return false;
                }
                let lines =
                    Axis::ALL.map(|line| self.pattern_with(next, line, Color::Black, placed()));
                !lines.contains(&Pattern::Five) && !self.is_foul_after(next, lines, Some(trial))
            })
    }
}
