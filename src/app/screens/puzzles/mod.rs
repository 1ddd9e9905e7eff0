//! The puzzle screen, which also plays the positions of a lesson.

mod series;
mod words;

pub use series::{Series, Source};

use super::{Behaviour, Bookmark, Confirm, Next, Outcome};
use crate::app::commands::{Availability, Command, Place};
use crate::app::context::Context;
use crate::app::files::{Exporter, Saving};
use crate::app::key_hints::{KeyHint, Keys};
use crate::app::keys::Key;
use crate::app::learning::Learner;
use crate::app::motion::Motion;
use crate::app::pending::Pending;
use crate::app::requests::{Answer, Change, JudgeMove};
use crate::coach::Advice;
use crate::engine::{Color, Game, Move, Point};
use crate::handout::{Format, Page};
use crate::puzzle::{Attempt, Cost, Difficulty, Judgement, Kind, Lesson, Pick, Progress, Puzzle};
use crate::text::{Caption, Coaching, Filing, Puzzling, When, pick_in_english};

#[derive(Debug)]
pub struct Puzzles {
    pub attempt: Attempt,
    pub stage: Attempted,
    pub series: Series,
    pub cursor: Point,
    /// How much has been given away about the next move.
    pub clue: Option<Clue>,
    /// What the last move completed, beyond this one position.
    milestone: Option<Milestone>,
    judging: Pending<JudgeMove>,
    exporter: Exporter,
}

