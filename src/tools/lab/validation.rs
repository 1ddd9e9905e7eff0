//! Measures a network on a fixed set of positions that long searches have labelled.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;

use super::archive::{Archive, Scored, TrainingGame, Turn};
use super::player::{Player, load_network};
use super::{games, openings, selfplay};
use crate::ai::board::FastBoard;
use crate::ai::net::layout::{DEEP, HIDDEN, ROLES, role};
use crate::ai::net::{Evaluator, Network};
use crate::ai::score::{SCALE, Score};
use crate::ai::search::{Danger, Moves, evident_win};

/// As `label` writes it by default. Each line is a game of one turn, and none is ever trained on.
const POSITIONS: &str = include_str!("validation.jsonl");

#[derive(clap::Args)]
pub(super) struct Args {
    /// The weights to measure, instead of the shipped ones
    weights: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(super) struct LabelArgs {
    /// The file that the positions are added to
    out: PathBuf,
    /// Whose search labels them
    #[arg(long, default_value = "nodes=200000")]
    player: Player,
    #[arg(long, default_value_t = 1200)]
    positions: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Takes one position from each of so many quick games, and searches it.
pub(super) fn label(args: &LabelArgs) -> Result<()> {
    let mut random = Rng::with_seed(args.seed);
    let mut archive = Archive::open(Some(&args.out))?;
    let quick = Player {
        nodes: 500,
        ..args.player
    };
    for empty in selfplay::boards()?.iter().cycle().take(args.positions) {
        let board = some_position(empty, quick, &mut random);
        let found = args.player.search(&board, &mut args.player.new_table(), 0);
        let mut game = TrainingGame::new(board.size(), board.rule(), openings::points(&board));
        game.turns.push(Turn {
            played: games::best_move(&found).context("a position had no move")?,
            detour: None,
        });
        archive.add(&game)?;
    }
    Ok(())
}

/// A position of a new game that a search would ask the network about.
fn some_position(empty: &FastBoard, player: Player, random: &mut Rng) -> FastBoard {
    loop {
        let mut board = openings::balanced(empty, &player, openings::EVEN, random);
        let turns = games::play(&board, &[player], false, random).turns;
        for turn in &turns[..random.usize(..=turns.len())] {
            board.make(turn.played.cell());
        }
        if Danger::of(&board) != Danger::Four && evident_win(&board).is_none() {
            return board;
        }
    }
}

pub(super) fn run(args: &Args) -> Result<()> {
    let network = args.weights.as_deref().map(load_network).transpose()?;
    report(network.unwrap_or(Network::shipped()))
}

/// Prints the value error and policy agreement for each rule, and the dead units of each head.
pub(super) fn report(network: &Network) -> Result<()> {
    let measures = Measures::of(network)?;
    println!("positions      count  value error  policy agreement");
    for (name, fit) in &measures.fits {
        let (count, error, agreement) = (fit.positions, fit.value_error(), fit.agreement());
        println!("{name:14}{count:6}{error:13.2}{agreement:17.1}%");
    }
    let units = HIDDEN + DEEP;
    let dead = measures.dead_units();
    println!("dead units among the {units} of each head: {dead:?}");
    Ok(())
}

struct Measures {
    /// For all positions, for each rule, and for each size.
    fits: BTreeMap<String, Fit>,
    /// For each head, whether each unit was ever above zero.
    was_active: [[bool; HIDDEN + DEEP]; ROLES],
}

impl Measures {
    fn of(network: &Network) -> Result<Self> {
        let mut measures = Self {
            fits: BTreeMap::new(),
            was_active: [[false; HIDDEN + DEEP]; ROLES],
        };
        for line in POSITIONS.lines() {
            let game = TrainingGame::parse(line.as_bytes())?;
            let (size, rule) = (game.size.0, game.rule.0);
            let mut board = FastBoard::empty(size, rule);
            for stone in &game.opening {
                board.make(stone.0.into());
            }
            let label = game
                .turns
                .first()
                .context("a position has no label")?
                .played;
            let mut evaluator = Evaluator::new(network, rule);
            for name in ["all".to_owned(), rule.to_string(), size.to_string()] {
                let fit = measures.fits.entry(name).or_default();
                fit.add(&board, &mut evaluator, label);
            }
            let was_active = &mut measures.was_active[role(rule, board.to_move())];
            for (was, is) in was_active.iter_mut().zip(evaluator.active_units(&board)) {
                *was |= is;
            }
        }
        Ok(measures)
    }

    fn dead_units(&self) -> [usize; ROLES] {
        self.was_active
            .map(|units| units.iter().filter(|&&was_active| !was_active).count())
    }
}

#[derive(Default)]
struct Fit {
    positions: u32,
    squared_errors: f32,
    /// The positions in which some move does not lose, and those in which the policy's first is the search's.
    choices: u32,
    agreements: u32,
}

impl Fit {
    fn add(&mut self, board: &FastBoard, evaluator: &mut Evaluator, label: Scored) {
        let value = Score((evaluator.value(board) * SCALE) as i32);
        self.positions += 1;
        self.squared_errors += (value.winning_chance() - label.score().winning_chance()).powi(2);
        if label.score().loss_in().is_none() {
            let mut moves = Moves::default();
            moves.generate(board, Danger::of(board));
            moves.rank(board, evaluator, |_| 0.0);
            self.choices += 1;
            self.agreements +=
                u32::from(moves.next().is_some_and(|(cell, _)| cell == label.cell()));
        }
    }

    /// The root mean square, in points of winning chance.
    fn value_error(&self) -> f32 {
        100.0 * (self.squared_errors / self.positions as f32).sqrt()
    }

    /// In percent.
    fn agreement(&self) -> f32 {
        100.0 * self.agreements as f32 / self.choices as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_network_fits_the_validation_set() {
        let measures = Measures::of(Network::shipped()).unwrap();
        let all = &measures.fits["all"];
        assert_eq!(all.positions, 1200);
        assert!(all.value_error() < 28.0, "{}", all.value_error());
        assert!(all.agreement() > 35.0, "{}", all.agreement());
        assert!(measures.dead_units().iter().all(|&dead| dead <= 2));
    }
}
