//! The puzzle screen, which also plays the positions of a lesson.

mod series;
mod words;

pub use series::{Series, Source};

use super::Behaviour;
use crate::app::cursor::{self, Motion};
use crate::app::jobs::{Answer, JudgeMove, Pending};
use crate::app::keys::{Binding, Controls, Key, Use, letter};
use crate::app::overlays::{Prompt, Wanted};
use crate::app::{Context, Effect, Next};
use crate::coach::Advice;
use crate::engine::{Color, Game, Move, Point};
use crate::puzzle::{Attempt, Cost, Judgement, Kind, Lesson, Pick, Puzzle};
use crate::text::{Caption, Coaching, Puzzling, When};

pub struct Puzzles {
    pub attempt: Attempt,
    pub stage: Attempted,
    pub series: Series,
    pub cursor: Point,
    /// How much has been given away about the next move.
    pub clue: Option<Clue>,
    judging: Pending<JudgeMove>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Clue {
    Idea,
    /// Opposite corners of a square that the move is in.
    Area(Point, Point),
    Move(Point),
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
    Previous,
    Pick,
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
    /// `None` if there is no such puzzle.
    pub fn picked(pick: Pick, cx: &Context) -> Option<Self> {
        Series::picked(pick, &cx.learner).map(Self::new)
    }

    pub fn of_file(puzzles: Vec<Puzzle>) -> Option<Self> {
        Series::of_file(puzzles).map(Self::new)
    }

    pub(super) fn of_lesson(lesson: &'static Lesson, cx: &Context) -> Self {
        Self::new(Series::of_lesson(lesson, &cx.learner))
    }

    fn new(series: Series) -> Self {
        let attempt = Attempt::new(series.puzzle());
        let cursor = attempt.game().rules().size().centre();
        Self {
            attempt,
            stage: Attempted::Solving,
            series,
            cursor,
            clue: None,
            judging: Pending::NONE,
        }
    }

    pub const fn game(&self) -> &Game {
        self.attempt.game()
    }

    /// The player's colour.
    pub fn color(&self) -> Color {
        self.attempt.puzzle().game.next_color()
    }

    pub(in crate::app) fn pick(&mut self, words: &str, cx: &mut Context) {
        match words
            .parse()
            .map(|pick| (pick, Series::picked(pick, &cx.learner)))
        {
            Ok((_, Some(series))) => self.turn(cx, |own, _| *own = series),
            Ok((pick, None)) => cx.warn(&Puzzling::none(pick)),
            Err(error) => cx.warn(&Puzzling::bad_pick(&error.0)),
        }
    }

    fn is_daily(&self, cx: &Context) -> bool {
        self.attempt.puzzle().id == cx.learner.today.puzzle().id
    }

    /// Leaves for another puzzle. Only one that was tried and not solved counts as failed.
    fn turn(&mut self, cx: &mut Context, change: impl FnOnce(&mut Series, &mut Context)) {
        self.close(cx);
        change(&mut self.series, cx);
        if self.series.puzzle().id != self.attempt.puzzle().id {
            self.attempt = Attempt::new(self.series.puzzle());
            (self.stage, self.clue, self.cursor) = (
                Attempted::Solving,
                None,
                self.game().rules().size().centre(),
            );
        }
    }

    /// First the idea, then the area, then the move.
    fn hint(&mut self, cx: &mut Context) {
        let Some(hint) = self.attempt.hint() else {
            return;
        };
        let (puzzle, size) = (self.attempt.puzzle(), self.game().rules().size());
        let (clue, words) = match self.clue {
            None if matches!(puzzle.kind, Kind::Win { .. } | Kind::Defend) => (
                Clue::Idea,
                cx.say(&Puzzling::Idea {
                    theme: self.attempt.rest().theme(),
                }),
            ),
            None | Some(Clue::Idea) => {
                // Where the move lies in the square varies, so that the square does not give it away.
                let stones = self.game().board().stone_count() as i32;
                let (left, low) = (
                    i32::from(hint.point.column()) - stones % 4,
                    i32::from(hint.point.row()) - stones / 4 % 4,
                );
                let (from, to) = (size.nearest(left, low), size.nearest(left + 3, low + 3));
                (Clue::Area(from, to), cx.say(&Puzzling::Area { from, to }))
            }
            Some(Clue::Area(..) | Clue::Move(_)) => {
                self.cursor = hint.point;
                let reason = cx.say(&Coaching::Hint {
                    advice: Advice::Move(hint),
                });
                (
                    Clue::Move(hint.point),
                    if matches!(puzzle.kind, Kind::Even | Kind::Foul) {
                        cx.say(&Puzzling::Try { point: hint.point })
                    } else {
                        reason
                    },
                )
            }
        };
        self.clue = Some(clue);
        cx.tell(&words);
    }

    /// After a wrong move only that move is taken back. Otherwise the puzzle starts again.
    fn retry(&mut self, cx: &mut Context) {
        self.judging.cancel(cx);
        if matches!(self.stage, Attempted::Solving | Attempted::Solved) {
            self.attempt.retry();
        }
        (self.stage, self.clue) = (Attempted::Solving, None);
    }

    fn save_progress(&self, cx: &mut Context) {
        cx.learner.progress.record(&self.attempt);
        if self.attempt.is_solved() && self.is_daily(cx) {
            cx.learner.progress.record_day(cx.learner.today);
        }
        cx.run(Effect::SaveProgress(cx.learner.progress.clone()));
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
            letter("N", Caption::Previous, Command::Previous),
            letter("/", Caption::Pick, Command::Pick),
        ];
        [cursor::board_keys(Command::Move, Command::Place), rest].concat()
    }

