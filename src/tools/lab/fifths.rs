//! Checks the computer's decisions about Renju's fifth move against a far longer search.

use std::collections::HashMap;
use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use fastrand::Rng;

use super::four_stones::{line, next_stones, rank, reach};
use super::levels::{level, untimed};
use crate::ai::{Computer, Level, Score, distinct_points};
use crate::engine::{Action, Choice, Game, Opening, Phase, Point, Size, twins};

static GO_ON: AtomicBool = AtomicBool::new(false);
/// A decision passes if it gives away no more chance than this.
const TOLERANCE: f32 = 0.1;
/// The fourth stone is one of so many of White's best, by a search of so many nodes.
const FOURTHS: (usize, u64) = (16, 20_000);
/// The long search ranks the ten moves that may be wanted, and two to spare.
const RANKED: usize = 12;
const CHECKS: [&str; 5] = ["number", "colour", "offers", "ten or swap", "ten offers"];

#[derive(clap::Args)]
pub(super) struct Args {
    /// The file that keeps the long searches, so that another run need not repeat them
    searches: PathBuf,
    /// The nodes of each long search
    #[arg(long, default_value_t = 6_000_000)]
    nodes: u64,
    #[arg(long, default_value = "7", value_parser = level)]
    level: Level,
    #[arg(long, default_value_t = 100)]
    positions: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let mut random = Rng::with_seed(args.seed);
    let mut judge = Judge::open(args)?;
    let mut passed = [0; CHECKS.len()];
    let mut flawless = 0;
    for _ in 0..args.positions {
        let stones = four_stones(&mut random)?;
        let count = random.u8(1..=8);
        let losses = losses(&stones, count, args.level, &mut judge, random.u64(..))?;
        for (index, &loss) in losses.iter().enumerate() {
            if loss <= TOLERANCE {
                passed[index] += 1;
            } else {
                let points = 100.0 * loss;
                let check = CHECKS[index];
                println!("{}, {count}: {check} lost {points:.0}", names(&stones));
            }
        }
        flawless += usize::from(losses.iter().all(|&loss| loss <= TOLERANCE));
    }
    for (check, passed) in CHECKS.iter().zip(passed) {
        println!("{check}: {passed} of {}", args.positions);
    }
    println!("all five: {flawless} of {}", args.positions);
    Ok(())
}

/// Any of the 26 openings, and a fourth stone that somebody might play.
fn four_stones(random: &mut Rng) -> Result<Vec<Point>> {
    let mut stones = Vec::new();
    while stones.len() < 3 {
        stones.extend(random.choice(next_stones(&stones)));
    }
    let game = reach(Opening::None, &stones)?;
    let centre = Size::default().centre();
    let mut near = distinct_points(&game);
    near.retain(|point| point.distance(centre) <= 3);
    let (count, nodes) = FOURTHS;
    let best = rank(&game, &near, count, nodes);
    stones.extend(random.choice(best).map(|(point, _)| point));
    Ok(stones)
}

