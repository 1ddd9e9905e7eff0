//! The coach: hints, threats, live analysis and the review of a game.
//!
//! It does no input or output and has no sentences: its reasons are enums. Every long call takes
//! a stop flag, and returns within a few milliseconds of it being raised.

mod advice;
mod analysis;
mod decisions;
mod examine;
mod hint;
mod review;
mod threats;
mod why;

pub(crate) use advice::{Advice, accepts_draw, hint};
pub(crate) use analysis::{Findings, Inquiry, Question, REPORT_PAUSE, Variation, analyse};
pub(crate) use decisions::JudgedDecision;
pub(crate) use hint::Hint;
pub(crate) use review::{Care, Label, Retry, Review, ReviewedMove, Sequel, ShownLine, review};
pub(crate) use threats::{Threat, threats};
pub(crate) use why::Why;
