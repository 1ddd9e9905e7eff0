//! Fits the network to self-play: winning chances to scores, and move ranking to best moves.

mod lines;
mod model;
mod optimiser;
mod samples;
mod vector;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;

use super::archive::{self, TrainingGame};
use super::player::load_network;
use crate::ai::board::FastBoard;
use crate::engine::Rule;
use lines::Lines;
use model::{Errors, Pass};
use optimiser::Optimiser;
use samples::Sample;

/// Successive positions that stay together. They share most lines, which keeps those in cache.
const RUN: usize = 4;
/// Games that are unpacked and shuffled together.
const GAMES_AT_ONCE: usize = 1000;
/// One game in this many is kept back, to show whether the fit is real.
const HELD_OUT: usize = 40;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Where the weights go
    out: PathBuf,
    /// Files of games. With none, the weights stay as they start
    games: Vec<PathBuf>,
    /// The weights to start from, instead of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    /// Positions to each step
    #[arg(long, default_value = "512")]
    batch: NonZeroUsize,
    /// The first learning rate; it falls evenly to nothing
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let mut random = Rng::with_seed(args.seed);
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for path in &args.games {
        for (index, record) in archive::read(path)?.into_iter().enumerate() {
            if index % HELD_OUT == 0 {
                &mut held_out
            } else {
                &mut training
            }
            .push(record);
        }
    }
    let optimiser = match &args.from {
        Some(path) => Optimiser::from_network(load_network(path)?),
        None => Optimiser::random(&mut random),
    };
    let lines = Rule::ALL.iter().map(|&rule| Lines::new(rule)).collect();
    let mut trainer = Trainer {
        optimiser,
        lines,
        batch: args.batch,
        random,
    };
    let rounds = args.epochs * training.len().div_ceil(GAMES_AT_ONCE);
    let mut rates = (0..rounds).map(|round| args.rate * (1.0 - round as f32 / rounds as f32));
    for epoch in 1..=args.epochs {
        trainer.random.shuffle(&mut training);
        let (mut fitted, mut checked) = (Errors::default(), Errors::default());
        let mut positions = 0;
        for (games, rate) in training.chunks(GAMES_AT_ONCE).zip(&mut rates) {
            positions += trainer.study(games, Some(rate), &mut fitted);
        }
        trainer.study(&held_out, None, &mut checked);
        println!("epoch {epoch}: {positions} positions, {fitted}; held out: {checked}");
    }
    std::fs::write(&args.out, trainer.optimiser.to_file()).context("cannot write the weights")
}

struct Trainer {
    optimiser: Optimiser,
    /// One for each rule.
    lines: Vec<Lines>,
    batch: NonZeroUsize,
    random: Rng,
}

/// The positions of one size and rule.
struct Group {
    rule: Rule,
    empty_board: Vec<[u16; 4]>,
    samples: Vec<Sample>,
}

impl Trainer {
    /// Goes through the games' positions once, and counts them. Without a rate it only measures.
    fn study(&mut self, games: &[TrainingGame], rate: Option<f32>, errors: &mut Errors) -> usize {
        let groups = self.unpack(games);
        let positions: usize = groups.iter().map(|group| group.samples.len()).sum();
        let batches = positions.div_ceil(self.batch.get());
        for batch in 0..batches {
            let Optimiser {
                weights, gradients, ..
            } = &mut self.optimiser;
            gradients.fill(0.0);
            // Every batch has its share of every group.
            for Group {
                rule,
                empty_board,
                samples,
            } in &groups
            {
                let share = samples.len() * batch / batches..samples.len() * (batch + 1) / batches;
                Pass {
                    rule: *rule,
                    lines: &mut self.lines[*rule as usize],
                    weights,
                    gradients,
                    errors,
                }
                .run(empty_board, &samples[share]);
            }
            self.lines
                .iter_mut()
                .for_each(|lines| lines.finish(gradients));
            if let Some(rate) = rate {
                self.optimiser.step(rate);
            }
        }
        positions
    }

    fn unpack(&mut self, games: &[TrainingGame]) -> Vec<Group> {
        let kind = |game: &TrainingGame| {
            (
                game.rule.0 as usize,
                game.size.0.columns(),
                game.size.0.rows(),
            )
        };
        let mut sorted: Vec<_> = games.iter().collect();
        sorted.sort_by_key(|game| kind(game));
        let alike = sorted.chunk_by(|a, b| kind(a) == kind(b));
        alike.map(|games| self.group(games)).collect()
    }

    /// `games` are of one size and rule, and there is at least one.
    fn group(&mut self, games: &[&TrainingGame]) -> Group {
        let mut board = FastBoard::empty(games[0].size.0, games[0].rule.0);
        let mut samples = Vec::new();
        for game in games {
            samples::extract(game, &mut board, &mut samples);
        }
        self.random.shuffle(samples.as_chunks_mut::<RUN>().0);
        Group {
            rule: board.rule(),
            empty_board: board.empty_cells().map(|cell| board.shapes(cell)).collect(),
            samples,
        }
    }
}
