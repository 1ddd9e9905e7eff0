//! One file for each overlay of the app.

pub mod confirm;
pub mod help;
pub mod new_game;
pub mod prompt;
