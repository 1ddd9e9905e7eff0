//! A move that the coach recommends.

use super::Why;
use super::why::fast_board;
use crate::ai::solver::{Solution, Verdict};
use crate::engine::{Action, Game, Point};

/// A move, and the reason for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) point: Point,
    pub(crate) why: Why,
    /// If the move is proved to win, the most moves that takes, this one and the five included.
    pub(crate) wins_in: Option<usize>,
}

impl Hint {
    /// The first move of a proved win, or the best try in a proved loss.
    pub(crate) fn of_proof(game: &Game, proof: &Solution) -> Option<Self> {
        let point = proof.line.first()?.point?;
        let board = fast_board(game);
        if proof.verdict == Verdict::Win {
            let why = Why::of_win(&board, point.into(), proof.moves);
            return Some(Self {
                point,
                why,
                wins_in: Some(proof.moves),
            });
        }
        // The longest defence starts by using up its fours. The block that follows teaches more.
        let own = proof.line.iter().step_by(2).filter_map(|step| step.point);
        let mut legal = own.filter(|&point| game.check(Action::Place(point)).is_ok());
        let block = legal.find_map(|point| Some((point, Why::of_block(&board, point.into())?)));
        let (point, why) = block.unwrap_or((point, Why::HoldsOutLongest));
        Some(Self {
            point,
            why,
            wins_in: None,
        })
    }
}
