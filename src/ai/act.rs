//! The computer as an opponent: a game in, an action out.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::analysis::{Limit, from_now};
use super::board::{Cell, FastBoard};
use super::clock::TimeLeft;
use super::computer::{Computer, allowed_cells, expected_nodes, is_legal, nodes_in};
use super::glance::Eye;
use super::level::{Level, Skill};
use super::opening::{awaits_decision, weighs_fifths};
use super::proved_win::proved_win;
use super::search::{Limits, Search};
use crate::engine::{Action, Game};

/// Each thread has its own board and move lists, so this bounds memory too.
pub(crate) const MOST_THREADS: usize = 32;

/// The top level varies its first moves by this much, about 2%, and no later ones.
const OPENING_NOISE: u16 = 16;
const OPENING_STONES: usize = 4;
/// The levels that do not search their moves still search an opening's decisions.
const GLANCE_NODES: u64 = 200;
/// A decision weighs many positions, so it has the nodes of this many moves.
const MOVES_A_DECISION: u64 = 16;
/// Many of Renju's fifth moves look playable until a long search refutes them.
const MOVES_FOR_FIFTHS: u64 = 50;

/// How to play one action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Request {
    pub(crate) level: Level,
    /// The top level's time for a move, and a cap on the others'.
    pub(crate) think: Duration,
    pub(crate) clock: Option<TimeLeft>,
    /// Used by the top level only.
    pub(crate) threads: usize,
    /// Mixed with the position, so one seed serves for a whole game.
    pub(crate) seed: u64,
}

impl Request {
    /// The action's time. On a clock, only a hard move at the top level takes longer.
    pub(crate) fn time(&self) -> Duration {
        self.clock
            .map_or(self.think, |clock| clock.share().min(self.think))
    }

    /// An easy move is played early. On a clock, a hard one may then take longer.
    fn for_a_move(&self, limits: Limits) -> Limits {
        let clock = self
            .clock
            .filter(|clock| limits.nodes.is_none() && clock.share() < self.think);
        let overtime = clock.map_or(Duration::ZERO, |clock| {
            clock.most().min(self.think) - clock.share()
        });
        Limits {
            deadline: limits.deadline.and_then(|end| end.checked_add(overtime)),
            soft_limit: clock.map(TimeLeft::share),
            hurry_when_forced: true,
            ..limits
        }
    }
}

impl Computer {
    /// A legal action for whoever is to act; `None` only if the game is over.
    /// Raising `stop` gets the best so far at once.
    pub(crate) fn act(
        &mut self,
        game: &Game,
        request: &Request,
        stop: &AtomicBool,
    ) -> Option<Action> {
        self.act_with(game, request, |seed| request.level.skill(seed), stop)
    }

    /// The same with a skill that need not be any level's. It is chosen from the position's seed.
    pub(crate) fn act_with(
        &mut self,
        game: &Game,
        request: &Request,
        skill: impl FnOnce(u64) -> Skill,
        stop: &AtomicBool,
    ) -> Option<Action> {
        self.last = None;
        let board = self.position(game)?;
        let seed = fastrand::Rng::with_seed(request.seed).u64(..) ^ board.hash();
        let skill = skill(seed);
        let limits = self.limits(request, skill);
        let search = Search {
            seed,
            ..self.search(request, skill, limits, &board, stop)
        };
        if awaits_decision(game) {
            if limits.nodes.is_some() {
                self.forget();
            }
            let moves = if matches!(skill, Skill::Full) {
                1
            } else if weighs_fifths(game) {
                MOVES_FOR_FIFTHS
            } else {
                MOVES_A_DECISION
            };
            let limit = Limit {
                nodes: limits.nodes.map(|nodes| nodes * moves),
                time: Some(request.time()),
            };
            return self
                .decide(game, limit, seed, stop)
                .map(|decision| decision.action);
        }
        // A search that is limited by nodes starts from an empty table, so that it repeats exactly.
        let forgets = limits.nodes.is_some();
        let limits = search.limits;
        let asks_solver = matches!(skill, Skill::Full) && self.keeps_rule(game);
        let table = self.table(
            game.rules(),
            expected_nodes(limits, search.threads),
            forgets,
        );
        let allowed = allowed_cells(game, &board);
        let cell = if game.board().stone_count() == 0 {
            Some(game.rules().size().centre().into())
        } else if let Skill::Glance(eye) = skill {
            glance(eye, game, search.seed, &board)
        } else if asks_solver
            && let Some(win) = proved_win(game, &board, &search, table, request.time())
        {
            self.last.insert(win).best.map(Cell::from)
        } else {
            let found = Search {
                limits: request.for_a_move(limits),
                allowed: allowed.as_deref(),
                ..search
            }
            .run(&board, table);
            self.last.insert(found.into()).best.map(Cell::from)
        };
        Some(
            cell.and_then(Cell::point)
                .map_or(Action::Pass, Action::Place),
        )
    }

    fn limits(&self, request: &Request, skill: Skill) -> Limits {
        let nodes = match skill {
            Skill::Glance(_) => Some(GLANCE_NODES),
            Skill::Search { nodes, .. } => Some(nodes),
            Skill::Full => self.is_repeatable.then(|| nodes_in(request.think)),
        };
        Limits {
            nodes,
            deadline: from_now(request.time()),
            ..Limits::default()
        }
    }

    fn search<'a>(
        &self,
        request: &Request,
        skill: Skill,
        limits: Limits,
        board: &FastBoard,
        stop: &'a AtomicBool,
    ) -> Search<'a> {
        let noise = match skill {
            Skill::Search { noise, .. } => noise,
            _ if board.height() <= OPENING_STONES => OPENING_NOISE,
            _ => 0,
        };
        let threads = if limits.nodes.is_some() {
            1
        } else {
            request.threads.min(MOST_THREADS)
        };
        Search {
            threads,
            noise,
            ..Search::new(self.capped(limits, threads), stop)
        }
    }
}

/// The most appealing of the legal points that are at most two from a stone, or failing
/// that of the nearest ones.
fn glance(eye: Eye, game: &Game, seed: u64, board: &FastBoard) -> Option<Cell> {
    let stones: Vec<_> = game
        .board()
        .stones()
        .map(|(point, _)| Cell::from(point))
        .collect();
    let remoteness = |cell: Cell| {
        stones
            .iter()
            .map(|&stone| cell.distance(stone).max(2))
            .min()
    };
    let mut cells: Vec<_> = board
        .empty_cells()
        .filter(|&cell| is_legal(game, cell))
        .collect();
    let nearest = cells.iter().map(|&cell| remoteness(cell)).min()?;
    cells.retain(|&cell| remoteness(cell) == nearest);
    eye.choose(board, &cells, seed)
}
