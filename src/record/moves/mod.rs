//! Move strings: `h8 i9 -- j8`, in any of the ways that people type them.
//!
//! [`scanner`] is the one grammar, [`lists`] says which lines make a game, and [`play`] plays it.

mod asides;
mod held;
mod link;
mod lists;
mod numbering;
mod offsets;
mod play;
mod playok;
mod scanner;
mod shape;
mod stones;
mod table;
mod tags;
mod title;
mod token;

pub(crate) use link::write as to_link;
pub(super) use lists::MoveLists;
pub(super) use play::{first_mover, read_moves};
pub use play::{from_moves, to_moves};
pub(super) use scanner::points_in;
pub(super) use shape::{Shape, is_move_list, shape, without_heading};
pub(super) use table::{heads_rules, is_row};
pub(super) use tags::is_tag;

/// No game that is spread over several lines takes more bytes than this.
const MOST_BYTES: usize = 128 << 10;
