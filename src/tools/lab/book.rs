//! Computes the book of Renju's fifth moves, for every four stones that Taraguchi-10 allows.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::thread;

use anyhow::{Context, Result};

use super::four_stones::{line, next_stones, rank, reach};
use super::threads::at_once;
use crate::ai::score::SCALE;
use crate::ai::{Score, book, distinct_points};
use crate::engine::{Opening, Point, Size, Symmetry};

/// The network judges each image of a position a little differently, and the search then errs
/// differently. So the mean of several short searches is nearer the truth than one as long as all.
const IMAGES: usize = 4;
const SHORT_NODES: u64 = 750_000;
/// Some refutations are too deep for any of those, so a long search follows, and counts twice as much.
const LONG_SEARCH: u64 = 8;
/// It is spared where Black has this chance even with the tenth move, as few players allow that.
const LOPSIDED: f32 = 0.8;
/// Each search ranks some moves to spare, since the searches disagree on the last places.
const RANKED: usize = book::MOVES + 3;
/// A move that a search has not ranked counts as so many points worse than the last that it has.
const UNRANKED: i32 = 40;
/// One search is enough if it leaves a colour less than this chance, however many moves are offered.
const HOPELESS: f32 = 0.04;
/// The book claims no certainty, so no chance is nearer than this to 0 or 1.
const DOUBT: f32 = 0.001;

/// Moves with their scores, best first.
type Ranking = Vec<(Point, Score)>;

/// Prints the lines as they are ready, in no fixed order.
pub(super) fn run() -> Result<()> {
    let positions = positions()?;
    let threads = thread::available_parallelism()?.get();
    let results = at_once(0..threads, |first| {
        for stones in positions.iter().skip(first).step_by(threads) {
            println!("{}", entry(stones, SHORT_NODES)?);
        }
        Ok(())
    });
    results.into_iter().collect()
}

/// One order of moves for each distinct position.
fn positions() -> Result<Vec<Vec<Point>>> {
    let mut games = vec![Vec::new()];
    for _ in 0..4 {
        let mut longer = Vec::new();
        for stones in &games {
            for point in next_stones(stones) {
                longer.push([stones.as_slice(), &[point]].concat());
            }
        }
        games = longer;
    }
    let mut distinct = BTreeMap::new();
    for stones in games {
        distinct.entry(key(&stones)?.0).or_insert(stones);
    }
    Ok(distinct.into_values().collect())
}

fn key(stones: &[Point]) -> Result<(String, Symmetry)> {
    book::key(&reach(Opening::None, stones)?).context("a position has not four stones")
}

/// The book's line for a position. `nodes` are those of each short search.
fn entry(stones: &[Point], nodes: u64) -> Result<String> {
    let game = reach(Opening::None, stones)?;
    let among = distinct_points(&game);
    let mut best = best_on_average(&among, &short_searches(stones, &among, nodes)?);
    if chance_at(&best, book::MOVES - 1) < LOPSIDED {
        let long = rank(&game, &among, RANKED, LONG_SEARCH * nodes);
        best = best_on_average(&among, &[best, long.clone(), long]);
    }
    let (key, symmetry) = key(stones)?;
    Ok(line(&key, &turned(best, symmetry)))
}

fn short_searches(stones: &[Point], among: &[Point], nodes: u64) -> Result<Vec<Ranking>> {
    let mut rankings = Vec::new();
    for symmetry in Symmetry::all().take(IMAGES) {
        let images = |points: &[Point]| -> Vec<Point> {
            let image = |&point| symmetry.apply(point, Size::default());
            points.iter().map(image).collect()
        };
        let game = reach(Opening::None, &images(stones))?;
        let ranked = rank(&game, &images(among), RANKED, nodes);
        let is_plain = chance_at(&ranked, 0) < HOPELESS
            || chance_at(&ranked, book::MOVES - 1) > 1.0 - HOPELESS;
        rankings.push(turned(ranked, symmetry.inverse()));
        if is_plain && rankings.len() == 1 {
            break;
        }
    }
    Ok(rankings)
}

fn turned(mut ranking: Ranking, symmetry: Symmetry) -> Ranking {
    for (point, _) in &mut ranking {
        *point = symmetry.apply(*point, Size::default());
    }
    ranking
}

fn chance_at(ranking: &Ranking, place: usize) -> f32 {
    ranking[place].1.winning_chance()
}

fn best_on_average(among: &[Point], rankings: &[Ranking]) -> Ranking {
    let scored = |&point| (point, mean_score(point, rankings));
    let mut best: Ranking = among.iter().map(scored).collect();
    best.sort_by_key(|&(_, score)| Reverse(score));
    best.truncate(book::MOVES);
    best
}

/// The score that stands for a move's mean winning chance, so that a win in one search does not
/// outweigh all the others.
fn mean_score(point: Point, rankings: &[Ranking]) -> Score {
    let chance = |ranked: &Ranking| {
        let found = ranked.iter().find(|(other, _)| *other == point);
        let unranked = Score(ranked[ranked.len() - 1].1.0 - UNRANKED);
        found.map_or(unranked, |&(_, score)| score).winning_chance()
    };
    let mean = rankings.iter().map(chance).sum::<f32>() / rankings.len() as f32;
    let mean = mean.clamp(DOUBT, 1.0 - DOUBT);
    Score((SCALE * (mean / (1.0 - mean)).ln()).round() as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_book_has_every_position_once() {
        let mut wanted = Vec::new();
        for stones in positions().unwrap() {
            wanted.push(key(&stones).unwrap().0);
        }
        let lines = include_str!("../../ai/book.txt").lines();
        let mut shipped: Vec<_> = lines.map(|line| line.split(':').next().unwrap()).collect();
        shipped.sort_unstable();
        assert_eq!(shipped, wanted);
    }

    #[test]
    fn a_line_names_its_moves_in_the_image_that_its_stones_are_in() {
        // Black has two in a row, and White's stones are far from it.
        let stones = ["h8", "i9", "h7", "k11"].map(|name| name.parse().unwrap());
        let line = entry(&stones, 10_000).unwrap();
        let (named, moves) = line.split_once(": ").unwrap();
        let named: Vec<Point> = named.split(' ').map(|name| name.parse().unwrap()).collect();
        let best: Point = moves.split('=').next().unwrap().parse().unwrap();
        assert!(best.distance(named[0]).min(best.distance(named[2])) <= 2);
        assert_eq!(moves.split(' ').count(), book::MOVES);
    }

    #[test]
    fn one_search_that_sees_a_win_does_not_outweigh_the_others() {
        let [a, b] = ["a1", "b1"].map(|name| name.parse::<Point>().unwrap());
        let rankings = [vec![(a, Score(29_990))], vec![(a, Score(0))]];
        let chance = |point| mean_score(point, &rankings).winning_chance();
        assert!((chance(a) - 0.75).abs() < 0.01);
        assert!(chance(b) < chance(a));
    }
}
