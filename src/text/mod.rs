//! Every sentence that a player reads, in English and Simplified Chinese.
//!
//! Each topic is an enum with both wordings beside each variant, so neither can be left out.
//! English is ASCII, and Chinese avoids ambiguous-width punctuation, so that text lines up on
//! every terminal.

/// Declares an enum of phrases. Fields are said in the same language, and named in braces.
macro_rules! phrases {
    ($(#[$doc:meta])* $name:ident {
        $($variant:ident $({ $($field:ident: $kind:ty),* })? => $english:literal, $chinese:literal;)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {
            $($variant $({ $($field: $kind),* })?,)*
        }

        impl $crate::text::Say for $name {
            fn say(&self, lang: $crate::settings::Lang) -> String {
                match self {
                    $(Self::$variant $({ $($field),* })? => {
                        $($(let $field = $field.say(lang);)*)?
                        match lang {
                            $crate::settings::Lang::English => std::fmt::format(format_args!($english)),
                            $crate::settings::Lang::Chinese => std::fmt::format(format_args!($chinese)),
                        }
                    })*
                }
            }
        }

        $(const _: () = assert!($english.is_ascii() && $crate::text::has_plain_width($chinese));)*
    };
}

mod captions;
mod career;
mod coach;
mod course;
mod decisions;
mod files;
mod game;
mod guide;
mod link;
mod notices;
mod openings;
mod plain;
mod puzzles;
mod session;
mod settings;
mod study;

pub use captions::{Caption, KeyName, Topic, When};
pub use career::{Career, career_lines, record_by_level, rung};
pub use coach::Coaching;
pub use course::{Chapter, Teaching};
pub use files::{Filing, list_parts};
pub use game::{Status, Word};
pub use guide::Guide;
pub use link::Linking;
pub use notices::Notice;
pub use openings::opening_named;
pub use plain::Spoken;
pub use puzzles::Puzzling;
pub use session::names;
pub use settings::{about, value_of};
pub use study::{Detail, Studying};

use crate::engine::{Move, Point, Size};
use crate::settings::Lang;

/// Something that can be put into words.
pub trait Say {
    fn say(&self, lang: Lang) -> String;
}

macro_rules! same_in_every_language {
    ($($kind:ty),*) => {
        $(impl Say for $kind {
            fn say(&self, _: Lang) -> String {
                self.to_string()
            }
        })*
    };
}

same_in_every_language!(String, u8, i32, u32, usize, Point, Move, Size);

/// Whether the text keeps to ASCII and to the ranges that are always two columns wide.
/// The ambiguous characters (dashes, curly quotes, dots) all start with a byte from C2 to E2.
const fn has_plain_width(text: &str) -> bool {
    let mut bytes = text.as_bytes();
    while let [first, rest @ ..] = bytes {
        if matches!(first, 0xC2..=0xE2) {
            return false;
        }
        bytes = rest;
    }
    true
}
