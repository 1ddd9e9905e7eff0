//! A study and the game that belongs to it: one that was played on from it, or that it was opened on.

use super::Study;
use crate::app::{Context, Next};
use crate::engine::{Game, Move};
use crate::record::{NodeId, to_sgf};
use crate::session::Session;
use crate::settings::{Setup, Side};
use crate::study::Document;
use crate::text::names;

/// The game's moves when the two last met, and where they are in the tree.
pub(super) struct Tie {
    table: u64,
    moves: Vec<Move>,
    /// The node before the first move, and then the node of each.
    nodes: Vec<NodeId>,
    /// Whether the game came from the study, which then waits for it even if it has no changes.
    is_played_on: bool,
}

impl Study {
    pub(in crate::app) fn of_session(session: &Session, cx: &mut Context) -> Option<Self> {
        let table = session.table();
        let record = table.record(names(&table.players, cx.lang()));
        let mut study = Self::new(Document::of_sgf(&to_sgf(&record))?, cx);
        study.is_linked = !session.link().is_local();
        study.may_use_files &= session.link().guest().is_none();
        study.own_colors = table.own_colors();
        study.tie_to(table.id, false);
        Some(study)
    }

    /// Leaves for a new game from the position on show, in which the keyboard has the side to move.
    pub(super) fn play_on(&self, against_computer: bool, cx: &Context) -> Next {
        let Some(game) = self.playable() else {
            return Next::Stay;
        };
        let side = game.seat_to_act().map(Side::against);
        let setup = Setup {
            clock: None,
            computer: side.filter(|_| against_computer),
            brain: None,
            ..cx.settings.setup.clone()
        };
        Next::PlayOn(Box::new(game), setup)
    }

    /// The position on show is that of the game at this table.
    pub(in crate::app) fn tie_to(&mut self, table: u64, is_played_on: bool) {
        let moves: Vec<_> = self.shown.moves().collect();
        let nodes = self.line.move_nodes(self.line.at(), moves.len());
        self.tie = Some(Tie {
            table,
            moves,
            nodes,
            is_played_on,
        });
    }

    /// Whether it should wait for the player to come back from this table.
    pub(in crate::app) fn waits_for(&self, table: u64) -> bool {
        self.tie.as_ref().is_some_and(|tie| {
            tie.table == table && (tie.is_played_on || self.document.revision() > 0)
        })
    }

    /// Adds the moves that have been played since, and shows the game's position.
    pub(in crate::app) fn catch_up(&mut self, game: &Game) {
        let Some(tie) = self.tie.take() else { return };
        let same = tie
            .moves
            .iter()
            .zip(game.moves())
            .take_while(|(old, new)| *old == new)
            .count();
        if let Some(shared) = tie
            .nodes
            .iter()
            .take(same + 1)
            .rposition(|&node| self.tree().contains(node))
        {
            self.add_line(tie.nodes[shared], game.moves().skip(shared));
            self.tie_to(tie.table, tie.is_played_on);
        }
    }
}
