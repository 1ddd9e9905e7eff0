//! RenLib's `.lib`: a binary tree of moves on 15x15, with comments, labels and marks.

use std::collections::BTreeSet;

use super::decode::eight_bit_encoding;
use super::replay::{from_top, row_from_top};
use super::sgf::{coordinates, move_text, write_property};
use super::target::Part;
use super::{MAX_NODES, NodeId, ReadError, Tree, WriteError};
use crate::engine::{Color, Move, Point, Size};

pub(super) const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER: usize = 20;

// The second byte of a node.
const SIBLING_FOLLOWS: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARK: u8 = 0x10;
const COMMENT: u8 = 0x08;
const START: u8 = 0x04;
const NO_MOVE: u8 = 0x02;
const MORE_FLAGS: u8 = 0x01;
/// The flags that follow [`MORE_FLAGS`] when there is a label.
const LABEL: [u8; 2] = [0, 1];
/// Parts a comment's title from its body.
const BODY: char = '\x08';
/// The SGF property for RenLib's starting position.
const START_PROPERTY: &str = "XLS";

#[derive(Default)]
struct Node<'a> {
    /// 0 is a pass, or else the root.
    place: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
    /// Links by index. The root is nobody's child or sibling, so 0 is none.
    first_child: u32,
    next_sibling: u32,
}

/// The library as one SGF game.
pub(super) fn to_sgf(bytes: &[u8]) -> Result<String, ReadError> {
    // The oldest files have no header.
    let body = if bytes.starts_with(MAGIC) {
        bytes.get(HEADER..).ok_or(ReadError::BadLibrary)?
    } else {
        bytes
    };
    let nodes = read_nodes(body)?;
    let texts = nodes
        .iter()
        .flat_map(|node| [node.comment, node.label])
        .filter(|text| !text.is_ascii());
    // One guess for the file: a label alone is too short to tell by.
    let encoding = eight_bit_encoding(&texts.collect::<Vec<_>>().join(&b'\n'));
    let decode = |text: &[u8]| encoding.decode_without_bom_handling(text).0.into_owned();
    let mut sgf = String::from("(");
    let mut waiting = vec![Some((0, Color::White, false))];
    while let Some(next) = waiting.pop() {
        let Some((index, color, is_variation)) = next else {
            sgf.push(')');
            continue;
        };
        sgf += if is_variation { "(;" } else { ";" };
        waiting.extend(is_variation.then_some(None));
        write_node(&nodes, index, color, &decode, &mut sgf)?;
        let moves: Vec<_> = children(&nodes, index)
            .filter(|&child| !nodes[child].is_only_a_label())
            .collect();
        waiting.extend(
            moves
                .iter()
                .rev()
                .map(|&child| Some((child, color.other(), moves.len() > 1))),
        );
    }
    Ok(sgf + ")")
}

fn read_nodes(mut rest: &[u8]) -> Result<Vec<Node<'_>>, ReadError> {
    let has_root = rest.first() == Some(&0);
    let mut nodes = vec![if has_root {
        Node::read(&mut rest)?
    } else {
        Node::default()
    }];
    // Where the next node goes: under a parent, and after a sibling unless that is 0.
    let (mut next, mut forks) = ((0, 0), Vec::new());
    let mut last_of_root = 0;
    while !rest.is_empty() {
        let (index, (parent, elder)) = (nodes.len(), next);
        if index > MAX_NODES {
            return Err(ReadError::TooManyNodes);
        }
        nodes.push(Node::read(&mut rest)?);
        match elder {
            0 => nodes[parent].first_child = index as u32,
            _ => nodes[elder].next_sibling = index as u32,
        }
        last_of_root = if parent == 0 { index } else { last_of_root };
        let flags = nodes[index].flags;
        forks.extend((flags & SIBLING_FOLLOWS != 0).then_some((parent, index)));
        next = if flags & NO_CHILD == 0 {
            (index, 0)
        } else {
            forks.pop().unwrap_or((0, last_of_root))
        };
    }
    Ok(nodes)
}

