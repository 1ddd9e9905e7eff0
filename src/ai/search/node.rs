//! One call of the search: its window, its depth, and what is expected of it.

/// What is expected of a position, which sets how boldly it is pruned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// On the main line, with an open window.
    Main,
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
    pub(super) kind: Kind,
}

impl Node {
    /// The position after a move, with the same window seen from the other side.
    pub(super) fn child(self, depth: f32) -> Self {
        let kind = match self.kind {
            Kind::Main => Kind::Main,
            Kind::Cut => Kind::All,
            Kind::All => Kind::Cut,
        };
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
            kind,
        }
    }

    /// The position after a move, asking only whether the move beats alpha.
    pub(super) fn scout(self, depth: f32) -> Self {
        Self {
            alpha: -self.alpha - 1,
            kind: Kind::Cut,
            ..self.child(depth)
        }
    }
}
