//! The course: its lessons by chapter, and then the kinds of practice.

use super::{Behaviour, Puzzles};
use crate::app::cursor::{self, Motion};
use crate::app::keys::{Binding, Controls, Key, Use, Way};
use crate::app::learning::{self, Destination};
use crate::app::{Context, Next};
use crate::puzzle::{Among, Lesson, Pick};
use crate::text::{Caption, Chapter, Puzzling, Teaching};

const PAGE: usize = 5;

pub struct Learn {
    /// Among [`Item::all`].
    pub selected: usize,
}

#[derive(Clone, Copy)]
pub enum Item {
    Lesson(&'static Lesson),
    Practice(Among),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Select(Motion),
    Open,
}

impl Item {
    pub fn all() -> Vec<Self> {
        let practice = [Among::Daily, Among::All, Among::Failed, Among::Missed].map(Self::Practice);
        Lesson::all()
            .iter()
            .map(Self::Lesson)
            .chain(practice)
            .collect()
    }

    pub fn chapter(self, cx: &Context) -> String {
        match self {
            Self::Lesson(lesson) => cx.say(&Chapter(lesson)),
            Self::Practice(_) => cx.say(&Puzzling::Practice),
        }
    }

    pub fn name(self, cx: &Context) -> String {
        match self {
            Self::Lesson(lesson) => cx.say(lesson),
            Self::Practice(among) => cx.say(&among),
        }
    }

    pub fn about(self, cx: &Context) -> String {
        match self {
            Self::Lesson(lesson) => cx.say(&Teaching(lesson)),
            Self::Practice(among) => cx.say(&Puzzling::about(among)),
        }
    }

    /// How far the player has got, and whether that is all the way.
    pub fn standing(self, cx: &Context) -> (String, bool) {
        let (learner, progress) = (&cx.learner, &cx.learner.progress);
        let puzzles = match self {
            Self::Lesson(lesson) => &lesson.puzzles,
            Self::Practice(Among::Missed) => &learner.missed.0,
            Self::Practice(Among::Failed) => return (progress.failures().to_string(), false),
            Self::Practice(Among::All) => {
                return (
                    cx.say(&Puzzling::Rating {
                        rating: progress.rating(),
                    }),
                    false,
                );
            }
            Self::Practice(Among::Daily) => {
                return (
                    cx.say(&Puzzling::Streak {
                        days: progress.streak(learner.today),
                    }),
                    progress.has_solved_day(learner.today),
                );
            }
        };
        let solved = puzzles
            .iter()
            .filter(|puzzle| progress.is_solved(puzzle))
            .count();
        (
            format!("{solved}/{}", puzzles.len()),
            solved > 0 && solved == puzzles.len(),
        )
    }
}

impl Learn {
    /// It starts at the first lesson that is not finished, so one that was skipped comes back.
    pub fn new(cx: &Context) -> Self {
        Self {
            selected: Item::all()
                .iter()
                .position(|item| !item.standing(cx).1)
                .unwrap_or(0),
        }
    }

    pub fn item(&self) -> Item {
        Item::all()[self.selected]
    }
}

impl Behaviour for Learn {}

impl Controls for Learn {
    type Command = Command;

    fn bindings() -> Vec<Binding<Command>> {
        let [page, ends] = cursor::list_keys(
            "K J, PgUp PgDn",
            Caption::Page,
            Way::UPRIGHT,
            Command::Select,
        );
        let select = cursor::steps("{upright}, k j", Caption::Select, &Way::UPRIGHT, |way| {
            Command::Select(Motion::Step(way))
        });
        vec![
            select,
            page,
            ends,
            Binding::new("Enter", Caption::Open)
                .on(Key::Enter, Command::Open)
                .or(Key::Char(' ')),
        ]
    }

    fn usage(&self, command: Command) -> Use {
        Use::featured_if(matches!(
            command,
            Command::Open | Command::Select(Motion::Step(_))
        ))
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Next {
        match (command, self.item()) {
            (Command::Select(motion), _) => {
                self.selected = motion.along(self.selected, PAGE, Item::all().len() - 1)
            }
            (Command::Open, Item::Lesson(lesson)) => {
                return Next::Screen(Puzzles::of_lesson(lesson, cx).into());
            }
            (Command::Open, Item::Practice(among)) => {
                return learning::open(Destination::Puzzles(Pick::among(among)), cx);
            }
        }
        Next::Stay
    }
}
