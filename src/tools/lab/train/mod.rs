//! Fits the network to self-play: winning chances to scores, and move ranking to best moves.

mod head;
mod learner;
mod lines;
mod losses;
mod optimiser;
mod pass;
mod policy;
mod regions;
mod samples;
#[cfg(test)]
mod tests;
mod vector;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fastrand::Rng;

use super::archive::{Dataset, GameLocation};
use super::player::load_network;
use super::threads::at_once;
use crate::ai::net::{Network, file};
use crate::engine::Rule;
use learner::Learner;
use losses::Losses;
use optimiser::Optimiser;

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
    #[command(flatten)]
    schedule: Schedule,
}

#[derive(clap::Args)]
pub(super) struct Schedule {
    /// Times through the games
    #[arg(long, default_value_t = 3)]
    epochs: usize,
    /// Positions to each step
    #[arg(long, default_value = "2048")]
    batch: NonZeroUsize,
    /// The first learning rate; it falls evenly to nothing
    #[arg(long, default_value_t = 0.0012)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let start = args.from.as_deref().map(load_network).transpose()?;
    fit(&args.out, &args.games, start, &args.schedule)
}

/// Writes the weights that the games make of `start`, or of random ones.
pub(super) fn fit(
    out: &Path,
    games: &[PathBuf],
    start: Option<&Network>,
    args: &Schedule,
) -> Result<()> {
    let mut random = Rng::with_seed(args.seed);
    let (dataset, mut training) = Dataset::open(games)?;
    // The games come round the boards in a cycle, so a fixed stride would hold out only some boards.
    random.shuffle(&mut training);
    let held_out = training.split_off(training.len() - training.len() / HELD_OUT);
    let optimiser = match start {
        Some(network) => Optimiser::from_network(network),
        None => Optimiser::random(&mut random),
    };
    let learners = Rule::ALL
        .iter()
        .map(|&rule| Learner::new(rule, random.fork()));
    let mut trainer = Trainer {
        dataset,
        optimiser,
        learners: learners.collect(),
        batch: args.batch,
    };
    let rounds = args.epochs * training.len().div_ceil(GAMES_AT_ONCE);
    let mut rates = (0..rounds).map(|round| args.rate * (1.0 - round as f32 / rounds as f32));
    for epoch in 1..=args.epochs {
        random.shuffle(&mut training);
        for (games, rate) in training.chunks(GAMES_AT_ONCE).zip(&mut rates) {
            trainer.run_batches(games, Some(rate))?;
            // A unit that is revived late would have no time to learn.
            if rate > args.rate / 2.0 {
                trainer.optimiser.revive_dead_units(&mut random);
            }
        }
        let fitted = trainer.take_losses();
        for games in held_out.chunks(GAMES_AT_ONCE) {
            trainer.run_batches(games, None)?;
        }
        println!(
            "epoch {epoch}: {fitted}; held out: {}",
            trainer.take_losses()
        );
    }
    std::fs::write(out, file::write(&trainer.optimiser.weights)).context("cannot write the weights")
}

/// Each rule has a thread, so the result does not depend on the number of cores.
struct Trainer {
    dataset: Dataset,
    optimiser: Optimiser,
    learners: Vec<Learner>,
    batch: NonZeroUsize,
}

impl Trainer {
    /// Goes through the games' positions once. Without a rate it only measures.
    fn run_batches(&mut self, games: &[GameLocation], rate: Option<f32>) -> Result<()> {
        let mut lines = vec![Vec::new(); Rule::ALL.len()];
        for &place in games {
            lines[place.rule as usize].push(self.dataset.line(place)?);
        }
        let counts = at_once(&mut self.learners, |learner| {
            learner.unpack(&lines[learner.rule as usize])
        });
        let positions = counts.into_iter().sum::<Result<usize>>()?;
        let batches = positions.div_ceil(self.batch.get());
        for batch in 0..batches {
            let weights = &self.optimiser.weights;
            at_once(&mut self.learners, |learner| {
                learner.learn(weights, batch, batches);
            });
            if let Some(rate) = rate {
                let gradients = self.learners.iter().map(Learner::gradients);
                self.optimiser.step(rate, gradients);
            }
        }
        Ok(())
    }

    fn take_losses(&mut self) -> Losses {
        let losses = self.learners.iter_mut().map(Learner::take_losses);
        losses.fold(Losses::default(), Losses::plus)
    }
}
