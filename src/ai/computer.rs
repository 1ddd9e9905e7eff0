//! The computer's state between searches, and its analysis of a game's position.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::analysis::{Analysis, Limit};
use super::board::{Cell, FastBoard};
use super::net::{Evaluator, Network};
use super::search::{HashTable, Limits, Search};
use crate::engine::{Action, Color, Game, Point, Rule, Rules, Size, Stage};

/// Nodes a second that most machines manage. It sizes the hash table, and stands in
/// for the clock when games must repeat.
const NOMINAL_SPEED: f64 = 1_000_000.0;
const TABLE_BYTES_PER_NODE: u64 = 32;
const SMALLEST_TABLE: usize = 1 << 16;
const LARGEST_TABLE: usize = 32 << 20;
/// What the process needs besides the hash table.
const OTHER_MEMORY: usize = 24 << 20;
/// The stones, the moves that may follow them, and how many of those are wanted.
pub(super) type Ranking = (Vec<(Point, Color)>, Vec<Point>, usize);

/// The last ranking of Renju's fifth moves. The choice of colour and each offer are separate actions,
/// and all rest on this one search, so the moves that are offered are those that were counted on.
pub(super) struct Fifths {
    pub(super) question: (Rules, Ranking, Option<u64>),
    pub(super) ranked: Vec<Analysis>,
}

/// The computer player. It remembers its searches, and allocates nothing before the first.
pub(crate) struct Computer {
    table: Option<(Size, Rule, HashTable)>,
    largest_table: usize,
    /// Limits on each action, besides those of its level and time.
    pub(crate) most_nodes: Option<u64>,
    pub(crate) most_depth: Option<u32>,
    /// Whether the top level, like the others, always answers a seed and position in the same way,
    /// if the machine keeps up. It then counts nodes for seconds and uses one thread.
    pub(crate) is_repeatable: bool,
    /// Whether six or more in a row win in Caro, as they do in one of Gomocup's rules.
    overlines_win: bool,
    pub(super) last: Option<Analysis>,
    pub(super) fifths: Option<Fifths>,
}

impl Default for Computer {
    fn default() -> Self {
        Self::new()
    }
}

impl Computer {
    pub(crate) const fn new() -> Self {
        Self {
            table: None,
            largest_table: LARGEST_TABLE,
            most_nodes: None,
            most_depth: None,
            is_repeatable: false,
            overlines_win: false,
            last: None,
            fifths: None,
        }
    }

    pub(crate) fn repeatable() -> Self {
        Self {
            is_repeatable: true,
            ..Self::new()
        }
    }

    /// Keeps the whole process within so many bytes, as far as a smaller table can.
    pub(crate) fn limit_memory(&mut self, bytes: usize) {
        self.largest_table = bytes
            .saturating_sub(OTHER_MEMORY)
            .clamp(SMALLEST_TABLE, LARGEST_TABLE);
    }

    /// Drops what earlier searches found.
    pub(crate) fn forget(&mut self) {
        self.table = None;
    }

    /// Says whether six or more in a row win in the games of Caro that follow.
    pub(crate) fn let_overlines_win(&mut self, overlines_win: bool) {
        if self.overlines_win != overlines_win {
            self.overlines_win = overlines_win;
            self.forget();
        }
    }

    /// Whether the game is played by its own rule, which is all that the solver knows.
    pub(super) fn keeps_rule(&self, game: &Game) -> bool {
        !(self.overlines_win && game.rules().rule() == Rule::Caro)
    }

    /// The game's position, with its moves in order. `None` if the game is over.
    pub(super) fn position(&self, game: &Game) -> Option<FastBoard> {
        if game.outcome().is_some() {
            return None;
        }
        let rules = game.rules();
        let mut board = if self.keeps_rule(game) {
            FastBoard::empty(rules.size(), rules.rule())
        } else {
            FastBoard::caro_with_overlines(rules.size())
        };
        let played = game
            .moves()
            .filter_map(|played| Some((played.point?, played.color)));
        for (point, color) in game.rewound(0).board().stones().chain(played) {
            board.set_to_move(color);
            board.make(point.into());
        }
        board.set_to_move(game.next_color());
        Some(board)
    }

    /// Makes room for searches of so many nodes, so that small ones before them are not forgotten.
    pub(crate) fn reserve(&mut self, rules: Rules, nodes: u64) {
        self.table(rules, nodes, false);
    }

    /// Builds a rule's tables now rather than during the first move.
    pub(crate) fn prepare(rule: Rule) {
        Evaluator::new(Network::shipped(), rule);
    }

    /// The search behind the last action, if it was a searched move.
    pub(crate) fn last_search(&self) -> Option<&Analysis> {
        self.last.as_ref()
    }

    /// Searches at full strength on one thread. While a choice is awaited, it is the next stone's move.
    pub(crate) fn analyse(&mut self, game: &Game, limit: Limit, stop: &AtomicBool) -> Analysis {
        let limits = Limits::from(limit);
        let Some(board) = self.position(game) else {
            return Analysis::default();
        };
        let allowed = if game.board().stone_count() == 0 {
            Some(vec![game.rules().size().centre().into()])
        } else {
            allowed_cells(game, &board)
        };
        let table = self.table(game.rules(), expected_nodes(limits, 1), false);
        Search {
            allowed: allowed.as_deref(),
            ..Search::new(limits, stop)
        }
        .run(&board, table)
        .into()
    }

    pub(super) fn capped(&self, limits: Limits, threads: usize) -> Limits {
        let share = self.most_nodes.map(|nodes| nodes / threads.max(1) as u64);
        Limits {
            nodes: limits.nodes.into_iter().chain(share).min(),
            depth: self.most_depth,
            ..limits
        }
    }

    /// The table for a search of so many nodes: the last one if it will do, and is not to be forgotten.
    pub(super) fn table(&mut self, rules: Rules, nodes: u64, forget: bool) -> &mut HashTable {
        let wanted = nodes
            .saturating_mul(TABLE_BYTES_PER_NODE)
            .min(LARGEST_TABLE as u64) as usize;
        let bytes = wanted
            .next_power_of_two()
            .clamp(SMALLEST_TABLE, self.largest_table);
        let will_do = |(size, rule, table): &(Size, Rule, HashTable)| {
            let fits = (bytes / 2..=self.largest_table).contains(&table.bytes());
            !forget && fits && (*size, *rule) == (rules.size(), rules.rule())
        };
        // The old table goes before the new one comes, so that the two are never held at once.
        self.table = self.table.take().filter(will_do);
        &mut self
            .table
            .get_or_insert_with(|| (rules.size(), rules.rule(), HashTable::new(bytes)))
            .2
    }
}

/// The points that an opening allows, while it has a say.
pub(super) fn allowed_cells(game: &Game, board: &FastBoard) -> Option<Vec<Cell>> {
    let legal = || board.empty_cells().filter(|&cell| is_legal(game, cell));
    matches!(game.stage(), Some(Stage::Pro(_))).then(|| legal().collect())
}

pub(super) fn is_legal(game: &Game, cell: Cell) -> bool {
    cell.point()
        .is_some_and(|point| game.check(Action::Place(point)).is_ok())
}

pub(super) fn nodes_in(time: Duration) -> u64 {
    (time.as_secs_f64() * NOMINAL_SPEED) as u64
}

pub(super) fn expected_nodes(limits: Limits, threads: usize) -> u64 {
    let timed = limits
        .deadline
        .map(|end| nodes_in(end.saturating_duration_since(Instant::now())));
    limits
        .nodes
        .or(timed)
        .map_or(u64::MAX, |nodes| nodes.saturating_mul(threads as u64))
}
