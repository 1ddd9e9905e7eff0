//! A comment, and the points that it names.

use std::cell::LazyCell;
use std::collections::HashSet;

use crate::engine::{NamedOpening, Point};
use crate::record::{NodeId, Tree};

/// A point that is further from every stone can be in no five with any of them.
const REACH: u8 = 4;

#[derive(Clone, Debug)]
pub(crate) struct Remark {
    pub(crate) text: String,
    /// Each once, in the order of the text.
    pub(super) points: Vec<Point>,
}

impl Remark {
    pub(crate) fn at(tree: &Tree, node: NodeId) -> Self {
        let text = tree.comment(node);
        let (mut points, mut seen) = (Vec::new(), HashSet::new());
        let stones = LazyCell::new(|| stones_up_to(tree, node));
        // D4 and I7 are also codes of Renju's openings, but only one opening is played in a line.
        let is_code = |word: &str| {
            word.starts_with(['D', 'I'])
                && NamedOpening::with_code(word)
                    .is_some_and(|it| it.fits(&stones, tree.rules().size()))
        };
        for word in text.split(|c: char| !c.is_ascii_alphanumeric()) {
            // A lone word is a label.
            if word == text || is_code(word) {
                continue;
            }
            if let Ok(point) = word.parse::<Point>()
                && tree.rules().size().contains(point)
                && seen.insert(point)
                && !is_rank_of_opening(word, &text)
                && is_meant_as_point(point, tree, node)
            {
                points.push(point);
            }
        }
        Self { text, points }
    }
}

fn stones_up_to(tree: &Tree, node: NodeId) -> Vec<Point> {
    let nodes = tree.ancestors(node);
    let mut stones: Vec<_> = nodes.filter_map(|node| tree.move_at(node)?.point).collect();
    stones.reverse();
    stones
}

/// Chinese libraries write a rank from a to c straight after an opening's name, like `名谢c9`.
fn is_rank_of_opening(word: &str, text: &str) -> bool {
    let follows_name = |(at, _)| text[..at].ends_with(|c: char| c.is_alphabetic() && !c.is_ascii());
    word.starts_with(['a', 'b', 'c']) && text.match_indices(word).any(follows_name)
}

/// Libraries rank moves with names like `a2`. Those are labels somewhere on the way to the node,
/// or would be points far from the play.
fn is_meant_as_point(point: Point, tree: &Tree, node: NodeId) -> bool {
    let (name, mut is_near) = (point.to_string(), false);
    let names_another =
        |(at, text): &(Point, String)| *at != point && text.eq_ignore_ascii_case(&name);
    for earlier in tree.ancestors(node) {
        if tree.labels(earlier).iter().any(names_another) {
            return false;
        }
        let stone = tree.move_at(earlier).and_then(|step| step.point);
        is_near |= tree.has_setup(earlier) || stone.is_some_and(|at| at.distance(point) <= REACH);
    }
    is_near
}

#[cfg(test)]
mod tests {
    use super::Remark;
    use crate::record::Overrides;
    use crate::study::Collection;

    fn points(moves: &str, comment: &str) -> Vec<String> {
        let sgf = format!("(;SZ[15]{moves}C[{comment}])");
        let games = Collection::read(sgf.as_bytes(), Overrides::default());
        let tree = games.unwrap().tree(0);
        let remark = Remark::at(&tree, tree.line_from(tree.root()).last().unwrap());
        remark.points.iter().map(ToString::to_string).collect()
    }

    #[test]
    fn a_word_in_capitals_is_a_point_unless_it_can_be_the_lines_opening() {
        let d4 = ";B[hh];W[hg];B[ig]";
        assert_eq!(points(d4, "D9 and I10 and J9"), ["d9", "i10", "j9"]);
        assert_eq!(points(d4, "D4, not d4 or I7"), ["d4", "i7"]);
        assert_eq!(points(d4, "D4 and J9"), ["j9"]);
        assert_eq!(points(";B[hh];W[gg]", "I7 or D9"), ["d9"]);
        assert_eq!(points(";B[hh]", "I7 or D9 or J9"), ["j9"]);
    }
}
