//! The puzzle screen.

use super::keys::Use;
use super::{Answer, Command, Context, Effect, Next, Pending, Question, cursor};
use crate::engine::{Action, Color, Game, Move, Point};
use crate::puzzle::{Attempt, Cost, Judgement, Kind, Progress, Puzzle};
use crate::text::Coaching;

pub struct Puzzles {
    pub attempt: Attempt,
    pub progress: Progress,
    pub stage: Stage,
    pub cursor: Point,
    pub(super) question: Pending,
}

#[derive(Debug, PartialEq)]
pub enum Stage {
    Solving,
    /// The player's move is being judged.
    Checking(Move),
    /// A wrong move, and then its refutation.
    Refuted(Vec<Move>, Cost),
    Revealed(Vec<Move>),
    Solved,
}

impl Puzzles {
    pub fn new(progress: Progress) -> Self {
        Self::at(progress.first(), progress)
    }

    fn at(puzzle: &Puzzle, progress: Progress) -> Self {
        let attempt = Attempt::new(puzzle);
        let cursor = attempt.game().rules().size().centre();
        Self {
            attempt,
            progress,
            stage: Stage::Solving,
            cursor,
            question: Pending::default(),
        }
    }

    pub const fn game(&self) -> &Game {
        self.attempt.game()
    }

    /// The player's colour.
    pub fn color(&self) -> Color {
        self.attempt
            .puzzle()
            .game
            .color_to_move()
            .unwrap_or(Color::Black)
    }

    pub(super) fn usage(&self, command: Command) -> Use {
        let solving = self.stage == Stage::Solving;
        let has_moved = *self.game() != self.attempt.puzzle().game;
        match command {
            Command::Step(_) => Use::featured_if(solving),
            // Enter does nothing after a move, so that a double press cannot skip its verdict.
            Command::Enter | Command::Hint => Use::Featured.when(solving),
            Command::TryAgain => Use::Featured.when(!solving || has_moved),
            Command::Solution => {
                Use::Featured.when(solving || matches!(self.stage, Stage::Refuted(..)))
            }
            Command::Next => Use::Featured,
            _ => Use::Allowed,
        }
    }

    pub(super) fn command(&mut self, command: Command, cx: &mut Context) -> Next {
        self.cursor =
            cursor::moved(self.cursor, self.game().rules().size(), command).unwrap_or(self.cursor);
        match command {
            Command::Enter => self.place(self.cursor, cx),
            Command::Hint => self.hint(cx),
            Command::TryAgain => self.retry(cx),
            Command::Solution => {
                self.stage = Stage::Revealed(self.attempt.solution());
                self.record(cx);
            }
            Command::Next => {
                self.question.cancel(cx);
                self.record(cx);
                *self = Self::at(self.progress.next(), std::mem::take(&mut self.progress));
            }
            _ => {}
        }
        Next::Stay
    }

    pub(super) fn place(&mut self, point: Point, cx: &mut Context) {
        if self.stage != Stage::Solving {
            return;
        }
        if let Err(error) = self.game().check(Action::Place(point)) {
            return cx.warn(&error);
        }
        (self.cursor, self.stage) = (
            point,
            Stage::Checking(Move {
                color: self.color(),
                point: Some(point),
            }),
        );
        self.question
            .ask(Question::Puzzle(Box::new(self.attempt.clone()), point), cx);
    }

    fn hint(&mut self, cx: &mut Context) {
        if let Some(hint) = self.attempt.hint() {
            self.cursor = hint.point;
            cx.tell(&Coaching::Hint { advice: hint });
        }
    }

    /// After a wrong move only that move is taken back. Otherwise the puzzle starts again.
    fn retry(&mut self, cx: &mut Context) {
        self.question.cancel(cx);
        if matches!(self.stage, Stage::Solving | Stage::Solved) {
            self.attempt.retry();
        }
        self.stage = Stage::Solving;
    }

    pub(super) fn take_answer(&mut self, answer: Answer, cx: &mut Context) {
        self.question.cancel(cx);
        let (Answer::Puzzle(attempt, judgement), Stage::Checking(played)) = (answer, &self.stage)
        else {
            return;
        };
        let is_slow = matches!((self.attempt.task(), attempt.task()), (Kind::Win { moves: before }, Kind::Win { moves: after }) if after >= before);
        self.attempt = *attempt;
        self.stage = match judgement {
            Judgement::Right { reply } => {
                let color = reply.color;
                cx.tell(&if is_slow {
                    Coaching::RightButSlow { color, reply }
                } else {
                    Coaching::Right { color, reply }
                });
                Stage::Solving
            }
            Judgement::Ignored => Stage::Solving,
            Judgement::Solved => Stage::Solved,
            Judgement::Wrong { refutation, cost } => {
                Stage::Refuted([vec![*played], refutation].concat(), cost)
            }
        };
        if self.stage != Stage::Solving {
            self.record(cx);
        }
    }

    fn record(&mut self, cx: &mut Context) {
        self.progress.record(&self.attempt);
        cx.run(Effect::SaveProgress(self.progress.clone()));
    }
}
