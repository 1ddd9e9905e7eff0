//! The maintainers' programs.

pub mod lab;
pub mod mine;
