//! A game with its variations, and all else that SGF can say about it.

use std::iter::successors;
use std::ops::Range;

use super::sgf::{self, Properties};
use super::{Fault, Record, to_sgf};
use crate::engine::{Game, Move, Point, Rules};
use crate::sanitize::clean;

/// A game with variations, comments and labels. It keeps whatever it was read with, understood
/// or not, and an illegal move spoils only the nodes from there on.
///
/// Methods that take a [`NodeId`] may panic if it is another tree's.
///
/// ```
/// use gomoku::record::{self, Overrides};
///
/// let sgf = b"(;SZ[15];B[hh](;W[hg]C[Direct])(;W[hh]))";
/// let mut tree = record::read_trees(sgf, Overrides::default())?.remove(0);
/// let first = tree.children(tree.root()).next().unwrap();
/// let replies: Vec<_> = tree.children(first).collect();
/// assert_eq!(tree.comment(replies[0]), "Direct");
/// assert!(tree.game_at(replies[1]).is_err());
///
/// let indirect = tree.play(first, Some("i9".parse()?))?;
/// assert_eq!(record::to_moves(&tree.game_at(indirect)?), "h8 i9");
/// assert!(tree.to_sgf().contains("(;W[ig])"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    /// The properties of every node as SGF, end to end. A change adds to it and removes nothing,
    /// so a node costs no allocation.
    text: String,
    /// A node that is removed stays here, out of reach, so that ids last and undo is cheap.
    nodes: Vec<Node>,
    /// The error is why the stated rules cannot be played.
    rules: Result<Rules, Fault>,
}

/// Names a node of one [`Tree`], through any edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub(crate) u32);

#[derive(Clone, Debug)]
struct Node {
    text: Range<u32>,
    parent: Link,
    first_child: Link,
    next_sibling: Link,
}

/// The root is nobody's child or sibling, and has no parent to name.
type Link = Option<NodeId>;

const ROOT: NodeId = NodeId(0);

impl Tree {
    /// A tree of one line, with the record's names, date and result.
    pub fn of(record: &Record) -> Self {
        Self::parse(&to_sgf(record))
    }

    /// The first game of an SGF text that is within the limits.
    pub(crate) fn parse(text: &str) -> Self {
        let mut tree = Self {
            text: String::with_capacity(text.len()),
            nodes: Vec::new(),
            rules: Ok(Rules::default()),
        };
        // Each node's last child so far, so that adding the next walks no list.
        let mut last_children: Vec<Link> = Vec::new();
        sgf::each_node(text, |parent, properties| {
            let node = tree.push(properties, parent.map(NodeId));
            last_children.push(None);
            if let Some(parent) = parent {
                match last_children[parent as usize].replace(node) {
                    Some(elder) => tree.node_mut(elder).next_sibling = Some(node),
                    None => tree.node_mut(NodeId(parent)).first_child = Some(node),
                }
            }
        });
        tree.read_rules();
        tree
    }

    /// The tree as SGF (FF4, UTF-8).
    pub fn to_sgf(&self) -> String {
        sgf::write_tree(self)
    }

    /// The size, rule and opening.
    pub fn rules(&self) -> Rules {
        self.rules.clone().unwrap_or_default()
    }

    /// The position before any move.
    pub const fn root(&self) -> NodeId {
        ROOT
    }