    fn usage(&self, command: Command) -> Use {
        let solving = self.stage == Attempted::Solving;
        let refuted = matches!(self.stage, Attempted::Refuted(..));
        match command {
            Command::Move(motion) => Use::featured_if(solving && matches!(motion, Motion::Step(_))),
            // Enter does nothing after a move, so that a double press cannot skip its verdict.
            Command::Place | Command::Hint => Use::Featured.when(When::Solving, solving),
            Command::Goto => Use::Allowed,
            Command::Retry => Use::Featured.when(
                When::AfterMove,
                !solving || !self.attempt.played().is_empty(),
            ),
            Command::Solution => Use::Featured.when(When::Solving, solving || refuted),
            Command::Next => Use::Featured,
            Command::Previous => {
                Use::featured_if(!solving).when(When::AfterFirst, self.series.place().0 > 1)
            }
            Command::Pick => Use::featured_if(matches!(self.series.source, Source::Picked(_))),
        }
    }

    fn keeps_message(command: Command) -> bool {
        matches!(command, Command::Move(_))
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Next {
        match command {
            Command::Move(motion) => {
                self.cursor = motion.on_board(self.cursor, self.game().rules().size())
            }
            Command::Place => self.place(self.cursor, cx),
            Command::Goto => return Prompt::ask(Wanted::Point),
            Command::Pick => return Prompt::ask(Wanted::Pick),
            Command::Hint => self.hint(cx),
            Command::Retry => self.retry(cx),
            Command::Solution => {
                self.stage = Attempted::Revealed(self.attempt.solution());
                self.save_progress(cx);
            }
            Command::Next => self.turn(cx, |series, cx| {
                series
                    .go_on(&cx.learner)
                    .unwrap_or_else(|| cx.tell(&Puzzling::Last))
            }),
            Command::Previous => self.turn(cx, |series, _| series.go_back()),
        }
        Next::Stay
    }
}

impl Behaviour for Puzzles {
    fn place(&mut self, point: Point, cx: &mut Context) {
        if self.stage != Attempted::Solving {
            return;
        } else if let Err(error) = self.attempt.check(point) {
            return cx.warn(&error);
        }
        let (color, attempt) = (self.color(), self.attempt.clone());
        self.judging.start(JudgeMove { attempt, point }, cx);
        (self.cursor, self.clue) = (point, None);
        self.stage = Attempted::Checking(Move {
            color,
            point: Some(point),
        });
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
                    Puzzling::RightButSlow { color, reply }
                } else {
                    Puzzling::Right { color, reply }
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
        if matches!(self.stage, Attempted::Checking(_)) {
            self.stage = Attempted::Solving;
        }
        if !self.attempt.is_clean() && !self.attempt.is_solved() {
            self.save_progress(cx);
        }
    }
}
