//! A network, search numbers and a budget: one side of an experiment.

use std::path::Path;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::ai::TimeLeft;
use crate::ai::board::FastBoard;
use crate::ai::net::Network;
use crate::ai::net::file::Weights;
use crate::ai::search::{Found, HashTable, Limits, Params, Search};

/// Written as comma-separated settings: `nodes=5000,weights=new.bin,futility_slope=60`.
/// `micros=N` limits by time instead, and `clock=MILLIS` by a clock for the game.
/// `threads=N` adds threads, and `noise=N` plays as a level does.
#[derive(Clone, Copy)]
pub(super) struct Player {
    pub(super) network: &'static Network<'static>,
    pub(super) params: Params,
    pub(super) nodes: u64,
    pub(super) time: Option<Duration>,
    /// What is left for the whole game.
    pub(super) clock: Option<Duration>,
    pub(super) threads: usize,
    pub(super) noise: u16,
}

impl Player {
    /// A table large enough for this player's budget.
    pub(super) fn new_table(&self) -> HashTable {
        let nodes =
            (self.clock.or(self.time)).map_or(self.nodes, |time| 3 * time.as_micros() as u64);
        HashTable::new((nodes as usize * 64).clamp(1 << 18, 1 << 25))
    }

    fn limits(&self) -> Limits {
        let increment = Duration::ZERO;
        let clock = self.clock.map(|left| TimeLeft { left, increment });
        let time = clock.map(TimeLeft::most).or(self.time);
        Limits {
            nodes: time.is_none().then_some(self.nodes),
            deadline: time.map(|time| Instant::now() + time),
            soft_limit: clock.map(TimeLeft::share),
            hurry_when_forced: clock.is_some(),
            ..Limits::default()
        }
    }

    pub(super) fn search(&self, board: &FastBoard, table: &mut HashTable, seed: u64) -> Found {
        let limits = self.limits();
        let stop = AtomicBool::new(false);
        let Self {
            network,
            ref params,
            threads,
            ..
        } = *self;
        Search {
            network,
            params,
            threads,
            seed,
            noise: self.noise,
            ..Search::new(limits, &stop)
        }
        .run(board, table)
    }
}

impl Default for Player {
    fn default() -> Self {
        Self {
            network: Network::shipped(),
            params: Params::TUNED,
            nodes: 5_000,
            time: None,
            clock: None,
            threads: 1,
            noise: 0,
        }
    }
}

impl FromStr for Player {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut player = Self::default();
        for setting in text.split(',').filter(|setting| !setting.is_empty()) {
            let (name, value) = setting.split_once('=').context("a setting is NAME=VALUE")?;
            match name {
                "weights" => player.network = load_network(value.as_ref())?,
                "nodes" => player.nodes = value.parse()?,
                "micros" => player.time = Some(Duration::from_micros(value.parse()?)),
                "clock" => player.clock = Some(Duration::from_millis(value.parse()?)),
                "noise" => player.noise = value.parse()?,
                "threads" => player.threads = value.parse()?,
                _ => {
                    let (_, field, _) = player
                        .params
                        .fields()
                        .into_iter()
                        .find(|field| field.0 == name)
                        .with_context(|| format!("no setting is called {name}"))?;
                    *field = value.parse()?;
                }
            }
        }
        Ok(player)
    }
}

/// Reads weights, which then live as long as the process.
pub(super) fn load_network(path: &Path) -> Result<&'static Network<'static>> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let weights = Weights::read(bytes.leak()).with_context(|| path.display().to_string())?;
    Ok(Box::leak(Box::new(Network::new(weights))))
}
