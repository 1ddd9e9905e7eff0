//! Every sentence that a player reads.

mod clean;

pub use clean::clean;
