//! Renju games of four stones, and long searches for the fifth.

use std::sync::atomic::AtomicBool;

use anyhow::Result;

use crate::ai::{Computer, Limit, Score};
use crate::engine::{Action, Choice, Color, Game, Opening, Phase, Point, Rule, Rules, Size};

/// The game with these stones on the board, and no colour changed.
pub(super) fn reach(opening: Opening, stones: &[Point]) -> Result<Game> {
    let mut game = Game::new(Rules::new(Size::default(), Rule::Renju, opening)?);
    for &stone in stones {
        if let Phase::Choose { seat, .. } = game.phase() {
            game.apply(Action::Choose(match game.color_of(seat) {
                Color::Black => Choice::Black,
                Color::White => Choice::White,
            }))?;
        }
        game.apply(Action::Place(stone))?;
    }
    Ok(game)
}

/// The points at which Taraguchi-10 allows the stone after these.
pub(super) fn next_stones(stones: &[Point]) -> Vec<Point> {
    let is_allowed = |point: &Point| {
        let more = [stones, &[*point]].concat();
        reach(Opening::Taraguchi10, &more).is_ok()
    };
    Size::default().points().filter(is_allowed).collect()
}

/// The `count` best moves, best first, by a search that remembers no other.
pub(super) fn rank(game: &Game, among: &[Point], count: usize, nodes: u64) -> Vec<(Point, Score)> {
    let limit = Limit {
        nodes: Some(nodes),
        time: None,
    };
    let stop = AtomicBool::new(false);
    let lines = Computer::new().rank(game, Some(among), count, limit, &stop, &mut |_| {});
    lines
        .iter()
        .filter_map(|line| Some((line.best?, line.score)))
        .collect()
}

/// A line as the book has them: the stones, a colon, and points with their scores.
pub(super) fn line(stones: &str, ranked: &[(Point, Score)]) -> String {
    let words: Vec<_> = ranked
        .iter()
        .map(|(point, score)| format!("{point}={}", score.0))
        .collect();
    format!("{stones}: {}", words.join(" "))
}