impl<'a> Node<'a> {
    fn read(rest: &mut &'a [u8]) -> Result<Self, ReadError> {
        let mut take = |length: &dyn Fn(&[u8]) -> Option<usize>| {
            let length = length(rest).ok_or(ReadError::BadLibrary)?;
            rest.split_off(..length.next_multiple_of(2))
                .map(|taken| &taken[..length])
                .ok_or(ReadError::BadLibrary)
        };
        let ends_at =
            |is_last: fn(&u8) -> bool| move |text: &[u8]| Some(text.iter().position(is_last)? + 1);
        let start = take(&|_| Some(2))?;
        let mut node = Self {
            place: start[0],
            flags: start[1],
            ..Self::default()
        };
        let has_label = node.flags & MORE_FLAGS != 0 && take(&|_| Some(2))?[1] & LABEL[1] != 0;
        let without_nul = |text: &'a [u8]| &text[..text.len() - 1];
        if node.flags & COMMENT != 0 {
            node.comment = without_nul(take(&ends_at(|&byte| byte == 0))?);
        } else if node.flags & OLD_COMMENT != 0 {
            node.comment = take(&ends_at(|byte| !byte.is_ascii()))?;
        }
        if has_label {
            node.label = without_nul(take(&ends_at(|&byte| byte == 0))?);
        }
        Ok(node)
    }

    const fn is_only_a_label(&self) -> bool {
        self.flags & NO_MOVE != 0 && self.first_child == 0
    }

    /// `None` for a pass.
    fn point(&self) -> Result<Option<Point>, ReadError> {
        let column = (self.place % 16).checked_sub(1);
        let point = column.and_then(|column| from_top(Size::default(), column, self.place / 16));
        if point.is_none() && self.place != 0 {
            Err(ReadError::BadLibrary)
        } else {
            Ok(point)
        }
    }

    fn comment(&self, decode: &impl Fn(&[u8]) -> String) -> String {
        let finnish = |&byte: &u8| {
            let c = char::from(byte & 0x7f);
            "{|}[\\]"
                .chars()
                .zip("äöåÄÖÅ".chars())
                .find(|pair| pair.0 == c)
                .map_or(c, |pair| pair.1)
        };
        let text = if self.flags & COMMENT == 0 {
            self.comment.iter().map(finnish).collect()
        } else {
            decode(self.comment)
        };
        text.trim_matches(BODY).replace(BODY, "\n")
    }
}

fn children<'a>(nodes: &'a [Node], parent: usize) -> impl Iterator<Item = usize> + 'a {
    let link = |index: u32| (index != 0).then_some(index as usize);
    std::iter::successors(link(nodes[parent].first_child), move |&child| {
        link(nodes[child].next_sibling)
    })
}

/// A label is shown before its move is played, so in SGF it belongs to the parent.
fn write_node(
    nodes: &[Node],
    index: usize,
    color: Color,
    decode: &impl Fn(&[u8]) -> String,
    sgf: &mut String,
) -> Result<(), ReadError> {
    let (node, size) = (&nodes[index], Size::default());
    let point = node.point()?;
    *sgf += &if index == 0 {
        "SZ[15]".into()
    } else {
        move_text(size, Move { color, point })
    };
    let (mut name, mut comments) = ("LB", vec![node.comment(decode)]);
    for child in children(nodes, index).map(|child| &nodes[child]) {
        if let Some(at) = child.point()?.filter(|_| !child.label.is_empty()) {
            write_property(
                sgf,
                std::mem::take(&mut name),
                &format!("{}:{}", coordinates(size, at), decode(child.label)),
            );
        }
        comments.extend(child.is_only_a_label().then(|| child.comment(decode)));
    }
    comments.retain(|comment| !comment.is_empty());
    let optional = [
        ("C", (!comments.is_empty()).then(|| comments.join("\n"))),
        (
            "N",
            (point.is_none() && !node.label.is_empty()).then(|| decode(node.label)),
        ),
        (
            if point.is_some() { "MA" } else { "HO" },
            (node.flags & MARK != 0).then(|| point.map_or("1".into(), |at| coordinates(size, at))),
        ),
        (START_PROPERTY, (node.flags & START != 0).then(String::new)),
    ];
    for (name, value) in optional {
        value
            .into_iter()
            .for_each(|value| write_property(sgf, name, &value));
    }
    Ok(())
}

