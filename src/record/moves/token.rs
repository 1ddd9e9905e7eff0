//! One word of a move string.

use crate::engine::{Color, Point};
use crate::record::main_line::Claim;

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    /// Its offset in the text.
    pub(super) at: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// A point, or a pass.
    Move(Option<Point>),
    /// A letter and a row that no board has.
    FarPoint,
    /// Like `8h` or `(7,7)`, where nothing says which way the rows run.
    BadPoint,
    /// `3.`, `3)` or `3:`.
    Numbering(usize),
    Number(usize),
    /// A colour's name: a result, a label or a choice, by where it stands.
    Color(Color),
    /// `Black:` or `B`.
    Label(Color),
    Result(Option<Claim>),
    Wins,
    Loses,
    Other,
}

impl Token<'_> {
    pub(super) const fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub(super) const fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_) | Kind::FarPoint)
    }

    pub(super) const fn is_stone(&self) -> bool {
        matches!(self.kind, Kind::Move(Some(_)) | Kind::FarPoint)
    }

    pub(super) const fn color(&self) -> Option<Color> {
        match self.kind {
            Kind::Color(color) | Kind::Label(color) => Some(color),
            _ => None,
        }
    }

    pub(super) const fn number(&self) -> Option<usize> {
        match self.kind {
            Kind::Numbering(number) | Kind::Number(number) => Some(number),
            _ => None,
        }
    }
}