#[derive(Clone, Copy, Debug)]
enum Milestone {
    Lesson(&'static Lesson),
    /// The chapter that has this lesson.
    Chapter(&'static Lesson),
    Course,
    Day {
        streak: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clue {
    Idea,
    /// Opposite corners of a square that the move is in.
    Area(Point, Point),
    Move(Point),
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

    pub(in crate::app) fn picked_or_warn(pick: Pick, cx: &mut Context) -> Option<Self> {
        let puzzles = Self::picked(pick, cx);
        if puzzles.is_none() {
            cx.warn(&Puzzling::none(pick));
        }
        puzzles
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
            milestone: None,
            judging: Pending::default(),
            exporter: Exporter::default(),
        }
    }

    pub const fn game(&self) -> &Game {
        self.attempt.game()
    }

    /// The player's colour.
    pub fn color(&self) -> Color {
        self.attempt.puzzle().game.next_color()
    }

    fn pick(&mut self, words: &str, cx: &mut Context) {
        let pick: Pick = match pick_in_english(words).parse() {
            Ok(pick) => pick,
            Err(error) => return cx.warn(&Puzzling::bad_pick(&error.0, cx.lang())),
        };
        match Series::picked(pick, &cx.learner) {
            Some(series) => self.turn(cx, |own, _| *own = series),
            None => cx.warn(&Puzzling::none(pick)),
        }
    }

    fn save_sheet(&mut self, name: &str, cx: &mut Context) {
        let (puzzles, lang) = (self.series.for_sheet(&cx.learner), cx.lang());
        let make = |format| match format {
            Format::Html => Ok(Page::of_puzzles(&puzzles, lang)),
            Format::Picture(_) => Err(Filing::SheetEnding),
        };
        self.exporter.hand_out(name, make, cx);
    }

    fn go_on(&mut self, cx: &mut Context) {
        self.turn(cx, |series, cx| {
            if !series.go_on(&cx.learner) {
                cx.tell(&Puzzling::Last);
            }
        });
    }

    /// Which of today's puzzles this is, if it is one.
    fn daily_difficulty(&self, cx: &Context) -> Option<Difficulty> {
        let id = self.attempt.puzzle().id;
        let mut difficulties = Difficulty::ALL.into_iter();
        difficulties.find(|&each| cx.learner.today.puzzle(each).id == id)
    }

    /// Leaves for another puzzle. Any hint or wrong move is already on record.
    fn turn(&mut self, cx: &mut Context, change: impl FnOnce(&mut Series, &mut Context)) {
        self.close(cx);
        change(&mut self.series, cx);
        if self.series.puzzle().id != self.attempt.puzzle().id {
            self.attempt = Attempt::new(self.series.puzzle());
            self.stage = Attempted::Solving;
            self.clue = None;
            self.cursor = self.game().rules().size().centre();
        }
    }

    /// First the idea, then the area, then the move.
    fn hint(&mut self, cx: &mut Context) {
        let Some(hint) = self.attempt.hint() else {
            return;
        };
        // At once, or quitting and coming back would make the next try an unaided first one.
        self.save_progress(cx);
        let kind = self.attempt.puzzle().kind;
        match self.clue {
            None if matches!(kind, Kind::Win { .. } | Kind::Defend) => {
                self.clue = Some(Clue::Idea);
                cx.tell(&Puzzling::Idea {
                    theme: self.attempt.rest().theme(),
                });
            }
            None | Some(Clue::Idea) => {
                // Where the move lies in the square varies, so that the square does not give it away.
                let stones = self.game().board().stone_count() as i32;
                let left = i32::from(hint.point.column()) - stones % 4;
                let low = i32::from(hint.point.row()) - stones / 4 % 4;
                let size = self.game().rules().size();
                let from = size.nearest(left, low);
                let to = size.nearest(left + 3, low + 3);
                self.clue = Some(Clue::Area(from, to));
                cx.tell(&Puzzling::Area { from, to });
            }
            Some(Clue::Area(..) | Clue::Move(_)) => {
                self.cursor = hint.point;
                self.clue = Some(Clue::Move(hint.point));
                if matches!(kind, Kind::Even | Kind::Foul | Kind::Near) {
                    cx.tell(&Puzzling::Try { point: hint.point });
                } else {
                    cx.tell(&Coaching::Hint {
                        advice: Advice::Move(hint),
                    });
                }
            }
        }
    }

    /// After a wrong move only that move is taken back. Otherwise the puzzle starts again.
    fn retry(&mut self, cx: &mut Context) {
        self.judging.cancel(cx);
        if matches!(self.stage, Attempted::Solving | Attempted::Solved) {
            self.attempt.retry();
        }
        self.stage = Attempted::Solving;
        self.clue = None;
    }

    fn save_progress(&self, cx: &mut Context) {
        cx.learner.progress.record(&self.attempt);
        if self.attempt.is_solved() && self.daily_difficulty(cx).is_some() {
            cx.learner.progress.record_day(cx.learner.today);
        }
        cx.save(Change::Progress(cx.learner.progress.clone()));
    }

    /// Whether a wrong move or the solution is laid over the position.
    const fn shows_line(&self) -> bool {
        matches!(self.stage, Attempted::Refuted(..) | Attempted::Revealed(_))
    }

    fn try_move(&mut self, point: Point, cx: &mut Context) {
        if let Err(error) = self.attempt.check(point) {
            return cx.warn(&error);
        }
        let attempt = self.attempt.clone();
        self.judging.start(JudgeMove { attempt, point }, cx);
        self.clue = None;
        self.stage = Attempted::Checking(Move {
            color: self.color(),
            point: Some(point),
        });
    }

    fn take_judgement(&mut self, attempt: Attempt, judgement: Judgement, cx: &mut Context) {
        let Attempted::Checking(played) = self.stage else {
            return;
        };
        let is_slow = match (self.attempt.task(), attempt.task()) {
            (Kind::Win { moves: before }, Kind::Win { moves: after }) => after >= before,
            _ => false,
        };
        self.attempt = attempt;
        self.stage = match judgement {
            Judgement::Right { reply } => {
                let color = reply.color;
                if is_slow {
                    cx.tell(&Puzzling::RightButSlow {
                        color,
                        reply,
                        how: cx.how_to_run(Command::Retry),
                    });
                } else {
                    cx.tell(&Puzzling::Right { color, reply });
                }
                Attempted::Solving
            }
            Judgement::Ignored => Attempted::Solving,
            Judgement::Solved => Attempted::Solved,
            Judgement::Wrong { refutation, cost } => {
                Attempted::Refuted([vec![played], refutation].concat(), cost)
            }
        };
        if self.stage != Attempted::Solving {
            let before = cx.learner.progress.clone();
            self.save_progress(cx);
            self.milestone = self.milestone_since(&before, cx);
        }
    }

    fn milestone_since(&self, before: &Progress, cx: &Context) -> Option<Milestone> {
        let Learner {
            progress, today, ..
        } = &cx.learner;
        if progress.has_solved_day(*today) && !before.has_solved_day(*today) {
            return Some(Milestone::Day {
                streak: progress.streak(*today),
            });
        }
        let Source::Lesson(lesson) = self.series.source else {
            return None;
        };
        if before.has_finished(lesson) || !progress.has_finished(lesson) {
            return None;
        }
        let mut chapter = Lesson::all()
            .iter()
            .filter(|each| each.chapter == lesson.chapter);
        Some(if cx.learner.next_lesson().is_none() {
            Milestone::Course
        } else if chapter.all(|each| progress.has_finished(each)) {
            Milestone::Chapter(lesson)
        } else {
            Milestone::Lesson(lesson)
        })
    }
}

impl Behaviour for Puzzles {
    fn place(&self) -> Option<Place> {
        Some(Place::Puzzle)
    }

    fn availability(&self, command: Command, _: &Context) -> Availability {
        let solving = self.stage == Attempted::Solving;
        let refuted = matches!(self.stage, Attempted::Refuted(..));
        match command {
            Command::Hint => {
                Availability::suggested_if(solving).only(When::Solving, solving || refuted)
            }
            Command::Retry => Availability::suggested_if(self.shows_line()).only(
                When::AfterMove,
                !solving || !self.attempt.played().is_empty(),
            ),
            Command::Solution => Availability::Available.only(When::Solving, solving || refuted),
            Command::PreviousPuzzle => {
                Availability::Available.only(When::AfterFirst, self.series.place().0 > 1)
            }
            _ => Availability::Available,
        }
    }

    fn run(&mut self, command: Command, argument: &str, cx: &mut Context) -> Next {
        match command {
            Command::Hint => {
                if self.shows_line() {
                    self.retry(cx);
                }
                self.hint(cx);
            }
            Command::Retry => self.retry(cx),
            Command::Solution => {
                self.stage = Attempted::Revealed(self.attempt.solution());
                self.save_progress(cx);
            }
            Command::NextPuzzle => self.go_on(cx),
            Command::PreviousPuzzle => self.turn(cx, |series, _| series.go_back()),
            Command::Pick => self.pick(argument, cx),
            Command::SaveSheet => self.save_sheet(argument, cx),
            _ => {}
        }
        Next::Stay
    }

    fn navigate(&mut self, motion: Motion, cx: &mut Context) -> Next {
        self.move_cursor(motion.on_board(self.cursor, self.game().rules().size()), cx);
        Next::Stay
    }

    /// Going to a point after a wrong move is another try.
    fn move_cursor(&mut self, point: Point, cx: &mut Context) {
        if self.shows_line() {
            self.retry(cx);
        }
        self.cursor = point;
    }

    fn enter(&mut self, cx: &mut Context) -> Next {
        match self.stage {
            Attempted::Solving => self.try_move(self.cursor, cx),
            Attempted::Checking(_) => {}
            Attempted::Refuted(..) | Attempted::Revealed(_) => return Next::Menu,
            Attempted::Solved => self.go_on(cx),
        }
        Next::Stay
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Cursor(self.cursor))
    }

    fn return_to(&mut self, bookmark: Bookmark) {
        if let Bookmark::Cursor(point) = bookmark {
            self.cursor = point;
        }
    }

    fn shown_game(&self) -> Option<&Game> {
        Some(self.game())
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        match self.stage {
            Attempted::Solving | Attempted::Checking(_) => {
                vec![
                    KeyHint::Keys(Keys::Arrows, Caption::Move),
                    KeyHint::key(Key::Enter, Caption::Place),
                ]
            }
            Attempted::Refuted(..) | Attempted::Revealed(_) => {
                vec![KeyHint::key(Key::Enter, Caption::WhatNext)]
            }
            Attempted::Solved => vec![KeyHint::key(Key::Enter, Caption::GoOn)],
        }
    }

    fn take_answer(&mut self, answer: &mut Answer, cx: &mut Context) -> Next {
        if let Some((attempt, judgement)) = self.judging.finish(answer, cx) {
            self.take_judgement(attempt, judgement, cx);
        }
        if let Some(Saving::NeedsConsent(question)) = self.exporter.take_answer(answer, cx) {
            return Confirm::ask(Command::SaveSheet, &question, cx);
        }
        Next::Stay
    }

    fn take_outcome(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        if let Outcome::Consent(Command::SaveSheet, is_given) = outcome {
            self.exporter.take_consent(is_given, cx);
        }
        Next::Stay
    }

    fn is_busy(&self) -> bool {
        self.judging.is_waiting()
    }

    fn close(&mut self, cx: &mut Context) {
        self.judging.cancel(cx);
        if matches!(self.stage, Attempted::Checking(_)) {
            self.stage = Attempted::Solving;
        }
    }
}
