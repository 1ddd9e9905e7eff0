//! What the study board works on, with no screen in it: a [`Collection`] of games to look
//! positions up in, and a [`Document`] of trees that are being edited.

mod collection;
mod document;
pub(crate) mod draft;
mod editor;
mod explorer;
#[cfg(test)]
mod tests;

pub(crate) use collection::{Collection, Listed};
pub(crate) use document::{Document, Written};
pub(crate) use editor::Editor;
pub(crate) use explorer::{Explored, Tally, explore};
