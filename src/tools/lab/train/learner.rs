//! One rule's share of the training, which is one thread's work.

use anyhow::Result;
use fastrand::Rng;

use super::lines::LineEmbeddings;
use super::losses::Losses;
use super::pass::Pass;
use super::samples::Group;
use crate::ai::net::layout::WEIGHTS;
use crate::engine::{Rule, Symmetry};
use crate::tools::lab::archive::TrainingGame;

/// Successive positions that stay together. They share most lines, which keeps those in cache.
const RUN: usize = 8;

pub(super) struct Learner {
    pub(super) rule: Rule,
    /// The positions in hand, by the size of their boards.
    groups: Vec<Group>,
    lines: LineEmbeddings,
    gradients: Vec<f32>,
    losses: Losses,
    random: Rng,
}

impl Learner {
    pub(super) fn new(rule: Rule, random: Rng) -> Self {
        Self {
            rule,
            groups: Vec::new(),
            lines: LineEmbeddings::new(rule),
            gradients: vec![0.0; WEIGHTS],
            losses: Losses::default(),
            random,
        }
    }

    /// Puts the positions of these games in place of those in hand, and counts them.
    /// Each game is turned at random, so that no way of lying on the tiles is favoured.
    pub(super) fn unpack(&mut self, lines: &[Vec<u8>]) -> Result<usize> {
        self.groups.clear();
        for line in lines {
            let mut game = TrainingGame::parse(line)?;
            let size = game.size.0;
            let symmetries: Vec<_> = Symmetry::of(size).collect();
            game.transform(symmetries[self.random.usize(..symmetries.len())]);
            let known = self.groups.iter().position(|group| group.size() == size);
            let at = known.unwrap_or_else(|| {
                self.groups.push(Group::new(size, self.rule));
                self.groups.len() - 1
            });
            self.groups[at].add(&game);
        }
        for group in &mut self.groups {
            self.random.shuffle(group.samples.as_chunks_mut::<RUN>().0);
        }
        Ok(self.groups.iter().map(|group| group.samples.len()).sum())
    }

    /// Finds the errors and gradients of one of so many batches. Each has its share of every group.
    pub(super) fn learn(&mut self, weights: &[f32], batch: usize, batches: usize) {
        self.gradients.fill(0.0);
        for group in &self.groups {
            let count = group.samples.len();
            let share = count * batch / batches..count * (batch + 1) / batches;
            let mut pass = Pass::new(
                group,
                weights,
                &mut self.lines,
                &mut self.gradients,
                &mut self.losses,
            );
            for sample in &group.samples[share] {
                pass.learn(sample);
            }
            pass.finish();
        }
        self.lines.finish(&mut self.gradients);
    }

    pub(super) fn gradients(&self) -> &[f32] {
        &self.gradients
    }

    /// The errors since this was last asked.
    pub(super) fn take_losses(&mut self) -> Losses {
        std::mem::take(&mut self.losses)
    }
}
