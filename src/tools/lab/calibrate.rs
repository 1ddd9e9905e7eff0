//! Keeps levels 4 to 7 as strong as they were, after a change to the network or the search.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, bail};
use fastrand::Rng;

use super::levels::{balanced_start, referee, untimed};
use super::reference::Reference;
use super::tally::Tally;
use super::threads::at_once;
use crate::ai::{Computer, Level, Skill};
use crate::engine::{Action, Color, Game};

/// Roughly what a doubling of the nodes adds to an even score.
const SCORE_PER_DOUBLING: f32 = 0.2;
/// The settings in hand are trusted as much as so many pairs of games.
const PRIOR_PAIRS: f32 = 20.0;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The `gomoku` program of the last release
    program: PathBuf,
    /// The openings for each level, each played with both colours. As many again check the result
    #[arg(long, default_value_t = 300)]
    pairs: u16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Prints the lines for `SKILLS` in `src/ai/level.rs`, each with the match that checked it.
pub(super) fn run(args: &Args) -> Result<()> {
    for line in at_once(4..=7, |number| calibrate(args, number)) {
        println!("{}", line?);
    }
    Ok(())
}

fn calibrate(args: &Args, number: u8) -> Result<String> {
    let level = Level::new(number).context("no such level")?;
    let Skill::Search { nodes, noise } = level.skill(0) else {
        bail!("level {number} does not search by nodes");
    };
    let mut random = Rng::with_seed(args.seed);
    let mut reference = Reference::start(&args.program, number)?;
    let mut play_pair = |(nodes, noise)| {
        let start = balanced_start(&mut random)?;
        let skill = Skill::Search { nodes, noise };
        let mut play = |color| play(&start, color, skill, &mut reference, random.u64(..));
        anyhow::Ok([play(Color::Black)?, play(Color::White)?])
    };
    let doublings = break_even(args.pairs, |doublings| {
        let [first, second] = play_pair(strengthened(nodes, noise, doublings))?;
        Ok((first + second) / 2.0)
    })?;
    let (nodes, noise) = strengthened(nodes, noise, doublings);
    let mut tally = Tally::default();
    for _ in 0..args.pairs {
        tally.add(play_pair((nodes, noise))?);
    }
    Ok(format!(
        "Skill::Search {{ nodes: {nodes}, noise: {noise} }}, // level {number}: {tally}"
    ))
}

/// The doublings at which `score` averages a half. Each result moves the estimate by less than
/// the one before (Robbins and Monro), so that no game is spent far from the answer.
fn break_even(pairs: u16, mut score: impl FnMut(f32) -> Result<f32>) -> Result<f32> {
    let mut doublings = 0.0;
    for pair in 0..pairs {
        let shortfall = 0.5 - score(doublings)?;
        doublings += shortfall / SCORE_PER_DOUBLING / (PRIOR_PAIRS + f32::from(pair));
    }
    Ok(doublings)
}

/// A level of one iteration has no nodes to double. To halve its noise is worth about two doublings.
fn strengthened(nodes: u64, noise: u16, doublings: f32) -> (u64, u16) {
    if nodes == 1 {
        (
            nodes,
            (f32::from(noise) / (doublings / 2.0).exp2()).round() as u16,
        )
    } else {
        ((nodes as f32 * doublings.exp2()).round() as u64, noise)
    }
}

/// The result of this build, which has `color`.
fn play(
    start: &Game,
    color: Color,
    skill: Skill,
    reference: &mut Reference,
    seed: u64,
) -> Result<f32> {
    let mut computer = Computer::new();
    let request = untimed(Level::default(), seed);
    let stop = AtomicBool::new(false);
    let for_black = referee(start.clone(), |game, mover| {
        if mover == color {
            let action = computer.act_with(game, &request, |_| skill, &stop);
            action.context("the computer had no move")
        } else {
            reference.choose(game).map(Action::Place)
        }
    })?;
    Ok(if color == Color::Black {
        for_black
    } else {
        1.0 - for_black
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_even_point_is_found_from_wins_and_losses_alone() {
        for truth in [-1.0, 0.0, 0.7] {
            let mut random = Rng::with_seed(1);
            let game = |doublings: f32| {
                let chance = 1.0 / (1.0 + (0.8 * (truth - doublings)).exp());
                Ok(f32::from(random.f32() < chance))
            };
            let found = break_even(3000, game).unwrap();
            assert!((found - truth).abs() < 0.15, "{found} for {truth}");
        }
    }
}
