//! What the review knows of one position.

use crate::ai::Score;
use crate::ai::solver::{Solution, Verdict};
use crate::coach::Hint;
use crate::coach::examine::Finding;
use crate::engine::{Color, Game, Move};

/// The least chance with which a game is still held.
pub(super) const HOLDS: f32 = 0.055;

/// The position before a move, or after the last.
pub(super) struct Position {
    pub(super) game: Game,
    /// Whose turn it is, or would be if the game went on.
    pub(super) mover: Color,
    pub(super) finding: Finding,
    pub(super) depth: Depth,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Depth {
    Unseen,
    Glanced,
    Examined,
    Studied,
}

impl Position {
    pub(super) fn new(game: Game, mover: Color) -> Self {
        let mut finding = Finding::default();
        finding.proof.verdict = match game.outcome().and_then(|end| end.winner) {
            Some(winner) if winner == mover => Verdict::Win,
            Some(_) => Verdict::Loss,
            None => Verdict::Unknown,
        };
        let depth = if game.outcome().is_some() {
            Depth::Studied
        } else {
            Depth::Unseen
        };
        Self {
            game,
            mover,
            finding,
            depth,
        }
    }

    /// One more than there are moves. Resignations and the like are left out: the review is of the board.
    pub(super) fn all_of(game: &Game) -> Vec<Self> {
        let starts = game
            .actions()
            .enumerate()
            .filter(|(_, action)| action.is_move())
            .map(|(at, _)| at);
        let moves: Vec<_> = starts.zip(game.moves()).collect();
        let before = moves
            .iter()
            .map(|&(at, step)| Self::new(game.rewound(at), step.color));
        before
            .chain(
                moves
                    .last()
                    .map(|&(at, step)| Self::new(game.rewound(at + 1), step.color.other())),
            )
            .collect()
    }

    pub(super) fn is_proved(&self) -> bool {
        self.finding.proof.verdict != Verdict::Unknown
    }

    /// The score for the mover: the proof's if there is one, and otherwise the search's.
    pub(super) fn score(&self) -> Score {
        self.finding.proof.score().unwrap_or(self.finding.score)
    }

    pub(super) fn score_for(&self, color: Color) -> Score {
        if color == self.mover {
            self.score()
        } else {
            -self.score()
        }
    }

    pub(super) fn chance_for(&self, color: Color) -> f32 {
        self.score_for(color).winning_chance()
    }

    /// Whether the solver or the search has seen `color`'s loss through to the end.
    pub(super) fn is_lost_for(&self, color: Color) -> bool {
        self.score_for(color).loss_in().is_some()
    }

    /// Takes a move as a win, if what is proved `after` it is the opponent's loss. Says whether it is.
    pub(super) fn learn_win(&mut self, step: Move, after: &Solution) -> bool {
        let wins = after.verdict == Verdict::Loss && !after.line.is_empty();
        if wins {
            self.finding.proof = Solution {
                verdict: Verdict::Win,
                line: [&[step], &after.line[..]].concat(),
                moves: after.moves + 1,
            };
            self.finding.best = Hint::of_proof(&self.game, &self.finding.proof);
        }
        wins
    }

    /// A position is worth at least what the move that was played in it leads to.
    pub(super) fn learn_from(&mut self, step: Move, next: &Self) {
        // Nothing is to be learned, or the colours may yet change hands.
        if self.is_proved() || self.game.in_opening() {
            return;
        }
        let worth = next.score_for(self.mover);
        if !self.learn_win(step, &next.finding.proof) && worth > self.finding.score {
            self.finding.score = Score(worth.0 - i32::from(worth.win_in().is_some()));
            self.finding.expected = step
                .point
                .into_iter()
                .chain(next.finding.expected.iter().copied())
                .collect();
        }
    }
}
