//! The search: given a position and limits, the best move that can be found.
//!
//! [`root`] does the iterative deepening, [`alpha_beta`] searches under it, [`moves`] lists and ranks
//! what to try, [`pruning`] says what to skip, and [`tactics`] settles what needs no judgement.
//! The [`history`] corrects the network as the search goes.
//! Extra threads search the same position, split it by [`claims`], share the [`table`], and vote as a [`team`].

mod alpha_beta;
mod claims;
mod eval_cache;
mod history;
mod moves;
mod multi_pv;
mod node;
mod params;
mod pruning;
mod root;
mod so_far;
mod table;
mod tactics;
mod team;
mod time_manager;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(feature = "tools")]
pub(crate) use moves::Danger;
pub(crate) use moves::Moves;
pub(crate) use params::Params;
pub(crate) use table::HashTable;
pub(crate) use tactics::evident_win;

use super::board::{Cell, FastBoard};
use super::net::{Evaluator, Network};
use super::score::{Score, WIN};
use history::History;
use root::Candidate;
use team::Team;

/// The longest line that is followed, fours at its end aside.
const MAX_PLY: usize = 120;
/// Nodes between looks at the clock and the stop flag: well under a millisecond.
const POLL_INTERVAL: u64 = 512;

/// When to stop. With none set, only the stop flag or a decided game ends a search.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limits {
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<u32>,
    /// The hard limit: the search stops at this, even within an iteration.
    pub(crate) deadline: Option<Instant>,
    /// On a game clock, the time for a move of ordinary difficulty. No iteration starts
    /// long after it, or even well before it if the best move has stayed the same.
    pub(crate) soft_limit: Option<Duration>,
    /// Stop when only one move does not lose, though its score is still rough.
    pub(crate) hurry_when_forced: bool,
}

impl Limits {
    /// The limits for the first of so many searches that must all end by the deadline.
    pub(crate) fn share(self, searches: u32) -> Self {
        let now = Instant::now();
        let share = |end: Instant| now + end.saturating_duration_since(now) / searches.max(1);
        Self {
            deadline: self.deadline.map(share),
            ..self
        }
    }
}

/// The result of a search.
#[derive(Clone, Debug, Default)]
pub(crate) struct Found {
    /// The best move and the play expected after it. Empty if no move is allowed.
    pub(crate) line: Vec<Cell>,
    pub(crate) score: Score,
    /// The last iteration that was finished.
    pub(crate) depth: u32,
    /// Moves made on the board, by all threads.
    pub(crate) nodes: u64,
}

/// How to search.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub(crate) network: &'a Network<'a>,
    pub(crate) params: &'a Params,
    pub(crate) limits: Limits,
    pub(crate) threads: usize,
    /// Each move's score gets a random bonus of up to this much, drawn from `seed`.
    pub(crate) noise: u16,
    pub(crate) seed: u64,
    /// The points that the opening allows, if it limits them.
    pub(crate) allowed: Option<&'a [Cell]>,
    pub(crate) stop: &'a AtomicBool,
}

impl<'a> Search<'a> {
    /// The shipped player on one thread, without noise.
    pub(crate) fn new(limits: Limits, stop: &'a AtomicBool) -> Self {
        let network = Network::shipped();
        let params = &Params::TUNED;
        Self {
            network,
            params,
            limits,
            threads: 1,
            noise: 0,
            seed: 0,
            allowed: None,
            stop,
        }
    }

    /// Searches a position in which nobody has five yet.
    pub(crate) fn run(&self, board: &FastBoard, table: &mut HashTable) -> Found {
        if self.allowed.is_none()
            && let Some((cell, plies)) = evident_win(board)
        {
            return Found {
                line: vec![cell],
                score: Score(WIN - plies),
                ..Found::default()
            };
        }
        table.start_new_search();
        let finished = AtomicBool::new(false);
        let team = &Team::new(self.threads);
        let mut main = Worker::new(self, board, table, team, self.stop);
        let candidates = self.candidates(board, &mut main.evaluator, 1);
        if candidates.is_empty() {
            return Found::default();
        }
        thread::scope(|scope| {
            let help = |thread| {
                let candidates = candidates.clone();
                let table = &*table;
                let finished = &finished;
                let work = move || {
                    Worker::new(self, board, table, team, finished)
                        .iterative_deepening(candidates, thread)
                };
                thread::Builder::new().spawn_scoped(scope, work).ok()
            };
            let helpers: Vec<_> = (1..self.threads).filter_map(help).collect();
            let mut results = vec![main.iterative_deepening(candidates.clone(), 0)];
            finished.store(true, Relaxed);
            results.extend(helpers.into_iter().filter_map(|helper| helper.join().ok()));
            team::vote(results)
        })
    }

