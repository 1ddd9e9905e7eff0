//! Edits, drafts and the explorer, against slow and obvious versions of them.

use fastrand::Rng;

use super::*;
use crate::engine::{Action, Game, Point, Rule, Rules, Size, Symmetry};
use crate::record::{self, NodeId, Overrides, Part, Target, Tree};

const FILE: &str = "(;SZ[15]RU[renju]EV[Cup]ZZ[unknown];B[hh]C[First](;W[hg]LB[ig:A]TR[hh])(;W[hh];B[aa]))(;SZ[9];B[ee])";
const TEXTS: [&str; 6] = ["", "a]b\\", "two\nlines", "花月", "(;B[aa])", "x:y"];

/// Every node's depth and properties, in order.
fn outline(tree: &Tree) -> Vec<(usize, String)> {
    let own = |node| {
        tree.properties(node)
            .filtered(|name, _| !["FF", "GM", "CA"].contains(&name))
    };
    tree.descendants(tree.root())
        .map(|node| (tree.path(node).len(), own(node)))
        .collect()
}

fn change_at_random(document: &mut Document, rng: &mut Rng) {
    let tree = document.tree();
    let nodes: Vec<NodeId> = tree.descendants(tree.root()).collect();
    let (node, text) = (
        nodes[rng.usize(..nodes.len())],
        TEXTS[rng.usize(..TEXTS.len())],
    );
    let point = Point::new(rng.u8(5..9), rng.u8(5..9)).unwrap();
    let step = tree.check(node, Some(point));
    let written = match rng.bool() {
        true => tree.properties(node).with_comment(text),
        false => tree
            .properties(node)
            .with_label(Size::default(), point, text),
    };
    match rng.u8(..10) {
        0..4 => _ = document.edit(|editor| editor.add_line(node, step)),
        4..6 => document.edit(|editor| editor.write(node, written)),
        6 => document.edit(|editor| editor.promote(node)),
        7 if node.0 > 0 => document.edit(|editor| editor.remove(node)),
        8 => _ = document.undo(),
        _ => _ = document.redo(),
    }
}

#[test]
fn random_edits_are_saved_drafted_and_undone_exactly() {
    for seed in 0..300 {
        let (mut rng, mut document) = (Rng::with_seed(seed), Document::of_sgf(FILE).unwrap());
        let (opened, mut draft) = (outline(document.tree()), document.draft().whole_text());
        for _ in 0..rng.usize(..60) {
            let changes = document.revision();
            change_at_random(&mut document, &mut rng);
            draft += &document.draft().text_after(changes);
        }
        let (edited, written) = (
            outline(document.tree()),
            document.write(Target::Sgf, false).unwrap(),
        );
        let read = record::read_trees(&written.bytes, Overrides::default()).unwrap();
        assert_eq!(
            (outline(&read[0]), read.len(), written.left_out.len()),
            (edited.clone(), 2, 0),
            "{seed}"
        );
        let mut restored = draft::restore(&(draft + "{\"game\":0,\"do")).unwrap();
        assert_eq!(outline(restored.tree()), edited, "{seed}");
        while restored.undo().is_some() {}
        assert_eq!(outline(restored.tree()), opened, "{seed}");
    }
}

#[test]
fn each_format_says_what_it_leaves_out() {
    let document = Document::of_sgf(FILE).unwrap();
    let left_out = |target| Vec::from_iter(document.write(target, false).unwrap().left_out);
    assert_eq!(
        left_out(Target::RenLib),
        [Part::OtherGames, Part::Marks, Part::Information]
    );
    assert_eq!(
        left_out(Target::Psq),
        [
            Part::OtherGames,
            Part::Variations,
            Part::Comments,
            Part::Marks,
            Part::Information
        ]
    );
}

/// This file is a promise: it is never edited, and a new format adds a new one.
#[test]
fn a_draft_in_format_1_opens_whole() {
    let text = include_str!("../../tests/formats/draft-v1.jsonl");
    let document = draft::restore(text).unwrap();
    assert_eq!(document.file.as_deref(), Some("/games/opening.sgf"));
    let nodes = ["SZ[15]", "B[hh]C[Kept]", "W[ig]", "W[hg]"];
    assert!(
        outline(document.tree())
            .iter()
            .map(|node| &node.1)
            .eq(nodes)
    );
    let refusal = |from, to| draft::restore(&text.replace(from, to)).unwrap_err();
    assert_eq!(
        refusal("\"version\":1", "\"version\":2"),
        draft::DraftError::Newer(2)
    );
    assert_eq!(
        refusal("\"promote\":3", "\"promote\":9"),
        draft::DraftError::Damaged(5)
    );
}

#[test]
fn the_explorer_finds_what_comparing_every_turned_position_finds() {
    let (mut rng, size) = (Rng::with_seed(1), Size::new(5, 5).unwrap());
    let mut random_game = |stones| {
        let mut game = Game::new(Rules::without_opening(size, Rule::Freestyle));
        while game.board().stone_count() < stones {
            game.apply(Action::Place(
                Point::new(rng.u8(1..4), rng.u8(1..4)).unwrap(),
            ))
            .ok();
        }
        game
    };
    let games: Vec<_> = (0..400).map(|number| random_game(1 + number % 6)).collect();
    let text: String = games
        .iter()
        .map(|game| record::to_moves(game) + "\n")
        .collect();
    let collection = Collection::read(text.as_bytes(), Overrides::new(Some(size), None)).unwrap();
    for position in (0..60).map(|number| random_game(number % 6)) {
        let stones = position.board().stone_count();
        let reaches = |game: &Game| {
            let board = game.rewound(stones).board().clone();
            Symmetry::all().any(|turn| {
                size.points()
                    .all(|point| board.get(point) == position.board().get(turn.apply(point, size)))
            })
        };
        let expected: Vec<_> = (0..games.len())
            .filter(|&index| reaches(&games[index]))
            .collect();
        let explored = explore(&collection, &position);
        assert_eq!(explored.games, expected);
        let going_on = expected
            .iter()
            .filter(|&&index| games[index].board().stone_count() > stones);
        assert_eq!(
            explored.next.iter().map(|next| next.1.games).sum::<usize>(),
            going_on.count()
        );
        assert!(
            explored
                .next
                .iter()
                .all(|next| position.board().is_free(next.0.point.unwrap()))
        );
    }
}
