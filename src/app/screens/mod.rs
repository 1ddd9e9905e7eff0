//! The screens. Each owns its state, its commands and its keys.

mod games;
mod joining;
mod learn;
pub mod play;
pub mod puzzles;
mod set_up;
mod stats;
pub mod study;

pub use games::{Games, Source};
pub use joining::Joining;
pub use learn::{Item, Learn};
pub use play::Play;
pub use puzzles::Puzzles;
pub use set_up::SetUp;
pub use stats::Stats;
pub use study::Study;

use super::jobs::Answer;
use super::keys::{Controls, Key, KeyHint};
use super::{Context, Next};
use crate::engine::Point;
use crate::record::{Target, WriteError};
use crate::settings::Lang;
use crate::study::Written;

/// What a screen may do besides taking keys.
pub(super) trait Behaviour {
    /// Takes the answer if one of its own jobs gave it.
    fn take_answer(&mut self, _answer: &mut Answer, _cx: &mut Context) {}

    /// Stops its jobs.
    fn close(&mut self, _cx: &mut Context) {}

    /// Takes a point that was clicked or named.
    fn place(&mut self, _point: Point, _cx: &mut Context) {}

    /// The game on show, as it is saved under a name.
    fn write(
        &self,
        _name: &str,
        _target: Target,
        _lang: Lang,
    ) -> Option<Result<Written, WriteError>> {
        None
    }
}

macro_rules! screens {
    ($($name:ident),*) => {
        pub enum Screen { $($name(Box<$name>),)* }

        $(impl From<$name> for Screen {
            fn from(screen: $name) -> Self {
                Self::$name(Box::new(screen))
            }
        })*

        impl Screen {
            pub(super) fn hints(&self) -> Vec<KeyHint> {
                match self { $(Self::$name(screen) => screen.hints(),)* }
            }

            pub(super) fn press(&mut self, key: Key, cx: &mut Context) -> Option<Next> {
                match self { $(Self::$name(screen) => screen.press(key, cx),)* }
            }

            pub(super) fn take_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
                match self { $(Self::$name(screen) => screen.take_answer(answer, cx),)* }
            }

            pub(super) fn close(&mut self, cx: &mut Context) {
                match self { $(Self::$name(screen) => screen.close(cx),)* }
            }

            pub(super) fn place(&mut self, point: Point, cx: &mut Context) {
                match self { $(Self::$name(screen) => screen.place(point, cx),)* }
            }

            pub(super) fn write(&self, name: &str, target: Target, lang: Lang) -> Option<Result<Written, WriteError>> {
                match self { $(Self::$name(screen) => screen.write(name, target, lang),)* }
            }
        }
    };
}

screens!(Play, Games, Study, SetUp, Learn, Puzzles, Stats, Joining);

impl Screen {
    pub fn study(&self) -> Option<&Study> {
        let Self::Study(study) = self else {
            return None;
        };
        Some(study)
    }

    pub(super) fn study_mut(&mut self) -> Option<&mut Study> {
        let Self::Study(study) = self else {
            return None;
        };
        Some(study)
    }
}
