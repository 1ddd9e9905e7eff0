//! What a stone on an empty point would make: along one line, and in all.

/// What a stone would make along one line, weakest first.
///
/// Each is defined by the next: a three is one stone short of a four, an open
/// three one short of an open four, and so on. Gaps, edges and the rule's view
/// of overlines are all taken into account.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Pattern {
    /// No five can ever pass through here.
    Dead,
    /// Six or more for Black under Renju. Under other rules that is `Five` or `Dead`.
    Overline,
    One,
    OpenOne,
    Two,
    OpenTwo,
    Three,
    /// Under Renju this may be a false three, whose every extension is a foul.
    OpenThree,
    /// A five is threatened, and one stone stops it.
    Four,
    /// A five is threatened, and no one stone stops it.
    OpenFour,
    /// Two fours on one line for Black under Renju. Otherwise that is `OpenFour`.
    DoubleFour,
    Five,
}

impl Pattern {
    pub(crate) const COUNT: usize = 12;

    /// The patterns that bear on a [`Threat`], after one that stands for all the rest.
    pub(super) const BY_FORCE: [Self; 8] = {
        use Pattern::*;
        [
            Dead, Overline, OpenThree, Four, OpenFour, DoubleFour, Five, Dead,
        ]
    };

    /// This pattern's place in [`Pattern::BY_FORCE`].
    pub(super) fn force(self) -> u32 {
        Self::BY_FORCE
            .iter()
            .position(|&pattern| pattern == self)
            .unwrap_or(0) as u32
    }

    /// The pattern in the low four bits.
    pub(super) const fn from_bits(bits: u32) -> Self {
        use Pattern::*;
        const ALL: [Pattern; 16] = [
            Dead, Overline, One, OpenOne, Two, OpenTwo, Three, OpenThree, Four, OpenFour,
            DoubleFour, Five, Dead, Dead, Dead, Dead,
        ];
        ALL[bits as usize % 16]
    }

    /// The pattern that one more stone turns into this one, up to an open three.
    pub(super) const fn one_short(self) -> Self {
        match self {
            Self::OpenFour => Self::OpenThree,
            Self::Four => Self::Three,
            Self::OpenThree => Self::OpenTwo,
            Self::Three => Self::Two,
            Self::OpenTwo => Self::OpenOne,
            Self::Two => Self::One,
            _ => Self::Dead,
        }
    }
}

/// What a stone would threaten with its four lines together, weakest first.
///
/// For Black under Renju, overlines and double fours are `None`. Whether two
/// threes are a foul depends on the rest of the board, so a point of any class
/// from `DoubleThree` to `OpenFour` may still be one: ask
/// [`FastBoard::is_foul`](super::FastBoard::is_foul).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Threat {
    #[default]
    None,
    OpenThree,
    DoubleThree,
    Four,
    FourThree,
    /// An open four, or two fours: either way, five follows.
    OpenFour,
    Five,
}

impl Threat {
    pub(super) const COUNT: usize = 7;
    /// The classes that make a four but no five, strongest first.
    pub(crate) const FOURS: [Self; 3] = [Self::OpenFour, Self::FourThree, Self::Four];

    /// Combines four lines. `has_fouls` is for Black under Renju.
    pub(super) fn of(lines: [Pattern; 4], has_fouls: bool) -> Self {
        let count = |pattern| lines.iter().filter(|&&line| line == pattern).count();
        let (fours, threes) = (count(Pattern::Four), count(Pattern::OpenThree));
        if count(Pattern::Five) > 0 {
            Self::Five
        } else if has_fouls && is_plain_foul(lines) {
            Self::None
        } else if count(Pattern::OpenFour) > 0 || fours > 1 {
            Self::OpenFour
        } else {
            match (fours, threes) {
                (0, 0) => Self::None,
                (0, 1) => Self::OpenThree,
                (0, _) => Self::DoubleThree,
                (_, 0) => Self::Four,
                _ => Self::FourThree,
            }
        }
    }
}

/// Whether Black's lines, with no five among them, hold an overline or two fours.
#[inline]
pub(super) fn is_plain_foul(lines: [Pattern; 4]) -> bool {
    let weight = |line| match line {
        Pattern::Overline | Pattern::DoubleFour => 2,
        Pattern::Four | Pattern::OpenFour => 1,
        _ => 0,
    };
    weight(lines[0]) + weight(lines[1]) + weight(lines[2]) + weight(lines[3]) >= 2
}
