//! Black's fouls under Renju, as the Renju International Federation defines them.

use super::{Board, Color, DIRECTIONS, Foul, Point, Size};

impl Board {
    /// The foul that a black stone on this free point would be under Renju.
    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        match self.is_free(point).then(|| judge(self, point))? {
            Placement::Foul(foul) => Some(foul),
            Placement::Five | Placement::Allowed => None,
        }
    }

    /// Every point that Renju forbids to Black, column by column.
    pub fn forbidden_points(&self) -> impl Iterator<Item = (Point, Foul)> {
        // Counting outwards from the few stones is much quicker than looking around every point.
        const SIDE: usize = Size::MAX_SIDE as usize;
        let mut near = [[[0; 4]; SIDE]; SIDE];
        for (stone, _) in self.stones().filter(|&(_, color)| color == Color::Black) {
            for (line, direction) in DIRECTIONS.into_iter().enumerate() {
                for point in (-4..=4).filter_map(|offset| stone.step(direction, offset)) {
                    near[usize::from(point.column)][usize::from(point.row)][line] += 1;
                }
            }
        }
        self.size()
            .points()
            .filter(move |point| {
                may_be_foul(near[usize::from(point.column)][usize::from(point.row)])
            })
            .filter_map(|point| Some((point, self.foul_at(point)?)))
    }
}

/// Whether a point has enough black stones within four points of it, on each of its four lines,
/// to be a foul or a five: two on each of two lines, or four on one.
fn may_be_foul(near: [u8; 4]) -> bool {
    near.iter().filter(|&&stones| stones >= 2).count() >= 2
        || near.iter().any(|&stones| stones >= 4)
}

#[derive(PartialEq)]
enum Placement {
    Five,
    Foul(Foul),
    Allowed,
}

/// What a black stone on a free point would be. The order matters: a five outranks any foul.
fn judge(board: &Board, point: Point) -> Placement {
    let windows = DIRECTIONS.map(|direction| Window::around(board, point, direction));
    if !may_be_foul(windows.map(Window::near_stones)) {
        Placement::Allowed
    } else if windows.iter().any(|window| window.run() == 5) {
        Placement::Five
    } else if windows.iter().any(|window| window.run() > 5) {
        Placement::Foul(Foul::Overline)
    } else if windows.iter().map(|window| window.fours()).sum::<u32>() >= 2 {
        Placement::Foul(Foul::DoubleFour)
    } else if is_double_three(board, point, windows) {
        Placement::Foul(Foul::DoubleThree)
    } else {
        Placement::Allowed
    }
}

/// A three is real only if Black could play a point that makes it a straight four, without
/// that being a foul or a five. So this and `judge` call each other, a stone deeper each time.
fn is_double_three(board: &Board, point: Point, windows: [Window; 4]) -> bool {
    let extensions = windows.map(Window::straight_four_points);
    if extensions.iter().filter(|&&points| points != 0).count() < 2 {
        return false;
    }
    let mut after = board.clone();
    after.put(point, Color::Black);
    let is_real = |&(direction, points): &((i8, i8), u16)| {
        offsets(points)
            .filter_map(|offset| point.step(direction, offset))
            .any(|extension| judge(&after, extension) == Placement::Allowed)
    };
    DIRECTIONS
        .into_iter()
        .zip(extensions)
        .filter(is_real)
        .nth(1)
        .is_some()
}

/// How far a window sees each way: a five through its centre, and one more point for a sixth.
const REACH: i8 = 5;

/// Eleven points of a line as bit sets, with the new black stone in the centre.
#[derive(Clone, Copy)]
struct Window {
    black: u16,
    free: u16,
}

const fn bit(offset: i8) -> u16 {
    1 << (REACH + offset)
}

fn offsets(points: u16) -> impl Iterator<Item = i8> {
    (-REACH..=REACH).filter(move |&offset| points & bit(offset) != 0)
}

impl Window {
    fn around(board: &Board, centre: Point, direction: (i8, i8)) -> Self {
        let mut window = Self { black: 0, free: 0 };
        for offset in -REACH..=REACH {
            let Some(point) = centre.step(direction, offset) else {
                continue;
            };
            match board.get(point) {
                Some(Color::Black) => window.black |= bit(offset),
                None if board.size().contains(point) => window.free |= bit(offset),
                _ => {}
            }
        }
        window.with(0)
    }

    const fn with(self, offset: i8) -> Self {
        Self {
            black: self.black | bit(offset),
            free: self.free & !bit(offset),
        }
    }

    /// The other black stones within four points of the centre.
    const fn near_stones(self) -> u8 {
        (self.black & !(bit(-REACH) | bit(0) | bit(REACH))).count_ones() as u8
    }

    /// The length of the black row through the centre.
    const fn run(self) -> u32 {
        (self.black >> REACH).trailing_ones() + (self.black << (16 - REACH)).leading_ones()
    }

    /// The free points where one more stone gives a window that passes `test`.
    fn points_where(self, stones_needed: u32, test: impl Fn(Self) -> bool) -> u16 {
        if self.black.count_ones() + 1 < stones_needed {
            return 0;
        }
        offsets(self.free)
            .filter(|&offset| test(self.with(offset)))
            .map(bit)
            .sum()
    }

    fn five_points(self) -> u16 {
        self.points_where(5, |window| window.run() == 5)
    }

    /// The points that would lengthen the row through the centre into a straight four.
    fn straight_four_points(self) -> u16 {
        self.points_where(4, |window| {
            window.run() > self.run() && window.is_straight_four()
        })
    }

    fn is_straight_four(self) -> bool {
        self.run() == 4 && self.five_points().count_ones() == 2
    }

    /// A straight four can be completed at two points, but is one four.
    fn fours(self) -> u32 {
        if self.is_straight_four() {
            1
        } else {
            self.five_points().count_ones()
        }
    }
}
