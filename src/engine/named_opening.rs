//! Renju's 26 openings: every way to put three stones at the centre, up to symmetry.

use std::fmt;

use super::{Game, Point, Size, Symmetry};

/// The third stone of D1 to D13 and of I1 to I13, as steps right and up from the centre.
#[rustfmt::skip]
const THIRD_STONES: [(i32, i32); 26] = [
    (0, 2), (1, 2), (2, 2), (1, 1), (2, 1), (1, 0), (2, 0), (0, -1), (1, -1), (2, -1), (0, -2), (1, -2), (2, -2),
    (2, 2), (2, 1), (2, 0), (2, -1), (2, -2), (1, 0), (1, -1), (1, -2), (0, -1), (0, -2), (-1, -1), (-1, -2), (-2, -2),
];

/// One of them. It is written as its code, like `D4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamedOpening(usize);

impl NamedOpening {
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..THIRD_STONES.len()).map(Self)
    }

    /// The one that a game began with, under any rotation or reflection.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let centre = game.rules().size().centre();
        let step = |point| step_from(centre, point);
        let mut moves = game.moves().map(|each| each.point.map(step));
        let steps = [moves.next()??, moves.next()??, moves.next()??];
        if steps[0] != (0, 0) || !game.starts_empty() {
            return None;
        }
        Symmetry::all().find_map(|symmetry| {
            let turned = steps.map(|step| symmetry.turn(step));
            // Most turns leave the second stone where no opening has it.
            if !matches!(turned[1], (0 | 1, 1)) {
                return None;
            }
            Self::all().find(|opening| opening.steps() == turned)
        })
    }

    pub(crate) fn with_code(code: &str) -> Option<Self> {
        Self::all().find(|opening| opening.to_string().eq_ignore_ascii_case(code))
    }

    /// Whether a line that begins with these stones is this opening, or may yet become it.
    pub(crate) fn fits(self, stones: &[Point], size: Size) -> bool {
        Symmetry::all().any(|symmetry| {
            let turned = |&point| symmetry.turn(step_from(size.centre(), point));
            let mut pairs = stones.iter().map(turned).zip(self.steps());
            pairs.all(|(played, wanted)| played == wanted)
        })
    }

    /// From 0, in the order of the codes.
    pub(crate) const fn index(self) -> usize {
        self.0
    }

    pub(crate) fn stones(self, size: Size) -> [Point; 3] {
        let centre = size.centre();
        self.steps()
            .map(|(x, y)| size.nearest(i32::from(centre.column()) + x, i32::from(centre.row()) + y))
    }

    /// The second stone of a direct opening is above the first, and of an indirect one on its diagonal.
    const fn steps(self) -> [(i32, i32); 3] {
        [(0, 0), (self.0 as i32 / 13, 1), THIRD_STONES[self.0]]
    }
}

fn step_from(centre: Point, point: Point) -> (i32, i32) {
    (
        i32::from(point.column()) - i32::from(centre.column()),
        i32::from(point.row()) - i32::from(centre.row()),
    )
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", ["D", "I"][self.0 / 13], self.0 % 13 + 1)
    }
}
