//! What makes the search selective: the positions and moves that it skips, and the depth that each
//! of the others gets. The numbers are in [`params`](super::params).

use super::Worker;
use super::moves::{Danger, log};
use super::node::{Node, NodeType, Outlook};
use super::so_far::BestSoFar;
use super::table::{Bound, Entry};
use crate::ai::board::{Cell, Threat};
use crate::ai::score::DECIDED;

/// More threats than this widen the razoring margin no further.
const MOST_ATTACKS: usize = 6;
/// A larger lead over alpha, in hundreds of points, moves the limit on policy cost no further.
const LARGEST_LEAD: f32 = 3.0;
/// How much shallower than the node a table entry may be, and its move still be tested as singular.
const STALEST_SINGULAR: f32 = 3.0;

impl Worker<'_> {
    /// The depth at which the search ends. It goes on while a threat awaits its answer.
    pub(super) fn horizon(&self, danger: Danger) -> f32 {
        match danger {
            Danger::None => 0.0,
            Danger::Three => -self.params.three_extension,
            Danger::Four => f32::MIN,
        }
    }

    /// Futility pruning and razoring: a score for a position that is so far
    /// outside the window that its moves need not be searched.
    #[inline]
    pub(super) fn prune_node(
        &mut self,
        node: Node,
        outlook: Outlook,
        entry: Option<Entry>,
    ) -> Option<i32> {
        let static_eval = outlook.static_eval?;
        if node.kind == NodeType::Pv || node.beta.abs() >= DECIDED {
            return None;
        }
        let estimate = entry
            .filter(|entry| entry.settles(static_eval) && entry.score.abs() < DECIDED)
            .map_or(static_eval, |entry| entry.score);
        let lead = (estimate - node.beta) as f32;
        if lead >= self.futility_margin(node.depth, outlook.danger) {
            return Some(estimate);
        }
        let is_hopeless = -lead >= self.razor_margin(node.depth);
        is_hopeless.then(|| self.win_by_fours(node.ply).unwrap_or(estimate))
    }

    fn futility_margin(&self, depth: f32, danger: Danger) -> f32 {
        let params = self.params;
        let margin = params.futility_base + params.futility_slope * depth;
        match danger {
            Danger::Three => margin + params.futility_threatened,
            _ => margin,
        }
    }

    /// A mover with many threats to hand is more likely to have a win that the network misses.
    fn razor_margin(&self, depth: f32) -> f32 {
        let params = self.params;
        let count = |threat| self.board.count(self.board.to_move(), threat);
        let attacks = (count(Threat::Four) + count(Threat::OpenThree) / 2).min(MOST_ATTACKS);
        params.razor_base + params.razor_slope * depth + params.razor_attack * attacks as f32
    }

    /// A cutoff's score, brought nearer to beta. The first move to pass beta is often one that was
    /// judged too well, and the more so the shallower its search was.
    pub(super) fn doubted_cutoff(&self, node: Node, score: i32) -> i32 {
        if score.abs() >= DECIDED || node.beta.abs() >= DECIDED {
            return score;
        }
        let doubt = self.params.cutoff_doubt / (1.0 + node.depth.max(0.0));
        score - (doubt * (score - node.beta) as f32) as i32
    }

    /// Late move pruning, by move count and by policy cost. It waits for a move that does not lose,
    /// so a loss is only ever reported after every defence. It looks further for a good move where
    /// the static evaluation says that there should be one.
    #[inline]
    pub(super) fn prunes_late_move(
        &self,
        so_far: &BestSoFar,
        outlook: Outlook,
        deferred: usize,
        policy_cost: f32,
    ) -> bool {
        let params = self.params;
        let Node { depth, alpha, .. } = so_far.node;
        let lead = outlook.static_eval.map_or(0, |score| score - alpha) as f32 / 100.0;
        let highest_cost = params.policy_cost_base
            + params.policy_cost_slope * depth
            + params.policy_cost_lead * lead.clamp(-LARGEST_LEAD, LARGEST_LEAD);
        let most_moves = params.count_base + params.count_slope * depth;
        so_far.score > -DECIDED
            && ((so_far.tried + deferred) as f32 >= most_moves || policy_cost > highest_cost)
    }

    /// The depth that a move uses up. Forced replies use little, so threats are followed far.
    #[inline]
    pub(super) fn depth_cost(&self, cell: Cell, danger: Danger) -> f32 {
        match (danger, self.board.threat(cell, self.board.to_move())) {
            (Danger::Four, _) => 0.0,
            (_, threat) if threat >= Threat::Four => self.params.four_cost,
            (Danger::Three, _) => self.params.three_reply_cost,
            (_, Threat::None) => 1.0,
            _ => self.params.three_cost,
        }
    }

    /// The search of the other moves that tells whether the table's move is singular, which is to say
    /// far better than all of them. `None` if the test is not worth making.
    #[inline]
    pub(super) fn singular_test(&self, node: Node, danger: Danger, entry: Entry) -> Option<Node> {
        let is_trusted = entry.bound != Bound::Upper
            && entry.depth >= node.depth - STALEST_SINGULAR
            && entry.score.abs() < DECIDED;
        // Extensions must not feed on each other for ever.
        let is_near_root = (node.ply as f32) < 2.0 * self.iteration;
        let is_due = node.depth >= self.params.singular_depth && danger != Danger::Four;
        let beta = entry.score - self.params.singular_margin as i32;
        (is_due && is_trusted && is_near_root).then_some(Node {
            alpha: beta - 1,
            beta,
            depth: node.depth / 2.0,
            ply: node.ply,
            kind: NodeType::All,
        })
    }

    /// Late move reduction: the plies to take off, which grow with the policy cost.
    #[inline]
    pub(super) fn reduction(&self, node: Node, danger: Danger, policy_cost: f32) -> f32 {
        let params = self.params;
        let slope = params.reduction_policy + params.reduction_depth * log(node.depth.max(1.0));
        let by_kind = match node.kind {
            NodeType::Pv => -params.reduction_pv,
            NodeType::Cut => params.reduction_cut,
            NodeType::All => 0.0,
        };
        let by_danger = match danger {
            Danger::Three => params.reduction_threatened,
            _ => 0.0,
        };
        (params.reduction_base + slope * policy_cost + by_kind + by_danger).max(0.0)
    }
}
