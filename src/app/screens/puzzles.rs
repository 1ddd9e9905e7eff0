//! The puzzle screen.

use super::Behaviour;
use crate::app::cursor::{self, Motion};
use crate::app::jobs::{Answer, JudgeMove, Pending};
use crate::app::keys::{Binding, Controls, Key, Use, letter};
use crate::app::overlays::{Prompt, Wanted};
use crate::app::{Context, Effect, Next};
use crate::coach::Advice;
use crate::engine::{Action, Color, Game, Move, Point};
use crate::puzzle::{Attempt, Cost, Judgement, Kind, Progress, Puzzle};
use crate::text::{Caption, Coaching, When};

pub struct Puzzles {
    pub attempt: Attempt,
    pub progress: Progress,
    pub stage: Attempted,
    pub cursor: Point,
    pub hinted: Option<Point>,
    judging: Pending<JudgeMove>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Move(Motion),
    Place,
    Goto,
    Hint,
    Retry,
    Solution,
    Next,
}

/// How far the attempt has got.
#[derive(Debug, PartialEq)]
pub enum Attempted {
    Solving,
    /// The player's move is being judged.
    Checking(Move),
    /// A wrong move, and then its refutation.
    Refuted(Vec<Move>, Cost),
    Revealed(Vec<Move>),
    Solved,
}

impl Puzzles {
    /// Progress that cannot be read is left as it is, and puzzles go on under a warning.
    pub fn new(progress: Result<Progress, String>, cx: &mut Context) -> Self {
        cx.save_error = progress.as_ref().err().cloned();
        let progress = progress.unwrap_or_default();
        Self::at(progress.first(), progress)
    }

    fn at(puzzle: &Puzzle, progress: Progress) -> Self {
        let attempt = Attempt::new(puzzle);
        let cursor = attempt.game().rules().size().centre();
        Self {
            attempt,
            progress,
            stage: Attempted::Solving,
            cursor,
            hinted: None,
            judging: Pending::NONE,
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

    fn hint(&mut self, cx: &mut Context) {
        if let Some(hint) = self.attempt.hint() {
            (self.cursor, self.hinted) = (hint.point, Some(hint.point));
            cx.tell(&Coaching::Hint {
                advice: Advice::Move(hint),
            });
        }
    }

    /// After a wrong move only that move is taken back. Otherwise the puzzle starts again.
    fn retry(&mut self, cx: &mut Context) {
        self.close(cx);
        if matches!(self.stage, Attempted::Solving | Attempted::Solved) {
            self.attempt.retry();
        }
        (self.stage, self.hinted) = (Attempted::Solving, None);
    }

    fn save_progress(&mut self, cx: &mut Context) {
        self.progress.record(&self.attempt);
        cx.run(Effect::SaveProgress(self.progress.clone()));
    }
}

impl Controls for Puzzles {
    type Command = Command;

    fn bindings() -> Vec<Binding<Command>> {
        let rest = vec![
            letter("g", Caption::Goto, Command::Goto),
            letter("t", Caption::Hint, Command::Hint),
            letter("r", Caption::Retry, Command::Retry).or(Key::Char('u')),
            letter("s", Caption::Solution, Command::Solution),
            letter("n", Caption::Next, Command::Next),
        ];
        [cursor::board_keys(Command::Move, Command::Place), rest].concat()
    }

    fn usage(&self, command: Command) -> Use {
        let solving = self.stage == Attempted::Solving;
        let refuted = matches!(self.stage, Attempted::Refuted(..));
        let has_moved = *self.game() != self.attempt.puzzle().game;
        match command {
            Command::Move(motion) => Use::featured_if(solving && matches!(motion, Motion::Step(_))),
            // Enter does nothing after a move, so that a double press cannot skip its verdict.
            Command::Place | Command::Hint => Use::Featured.when(When::Solving, solving),
            Command::Goto => Use::Allowed,
            Command::Retry => Use::Featured.when(When::AfterMove, !solving || has_moved),
            Command::Solution => Use::Featured.when(When::Solving, solving || refuted),
            Command::Next => Use::Featured,
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Next {
        match command {
            Command::Move(motion) => {
                self.cursor = motion.on_board(self.cursor, self.game().rules().size())
            }
            Command::Place => self.place(self.cursor, cx),
            Command::Goto => return Prompt::ask(Wanted::Point),
            Command::Hint => self.hint(cx),
            Command::Retry => self.retry(cx),
            Command::Solution => {
                self.stage = Attempted::Revealed(self.attempt.solution());
                self.save_progress(cx);
            }
            Command::Next => {
                self.close(cx);
                self.save_progress(cx);
                *self = Self::at(self.progress.next(), std::mem::take(&mut self.progress));
            }
        }
        Next::Stay
    }
}

impl Behaviour for Puzzles {
    fn place(&mut self, point: Point, cx: &mut Context) {
        if self.stage != Attempted::Solving {
            return;
        }
        if let Err(error) = self.game().check(Action::Place(point)) {
            return cx.warn(&error);
        }
        let (color, attempt) = (self.color(), self.attempt.clone());
        self.judging.start(JudgeMove { attempt, point }, cx);
        (self.cursor, self.hinted) = (point, None);
        let point = Some(point);
        self.stage = Attempted::Checking(Move { color, point });
    }

    fn take_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        let (Some((attempt, judgement)), Attempted::Checking(played)) =
            (self.judging.finish(answer, cx), &self.stage)
        else {
            return;
        };
        let is_slow = matches!((self.attempt.task(), attempt.task()), (Kind::Win { moves: before }, Kind::Win { moves: after }) if after >= before);
        self.attempt = attempt;
        self.stage = match judgement {
            Judgement::Right { reply } => {
                let color = reply.color;
                cx.tell(&if is_slow {
                    Coaching::RightButSlow { color, reply }
                } else {
                    Coaching::Right { color, reply }
                });
                Attempted::Solving
            }
            Judgement::Ignored => Attempted::Solving,
            Judgement::Solved => Attempted::Solved,
            Judgement::Wrong { refutation, cost } => {
                Attempted::Refuted([vec![*played], refutation].concat(), cost)
            }
        };
        if self.stage != Attempted::Solving {
            self.save_progress(cx);
        }
    }

    fn close(&mut self, cx: &mut Context) {
        self.judging.cancel(cx);
    }
}
