//! The review of a game: who stood better, which moves were errors, and which one lost.
//!
//! A quick pass draws the graph. A second examines each position, from the last to the first so
//! that later proofs shorten earlier ones. A third looks harder at where the game was lost.

#[cfg(test)]
mod audit;
mod label;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use super::decisions::judge_decisions;
use super::examine::{Effort, Examiner, Finding};
use super::{Hint, JudgedDecision, Verdict};
use crate::ai::score::WIN;
use crate::ai::{Computer, Score};
use crate::engine::{Action, Color, Foul, Game, Move, Point};
pub(crate) use label::Label;

const GLANCE: Effort = Effort::new(3_000, 100);
const LOOK: Effort = Effort::new(25_000, 500);
const STUDY: Effort = Effort::new(250_000, 3_000);
/// How many times [`STUDY`] may be spent.
const STUDIES: usize = 9;

/// What is known so far about a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Review {
    /// One for each of [`Game::moves`], from the first report on.
    pub(crate) moves: Vec<ReviewedMove>,
    /// The number, from 1, of the loser's move after which the game could not be saved.
    pub(crate) decisive: Option<usize>,
    /// The steps of an opening with swaps, in order.
    pub(crate) decisions: Vec<JudgedDecision>,
    percent: u8,
}

impl Review {
    /// False while it is being made, and if it was stopped.
    pub(crate) const fn is_done(&self) -> bool {
        self.percent == 100
    }

    /// How much of the work is done, from 0 to 100.
    pub(crate) const fn percent(&self) -> u8 {
        self.percent
    }
}

/// One stone or pass.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReviewedMove {
    pub(crate) color: Color,
    /// `None` for a pass.
    pub(crate) point: Option<Point>,
    /// [`Game::rewound`] to this gives the position before the move.
    pub(crate) actions_before: usize,
    /// The position after the move, for Black. `None` until it is known.
    pub(crate) score: Option<Score>,
    /// `None` until the move is judged.
    pub(crate) label: Option<Label>,
    /// For an error, what to play instead.
    pub(crate) better: Option<Hint>,
    /// For an error, the opponent's best answer to it, unless that only blocks a four.
    pub(crate) allowed: Option<Hint>,
    pub(crate) foul: Option<Foul>,
    /// For an error, the proved win that it allowed, or else the one that it missed.
    pub(crate) line: Option<ForcedLine>,
}

/// A proved win, against the defence that lasts longest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ForcedLine {
    /// [`Game::rewound`] to this gives the position that the line starts from.
    pub(crate) actions_before: usize,
    /// The winner's move first, and the five last.
    pub(crate) moves: Vec<Move>,
}

/// The position before a move, or after the last.
struct Position {
    game: Game,
    /// Whose turn it is, or would be if the game went on.
    mover: Color,
    finding: Finding,
    depth: Depth,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Depth {
    Unseen,
    Glanced,
    Examined,
    Studied,
}

impl Position {
    fn new(game: Game, mover: Color) -> Self {
        let mut finding = Finding::default();
        let Some(outcome) = game.outcome() else {
            return Self {
                game,
                mover,
                finding,
                depth: Depth::Unseen,
            };
        };
        finding.proof.verdict = match outcome.winner {
            Some(winner) if winner == mover => Verdict::Win,
            Some(_) => Verdict::Loss,
            None => Verdict::Unknown,
        };
        Self {
            game,
            mover,
            finding,
            depth: Depth::Studied,
        }
    }

    /// The score for the mover: the proof's if there is one, and otherwise the search's.
    fn score(&self) -> Score {
        let moves = self.finding.proof.moves as i32;
        match self.finding.proof.verdict {
            Verdict::Win => Score(WIN - (2 * moves - 1).max(0)),
            Verdict::Loss => Score(2 * moves - WIN),
            Verdict::Unknown => self.finding.score,
        }
    }

    fn score_for(&self, color: Color) -> Score {
        if color == self.mover {
            self.score()
        } else {
            -self.score()
        }
    }

    /// Whether the solver or the search has seen `color`'s loss through to the end.
    fn is_lost_for(&self, color: Color) -> bool {
        self.score_for(color).loss_in().is_some()
    }
}

struct Reviewer<'a> {
    examiner: Examiner<'a>,
    moves: Vec<Move>,
    /// One more than there are moves.
    positions: Vec<Position>,
    loser: Option<Color>,
    report: &'a mut dyn FnMut(&Review),
    review: Review,
}

/// Reviews a game, finished or not, and reports each step. Raising `stop` returns what is known.
pub(crate) fn review(
    game: &Game,
    computer: &mut Computer,
    stop: &AtomicBool,
    report: &mut dyn FnMut(&Review),
) -> Review {
    // What it remembers of other searches would make the review differ from run to run.
    *computer = Computer::new();
    let decisions = judge_decisions(game, computer, stop);
    let mut reviewer = Reviewer {
        examiner: Examiner::new(game.rules(), computer, stop),
        moves: game.moves().collect(),
        positions: positions(game),
        loser: game.outcome().and_then(|end| end.winner).map(Color::other),
        report,
        review: Review {
            decisions,
            ..Review::default()
        },
    };
    reviewer.run();
    reviewer.review
}

