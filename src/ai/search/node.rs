//! One call of the search: its window, its depth, and what is expected of it.

use super::moves::Danger;

/// What is expected of a position, which sets how boldly it is pruned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NodeType {
    /// On the principal variation, with a full window.
    Pv,
    /// Some move should reach beta.
    Cut,
    /// No move should.
    All,
}

/// One call of the search.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) depth: f32,
    pub(super) ply: usize,
    pub(super) kind: NodeType,
}

impl Node {
    /// The position after a move, with the same window seen from the other side.
    pub(super) fn child(self, depth: f32) -> Self {
        let kind = match self.kind {
            NodeType::Pv => NodeType::Pv,
            NodeType::Cut => NodeType::All,
            NodeType::All => NodeType::Cut,
        };
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
            kind,
        }
    }

    /// The position after a move, with a null window: it asks only whether the move beats alpha.
    pub(super) fn null_window_child(self, depth: f32) -> Self {
        Self {
            alpha: -self.alpha - 1,
            kind: NodeType::Cut,
            ..self.child(depth)
        }
    }
}

/// What is known of a position before any of its moves is tried.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub(super) danger: Danger,
    /// `None` against a four: the answer is forced, and the network is not trained to judge it.
    pub(super) static_eval: Option<i32>,
}
