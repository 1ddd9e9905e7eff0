//! The review of a game: who stood better, which moves were errors, and which one lost.
//!
//! A quick pass draws the graph. A second examines each position, from the last to the first, and
//! carries back what it learns. A third looks harder for the move to [`blame`], and a last asks whether
//! each [`better`] move wins.

mod better;
mod blame;
mod label;
mod position;
mod retry;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use super::decisions::judge_decisions;
use super::examine::{Effort, Examiner, Finding};
use super::{Hint, JudgedDecision};
use crate::ai::{Computer, Score};
use crate::engine::{Color, Foul, Game, Move, Point, Seat};
pub(crate) use label::Label;
use position::{Depth, Position};
pub(crate) use retry::{Retry, Sequel};

const GLANCE: Effort = Effort::nodes(3_000);
const LOOK: Effort = Effort::nodes(15_000);
const STUDY: Effort = Effort::nodes(150_000);
/// The nodes that the search for the losing move may ask for. After that it goes on with a
/// quarter of the effort.
const BUDGET: u64 = 900_000;

/// How long a review may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Care {
    Usual = 1,
    Deep = 8,
}

/// What is known so far about a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Review {
    /// One for each of [`Game::moves`], from the first report on.
    pub(crate) moves: Vec<ReviewedMove>,
    /// The number, from 1, of the loser's move after which the game could not be saved.
    pub(crate) decisive: Option<usize>,
    /// The loser, if none of their moves was made from a position that could be held.
    pub(crate) lost_from_start: Option<Color>,
    /// The steps of an opening with swaps, in order.
    pub(crate) decisions: Vec<JudgedDecision>,
    percent: u8,
}

impl Review {
    /// False while it is being made, and if it was stopped.
    pub(crate) const fn is_done(&self) -> bool {
        self.percent == 100
    }

    /// For tests of screens, which fill in a review of their own.
    #[cfg(test)]
    pub(crate) const fn finish(&mut self) {
        self.percent = 100;
    }

    /// How much of the work is done, from 0 to 100.
    pub(crate) const fn percent(&self) -> u8 {
        self.percent
    }

    /// The mean worth of a side's moves, in percent.
    pub(crate) fn accuracy(&self, color: Color) -> Option<u8> {
        let own = self.moves.iter().filter(|step| step.color == color);
        let worths: Vec<_> = own.filter_map(ReviewedMove::worth).collect();
        (!worths.is_empty())
            .then(|| (100.0 * worths.iter().sum::<f32>() / worths.len() as f32).round() as u8)
    }

    /// The number of the error that a player can learn most from. For someone who overlooks
    /// threats, that is seldom the subtle move that the computer blames.
    pub(crate) fn most_instructive(&self, player: Option<Color>) -> Option<usize> {
        let loser = self.decisive.and_then(|number| self.moves.get(number - 1));
        let color = player
            .or(loser.map(|step| step.color))
            .or(self.lost_from_start)?;
        let mut errors: Vec<_> = (1..).zip(&self.moves).collect();
        errors.retain(|(_, step)| step.color == color && step.label.is_some_and(Label::is_error));
        if let Some(&(number, _)) = errors.iter().rfind(|(_, step)| step.overlooks_short_win()) {
            return Some(number);
        }
        if loser.is_some_and(|step| step.color == color) {
            return self.decisive;
        }
        let costliest = errors.iter().max_by(|(_, one), (_, other)| {
            one.cost
                .unwrap_or(0.0)
                .total_cmp(&other.cost.unwrap_or(0.0))
        });
        costliest.map(|&(number, _)| number)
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
    /// The chance that it gave away, unless it is in an opening or the game was lost already.
    pub(crate) cost: Option<f32>,
    /// `None` until the move is judged.
    pub(crate) label: Option<Label>,
    /// For the worst of several small errors, the chances in percent before and after them all.
    pub(crate) slide: Option<(u8, u8)>,
    /// For an error, what to play instead, and the play expected from there.
    pub(crate) better: Option<Hint>,
    pub(crate) better_line: Vec<Move>,
    /// For an error, the opponent's best answer to it, unless that only blocks a four.
    pub(crate) allowed: Option<Hint>,
    pub(crate) foul: Option<Foul>,
    /// For an error, the proved win that it allowed or missed, or else the play expected after it.
    pub(crate) line: Option<ShownLine>,
}

impl ReviewedMove {
    /// From 0 to 1. It halves with every 15 points of chance that the move gives away. A sound move
    /// in a lost game has none, so that the last moves neither flatter nor punish.
    fn worth(&self) -> Option<f32> {
        let cost = match self.label {
            Some(label) if label.is_error() && self.overlooks_short_win() => return Some(0.0),
            // Even a player who had little to give away can go wrong.
            Some(label) if label.is_error() => self.cost.unwrap_or(0.0).max(label::MISTAKE),
            _ => self.cost?,
        };
        Some(0.5f32.powf(cost / 0.15))
    }