/// A node on its way out: a move with the nodes that have none after it, or a lone label.
struct Outgoing {
    nodes: Vec<NodeId>,
    point: Option<Point>,
    label: Option<String>,
    color: Color,
    has_later_sibling: bool,
}

/// The tree as a library of version 3.4, with its text in UTF-8.
pub(super) fn write(tree: &Tree, left_out: &mut BTreeSet<Part>) -> Result<Vec<u8>, WriteError> {
    if tree.rules().size() != Size::default() {
        return Err(WriteError::Size);
    }
    let mut bytes = [MAGIC, &[3, 4], &[0xff; 10]].concat();
    let root = Outgoing {
        nodes: vec![tree.root()],
        point: None,
        label: None,
        color: Color::White,
        has_later_sibling: false,
    };
    let mut waiting = vec![root];
    while let Some(mut node) = waiting.pop() {
        let mut children = node.children(tree, left_out)?;
        node.write(tree, children.is_empty(), &mut bytes, left_out);
        children
            .iter_mut()
            .rev()
            .skip(1)
            .for_each(|child| child.has_later_sibling = true);
        waiting.extend(children.into_iter().rev());
    }
    Ok(bytes)
}

impl Outgoing {
    fn children(
        &mut self,
        tree: &Tree,
        left_out: &mut BTreeSet<Part>,
    ) -> Result<Vec<Self>, WriteError> {
        let (mut children, mut labels, color) = (Vec::new(), Vec::new(), self.color.other());
        let child = |nodes, point, label| Self {
            nodes,
            point,
            label,
            color,
            has_later_sibling: false,
        };
        let mut next = 0;
        while let Some(&node) = self.nodes.get(next) {
            if tree.properties(node).has(&["AB", "AW", "AE"]) {
                return Err(WriteError::Setup);
            }
            labels.extend(tree.labels(node));
            for id in tree.children(node) {
                match tree.move_at(id) {
                    Some(step) if step.color == color => {
                        children.push(child(vec![id], step.point, None))
                    }
                    _ if tree.properties(id).has(&["B", "W"]) => _ = left_out.insert(Part::Rest),
                    _ => self.nodes.push(id),
                }
            }
            next += 1;
        }
        for (point, label) in labels {
            match children
                .iter_mut()
                .find(|child| child.point == Some(point) && child.label.is_none())
            {
                Some(child) => child.label = Some(label),
                None => children.push(child(Vec::new(), Some(point), Some(label))),
            }
        }
        Ok(children)
    }

    fn write(
        &self,
        tree: &Tree,
        is_leaf: bool,
        bytes: &mut Vec<u8>,
        left_out: &mut BTreeSet<Part>,
    ) {
        let (size, mut flags) = (Size::default(), 0);
        for property in self
            .nodes
            .iter()
            .flat_map(|&node| tree.properties(node).all())
        {
            match &*property.name() {
                "MA" if self
                    .point
                    .is_some_and(|point| coordinates(size, point) == property.value()) =>
                {
                    flags |= MARK
                }
                "HO" => flags |= MARK,
                START_PROPERTY => flags |= START,
                "C" | "LB" => {}
                name => left_out.extend(Part::of_property(name)),
            }
        }
        let comments: Vec<_> = self
            .nodes
            .iter()
            .map(|&node| tree.comment(node))
            .filter(|text| !text.is_empty())
            .collect();
        let comment = comments
            .join("\n")
            .replacen('\n', &BODY.to_string(), 1)
            .replace('\n', "\r\n");
        let conditions = [
            (SIBLING_FOLLOWS, self.has_later_sibling),
            (NO_CHILD, is_leaf),
            (COMMENT, !comment.is_empty()),
            (NO_MOVE, self.nodes.is_empty()),
            (MORE_FLAGS, self.label.is_some()),
        ];
        flags |= conditions
            .iter()
            .map(|&(flag, holds)| flag * u8::from(holds))
            .sum::<u8>();
        bytes.extend([
            self.point.map_or(0, |point| {
                16 * row_from_top(size, point) + point.column() + 1
            }),
            flags,
        ]);
        bytes.extend(self.label.iter().flat_map(|_| LABEL));
        for text in Some(&comment)
            .filter(|text| !text.is_empty())
            .into_iter()
            .chain(&self.label)
        {
            bytes.extend(text.as_bytes());
            bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
        }
    }
}
