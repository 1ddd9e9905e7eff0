//! The fast board against the engine, which is slow and obviously right.

use proptest::prelude::*;

use super::*;
use crate::engine::Point;

const COLORS: [Color; 2] = [Color::Black, Color::White];

/// Both boards, kept in step.
struct Pair {
    slow: Board,
    fast: FastBoard,
}

impl Pair {
    fn new(size: Size, rule: Rule) -> Self {
        Self {
            slow: Board::new(size),
            fast: FastBoard::empty(size, rule),
        }
    }

    fn with(rule: Rule, black: &str, white: &str) -> Self {
        let mut pair = Self::new(Size::default(), rule);
        for (color, points) in COLORS.into_iter().zip([black, white]) {
            for point in points.split_whitespace() {
                pair.place(point.parse().unwrap(), color);
            }
        }
        pair
    }

    fn place(&mut self, point: Point, color: Color) {
        self.slow.place(point, color).unwrap();
        self.fast.set_to_move(color);
        let expected = self.fast.hash_after(point.into());
        self.fast.make(point.into());
        assert_eq!(self.fast.hash(), expected);
    }

    fn take_back(&mut self) {
        if let Some(cell) = self.fast.recent_move(0) {
            self.slow.remove(cell.point().unwrap());
        }
        self.fast.unmake();
    }

    fn wins(&mut self, point: Point, color: Color) -> bool {
        self.slow.place(point, color).unwrap();
        let wins = self.slow.win_through(point, self.fast.rule()).is_some();
        self.slow.remove(point);
        wins
    }

    fn free_points(&self) -> Vec<Point> {
        self.slow
            .size()
            .points()
            .filter(|&point| self.slow.is_free(point))
            .collect()
    }

    fn check_wins_and_fouls(&mut self) {
        for point in self.free_points() {
            for color in COLORS {
                let five = self.fast.threat(point.into(), color) == Threat::Five;
                assert_eq!(
                    five,
                    self.wins(point, color),
                    "{color:?} {point} {:?}",
                    self.slow
                );
            }
            let foul = self.fast.rule() == Rule::Renju && self.slow.foul_at(point).is_some();
            assert_eq!(
                self.fast.is_foul(point.into(), Color::Black),
                foul,
                "{point} {:?}",
                self.slow
            );
        }
    }

    fn check_against_a_fresh_board(&self) {
        let fresh = FastBoard::new(&self.slow, self.fast.rule(), self.fast.to_move());
        assert_eq!(self.fast.hash(), fresh.hash());
        assert_eq!(self.fast.empty_points(), self.free_points().len());
        for cell in fresh.empty_cells() {
            assert_eq!(self.fast.shapes(cell), fresh.shapes(cell));
        }
        use Threat::*;
        for color in COLORS {
            for threat in [OpenThree, DoubleThree, Four, FourThree, OpenFour, Five] {
                let expected: Vec<_> = fresh
                    .empty_cells()
                    .filter(|&cell| fresh.threat(cell, color) == threat)
                    .collect();
                assert_eq!(
                    self.fast.cells(color, threat).iter().collect::<Vec<_>>(),
                    expected
                );
                assert_eq!(self.fast.count(color, threat), expected.len());
            }
        }
    }

    fn blocks(&self, attacker: Color, threat: Threat) -> Vec<Cell> {
        let mut blocks = Vec::new();
        self.fast.blocks(attacker, threat, |cell| blocks.push(cell));
        blocks.sort();
        blocks
    }

    /// Compares `blocks` with trying every point.
    fn check_blocks(&mut self, attacker: Color, threat: Threat) {
        let targets = self.fast.cells(attacker, threat).iter();
        let targets: Vec<_> = targets
            .filter(|&cell| !self.fast.is_foul(cell, attacker))
            .collect();
        let mut expected: Vec<_> = self.fast.empty_cells().collect();
        expected.retain(|&block| {
            self.fast.set_to_move(attacker.other());
            self.fast.make(block);
            let spoilt = |&cell: &Cell| cell == block || self.fast.threat(cell, attacker) < threat;
            let works = !targets.is_empty() && targets.iter().all(spoilt);
            self.fast.unmake();
            works
        });
        assert_eq!(
            self.blocks(attacker, threat),
            expected,
            "{threat:?} {:?}",
            self.slow
        );
    }
}