/// The chance that each of the [`CHECKS`] gives away. `count` is the number that Soosyrv-8 is given.
fn losses(
    stones: &[Point],
    count: u8,
    level: Level,
    judge: &mut Judge,
    seed: u64,
) -> Result<[f32; CHECKS.len()]> {
    let best = judge.best(stones)?;
    // Black's chance once White has kept the weakest of so many offers.
    let with = |offers: u8| best[usize::from(offers) - 1].1.winning_chance();
    let mut computer = Computer::new();
    let mut act = |game: &Game| {
        let action = computer.act(game, &untimed(level, seed), &GO_ON);
        action.context("no action was found")
    };

    let mut soosyrv = reach(Opening::Soosyrv8, stones)?;
    let before_swap = |offers: u8| with(offers).min(1.0 - with(offers));
    let Action::Declare(declared) = act(&soosyrv)? else {
        anyhow::bail!("no number was declared");
    };
    let number = (1..=8).map(before_swap).fold(0.0, f32::max) - before_swap(declared);

    soosyrv.apply(Action::Declare(count))?;
    let taken = match act(&soosyrv)? {
        Action::Choose(Choice::Black) => with(count),
        _ => 1.0 - with(count),
    };
    let colour = with(count).max(1.0 - with(count)) - taken;
    soosyrv.apply(Action::Choose(Choice::Black))?;

    // Whoever places a single fifth stone evens the game, unless even the best leaves Black behind.
    let mut taraguchi = reach(Opening::Taraguchi10, stones)?;
    let as_black = with(1).min(0.5);
    let taken = match act(&taraguchi)? {
        Action::Choose(Choice::OfferTen) => with(10),
        Action::Choose(Choice::Black) => as_black,
        _ => 1.0 - as_black,
    };
    let ten_or_swap = with(10).max(1.0 - as_black) - taken;
    taraguchi.apply(Action::Choose(Choice::OfferTen))?;

    let mut weakest_offer = |mut game: Game| {
        while matches!(game.phase(), Phase::Offer { .. }) {
            game.apply(act(&game)?)?;
        }
        let mut weakest = 1.0f32;
        for offer in game.offers() {
            weakest = weakest.min(judge.score(stones, offer)?.winning_chance());
        }
        anyhow::Ok(weakest)
    };
    let offers = with(count) - weakest_offer(soosyrv)?;
    let ten_offers = with(10) - weakest_offer(taraguchi)?;
    Ok([number, colour, offers, ten_or_swap, ten_offers])
}

/// The long searches. Its file has a [`line()`] for each.
struct Judge<'a> {
    args: &'a Args,
    known: HashMap<String, Vec<(Point, Score)>>,
}

impl<'a> Judge<'a> {
    fn open(args: &'a Args) -> Result<Self> {
        let mut known = HashMap::<_, Vec<_>>::new();
        if args.searches.exists() {
            for line in fs::read_to_string(&args.searches)?.lines() {
                let (stones, scores) = line.split_once(':').context("a line has no colon")?;
                for word in scores.split_whitespace() {
                    let (point, score) = word.split_once('=').context("a point has no score")?;
                    let scored = (point.parse()?, Score(score.parse()?));
                    known.entry(stones.to_owned()).or_default().push(scored);
                }
            }
        }
        Ok(Self { args, known })
    }

    /// The best fifth moves, best first.
    fn best(&mut self, stones: &[Point]) -> Result<Vec<(Point, Score)>> {
        if !self.known.contains_key(&names(stones)) {
            let game = reach(Opening::None, stones)?;
            let ranked = rank(&game, &distinct_points(&game), RANKED, self.args.nodes);
            self.keep(stones, &ranked)?;
        }
        Ok(self.known[&names(stones)][..RANKED].to_vec())
    }

    /// A move that is not among the best is searched alone, for as long as each of those was.
    fn score(&mut self, stones: &[Point], point: Point) -> Result<Score> {
        let game = reach(Opening::None, stones)?;
        let twins = twins(game.board(), point);
        let known = &self.known[&names(stones)];
        if let Some(&(_, score)) = known.iter().find(|(known, _)| twins.contains(known)) {
            return Ok(score);
        }
        let ranked = rank(&game, &[point], 1, self.args.nodes / RANKED as u64);
        self.keep(stones, &ranked)?;
        Ok(ranked.first().context("an offer was not searched")?.1)
    }

    fn keep(&mut self, stones: &[Point], ranked: &[(Point, Score)]) -> Result<()> {
        let mut options = OpenOptions::new();
        let mut file = options
            .create(true)
            .append(true)
            .open(&self.args.searches)?;
        writeln!(file, "{}", line(&names(stones), ranked))?;
        self.known.entry(names(stones)).or_default().extend(ranked);
        Ok(())
    }
}

fn names(stones: &[Point]) -> String {
    let names: Vec<_> = stones.iter().map(Point::to_string).collect();
    names.join(" ")
}