    /// `None` for the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    /// The continuations. The first is the main one.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone + use<'_> {
        successors(self.node(node).first_child, |&child| {
            self.next_sibling(child)
        })
    }

    /// The node's stone or pass, legal or not, if it has one that is on the board.
    pub fn move_at(&self, node: NodeId) -> Option<Move> {
        self.properties(node).step(self.rules().size())
    }

    /// The comment, free of control characters except line feeds. It is empty if there is none.
    pub fn comment(&self, node: NodeId) -> String {
        let comments: Vec<_> = self.properties(node).values("C").collect();
        let lines: Vec<_> = comments
            .iter()
            .flat_map(|text| text.lines())
            .map(clean)
            .collect();
        lines.join("\n")
    }

    /// The texts to show on the board at this node, free of control characters.
    pub fn labels(&self, node: NodeId) -> Vec<(Point, String)> {
        self.properties(node).labels(self.rules().size()).collect()
    }

    /// The game that leads to a node, or what is wrong on the way.
    pub fn game_at(&self, node: NodeId) -> Result<Game, Fault> {
        let (game, fault) = self.replay(node);
        fault.map_or(Ok(game), Err)
    }

    /// Adds a stone or a pass after a node, unless that continuation is there, and returns it.
    pub fn play(&mut self, node: NodeId, point: Option<Point>) -> Result<NodeId, Fault> {
        let step = self.check(node, point)?;
        let text = sgf::move_text(self.rules().size(), step);
        Ok(self
            .child_with(node, step)
            .unwrap_or_else(|| self.add(node, &text)))
    }

    /// Replaces the comment. An empty one removes it.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        let text = self.properties(node).with_comment(comment);
        self.set_text(node, &text);
    }

    /// Takes a node out, with all that follows it. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        self.detach(node);
    }

    /// The move that the side to move would make, if it is legal after a node.
    pub(crate) fn check(&self, node: NodeId, point: Option<Point>) -> Result<Move, Fault> {
        let game = self.game_at(node)?.without_opening();
        let color = game.next_color();
        super::replay::play(&mut game.on_the_board(), point).map(|()| Move { color, point })
    }

    pub(crate) fn child_with(&self, node: NodeId, step: Move) -> Option<NodeId> {
        self.children(node)
            .find(|&child| self.move_at(child) == Some(step))
    }

    /// The game on the way to a node, as far as it is legal. A variation need not keep to the opening.
    pub(crate) fn replay(&self, node: NodeId) -> (Game, Option<Fault>) {
        let rules = match &self.rules {
            Ok(rules) => *rules,
            Err(fault) => return (Game::new(Rules::default()), Some(fault.clone())),
        };
        let path = self.path(node);
        let replay =
            |rules| sgf::replay_nodes(rules, path.iter().map(|&node| self.properties(node)));
        let free = Rules::without_opening(rules.size(), rules.rule());
        match replay(rules) {
            (_, Some(_)) if rules != free => replay(free),
            replayed => replayed,
        }
    }

    /// The nodes from the root to this one.
    pub(crate) fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// The node, and the main continuation from it to the end.
    pub(crate) fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone + use<'_> {
        successors(Some(node), |&node| self.node(node).first_child)
    }

    /// The node and all that follow it, each before its continuations.
    pub(crate) fn descendants(&self, top: NodeId) -> impl Iterator<Item = NodeId> + use<'_> {
        successors(Some(top), move |&node| {
            let upwards = successors(Some(node), |&node| self.parent(node));
            let mut below_top = upwards.take_while(|&node| node != top);
            (self.node(node).first_child)
                .or_else(|| below_top.find_map(|node| self.next_sibling(node)))
        })
    }

    pub(crate) fn is_fork(&self, node: NodeId) -> bool {
        self.children(node).nth(1).is_some()
    }

    pub(crate) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).next_sibling
    }

    /// Whether the id is of a node that can be reached from the root.
    pub(crate) fn contains(&self, node: NodeId) -> bool {
        (node.0 as usize) < self.nodes.len() && self.path(node)[0] == ROOT
    }

    pub(crate) fn properties(&self, node: NodeId) -> Properties<'_> {
        let Range { start, end } = self.node(node).text;
        Properties(&self.text[start as usize..end as usize])
    }

    pub(crate) fn set_text(&mut self, node: NodeId, text: &str) {
        self.node_mut(node).text = self.store(text);
        if node == ROOT {
            self.read_rules();
        }
    }

    /// Adds a last continuation with these properties.
    pub(crate) fn add(&mut self, parent: NodeId, text: &str) -> NodeId {
        let node = self.push(text, None);
        self.attach(node, parent, usize::MAX);
        node
    }

    /// Puts a detached node among a parent's continuations, after so many others.
    pub(crate) fn attach(&mut self, node: NodeId, parent: NodeId, place: usize) {
        let elder = self.children(parent).take(place).last();
        let next = self.link_after(elder, parent).replace(node);
        let node = self.node_mut(node);
        (node.parent, node.next_sibling) = (Some(parent), next);
    }

    /// Returns the parent and the place that the node had.
    pub(crate) fn detach(&mut self, node: NodeId) -> Option<(NodeId, usize)> {
        let parent = self.node_mut(node).parent.take()?;
        let elders = self.children(parent).take_while(|&child| child != node);
        let (place, elder) = (elders.clone().count(), elders.last());
        let next = self.node_mut(node).next_sibling.take();
        *self.link_after(elder, parent) = next;
        Some((parent, place))
    }

    fn link_after(&mut self, elder: Link, parent: NodeId) -> &mut Link {
        match elder {
            Some(elder) => &mut self.node_mut(elder).next_sibling,
            None => &mut self.node_mut(parent).first_child,
        }
    }

    fn push(&mut self, text: &str, parent: Link) -> NodeId {
        let text = self.store(text);
        self.nodes.push(Node {
            text,
            parent,
            first_child: None,
            next_sibling: None,
        });
        NodeId(self.nodes.len() as u32 - 1)
    }

    fn store(&mut self, text: &str) -> Range<u32> {
        let start = self.text.len() as u32;
        self.text.push_str(text);
        start..self.text.len() as u32
    }

    fn read_rules(&mut self) {
        self.rules = sgf::rules_of(self.line_from(ROOT).map(|node| self.properties(node)));
    }

    fn node(&self, NodeId(index): NodeId) -> &Node {
        &self.nodes[index as usize]
    }

    fn node_mut(&mut self, NodeId(index): NodeId) -> &mut Node {
        &mut self.nodes[index as usize]
    }
}
