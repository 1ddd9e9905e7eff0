//! Moving over a board or along a list, and the keys that do it.

use super::keys::{Binding, Key, Way, half_width};
use crate::engine::{Point, Size};
use crate::text::{Caption, Notice};

/// From the centre of the usual board, one jump reaches the line of the star points.
const JUMP: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Step(Way),
    Jump(Way),
    Edge(Way),
}

impl Motion {
    /// Where it takes a cursor. The edge stops it.
    pub fn on_board(self, cursor: Point, size: Size) -> Point {
        let (column, row) = (usize::from(cursor.column()), usize::from(cursor.row()));
        let last = Size::MAX_SIDE.into();
        let (column, row) = match self.way() {
            Way::Left | Way::Right => (self.along(column, JUMP, last), row),
            // Rows count upwards.
            Way::Up | Way::Down => (column, last - self.along(last - row, JUMP, last)),
        };
        size.nearest(column as i32, row as i32)
    }

    /// Where it leads from an index, between 0 and `last`.
    pub fn along(self, index: usize, jump: usize, last: usize) -> usize {
        let distance = match self {
            Self::Step(_) => 1,
            Self::Jump(_) => jump,
            Self::Edge(_) => last,
        };
        match self.way().is_forward() {
            true => (index + distance).min(last),
            false => index.saturating_sub(distance),
        }
    }

    const fn way(self) -> Way {
        let (Self::Step(way) | Self::Jump(way) | Self::Edge(way)) = self;
        way
    }
}

/// The keys of a cursor on a board.
pub fn board_keys<C: Copy>(go: fn(Motion) -> C, place: C) -> Vec<Binding<C>> {
    let (jump, edge) = (|way| go(Motion::Jump(way)), |way| go(Motion::Edge(way)));
    let edge_key = |way| [Key::Home, Key::PageDown, Key::PageUp, Key::End][way as usize];
    vec![
        steps("{arrows}, hjkl", Caption::Move, &Way::ALL, |way| {
            go(Motion::Step(way))
        }),
        Binding::new("Enter, Space", Caption::Place)
            .on(Key::Enter, place)
            .or(Key::Char(' ')),
        Binding::new("HJKL", Caption::Jump)
            .each(&Way::ALL, Way::capital, jump)
            .each(&Way::ALL, Key::ShiftArrow, jump),
        Binding::new("Home End PgUp PgDn", Caption::Edge).each(&Way::ALL, edge_key, edge),
    ]
}

/// The arrows that point these ways, and their letters.
pub fn steps<C: Copy>(
    shown: &'static str,
    caption: Caption,
    ways: &[Way],
    go: impl Fn(Way) -> C,
) -> Binding<C> {
    let arrows = Binding::new(shown, caption).each(ways, Key::Arrow, &go);
    arrows.each(ways, Way::letter, go)
}

/// The keys that page along a list, and those that go to its ends.
pub fn list_keys<C: Copy>(
    shown: &'static str,
    caption: Caption,
    ways: [Way; 2],
    go: fn(Motion) -> C,
) -> [Binding<C>; 2] {
    let (jump, edge) = (|way| go(Motion::Jump(way)), |way| go(Motion::Edge(way)));
    let pair = |keys: [Key; 2]| move |way: Way| keys[usize::from(way.is_forward())];
    let letters = Binding::new(shown, caption).each(&ways, Way::capital, jump);
    let ends = Binding::new("< >, Home End", Caption::Ends);
    let ends = ends.each(&ways, pair(['<', '>'].map(Key::Char)), edge);
    [
        letters.each(&ways, pair([Key::PageUp, Key::PageDown]), jump),
        ends.each(&ways, pair([Key::Home, Key::End]), edge),
    ]
}

pub fn typed_point(text: &str) -> Result<Point, Notice> {
    let text: String = text.trim().chars().map(half_width).collect();
    text.parse().map_err(|_| Notice::NotAPoint { text })
}
