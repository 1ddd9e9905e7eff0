//! An opening book of Renju's fifth moves. Many of them look playable until a long search refutes
//! them, and a player should not have to wait for that search.
//!
//! Each line of `book.txt` has four stones, a colon, and Black's best moves with their scores, best
//! first. `gomoku-lab book` writes it.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::analysis::Analysis;
use super::score::Score;
use crate::engine::{Color, Game, Point, Rule, Size, Symmetry};

/// The text of each position's moves, by its [`key`].
static BOOK: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("book.txt").lines();
    lines.filter_map(|line| line.split_once(':')).collect()
});
/// The moves on each line: as many as Taraguchi-10 has Black offer.
pub(crate) const MOVES: usize = 10;

/// Black's best distinct fifth moves, best first, if the book has the position.
pub(super) fn fifths(game: &Game) -> Option<Vec<Analysis>> {
    let size = game.rules().size();
    let is_covered = game.rules().rule() == Rule::Renju
        && size == Size::default()
        && game.next_color() == Color::Black;
    if !is_covered {
        return None;
    }
    let (key, symmetry) = key(game)?;
    let moves = BOOK.get(key.as_str())?;
    let read = |word: &str| {
        let (point, score) = word.split_once('=')?;
        let point = symmetry.inverse().apply(point.parse().ok()?, size);
        Some(Analysis {
            best: Some(point),
            score: Score(score.parse().ok()?),
            line: vec![point],
            ..Analysis::default()
        })
    };
    moves.split_whitespace().map(read).collect()
}

/// The position's name, which its mirror images and other orders of its moves share, and the
/// symmetry that turns it into the image so named. `None` unless each colour has two stones.
pub(crate) fn key(game: &Game) -> Option<(String, Symmetry)> {
    let size = game.rules().size();
    let pair = |wanted: Color| {
        let stones = game.board().stones();
        let points = stones.filter_map(|(point, color)| (color == wanted).then_some(point));
        <[Point; 2]>::try_from(points.collect::<Vec<_>>()).ok()
    };
    let pairs = [pair(Color::Black)?, pair(Color::White)?];
    let name = |symmetry: Symmetry| {
        let [black, white] = pairs.map(|pair| {
            let mut names = pair.map(|point| symmetry.apply(point, size).to_string());
            names.sort();
            names
        });
        format!("{} {} {} {}", black[0], white[0], black[1], white[1])
    };
    Symmetry::of(size)
        .map(|symmetry| (name(symmetry), symmetry))
        .min_by(|a, b| a.0.cmp(&b.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::testing::played;
    use crate::engine::{Action, Rules, twins};

    fn points(game: &Game) -> Option<Vec<Point>> {
        fifths(game)?.iter().map(|line| line.best).collect()
    }

    #[test]
    fn every_line_has_ten_distinct_legal_moves_and_the_best_first() {
        for line in include_str!("book.txt").lines() {
            let (stones, _) = line.split_once(':').unwrap();
            let game = played(Rule::Renju, stones);
            assert_eq!(key(&game).unwrap().0, stones);
            let ranked = fifths(&game).unwrap();
            assert_eq!(ranked.len(), MOVES, "{line}");
            assert!(ranked.is_sorted_by(|a, b| a.score >= b.score), "{line}");
            let mut seen = Vec::new();
            for point in points(&game).unwrap() {
                assert!(game.check(Action::Place(point)).is_ok(), "{line}");
                assert!(!seen.contains(&point), "{line}");
                seen.extend(twins(game.board(), point));
            }
        }
    }

    #[test]
    fn an_image_of_a_position_has_the_images_of_its_moves_in_any_order_of_play() {
        let size = Size::default();
        let best = points(&played(Rule::Renju, "h8 i9 h7 g9")).unwrap();
        for symmetry in Symmetry::all() {
            let image = |point: Point| symmetry.apply(point, size);
            for order in [["h8", "i9", "h7", "g9"], ["h7", "g9", "h8", "i9"]] {
                let names = order.map(|name| image(name.parse().unwrap()).to_string());
                let game = played(Rule::Renju, &names.join(" "));
                let found = points(&game).unwrap();
                for (&point, found) in best.iter().zip(found) {
                    assert!(twins(game.board(), image(point)).contains(&found));
                }
            }
        }
    }

    #[test]
    fn other_rules_boards_and_positions_are_not_in_the_book() {
        let stones = "h8 h9 g6 f7";
        assert!(fifths(&played(Rule::Renju, stones)).is_some());
        assert_eq!(fifths(&played(Rule::Freestyle, stones)), None);
        assert_eq!(fifths(&played(Rule::Renju, "h8 h9 g6 a1")), None);
        assert_eq!(fifths(&played(Rule::Renju, "h8 h9 g6 f7 e6 e7")), None);
        let large = Rules::without_opening(Size::new(19, 19).unwrap(), Rule::Renju);
        assert_eq!(fifths(&crate::record::from_moves(stones, large).game), None);
    }
}
