//! The positions of a repertoire, each once however it is turned or reached, and the moves between them.

use std::collections::{BTreeMap, VecDeque};

use super::schedule::{CardId, Repertoire, Update};
use crate::engine::{Color, Game, Move};
use crate::record::{NodeId, Proof, Tree};
use crate::study::{Document, Key, Orientation, Position, Remark, walk};

/// A file of many games may have a comment from each on one position. Only so many are shown.
const MOST_COMMENTS: usize = 10;

/// A place in [`Deck::spots`].
pub(super) type SpotId = usize;

#[derive(Debug)]
pub(crate) struct Deck {
    /// The colour whose moves are asked for.
    pub(crate) side: Color,
    pub(super) spots: Vec<Spot>,
    ids: BTreeMap<Key, SpotId>,
    /// The positions that lines start from.
    pub(super) starts: Vec<(SpotId, Position)>,
    /// Where that side is to move and has a move, nearest to a start first.
    pub(super) questions: Vec<SpotId>,
}

/// A position. Its points are those of its standard form.
#[derive(Debug)]
pub(super) struct Spot {
    key: Key,
    pub(super) edges: Vec<Edge>,
    /// Each with the orientation that takes the board that it was written for to the standard form.
    pub(super) comments: Vec<(Remark, Orientation)>,
    /// The position before it, on the shortest way from a start.
    pub(super) before: Option<SpotId>,
    /// Whether the file says that it is a proved loss for the deck's side.
    is_lost: bool,
}

#[derive(Debug)]
pub(super) struct Edge {
    pub(super) step: Move,
    pub(super) to: SpotId,
    pub(super) label: Option<Box<str>>,
}

impl Deck {
    /// Every game of a file.
    pub(crate) fn of_document(document: &Document, side: Color) -> Self {
        let mut deck = Self::new(side);
        for index in 0..document.games().games().len() {
            deck.add_tree(&document.tree_of(index));
        }
        deck.find_questions();
        deck
    }

    /// What a tree has from one position on. From its root, that includes any other set-up positions.
    pub(crate) fn of_position(tree: &Tree, position: &Game, side: Color) -> Self {
        let mut deck = Self::new(side);
        deck.add_tree(tree);
        let position = Position::of(position);
        let id = deck.spot_of(&position);
        if deck.starts.first().is_none_or(|&(root, _)| root != id) {
            deck.starts = vec![(id, position)];
        }
        deck.find_questions();
        deck
    }

    fn new(side: Color) -> Self {
        Self {
            side,
            spots: Vec::new(),
            ids: BTreeMap::new(),
            starts: Vec::new(),
            questions: Vec::new(),
        }
    }

    fn spot_of(&mut self, position: &Position) -> SpotId {
        let key = position.key();
        *self.ids.entry(key).or_insert_with(|| {
            self.spots.push(Spot {
                key,
                edges: Vec::new(),
                comments: Vec::new(),
                before: None,
                is_lost: false,
            });
            self.spots.len() - 1
        })
    }

    fn add_tree(&mut self, tree: &Tree) {
        walk(tree, &None, |&parent, node, position| {
            let position = position?;
            let (id, way) = (self.spot_of(position), position.way_to_standard());
            let (comment, comments) = (tree.comment(node), &mut self.spots[id].comments);
            let is_new =
                !comment.trim().is_empty() && comments.iter().all(|it| it.0.text != comment);
            if is_new && comments.len() < MOST_COMMENTS {
                comments.push((Remark::at(tree, node), way));
            }
            if let Some(Proof::Win { winner, .. }) = tree.proof(node) {
                self.spots[id].is_lost = winner != self.side;
            }
            match (parent, tree.move_at(node)) {
                (Some((from, way, to_move)), Some(step))
                    if to_move == Some(step.color) && !tree.restarts(node) =>
                {
                    if !self.is_wrong(tree, node, step, position) {
                        self.add_edge(from, Orientation::step(way, step), id, label(tree, node));
                    }
                }
                (Some((from, ..)), _) if from == id => {}
                _ => self.starts.push((id, position.clone())),
            }
            Some((id, way, position.game().color_to_move()))
        });
    }

    /// A tree may show what not to play: a foul, or a move that it marks as bad.
    fn is_wrong(&self, tree: &Tree, node: NodeId, step: Move, after: &Position) -> bool {
        let winner = after.game().outcome().and_then(|end| end.winner);
        step.color == self.side && (tree.is_bad_move(node) || winner == Some(self.side.other()))
    }

    fn add_edge(&mut self, from: SpotId, step: Move, to: SpotId, label: Option<Box<str>>) {
        let edges = &mut self.spots[from].edges;
        match edges.iter_mut().find(|edge| edge.to == to) {
            Some(edge) => edge.label = edge.label.take().or(label),
            None => edges.push(Edge { step, to, label }),
        }
    }

    fn find_questions(&mut self) {
        let mut is_seen = vec![false; self.spots.len()];
        self.starts
            .retain(|&(id, _)| !std::mem::replace(&mut is_seen[id], true));
        let mut waiting: VecDeque<_> = self.starts.iter().map(|&(id, _)| id).collect();
        while let Some(id) = waiting.pop_front() {
            if self.is_question(id) {
                self.drop_losing_moves(id);
                self.questions.push(id);
            }
            for index in 0..self.spots[id].edges.len() {
                let to = self.spots[id].edges[index].to;
                if !std::mem::replace(&mut is_seen[to], true) {
                    self.spots[to].before = Some(id);
                    waiting.push_back(to);
                }
            }
        }
    }

    /// A database has the moves that were refuted too. They are right only where all moves lose.
    fn drop_losing_moves(&mut self, id: SpotId) {
        let mut edges = std::mem::take(&mut self.spots[id].edges);
        let holds = |edge: &Edge| !self.spots[edge.to].is_lost;
        if edges.iter().any(holds) {
            edges.retain(holds);
        }
        self.spots[id].edges = edges;
    }

    pub(super) fn is_question(&self, id: SpotId) -> bool {
        let first = self.spots[id].edges.first();
        first.is_some_and(|edge| edge.step.color == self.side)
    }

    pub(super) fn id_of(&self, position: &Position) -> Option<SpotId> {
        self.ids.get(&position.key()).copied()
    }

    /// The positions from a start to this one.
    pub(super) fn path(&self, id: SpotId) -> Vec<SpotId> {
        let back = std::iter::successors(Some(id), |&id| self.spots[id].before);
        let mut path: Vec<_> = back.collect();
        path.reverse();
        path
    }

    /// A card for each right move.
    pub(super) fn cards(&self, question: SpotId) -> Vec<CardId> {
        let spot = &self.spots[question];
        let card = |edge: &Edge| spot.key.leading_to(self.spots[edge.to].key);
        spot.edges.iter().map(card).collect()
    }

    /// Tells the schedule that this deck is all that a file has for its side.
    pub(crate) fn as_contents_of(&self, repertoire: Repertoire) -> Update {
        let positions = self.questions.iter().map(|&id| self.cards(id));
        Update::Holds(repertoire, positions.collect())
    }
}

/// What the position before a node's move labels that point with.
fn label(tree: &Tree, node: NodeId) -> Option<Box<str>> {
    let point = tree.move_at(node)?.point?;
    let mut labels = tree.labels(tree.parent(node)?).into_iter();
    labels.find(|label| label.0 == point).map(|it| it.1.into())
}
