//! Renju's tournament openings: stones near the centre, swaps, and fifth moves on offer.

use super::{Turn, not_a_stone};
use crate::engine::{Action, Board, Choice, Color, MoveError, Point, Symmetry};

/// Yamaguchi's rule names no most. This is what servers allow.
const MOST_YAMAGUCHI_OFFERS: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Procedure {
    Taraguchi,
    Soosyrv,
    Yamaguchi,
    Rif,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Renju {
    pub(crate) procedure: Procedure,
    pub(crate) task: Task,
    /// How many fifth moves are to be offered, once that is known.
    pub(crate) offers: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// The stone with this number, from 1 to 6.
    Stone(u8),
    /// A choice of colour after the stone with this number.
    Swap(u8),
    Declare,
    Offer,
    Keep,
}

impl Renju {
    pub(super) const fn first(procedure: Procedure) -> Self {
        let offers = if matches!(procedure, Procedure::Rif) {
            Some(2)
        } else {
            None
        };
        Self {
            procedure,
            task: Task::Stone(1),
            offers,
        }
    }

    /// Room for its squares, and for the most offers.
    pub(super) const fn shortest_side(self) -> u8 {
        match self.procedure {
            Procedure::Taraguchi => 9,
            Procedure::Soosyrv | Procedure::Yamaguchi => 7,
            Procedure::Rif => 5,
        }
    }

    /// How many lines from the centre the next stone may go, if that is limited.
    pub(crate) const fn reach(self) -> Option<u8> {
        match (self.task, self.procedure) {
            (Task::Stone(number @ ..=5), Procedure::Taraguchi)
            | (Task::Stone(number @ ..=3), _) => Some(number - 1),
            _ => None,
        }
    }

    pub(crate) const fn most_offers(self) -> u8 {
        if matches!(self.procedure, Procedure::Soosyrv) {
            8
        } else {
            MOST_YAMAGUCHI_OFFERS
        }
    }

    pub(crate) const fn may_offer_ten(self) -> bool {
        matches!(
            (self.procedure, self.task),
            (Procedure::Taraguchi, Task::Swap(4))
        )
    }

    pub(super) const fn may_swap(self) -> bool {
        match (self.task, self.procedure) {
            (Task::Stone(4), procedure) => {
                matches!(procedure, Procedure::Taraguchi | Procedure::Soosyrv)
            }
            (task, _) => matches!(task, Task::Stone(..=5) | Task::Swap(_) | Task::Declare),
        }
    }

    pub(super) fn step(
        mut self,
        action: Action,
        board: &Board,
        offers: &[Point],
    ) -> Result<(Option<Self>, Turn), MoveError> {
        let (task, turn) = match (self.task, action) {
            (Task::Stone(6), Action::Place(_)) => return Ok((None, Turn::Owner)),
            (Task::Stone(number), Action::Place(point)) => {
                self.check_square(point, board.size().centre())?;
                self.after_stone(number)
            }
            (Task::Swap(_), Action::Choose(Choice::OfferTen)) if self.may_offer_ten() => {
                self.offers = Some(10);
                (Task::Offer, Turn::Offers)
            }
            (Task::Swap(number), Action::Choose(choice)) => {
                let color = choice.color().ok_or(MoveError::NoSuchChoice)?;
                match (self.procedure, number) {
                    (Procedure::Soosyrv, 4) => (Task::Offer, Turn::TakesAndOffers(color)),
                    _ => (Task::Stone(number + 1), Turn::Takes(color)),
                }
            }
            (Task::Declare, Action::Declare(count))
                if (1..=self.most_offers()).contains(&count) =>
            {
                self.offers = Some(count);
                (Task::Swap(board.stone_count() as u8), Turn::SWAP)
            }
            (Task::Offer, Action::Offer(point)) => {
                check_offer(point, board, offers)?;
                let is_last = Some(offers.len() as u8 + 1) == self.offers;
                if is_last {
                    (Task::Keep, Turn::Opponent)
                } else {
                    (Task::Offer, Turn::Offers)
                }
            }
            (Task::Keep, Action::Place(point)) if offers.contains(&point) => {
                (Task::Stone(6), Turn::Owner)
            }
            (Task::Keep, Action::Place(point)) => return Err(MoveError::NotOffered(point)),
            (_, Action::Pass) | (Task::Stone(_) | Task::Keep, _) => {
                return Err(not_a_stone(action));
            }
            (Task::Swap(_), _) => return Err(MoveError::MustChoose),
            (Task::Declare, _) => return Err(MoveError::MustDeclare(self.most_offers())),
            (Task::Offer, _) => return Err(MoveError::MustOffer),
        };
        self.task = task;
        Ok((Some(self), turn))
    }

    fn check_square(self, point: Point, centre: Point) -> Result<(), MoveError> {
        match self.reach().filter(|&reach| point.distance(centre) > reach) {
            Some(0) => Err(MoveError::NotCentre(centre)),
            Some(reach) => Err(MoveError::OutsideSquare(2 * reach + 1)),
            None => Ok(()),
        }
    }

    const fn after_stone(self, number: u8) -> (Task, Turn) {
        match (self.procedure, number) {
            (Procedure::Taraguchi, _) | (Procedure::Soosyrv | Procedure::Rif, 3) => {
                (Task::Swap(number), Turn::SWAP)
            }
            (_, ..=2) => (Task::Stone(number + 1), Turn::Again),
            (Procedure::Yamaguchi, 3) | (Procedure::Soosyrv, _) => (Task::Declare, Turn::Declares),
            (Procedure::Yamaguchi | Procedure::Rif, _) => (Task::Offer, Turn::Offers),
        }
    }
}

fn check_offer(point: Point, board: &Board, offers: &[Point]) -> Result<(), MoveError> {
    board.check_free(point)?;
    let twins = twins(board, point);
    match offers.iter().copied().find(|offer| twins.contains(offer)) {
        Some(offer) if offer == point => Err(MoveError::AlreadyOffered(point)),
        Some(offer) => Err(MoveError::MirrorsOffer(point, offer)),
        None => Ok(()),
    }
}

/// The point, and its images under each reflection or half-turn that leaves the stones as they
/// are. The edges do not count, so the axis runs through the stones' own middle.
pub(crate) fn twins(board: &Board, point: Point) -> Vec<Point> {
    let place = |point: Point| (i32::from(point.column()), i32::from(point.row()));
    let stones: Vec<(Point, Color)> = board.stones().collect();
    let count = stones.len().max(1) as i32;
    let sum = stones
        .iter()
        .map(|&(stone, _)| place(stone))
        .fold((0, 0), |sum, (x, y)| (sum.0 + x, sum.1 + y));
    // Multiplied by the count, the middle is a whole number.
    let image = |symmetry: Symmetry, point: Point| {
        let (x, y) = place(point);
        let (x, y) = symmetry.turn((count * x - sum.0, count * y - sum.1));
        let whole = |scaled: i32| {
            if scaled % count != 0 {
                return None;
            }
            u8::try_from(scaled / count).ok()
        };
        Point::new(whole(x + sum.0)?, whole(y + sum.1)?)
    };
    let keeps_stones = |&symmetry: &Symmetry| {
        stones.iter().all(|&(stone, color)| {
            image(symmetry, stone).and_then(|at| board.get(at)) == Some(color)
        })
    };
    Symmetry::all()
        .filter(keeps_stones)
        .filter_map(|symmetry| image(symmetry, point))
        .collect()
}
