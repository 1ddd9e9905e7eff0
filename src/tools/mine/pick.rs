//! Chooses a set from the puzzles found: so many of each sort in each grade, mixed evenly.

use std::collections::HashSet;

use anyhow::Context;

use crate::engine::{Action, Rule};
use crate::puzzle::{Kind, Puzzle};

const PER_GRADE: usize = 45;

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Defence,
    /// White wins because Black may not block.
    Foul,
    Renju,
    Plain,
}

/// The most of each sort in a grade. Plain wins fill the rest.
const QUOTAS: [(Sort, usize); 4] = [
    (Sort::Defence, 8),
    (Sort::Foul, 4),
    (Sort::Renju, 5),
    (Sort::Plain, PER_GRADE),
];

pub(super) fn set(found: &str) -> anyhow::Result<Vec<Puzzle>> {
    let lessons = Puzzle::all()
        .iter()
        .filter(|puzzle| puzzle.lesson.is_some());
    let mut seen: HashSet<_> = lessons.map(|puzzle| puzzle.id).collect();
    let mut puzzles = Vec::new();
    for (number, line) in (1..)
        .zip(found.lines())
        .filter(|(_, line)| !line.starts_with('#'))
    {
        let puzzle =
            Puzzle::parse(line).with_context(|| format!("line {number} is not a puzzle"))?;
        if seen.insert(puzzle.id) {
            puzzles.push(puzzle);
        }
    }
    Ok((1..=Puzzle::TOP_GRADE)
        .flat_map(|grade| of_grade(&puzzles, grade))
        .collect())
}

fn of_grade(puzzles: &[Puzzle], grade: u8) -> Vec<Puzzle> {
    let mut placed = Vec::new();
    for (sort, quota) in QUOTAS {
        let fitting = puzzles
            .iter()
            .filter(|puzzle| puzzle.grade == grade && sort_of(puzzle) == sort);
        let mut chosen: Vec<_> = fitting.take(quota.min(PER_GRADE - placed.len())).collect();
        chosen.sort_by_key(|puzzle| puzzle.game.board().stone_count());
        // Each sort is spread over the whole grade, the emptier boards first.
        let count = chosen.len();
        placed.extend(
            (1..)
                .zip(chosen)
                .map(|(rank, puzzle)| (1000 * rank / (count + 1), puzzle)),
        );
    }
    placed.sort_by_key(|&(place, _)| place);
    placed
        .into_iter()
        .map(|(_, puzzle)| puzzle.clone())
        .collect()
}

fn sort_of(puzzle: &Puzzle) -> Sort {
    match (puzzle.kind, puzzle.game.rules().rule()) {
        (Kind::Defend, _) => Sort::Defence,
        (_, Rule::Renju) if ends_on_a_foul(puzzle) => Sort::Foul,
        (_, Rule::Renju) => Sort::Renju,
        _ => Sort::Plain,
    }
}

/// Whether the five goes on a point that the defender was forbidden to take.
fn ends_on_a_foul(puzzle: &Puzzle) -> bool {
    let [start @ .., _, five] = &puzzle.solution[..] else {
        return false;
    };
    let mut game = puzzle.game.clone();
    let mut points = start.iter().filter_map(|step| step.point);
    points.all(|point| game.apply(Action::Place(point)).is_ok())
        && game
            .forbidden_points()
            .iter()
            .any(|&(point, _)| Some(point) == five.point)
}
