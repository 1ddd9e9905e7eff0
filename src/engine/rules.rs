//! The choices that are fixed before a game: size, win rule and opening.

use std::{fmt, str::FromStr};

use super::{Opening, Size};

/// What counts as a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row.
    #[default]
    Freestyle,
    /// Exactly five. Six or more is legal and wins nothing.
    Standard,
    /// Black needs exactly five and loses by a [`Foul`](super::Foul); White needs five or more.
    /// Either may pass.
    Renju,
    /// Exactly five, unless enemy stones touch both ends.
    Caro,
}

/// A size, rule and opening that work together. The default is freestyle on 15x15.
///
/// ```
/// use gomoku::engine::{Opening, Rule, Rules, Size};
///
/// let rules = Rules::new(Size::default(), Rule::Renju, Opening::Taraguchi10)?;
/// assert_eq!(rules.rule(), Rule::Renju);
/// assert!(Rules::new(Size::default(), Rule::Freestyle, Opening::Taraguchi10).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    rule: Rule,
    opening: Opening,
}

/// Why some rules cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The name is not a rule's.
    #[error("the rules are freestyle, standard, renju and caro")]
    UnknownRule,
    /// The name is not an opening's.
    #[error(
        "the openings are none, pro, long-pro, swap2, swap, taraguchi-10, soosyrv-8, yamaguchi and rif"
    )]
    UnknownOpening,
    /// The opening is one of Renju's, and the rule is another.
    #[error("the {0} opening is played only under the renju rule")]
    NeedsRenju(Opening),
    /// The board has no room for the opening.
    #[error("a {size} board is too small for the {opening} opening, which needs a side of at least {}", .opening.shortest_side())]
    TooSmall {
        /// The board asked for.
        size: Size,
        /// The opening asked for.
        opening: Opening,
    },
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::Freestyle, Self::Standard, Self::Renju, Self::Caro];

    /// The name that flags and JSON use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
        }
    }
}

impl Rules {
    /// Checks that the board is large enough for the opening, and that the rule allows it.
    pub fn new(size: Size, rule: Rule, opening: Opening) -> Result<Self, RulesError> {
        if opening.needs_renju() && rule != Rule::Renju {
            return Err(RulesError::NeedsRenju(opening));
        }
        // A square needs room both ways, and a far stone only one way.
        let side = if opening.needs_renju() {
            u8::min
        } else {
            u8::max
        };
        if side(size.columns(), size.rows()) < opening.shortest_side() {
            return Err(RulesError::TooSmall { size, opening });
        }
        Ok(Self {
            size,
            rule,
            opening,
        })
    }

    /// Rules with no opening, which suit every size.
    pub const fn without_opening(size: Size, rule: Rule) -> Self {
        Self {
            size,
            rule,
            opening: Opening::None,
        }
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// What wins.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// How the first stones are placed.
    pub const fn opening(self) -> Opening {
        self.opening
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let found = Self::ALL
            .iter()
            .find(|rule| rule.name().eq_ignore_ascii_case(text));
        found.copied().ok_or(RulesError::UnknownRule)
    }
}

impl FromStr for Opening {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let found = Self::ALL
            .iter()
            .find(|opening| opening.name().eq_ignore_ascii_case(text));
        found.copied().ok_or(RulesError::UnknownOpening)
    }
}
