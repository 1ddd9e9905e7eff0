//! What the terminal reports about pictures.

use crate::text::Notice;

/// How the terminal draws boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rendering {
    /// `is_automatic` if it would do so under
    /// [`Graphics::Auto`](crate::settings::Graphics::Auto) too.
    Pictures {
        is_automatic: bool,
    },
    Text(NoPictures),
}

/// Why boards are text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPictures {
    /// The settings rule them out.
    Unwanted,
    /// The terminal's answers are still due.
    Undecided,
    NeedsPassthrough,
    Unsupported,
}

impl NoPictures {
    pub(super) const fn notice(self) -> Notice {
        match self {
            Self::Unwanted => Notice::PicturesRuledOut,
            Self::NeedsPassthrough => Notice::NeedsPassthrough,
            Self::Undecided | Self::Unsupported => Notice::NoPictures,
        }
    }
}