/// Resignations and the like are left out: the review is of the board.
fn positions(game: &Game) -> Vec<Position> {
    let is_move = |(_, action): &(usize, Action)| matches!(action, Action::Place(_) | Action::Pass);
    let starts: Vec<usize> = game
        .actions()
        .enumerate()
        .filter(is_move)
        .map(|(at, _)| at)
        .collect();
    let before = starts.iter().zip(game.moves());
    let mut positions: Vec<_> = before
        .map(|(&at, step)| Position::new(game.rewound(at), step.color))
        .collect();
    if let Some((&at, step)) = starts.last().zip(game.moves().next_back()) {
        positions.push(Position::new(game.rewound(at + 1), step.color.other()));
    }
    positions
}

impl Reviewer<'_> {
    /// `None` if it was stopped.
    fn run(&mut self) -> Option<()> {
        let count = self.positions.len();
        self.publish(0, None);
        for at in 0..count {
            self.deepen(at, Depth::Glanced)?;
            self.publish(10 * (at + 1) / count, None);
        }
        for at in (0..count).rev() {
            self.deepen(at, Depth::Examined)?;
            self.publish(10 + 70 * (count - at) / count, None);
        }
        for study in 1..=STUDIES {
            if let Some(at) = self.in_doubt() {
                self.deepen(at, Depth::Studied)?;
            } else if !self.better_point_fails()? {
                break;
            }
            self.publish(80 + 19 * study / STUDIES, None);
        }
        self.publish(100, self.losing_move());
        Some(())
    }

    fn deepen(&mut self, at: usize, depth: Depth) -> Option<()> {
        let position = &mut self.positions[at];
        if position.depth >= depth {
            return Some(());
        }
        let finding = match depth {
            Depth::Studied => self.examiner.examine(&position.game, STUDY),
            Depth::Examined => self.examiner.examine(&position.game, LOOK),
            _ => Finding {
                score: self.examiner.search(&position.game, GLANCE).score,
                ..Finding::default()
            },
        };
        if self.examiner.is_stopped() {
            return None;
        }
        position.depth = depth;
        if position.finding.proof.verdict == Verdict::Unknown
            || finding.proof.verdict != Verdict::Unknown
        {
            position.finding = finding;
        }
        Some(())
    }

    /// The index of the loser's last move from a position that was not yet lost, if the game was
    /// lost on the board.
    fn losing_move(&self) -> Option<usize> {
        let loser = self.loser?;
        self.positions
            .last()
            .filter(|last| last.is_lost_for(loser))?;
        let own = (0..self.moves.len())
            .rev()
            .filter(|&at| self.moves[at].color == loser);
        own.into_iter()
            .find(|&at| !self.positions[at].is_lost_for(loser))
    }

    /// The position that a harder look is likeliest to change the losing move by.
    fn in_doubt(&self) -> Option<usize> {
        let last = self.positions.len().checked_sub(1);
        let around = self
            .losing_move()
            .map_or([last, None], |at| [Some(at), Some(at + 1)]);
        around.into_iter().flatten().find(|&at| {
            let position = &self.positions[at];
            position.depth < Depth::Studied && position.finding.proof.verdict == Verdict::Unknown
        })
    }

    /// Plays the point that is said to save the game. If it loses too, the position is put up for
    /// another study, which has this refutation to build on.
    fn better_point_fails(&mut self) -> Option<bool> {
        let Some(position) = self.losing_move().map(|at| &mut self.positions[at]) else {
            return Some(false);
        };
        let mut game = position.game.clone();
        let better = position.finding.best.filter(|best| best.wins_in.is_none());
        if better.is_none_or(|better| game.apply(Action::Place(better.point)).is_err()) {
            return Some(false);
        }
        let answer = self.examiner.examine(&game, STUDY);
        let fails = answer.proof.verdict == Verdict::Win || answer.score.win_in().is_some();
        if fails {
            position.depth = Depth::Examined;
        }
        (!self.examiner.is_stopped()).then_some(fails)
    }

    fn publish(&mut self, percent: usize, losing_move: Option<usize>) {
        let steps = self.moves.iter().zip(self.positions.windows(2)).enumerate();
        let judge = |(at, (&step, pair)): (usize, (&Move, &[Position]))| {
            label::judge(step, &pair[0], &pair[1], losing_move == Some(at))
        };
        self.review = Review {
            moves: steps.map(judge).collect(),
            decisive: losing_move.map(|at| at + 1),
            percent: percent as u8,
            decisions: std::mem::take(&mut self.review.decisions),
        };
        (self.report)(&self.review);
    }
}
