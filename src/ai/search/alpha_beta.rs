//! Alpha-beta below the root: a principal variation search that spends its
//! depth where the network expects the best move to be.

use std::ops::ControlFlow;

use super::moves::Danger;
use super::node::{Node, NodeType, Outlook};
use super::so_far::BestSoFar;
use super::table::{Bound, Entry};
use super::{MAX_PLY, Worker};
use crate::ai::board::Cell;
use crate::ai::score::{DECIDED, SCALE, WIN};

/// The static evaluation is clamped to this, so that it is never taken for a win.
const MAX_STATIC_EVAL: f32 = 4_000.0;

impl Worker<'_> {
    /// The score of the position, or a bound on it if that is outside the window.
    /// After the search has been stopped the result means nothing.
    fn search(&mut self, node: Node) -> i32 {
        if let Some(score) = self.decided_score(node.ply) {
            return score;
        }
        // With no evident win, five is at least five plies away.
        let fastest_win = WIN - node.ply as i32 - 3;
        if node.alpha >= fastest_win || self.must_stop() {
            return node.alpha;
        }
        let danger = Danger::of(&self.board);
        if node.ply >= MAX_PLY || node.depth <= self.horizon(danger) {
            return self.leaf(node);
        }
        let entry = self.table.get(self.board.hash(), node.ply);
        if node.kind != NodeType::Pv
            && let Some(entry) = entry
            && entry.settles(node.beta)
            && (entry.depth + self.params.table_slack >= node.depth || is_final(entry))
        {
            return entry.score;
        }
        let static_eval = (danger != Danger::Four).then(|| self.static_eval());
        let outlook = Outlook {
            danger,
            static_eval,
        };
        if let Some(score) = self.prune_node(node, outlook, entry) {
            return score;
        }
        let mut so_far = self.try_moves(node, outlook, entry);
        if so_far.is_cut_off() && danger != Danger::Four {
            so_far.score = self.doubted_cutoff(node, so_far.score);
        }
        if !self.stopped {
            self.store_result(&so_far, node.depth, static_eval);
        }
        so_far.score
    }

    /// Stores a result in the table, and updates the histories unless the move was forced by a four.
    fn store_result(&mut self, so_far: &BestSoFar, depth: f32, static_eval: Option<i32>) {
        let board = &self.board;
        let entry = so_far.entry(depth);
        self.table.put(board.hash(), so_far.node.ply, entry);
        let Some(static_eval) = static_eval else {
            return;
        };
        if let Some(best) = entry.best {
            self.history
                .update_moves(board, best, so_far.first_moves(), depth);
        }
        if entry.settles(static_eval) {
            self.history
                .update_correction(board, entry.score - static_eval, depth);
        }
    }

    /// The network's value for the side to move, adjusted by the correction history.
    pub(super) fn static_eval(&mut self) -> i32 {
        let evaluate = || self.evaluator.value(&self.board);
        let score = self
            .table
            .eval_cache
            .get_or_insert_with(self.board.hash(), evaluate)
            * SCALE;
        (score + self.history.correction(&self.board)).clamp(-MAX_STATIC_EVAL, MAX_STATIC_EVAL)
            as i32
    }

    /// Quiescence: the mover stands pat on the static evaluation, or wins by fours (VCF).
    fn leaf(&mut self, node: Node) -> i32 {
        let static_eval = self.static_eval();
        if static_eval >= node.beta || node.ply >= MAX_PLY {
            return static_eval;
        }
        self.win_by_fours(node.ply).unwrap_or(static_eval)
    }

    /// The table's move first, as it often saves ranking the rest.
    fn try_moves(&mut self, node: Node, outlook: Outlook, entry: Option<Entry>) -> BestSoFar {
        let danger = outlook.danger;
        let mover = self.board.to_move();
        let is_legal = |&cell: &Cell| self.board.is_empty(cell) && !self.board.is_foul(cell, mover);
        let known = entry.and_then(|entry| entry.best).filter(is_legal);
        // Before any move, the position counts as lost to the threat on the board.
        let plies = if danger == Danger::Four { 2 } else { 4 };
        let mut so_far = BestSoFar::new(node, -WIN + node.ply as i32 + plies);
        if let Some(cell) = known {
            let mut cost = self.depth_cost(cell, danger);
            if let Some(test) = entry.and_then(|entry| self.singular_test(node, danger, entry)) {
                let mut others = BestSoFar::new(test, so_far.score);
                self.try_ranked_moves(&mut others, outlook, known);
                if !others.is_cut_off() {
                    cost = (cost - self.params.singular_extension).max(0.0);
                } else if test.beta >= node.beta && node.kind != NodeType::Pv {
                    // Multi-cut: two moves are likely to reach beta, so neither needs a full search.
                    so_far.record(cell, test.beta);
                    return so_far;
                }
            }
            let score = self.search_first(cell, node, node.depth - cost);
            so_far.record(cell, score);
        }
        if !so_far.is_cut_off() {
            self.try_ranked_moves(&mut so_far, outlook, known);
        }
        if so_far.tried == 0 && danger == Danger::None {
            // Only fouls are left, so Black passes on a board that is all but full.
            so_far.score = 0;
        }
        so_far
    }

    fn try_ranked_moves(&mut self, so_far: &mut BestSoFar, outlook: Outlook, skip: Option<Cell>) {
        let danger = outlook.danger;
        let ply = so_far.node.ply;
        if danger == Danger::None && so_far.node.depth < self.params.close_depth {
            self.moves[ply].generate_close(&self.board);
        } else {
            self.moves[ply].generate(&self.board, danger);
        }
        if danger == Danger::None {
            self.moves[ply].keep_answers_to_four_three(&self.board);
        }
        let bonus = |cell| self.history.bonus(&self.board, cell);
        self.moves[ply].rank(&self.board, &mut self.evaluator, bonus);
        let mut deferred = Vec::new();
        while let Some((cell, policy_cost)) = self.moves[ply].next() {
            if Some(cell) == skip || self.board.is_foul(cell, self.board.to_move()) {
                continue;
            }
            if self.prunes_late_move(so_far, outlook, deferred.len(), policy_cost) {
                break;
            }
            if so_far.tried > 0 && self.is_claimed(cell, so_far.node.depth) {
                deferred.push((cell, policy_cost));
            } else if self.try_move(so_far, danger, cell, policy_cost).is_break() {
                return;
            }
        }
        for (cell, policy_cost) in deferred {
            if self.try_move(so_far, danger, cell, policy_cost).is_break() {
                return;
            }
        }
    }

    /// Breaks if no more moves need be tried.
    fn try_move(
        &mut self,
        so_far: &mut BestSoFar,
        danger: Danger,
        cell: Cell,
        policy_cost: f32,
    ) -> ControlFlow<()> {
        let node = so_far.node;
        let depth = node.depth - self.depth_cost(cell, danger);
        let score = match so_far.tried {
            0 => self.search_first(cell, node, depth),
            _ => self.search_later(cell, node, depth, self.reduction(node, danger, policy_cost)),
        };
        so_far.record(cell, score);
        if so_far.is_cut_off() || self.stopped {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// The first move gets the full depth and window.
    pub(super) fn search_first(&mut self, cell: Cell, node: Node, depth: f32) -> i32 {
        self.table.prefetch(self.board.hash_after(cell));
        self.play(cell);
        let score = -self.search(node.child(depth));
        self.board.unmake();
        score
    }

    /// A later move is expected to fail low, so it gets a reduced depth and a null window. If it
    /// beats alpha, it is searched again at full depth, and then with the full window.
    pub(super) fn search_later(
        &mut self,
        cell: Cell,
        node: Node,
        depth: f32,
        reduction: f32,
    ) -> i32 {
        let reduced = depth - reduction;
        let hash = self.board.hash_after(cell);
        let _claim = self.team.claims.claim(hash, node.depth);
        self.table.prefetch(hash);
        self.play(cell);
        let mut score = -self.search(node.null_window_child(reduced));
        if score > node.alpha && score < DECIDED && reduced < depth && depth > 0.0 {
            score = -self.search(node.null_window_child(depth));
        }
        if score > node.alpha && score < node.beta {
            score = -self.search(node.child(depth));
        }
        self.board.unmake();
        score
    }
}

/// Whether the entry is a win or loss, which no deeper search would overturn.
fn is_final(entry: Entry) -> bool {
    match entry.bound {
        Bound::Lower => entry.score >= DECIDED,
        Bound::Upper => entry.score <= -DECIDED,
        Bound::Exact => entry.score.abs() >= DECIDED,
    }
}
