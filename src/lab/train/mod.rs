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

use super::games::{self, Record};
use super::player::load_network;
use crate::ai::board::FastBoard;
use crate::engine::{Rule, Size};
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
        for (index, record) in games::read(path)?.into_iter().enumerate() {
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

impl Trainer {
    /// Goes through the games' positions once, and counts them. Without a rate it only measures.
    fn study(&mut self, games: &[Record], rate: Option<f32>, errors: &mut Errors) -> usize {
        let samples: Vec<_> = Rule::ALL
            .iter()
            .map(|&rule| self.unpack(games, rule))
            .collect();
        let positions: usize = samples.iter().map(Vec::len).sum();
        let batches = positions.div_ceil(self.batch.get());
        for batch in 0..batches {
            let Optimiser {
                weights, gradients, ..
            } = &mut self.optimiser;
            gradients.fill(0.0);
            // Every batch has its share of every rule.
            for ((&rule, lines), samples) in Rule::ALL.iter().zip(&mut self.lines).zip(&samples) {
                let share = samples.len() * batch / batches..samples.len() * (batch + 1) / batches;
                if !share.is_empty() {
                    Pass {
                        rule,
                        lines,
                        weights,
                        gradients,
                        errors,
                    }
                    .run(&samples[share]);
                }
            }
            if let Some(rate) = rate {
                self.optimiser.step(rate);
            }
        }
        positions
    }

    fn unpack(&mut self, games: &[Record], rule: Rule) -> Vec<Sample> {
        let mut board = FastBoard::empty(Size::default(), rule);
        let mut samples = Vec::new();
        for record in games.iter().filter(|record| record.rule == rule as usize) {
            samples::extract(record, &mut board, &mut samples);
        }
        self.random.shuffle(samples.as_chunks_mut::<RUN>().0);
        samples
    }
}
