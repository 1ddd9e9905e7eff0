//! One file for each overlay of the app.

pub mod confirm;
pub mod form;
pub mod friend;
pub mod help;
pub mod notes;
pub mod prompt;
