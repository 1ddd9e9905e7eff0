//! Measures the gap between two levels, in whole games refereed by the rules engine.

use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;

use super::openings;
use super::player::Player;
use super::tally::Tally;
use crate::ai::board::FastBoard;
use crate::ai::{Computer, Level, Request, TOP_NODES};
use crate::engine::{Action, Color, Game, Point, Rules};

/// A game that is this long is a draw.
pub(super) const LONGEST_GAME: usize = 140;
/// Longer than any level needs for its nodes, so that a busy machine changes nothing.
const AMPLE: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
pub(super) struct Args {
    /// The side whose score is shown: a level such as 3 or 3.5, or "row" for the longest-row player
    challenger: Entrant,
    holder: Entrant,
    /// Openings, each played with both colours
    #[arg(long, default_value_t = 100)]
    pairs: usize,
    /// Start from the empty board instead of balanced openings
    #[arg(long)]
    empty: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy)]
pub(super) enum Entrant {
    Level(Level),
    /// A newcomer who only extends or blocks the longest row.
    LongestRow,
}

impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        if text == "row" {
            return Ok(Self::LongestRow);
        }
        level(text)
            .map(Self::Level)
            .context("give a level or \"row\"")
    }
}

/// Reads a level, or a strength between two such as 3.5.
pub(super) fn level(text: &str) -> Result<Level> {
    let hundredths = (100.0 * text.parse::<f32>()?).round() as u16;
    Level::matching(hundredths).context("the levels are 1 to 8")
}

/// A request that only nodes limit.
pub(super) const fn untimed(level: Level, seed: u64) -> Request {
    Request {
        level,
        think: AMPLE,
        clock: None,
        threads: 1,
        seed,
    }
}

pub(super) fn run(args: &Args) -> Result<()> {
    let mut random = Rng::with_seed(args.seed);
    let mut tally = Tally::default();
    for _ in 0..args.pairs {
        let start = if args.empty {
            Game::new(Rules::default())
        } else {
            balanced_start(&mut random)?
        };
        tally.add(play_pair(
            &start,
            [args.challenger, args.holder],
            &mut random,
        )?);
    }
    println!("{tally}");
    Ok(())
}

/// A few stones of freestyle on 15x15 that favour neither colour.
pub(super) fn balanced_start(random: &mut Rng) -> Result<Game> {
    let mut start = Game::new(Rules::default());
    let empty = FastBoard::empty(start.rules().size(), start.rules().rule());
    let board = openings::balanced(&empty, &Player::default(), openings::EVEN, random);
    for point in openings::points(&board) {
        start.apply(Action::Place(point))?;
    }
    Ok(start)
}

/// The first entrant's results, as Black and as White.
pub(super) fn play_pair(
    start: &Game,
    entrants: [Entrant; 2],
    random: &mut Rng,
) -> Result<[f32; 2]> {
    let [first, second] = entrants;
    let as_black = play(start.clone(), [first, second], random)?;
    let as_white = 1.0 - play(start.clone(), [second, first], random)?;
    Ok([as_black, as_white])
}

/// Black's result. Black's entrant comes first.
pub(super) fn play(game: Game, entrants: [Entrant; 2], random: &mut Rng) -> Result<f32> {
    let mut computers = [Computer::new(), Computer::new()];
    for computer in &mut computers {
        computer.most_nodes = Some(TOP_NODES);
    }
    let seed = random.u64(..);
    let stop = AtomicBool::new(false);
    referee(game, |game, color| {
        let action = match entrants[color as usize] {
            Entrant::LongestRow => longest_row(game, color, random).map(Action::Place),
            Entrant::Level(level) => {
                computers[color as usize].act(game, &untimed(level, seed), &stop)
            }
        };
        action.context("a player had no move")
    })
}

/// Plays the game out with the actions that `choose` gives for each colour. Gives Black's result.
pub(super) fn referee(
    mut game: Game,
    mut choose: impl FnMut(&Game, Color) -> Result<Action>,
) -> Result<f32> {
    while let Some(color) = game.color_to_move()
        && game.board().stone_count() < LONGEST_GAME
    {
        game.apply(choose(&game, color)?)?;
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    Ok(winner.map_or(0.5, |color| f32::from(color == Color::Black)))
}

/// The point that joins the longest unbroken row of either colour, the mover's own if they tie.
fn longest_row(game: &Game, mover: Color, random: &mut Rng) -> Option<Point> {
    let board = game.board();
    if board.stone_count() == 0 {
        return Some(board.size().centre());
    }
    let run = |point: Point, color, (columns, rows): (i8, i8)| {
        let next = |point: &Point| {
            Point::new(
                point.column().checked_add_signed(columns)?,
                point.row().checked_add_signed(rows)?,
            )
        };
        let ray = std::iter::successors(next(&point), next);
        ray.take_while(|&point| board.get(point) == Some(color))
            .count()
    };
    let row = |point, color| {
        let ways = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
        ways.map(|(x, y)| run(point, color, (x, y)) + run(point, color, (-x, -y)))
            .max()
    };
    let free = board.size().points().filter(|&point| board.is_free(point));
    free.max_by_key(|&point| {
        let (own, theirs) = (row(point, mover), row(point, mover.other()));
        (own.max(theirs), own >= theirs, random.u32(..))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_row_player_blocks_a_longer_row_and_extends_an_equal_one() {
        let answer = |moves: &str| {
            let mut game = Game::new(Rules::default());
            for point in moves.split(' ') {
                game.apply(Action::Place(point.parse().unwrap())).unwrap();
            }
            let mover = game.color_to_move().unwrap();
            longest_row(&game, mover, &mut Rng::with_seed(1))
                .unwrap()
                .to_string()
        };
        assert_eq!(answer("a1 o15 a2"), "a3");
        assert_eq!(answer("a1 o15 a2 o14 h8"), "o13");
    }
}
