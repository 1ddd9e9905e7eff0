//! A page with a node's whole comment, and all that its file says about the game.

use super::{Help, Overlay};
use crate::app::Next;
use crate::record::NodeId;
use crate::sanitize::clean;
use crate::study::Document;

/// Properties of the root that the screen shows in other ways, or that only describe the file.
const UNLISTED: [&str; 13] = [
    "FF", "GM", "CA", "AP", "ST", "SZ", "C", "LB", "AB", "AW", "AE", "PL", "XLS",
];

pub struct Notes {
    pub comment: String,
    /// Each SGF property's name and value.
    pub information: Vec<(String, String)>,
    pub warnings: Vec<String>,
    /// It scrolls as help does.
    pub page: Help,
}

impl Notes {
    pub fn of(document: &Document, node: NodeId) -> Next {
        let (tree, warnings) = (document.tree(), document.games().warnings.clone());
        // A saved game's own properties may hold a host's codes.
        let is_listed = |name: &str| !UNLISTED.contains(&name) && !name.starts_with("GT");
        let root = tree
            .properties(tree.root())
            .pairs()
            .filter(|(name, value)| is_listed(name) && !value.trim().is_empty());
        let information: Vec<_> = root
            .map(|(name, value)| (clean(&name), clean(&value.replace('\n', " "))))
            .collect();
        let comment = tree.comment(node);
        let rows =
            comment.lines().count() + comment.len() / 40 + information.len() + warnings.len();
        Next::Overlay(Overlay::Notes(Self {
            comment,
            information,
            warnings,
            page: Help::new(rows.max(1)),
        }))
    }
}
