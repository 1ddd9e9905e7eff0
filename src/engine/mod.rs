//! The rules, and nothing else: no input, output or clocks.
//!
//! A [`Game`] moves forward through [`Game::apply`]. After each stone it asks
//! [`Board::win_through`], which looks only at the four lines through that stone.
//!
//! ```
//! use gomoku::engine::{Action, Color, Game, Rules};
//!
//! let mut game = Game::new(Rules::default());
//! for point in "h8 a1 i8 a2 j8 a3 k8 a4 l8".split(' ') {
//!     game.apply(Action::Place(point.parse()?))?;
//! }
//! assert_eq!(game.outcome().and_then(|end| end.winner), Some(Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod color;
mod foul;
mod game;
mod named_opening;
mod opening;
mod phase;
mod point;
mod renju;
mod rules;
mod size;
mod symmetry;
mod win;

pub use action::{Action, Choice, Move, MoveError, Seat};
pub use board::Board;
pub use color::Color;
pub use foul::Foul;
pub use game::{Game, SetupError};
pub use opening::Opening;
pub use phase::{Outcome, Phase, Reason};
pub use point::{Point, PointError};
pub use rules::{Rule, Rules, RulesError};
pub use size::{Size, SizeError};
pub use win::Line;

pub(crate) use named_opening::NamedOpening;
pub(crate) use opening::{Pro, Procedure, Renju, Stage, Swap2, Task, twins};
pub(crate) use point::DIRECTIONS;
pub(crate) use symmetry::Symmetry;
