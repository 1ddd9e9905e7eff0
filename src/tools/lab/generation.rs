//! One generation of the network: play games, train on them, and match the result against its parent.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

use super::archive::Archive;
use super::player::{Player, load_network};
use super::tally::Tally;
use super::threads::at_once;
use super::{duel, selfplay, train, validation};

/// The work is split so many ways on any machine, so that a seed gives the same games on each.
const THREADS: u64 = 8;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Where the games and weights go. Games that are already there are trained on too
    folder: PathBuf,
    /// Who plays the games; training starts from its weights
    #[arg(long, default_value = "nodes=5000")]
    player: Player,
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// Openings of the match, on the same boards and rules as the games
    #[arg(long, default_value_t = 480)]
    pairs: usize,
    #[command(flatten)]
    schedule: train::Schedule,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let folder = &args.folder;
    let seed = args.schedule.seed;
    let weights = folder.join(format!("{seed}.bin"));
    let file = |part| folder.join(format!("{seed}-{part}.jsonl"));
    ensure!(
        !file(0).exists(),
        "{} exists, so choose another --seed",
        file(0).display()
    );
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;

    let mut random = Rng::with_seed(seed);
    let parts = (0..THREADS).map(|part| (part, random.u64(..)));
    let played = at_once(parts, |(part, seed)| {
        selfplay::play(
            &file(part),
            args.player,
            share(args.games, part).count(),
            seed,
        )
    });
    played.into_iter().collect::<Result<()>>()?;

    train::fit(
        &weights,
        &games_in(folder)?,
        Some(args.player.network),
        &args.schedule,
    )?;

    let child = Player {
        network: load_network(&weights)?,
        ..args.player
    };
    validation::report(child.network)?;
    let tally = play_match([child, args.player], args.pairs, &mut random)?;
    println!("{} against its parent: {tally}", weights.display());
    Ok(())
}

/// One thread's numbers among the first `count`.
fn share(count: usize, part: u64) -> impl Iterator<Item = usize> {
    (part as usize..count).step_by(THREADS as usize)
}

fn games_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut files = entries.collect::<Result<Vec<_>>>()?;
    files.retain(|path| path.extension().is_some_and(|ending| ending == "jsonl"));
    files.sort();
    Ok(files)
}

fn play_match(players: [Player; 2], pairs: usize, random: &mut Rng) -> Result<Tally> {
    let boards = selfplay::boards()?;
    let parts = (0..THREADS).map(|part| (part, random.fork()));
    let results = at_once(parts, |(part, mut random)| {
        let mut nowhere = Archive::open(None)?;
        let play = |pair| {
            duel::play_pair(
                &boards[pair % boards.len()],
                players,
                &mut nowhere,
                &mut random,
            )
        };
        share(pairs, part).map(play).collect::<Result<Vec<_>>>()
    });
    let mut tally = Tally::default();
    for part in results {
        for pair in part? {
            tally.add(pair);
        }
    }
    Ok(tally)
}