    /// For an error: whether it allowed, or let go, a win that anyone can learn to see.
    fn overlooks_short_win(&self) -> bool {
        let mut wins = [self.allowed, self.better].into_iter().flatten();
        self.foul.is_some()
            || wins.any(|hint| hint.wins_in.is_some_and(|moves| moves <= label::PLAIN_WIN))
    }

    /// Whether its verdict rests on a proof or a foul, and not on the search's judgement.
    pub(crate) fn is_proved(&self) -> bool {
        self.foul.is_some() || self.line.as_ref().is_some_and(|line| line.is_proved)
    }
}

/// Moves that show why a move was an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ShownLine {
    /// [`Game::rewound`] to this gives the position that the line starts from.
    pub(crate) actions_before: usize,
    pub(crate) moves: Vec<Move>,
    /// Whether it is a forced win for whoever starts it, against the defence that lasts longest.
    pub(crate) is_proved: bool,
}

struct Reviewer<'a> {
    examiner: Examiner<'a>,
    care: Care,
    /// Of the [`BUDGET`].
    spent: u64,
    moves: Vec<Move>,
    /// One more than there are moves.
    positions: Vec<Position>,
    report: &'a mut dyn FnMut(&Review),
    review: Review,
}

/// Reviews a game, finished or not, and reports each step. Raising `stop` returns what is known.
pub(crate) fn review(
    game: &Game,
    care: Care,
    computer: &mut Computer,
    stop: &AtomicBool,
    report: &mut dyn FnMut(&Review),
) -> Review {
    // What it remembers of other searches would make the review differ from run to run.
    *computer = Computer::new();
    let decisions = judge_decisions(game, computer, stop);
    computer.reserve(game.rules(), 2 * STUDY.nodes * care as u64);
    let mut reviewer = Reviewer {
        examiner: Examiner::new(game.rules(), computer, stop),
        care,
        spent: 0,
        moves: game.moves().collect(),
        positions: Position::all_of(game),
        report,
        review: Review {
            decisions,
            ..Review::default()
        },
    };
    reviewer.run(
        game.outcome()
            .and_then(|end| end.winner)
            .map(|winner| (game.seat_of(winner.other()), winner.other())),
    );
    reviewer.review
}

impl Reviewer<'_> {
    /// `None` if it was stopped.
    fn run(&mut self, loser: Option<(Seat, Color)>) -> Option<()> {
        let count = self.positions.len();
        self.publish(0);
        for at in 0..count {
            self.deepen(at, Depth::Glanced)?;
            self.publish(5 * (at + 1) / count);
        }
        for at in (0..count).rev() {
            self.deepen(at, Depth::Examined)?;
            self.publish(5 + 55 * (count - at) / count);
        }
        let losing_move = match loser {
            Some((_, color)) => self.find_losing_move(color)?,
            None => None,
        };
        for at in (0..losing_move.unwrap_or(0)).rev() {
            self.carry_back(at);
        }
        self.prove_better_moves(losing_move)?;
        self.review.moves = label::judge_all(&self.moves, &self.positions, losing_move);
        self.review.decisive = losing_move
            .map(|at| at + 1)
            .or_else(|| self.blame_opening(loser?.0));
        self.review.percent = 100;
        (self.report)(&self.review);
        Some(())
    }

    fn deepen(&mut self, at: usize, depth: Depth) -> Option<()> {
        let position = &self.positions[at];
        if position.depth >= depth || position.is_proved() {
            return Some(());
        }
        let game = position.game.clone();
        let finding = match depth {
            Depth::Studied => {
                let effort = self.spend(STUDY);
                self.examiner.assess(&game, effort)
            }
            Depth::Examined => self.examiner.assess(&game, LOOK.times(self.care as u64)),
            _ => Finding {
                score: self.examiner.search(&game, GLANCE).score,
                ..Finding::default()
            },
        };
        if self.examiner.is_stopped() {
            return None;
        }
        self.positions[at].depth = depth;
        self.positions[at].finding = finding;
        if depth > Depth::Glanced {
            self.carry_back(at);
        }
        Some(())
    }

    fn carry_back(&mut self, at: usize) {
        if let [position, next, ..] = &mut self.positions[at..] {
            position.learn_from(self.moves[at], next);
        }
    }

    /// The effort that is left for a harder look.
    fn spend(&mut self, wanted: Effort) -> Effort {
        self.spent += wanted.nodes;
        self.publish((60 + 39 * self.spent.min(BUDGET) / BUDGET) as usize);
        wanted
            .times(self.care as u64)
            .share(if self.spent > BUDGET { 4 } else { 1 })
    }

    fn publish(&mut self, percent: usize) {
        self.review.moves = label::judge_all(&self.moves, &self.positions, None);
        self.review.percent = percent as u8;
        (self.report)(&self.review);
    }
}
