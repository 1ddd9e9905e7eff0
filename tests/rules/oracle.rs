//! The rules as the rule book words them, sharing no code with the engine.

use std::collections::BTreeSet;

use gomoku::engine::{Board, Color, Foul, Point, Rule};

type Step = (i32, i32);
const STEPS: [Step; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

fn along(board: &Board, from: Point, step: Step, count: i32) -> Option<Point> {
    let column = u8::try_from(i32::from(from.column()) + step.0 * count).ok()?;
    let row = u8::try_from(i32::from(from.row()) + step.1 * count).ok()?;
    Point::new(column, row).filter(|&point| board.size().contains(point))
}

fn stone(board: &Board, from: Point, step: Step, count: i32) -> Option<Color> {
    board.get(along(board, from, step, count)?)
}

/// Tries every stretch of five points on the board.
pub fn has_won(board: &Board, rule: Rule, color: Color) -> bool {
    let wins_from = |start, step| {
        let five = (0..5).all(|count| stone(board, start, step, count) == Some(color));
        let ends = [stone(board, start, step, -1), stone(board, start, step, 5)];
        let exact = !ends.contains(&Some(color));
        five && match rule {
            Rule::Standard => exact,
            Rule::Renju => exact || color == Color::White,
            Rule::Caro => exact && ends != [Some(color.other()); 2],
            _ => true,
        }
    };
    board
        .size()
        .points()
        .any(|start| STEPS.iter().any(|&step| wins_from(start, step)))
}

fn with_black(board: &Board, point: Point) -> Board {
    let mut board = board.clone();
    board.place(point, Color::Black).unwrap();
    board
}

/// The unbroken black row through a black stone.
fn row(board: &Board, point: Point, step: Step) -> BTreeSet<Point> {
    let side = |sign: i32| {
        (0..).map_while(move |count| {
            along(board, point, step, sign * count).filter(|&p| board.get(p) == Some(Color::Black))
        })
    };
    side(1).chain(side(-1)).collect()
}

fn free_nearby(board: &Board, point: Point, step: Step) -> Vec<Point> {
    (-4..=4)
        .filter_map(|count| along(board, point, step, count))
        .filter(|&p| board.is_free(p))
        .collect()
}

/// For each point that completes a five through `point`, the four stones that it joins.
fn completions(board: &Board, point: Point, step: Step) -> Vec<BTreeSet<Point>> {
    let four = |last| {
        let mut five = row(&with_black(board, last), point, step);
        (five.len() == 5 && five.remove(&last)).then_some(five)
    };
    free_nearby(board, point, step)
        .into_iter()
        .filter_map(four)
        .collect()
}

fn makes_five(board: &Board, point: Point) -> bool {
    STEPS
        .iter()
        .any(|&step| row(&with_black(board, point), point, step).len() == 5)
}

fn is_real_three(board: &Board, point: Point, step: Step) -> bool {
    free_nearby(board, point, step).into_iter().any(|next| {
        let fours = completions(&with_black(board, next), point, step);
        let straight = fours.len() == 2 && fours[0] == fours[1] && fours[0].contains(&next);
        straight && !makes_five(board, next) && foul(board, next).is_none()
    })
}

pub fn foul(before: &Board, point: Point) -> Option<Foul> {
    let board = with_black(before, point);
    let fours: BTreeSet<_> = STEPS
        .iter()
        .flat_map(|&step| completions(&board, point, step))
        .collect();
    if makes_five(before, point) {
        None
    } else if STEPS.iter().any(|&step| row(&board, point, step).len() > 5) {
        Some(Foul::Overline)
    } else if fours.len() > 1 {
        Some(Foul::DoubleFour)
    } else {
        let threes = STEPS
            .iter()
            .filter(|&&step| is_real_three(&board, point, step));
        (threes.count() > 1).then_some(Foul::DoubleThree)
    }
}
