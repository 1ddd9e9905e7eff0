//! Five in a row: the rules in [`engine`], and game files in [`record`].

pub mod engine;
pub mod record;

mod ai;
mod cli;
mod coach;
mod protocol;
mod puzzle;
mod runtime;
mod text;

#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod lab;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod mine;

pub use cli::run;