    /// The legal moves worth searching, likeliest first; if fewer than `least` are, some that lose at once too.
    fn candidates(
        &self,
        board: &FastBoard,
        evaluator: &mut Evaluator,
        least: usize,
    ) -> Vec<Candidate> {
        let mover = board.to_move();
        let is_legal = |&cell: &Cell| {
            !board.is_foul(cell, mover) && self.allowed.is_none_or(|cells| cells.contains(&cell))
        };
        let mut cells: Vec<Cell> = Vec::new();
        for resort in moves::last_resorts(board) {
            let new: Vec<_> = resort
                .into_iter()
                .filter(|cell| is_legal(cell) && !cells.contains(cell))
                .collect();
            cells.extend(new);
            if cells.len() >= least {
                break;
            }
        }
        // Moves that the network cannot tell apart, such as mirror images, fall in a random order.
        let mut random = fastrand::Rng::with_seed(self.seed);
        random.shuffle(&mut cells);
        let mut moves = Moves::from(cells);
        moves.rank(board, evaluator, |_| 0.0);
        let candidate = |(cell, policy_cost)| {
            Candidate::new(cell, policy_cost, random.u16(..=self.noise).into())
        };
        std::iter::from_fn(|| moves.next()).map(candidate).collect()
    }
}

/// One thread's state.
struct Worker<'a> {
    board: FastBoard,
    evaluator: Evaluator<'a>,
    history: History<'a>,
    table: &'a HashTable,
    team: &'a Team,
    params: &'a Params,
    limits: Limits,
    /// Whether unlikely moves at the root are searched too, since more than the best one matters.
    tries_all: bool,
    stop: &'a AtomicBool,
    /// The move list of each ply, kept to reuse its memory.
    moves: Vec<Moves>,
    /// The depth of the iteration in progress.
    iteration: f32,
    nodes: u64,
    next_poll: u64,
    stopped: bool,
}

impl<'a> Worker<'a> {
    fn new(
        search: &Search<'a>,
        board: &FastBoard,
        table: &'a HashTable,
        team: &'a Team,
        stop: &'a AtomicBool,
    ) -> Self {
        Self {
            board: board.clone(),
            evaluator: Evaluator::new(search.network, board.rule()),
            history: History::new(search.params),
            table,
            team,
            params: search.params,
            limits: search.limits,
            tries_all: search.noise > 0,
            stop,
            moves: (0..MAX_PLY).map(|_| Moves::default()).collect(),
            iteration: 0.0,
            nodes: 0,
            next_poll: 0,
            stopped: false,
        }
    }

    fn play(&mut self, cell: Cell) {
        self.nodes += 1;
        self.board.make(cell);
    }

    /// Whether another thread is searching this move.
    fn is_claimed(&self, cell: Cell, depth: f32) -> bool {
        self.team
            .claims
            .is_claimed(self.board.hash_after(cell), depth)
    }

    fn must_stop(&mut self) -> bool {
        if self.nodes >= self.next_poll && !self.stopped {
            let most = self.limits.nodes.unwrap_or(u64::MAX);
            self.next_poll = most.min(self.nodes + POLL_INTERVAL);
            // The first iteration always ends, so that even a hurried move has been looked at.
            self.stopped = self.iteration > 1.0
                && (self.nodes >= most
                    || self.stop.load(Relaxed)
                    || has_passed(self.limits.deadline));
        }
        self.stopped
    }
}

fn has_passed(moment: Option<Instant>) -> bool {
    moment.is_some_and(|moment| Instant::now() >= moment)
}
