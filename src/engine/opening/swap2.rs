//! Swap2: one player offers three stones. The other picks a colour, or offers five.

use super::{Turn, not_a_stone};
use crate::engine::{Action, Choice, Color, MoveError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Swap2 {
    /// The stone with this number, from 1 to 5.
    Place {
        number: usize,
    },
    Choose {
        may_place_two: bool,
    },
}

impl Swap2 {
    pub(super) const fn step(
        self,
        action: Action,
        allows_five: bool,
    ) -> Result<(Option<Self>, Turn), MoveError> {
        Ok(match (self, action) {
            (
                Self::Place {
                    number: number @ (3 | 5),
                },
                Action::Place(_),
            ) => {
                let may_place_two = number == 3 && allows_five;
                let next = Self::Choose { may_place_two };
                (Some(next), Turn::OpponentChooses { may_place_two })
            }
            (Self::Place { number }, Action::Place(_)) => {
                (Some(Self::Place { number: number + 1 }), Turn::Again)
            }
            (Self::Place { .. }, _) => return Err(not_a_stone(action)),
            (Self::Choose { may_place_two }, Action::Choose(choice)) => match choice {
                Choice::Black => (None, Turn::Takes(Color::Black)),
                Choice::White => (None, Turn::Takes(Color::White)),
                Choice::PlaceTwo if may_place_two => (Some(Self::Place { number: 4 }), Turn::Again),
                Choice::PlaceTwo | Choice::OfferTen => return Err(MoveError::NoSuchChoice),
            },
            (Self::Choose { .. }, _) => return Err(MoveError::MustChoose),
        })
    }
}
