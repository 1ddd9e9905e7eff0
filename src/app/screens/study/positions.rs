//! Follows moves by the positions that they make, so that a mirrored or transposed line finds what
//! the tree has. A move that it does not have is only browsed, until an edit keeps it.

use super::{Pane, Study};
use crate::app::commands::Command;
use crate::app::context::Context;
use crate::app::screens::Next;
use crate::engine::{Game, Move};
use crate::record::{NodeId, Record};
use crate::study::{Document, Orientation};
use crate::text::Studying;

impl Study {
    pub(super) fn visit_turned(&mut self, (node, orientation): (NodeId, Orientation)) {
        self.orientation = orientation;
        self.visit(node);
    }

    /// Shows the tree as its file has it.
    pub(super) fn turn_upright(&mut self) {
        let back = self.orientation.inverse();
        self.cursor = self.cursor.map(|point| back.point(point));
        self.orientation = self.orientation.then(back);
        self.refresh();
    }

    /// Shows the same place again, after a change.
    pub(super) fn refresh(&mut self) {
        self.show(self.branch.at());
    }

    /// Goes on by a legal move of the board on show.
    fn follow(&mut self, step: Move) {
        if let Some(view) = self.known.after(step) {
            return self.visit_turned(view);
        }
        let (node, mut orientation) = self.known.home.unwrap_or((self.node(), self.orientation));
        // Where the turn makes no difference, the file gets the very point that was played.
        if node == self.node() && orientation.inverse().game(&self.shown) == self.shown {
            orientation = orientation.then(orientation.inverse());
        }
        let added = self.document.browse(node, orientation.inverse().step(step));
        self.visit_turned((added, orientation));
    }

    pub(super) fn follow_from_start(&mut self, moves: impl Iterator<Item = Move>) {
        self.visit(self.tree().root());
        self.turn_upright();
        for step in moves {
            self.follow(step);
        }
    }

    /// Plays a move, which is an edit unless it leads to a position that the tree has.
    pub(super) fn make_move(&mut self, step: Move, cx: &mut Context) {
        let (from, was_upright) = (self.node(), self.orientation.is_upright());
        self.follow(step);
        if self.is_browsing() && self.known.is_shared {
            // At the end of new moves it is kept, or they would lead nowhere.
            if self.document.editor().is_original(from) {
                let how = cx.how_to_run(Command::AddLine);
                return cx.tell(&Studying::TransposedUnkept { how });
            }
            cx.tell(&Studying::Transposed);
        } else if was_upright && !self.orientation.is_upright() {
            cx.tell(&Studying::NowTurned);
        }
        self.keep_browsed();
    }

    /// Looks at one more move of the explorer.
    pub(super) fn browse_move(&mut self, step: Move, cx: &mut Context) -> Next {
        if self.playable().is_none() {
            cx.warn(&Studying::AfterFault);
            return Next::Stay;
        }
        self.browse_with(cx, |study| study.follow(step))
    }

    /// Looks at a game's moves. One that starts elsewhere than the tree gets a board of its own.
    pub(super) fn browse_line(&mut self, game: &Game, cx: &mut Context) -> Next {
        let start = self.tree().replay(self.tree().root()).0;
        if *game == self.shown {
            Next::Stay
        } else if start.board() == game.rewound(0).board() {
            self.browse_with(cx, |study| study.follow_from_start(game.moves()))
        } else {
            Next::Open(self.apart(game, cx).into())
        }
    }

    /// A file of many games is browsed on another board, since a line belongs to none of them.
    fn browse_with(&mut self, cx: &mut Context, browse: impl FnOnce(&mut Self)) -> Next {
        if self.document.games().games().len() == 1 {
            browse(self);
            return Next::Stay;
        }
        let mut study = self.apart(&self.shown, cx);
        browse(&mut study);
        Next::Open(study.into())
    }

    /// A board with no file, on which a game's moves are being browsed with this one's explorer.
    pub(super) fn apart(&self, game: &Game, cx: &mut Context) -> Self {
        let start = Record::new(game.rewound(0).without_opening());
        let mut study = Self::new(Document::of_record(&start), cx);
        study.cursor = None;
        study.follow_from_start(game.moves());
        if let Pane::Explorer(explorer) = &self.pane {
            study.pane = Pane::Explorer(explorer.copy());
        }
        study
    }

    /// Whether the last move on show is not in the tree.
    pub(super) fn is_browsing(&self) -> bool {
        self.document.editor().is_browsed(self.node())
    }

    pub(super) fn keep_browsed(&mut self) {
        if self.is_browsing() {
            self.edit(|_| ());
            self.refresh();
        }
    }

    /// Forgets the browsed moves that do not lead to the node on show.
    pub(super) fn forget_browsed_after(&mut self, node: NodeId) {
        let is_ahead = self.document.editor().is_browsed(self.branch.leaf());
        self.document.stop_browsing_after(node);
        if is_ahead {
            self.visit(node);
        } else {
            self.refresh();
        }
    }

    /// Goes back to the last move that is in the tree.
    pub(super) fn stop_browsing(&mut self) {
        let nodes = &self.branch.nodes()[..=self.branch.at()];
        let kept = nodes.partition_point(|&node| !self.document.editor().is_browsed(node));
        self.forget_browsed_after(nodes[kept - 1]);
    }
}