fn cells(points: &str) -> Vec<Cell> {
    points
        .split(' ')
        .map(|point| point.parse::<Point>().unwrap().into())
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 160,
        rng_seed: proptest::test_runner::RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Stones crowd into a small window, mostly black, so that fives and fouls are common.
    #[test]
    fn agrees_with_the_engine_through_make_and_unmake(
        rule in proptest::sample::select(Rule::ALL),
        (columns, rows) in (5..=26u8, 5..=26u8),
        (left, bottom) in (-3..22, -3..22),
        steps in proptest::collection::vec((0..9, 0..9, 0..12), 20..90),
    ) {
        let size = Size::new(columns, rows).unwrap();
        let left = left % i32::from(columns - 3); let bottom = bottom % i32::from(rows - 3);
        let mut pair = Pair::new(size, rule);
        for (column, row, kind) in steps {
            let point = size.nearest(left + column, bottom + row);
            let color = if kind < 7 { Color::Black } else { Color::White };
            match kind {
                0 => pair.fast.pass(),
                1 | 11 => pair.take_back(),
                _ if pair.slow.is_free(point) && !pair.wins(point, color) => pair.place(point, color),
                _ => continue,
            }
            pair.check_wins_and_fouls();
            if kind % 4 == 1 {
                pair.check_against_a_fresh_board();
                pair.check_blocks(Color::Black, Threat::Five);
                pair.check_blocks(Color::Black, Threat::OpenFour);
            }
        }
    }
}

#[test]
fn an_open_three_has_its_near_blocks_and_a_far_one_when_cramped() {
    let open = Pair::with(Rule::Freestyle, "g8 h8 i8", "");
    assert_eq!(open.blocks(Color::Black, Threat::OpenFour), cells("f8 j8"));
    let cramped = Pair::with(Rule::Freestyle, "g8 h8 i8", "e8");
    assert_eq!(
        cramped.blocks(Color::Black, Threat::OpenFour),
        cells("f8 j8 k8")
    );
}

#[test]
fn a_caro_four_can_be_stopped_from_beyond_its_end() {
    let pair = Pair::with(Rule::Caro, "f8 g8 h8 i8", "e8");
    assert_eq!(pair.blocks(Color::Black, Threat::Five), cells("j8 k8"));
}

#[test]
fn a_three_whose_only_extension_makes_five_is_no_three() {
    let mut pair = Pair::with(Rule::Renju, "f8 i8 h7 h9 g4 g5 g6 g7", "");
    assert!(!pair.fast.is_foul(cells("h8")[0], Color::Black));
    pair.check_wins_and_fouls();
}

#[test]
fn the_surroundings_of_a_stone_are_a_square_and_a_star() {
    let pair = Pair::with(Rule::Freestyle, "h8", "");
    assert_eq!(pair.fast.near_stones().iter().count(), 24 + 8);
    let corner = Pair::with(Rule::Freestyle, "a1", "");
    assert_eq!(corner.fast.near_stones().iter().count(), 8 + 3);
}

#[test]
fn close_points_are_those_within_two_on_a_line_and_are_listed_in_order() {
    let mut random = fastrand::Rng::with_seed(1);
    for size in ["5", "15", "26", "26x7"] {
        let mut board = FastBoard::empty(size.parse().unwrap(), Rule::Freestyle);
        let all: Vec<_> = board.all_cells().collect();
        let mut stones = Vec::new();
        for stone in random.choose_multiple(all, 20) {
            board.make(stone);
            stones.push(stone);
            let is_close = |cell: &Cell| {
                let steps = stones.iter().filter_map(|stone| stone.line_to(*cell));
                steps.into_iter().any(|(_, steps)| steps.abs() <= 2)
            };
            let mut listed = vec![stone];
            board.close_to_stones().add_to(&mut listed);
            let expected: Vec<_> = board.empty_cells().filter(is_close).collect();
            assert_eq!((listed[0], &listed[1..]), (stone, &expected[..]));
        }
    }
}
