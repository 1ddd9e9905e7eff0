//! Comments and variations in a list of moves, like `2. h7 {the usual} (2. h6 f7) 2... h8`.

use super::scanner::{Aside, AsideKind, closing_bracket, tokens_and_asides};
use super::token::{Kind, Token};
use crate::engine::{Color, Move};
use crate::record::main_line::Record;
use crate::record::text::AsTyped;
use crate::record::tree::{Content, NodeId, Tree};

/// The record's tree, with what stands beside its moves in the text. `None` if nothing does.
pub(super) fn tree_with_asides(record: &Record, text: &str, typed: &str) -> Option<Tree> {
    if !text.contains('(') && !text.contains('{') {
        return None;
    }
    let (tokens, asides) = tokens_and_asides(text, false);
    if asides.is_empty() {
        return None;
    }
    let mut tree = Tree::of(record);
    // Each move's offset in the text, and its node. PlayOK's text also has offers and fillers.
    let (mut placed, mut node) = (Vec::new(), tree.root());
    for token in &tokens {
        if let Kind::Move(point) = token.kind
            && let Some(next) = tree.first_child(node)
            && tree.move_at(next).is_some_and(|step| step.point == point)
        {
            placed.push((token.at, next));
            node = next;
        }
    }
    let root = tree.root();
    add_asides(
        &mut tree,
        root,
        &placed,
        &asides,
        &AsTyped::new(text, typed),
    );
    Some(tree)
}

/// `start` is the node before the moves that are `placed`.
fn add_asides(
    tree: &mut Tree,
    start: NodeId,
    placed: &[(usize, NodeId)],
    asides: &[Aside],
    typed: &AsTyped,
) {
    let node_before = |aside: &Aside| {
        let count = placed.partition_point(|&(at, _)| at < aside.at);
        count.checked_sub(1).map_or(start, |last| placed[last].1)
    };
    for asides in asides.chunk_by(|a, b| node_before(a) == node_before(b)) {
        let node = node_before(&asides[0]);
        let mut comment = tree.comment(node);
        for aside in asides {
            match aside.kind {
                AsideKind::Comment => comment.extend(["\n", typed.part(aside.text.trim())]),
                AsideKind::Variation => add_variation(tree, node, aside.text, typed),
            }
        }
        let mut content = tree.content(node);
        content.set_comment(comment.trim());
        tree.set_content(node, &content);
    }
}

/// A variation stands for the move before it, unless its number says that it comes after.
fn add_variation(tree: &mut Tree, last: NodeId, text: &str, typed: &AsTyped) {
    let (tokens, asides) = tokens_and_asides(text, false);
    let played = tree.path(last).len() - 1;
    let is_for_move = |token: &Token, index: usize| match token.number() {
        Some(number) if token.text.ends_with("...") => index + 1 == 2 * number,
        Some(number) => index + 1 == number || index + 2 == 2 * number,
        None => false,
    };
    let follows = tokens.first().is_some_and(|first| {
        is_for_move(first, played) && !is_for_move(first, played.saturating_sub(1))
    });
    let start = match tree.parent(last) {
        Some(parent) if !follows => parent,
        _ => last,
    };
    // An empty node keeps a variation at the end off the main line.
    if tree.first_child(start).is_none() {
        tree.add(start, &Content::default());
    }
    let (mut placed, mut node, size) = (Vec::new(), start, tree.rules().size());
    for token in &tokens {
        match token.kind {
            Kind::Move(point) if point.is_none_or(|point| size.contains(point)) => {
                let before = tree.move_at(node);
                let color = before.map_or(Color::Black, |step| step.color.other());
                let step = Move { color, point };
                let known = tree.child_with(node, step);
                node = known.unwrap_or_else(|| tree.add(node, &Content::of_move(step, size)));
                placed.push((token.at, node));
            }
            // What cannot be played is kept as words.
            Kind::Move(_) | Kind::FarPoint => {
                let mut content = Content::default();
                content.set_comment(typed.part(&text[token.at..]));
                tree.add(node, &content);
                return;
            }
            _ => {}
        }
    }
    add_asides(tree, start, &placed, &asides, typed);
}

/// Where a comment in braces starts that the text does not end.
pub(super) fn open_comment(text: &str) -> Option<usize> {
    let at = text.rfind('{')?;
    (!text[at..].contains('}')).then_some(at)
}

/// Whether a comment starts inside another, which has then most likely lost its end.
pub(super) fn has_comment_in_comment(text: &str) -> bool {
    let has_two = |part: &str| part.matches('{').nth(1).is_some();
    text.contains('{') && text.split('}').any(has_two)
}

pub(super) fn has_open_variation(mut text: &str) -> bool {
    if !text.contains('(') {
        return false;
    }
    while let Some(at) = text.find(['(', '{', '#']) {
        text = &text[at..];
        let end = if text.starts_with('#') {
            text.find('\n')
        } else {
            closing_bracket(text)
        };
        match end {
            Some(end) => text = &text[end + 1..],
            None => return text.starts_with('('),
        }
    }
    false
}
