//! Pro and Long Pro: the first stone in the centre, and the third some `lines` from it.

use super::not_a_stone;
use crate::engine::{Action, MoveError, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pro {
    Centre { lines: u8 },
    Anywhere { lines: u8 },
    Far { lines: u8 },
}

impl Pro {
    pub(crate) const fn lines(self) -> u8 {
        let (Self::Centre { lines } | Self::Anywhere { lines } | Self::Far { lines }) = self;
        lines
    }

    pub(super) fn step(self, action: Action, size: Size) -> Result<Option<Self>, MoveError> {
        let Action::Place(point) = action else {
            return Err(not_a_stone(action));
        };
        let centre = size.centre();
        match self {
            Self::Centre { .. } if point != centre => Err(MoveError::NotCentre(centre)),
            Self::Centre { lines } => Ok(Some(Self::Anywhere { lines })),
            Self::Anywhere { lines } => Ok(Some(Self::Far { lines })),
            Self::Far { lines } if point.distance(centre) < lines => {
                Err(MoveError::TooClose(lines))
            }
            Self::Far { .. } => Ok(None),
        }
    }
}
