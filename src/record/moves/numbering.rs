//! Whether the moves of a list are where its numbers and separators say that they are. One move
//! more or less gives every later stone the other colour.

use super::token::{Kind, Token};

const fn is_numbering(token: &Token) -> bool {
    matches!(token.kind, Kind::Numbering(_))
}

/// Each number with what follows it, up to the next.
fn groups<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.chunk_by(|_, next| !is_numbering(next))
}

fn count_moves(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_move()).count()
}

/// As in chess, `3...` comes before the second move of a pair.
fn is_reply(number: &Token) -> bool {
    number.text.ends_with("...")
}

/// The offset of a hyphen that stands alone after a token, on the same line.
fn dash_after(text: &str, token: &Token) -> Option<usize> {
    let after = &text[token.end()..];
    let rest = after.trim_start_matches([' ', '\t']);
    let is_alone =
        rest.len() < after.len() && rest.strip_prefix('-')?.starts_with(char::is_whitespace);
    is_alone.then_some(text.len() - rest.len())
}

/// A hyphen usually parts moves. In a list of numbered pairs that are not parted so, one that
/// takes the place of a move is a pass: `1. h8 - 2. i8 g8`.
pub(super) fn add_passes<'a>(text: &'a str, tokens: &mut Vec<Token<'a>>) {
    let last_stone = tokens.iter().rfind(|token| token.is_stone());
    let end = last_stone.map_or(0, |token| token.at);
    let (mut passes, mut has_pair) = (Vec::new(), false);
    for group in groups(tokens).filter(|group| is_numbering(&group[0])) {
        let mut dashes = group.iter().filter_map(|token| dash_after(text, token));
        match (count_moves(group), dashes.next(), dashes.next()) {
            (2, None, _) => has_pair = true,
            (2, Some(_), _) => return,
            (1, Some(at), None) if at < end && !is_reply(&group[0]) => passes.push(Token {
                kind: Kind::Move(None),
                text: &text[at..=at],
                at,
            }),
            _ => {}
        }
    }
    if has_pair {
        tokens.extend(passes);
        tokens.sort_by_key(|token| token.at);
    }
}

/// The offset at which a game's numbers stop counting either its stones or its pairs of them.
pub(super) fn misfit(tokens: &[Token]) -> Option<usize> {
    let (mut played, mut numbers, mut previous, mut longest) = (0, 0, 0, 0);
    let (mut counts_stones, mut counts_pairs) = (true, true);
    let mut last = None;
    for group in groups(tokens) {
        let (first, moves) = (&group[0], count_moves(group));
        if let Kind::Numbering(number) = first.kind {
            // A pair's number comes again after a comment or a variation.
            let may_be_second = is_reply(first) || number == previous;
            counts_stones &= number == played + 1;
            counts_pairs &= number == played / 2 + 1 && (played % 2 == 0 || may_be_second);
            numbers += 1;
            // A lone number may count games.
            let is_wrong = numbers > 1 && !counts_stones && !counts_pairs;
            if is_wrong || played == 0 && moves > 0 && is_reply(first) {
                return Some(first.at);
            }
            if let Some((_, earlier)) = last.replace((first.at, moves)) {
                longest = longest.max(earlier);
            }
            previous = number;
        }
        played += moves;
    }
    // No number follows the last moves to check them.
    let (at, moves) = last?;
    let most = if counts_stones { longest } else { 2 };
    (numbers > 1 && moves > most).then_some(at)
}

/// The offset of a mark between two stones that may stand for a pass or a missing move, as in
/// `h8 h9 i8 - j8`, or offer a choice, as in `j8/i9`. Marks that come regularly only part the moves.
pub(super) fn stray_mark(text: &str, tokens: &[Token]) -> Option<usize> {
    let gaps = tokens
        .array_windows()
        .filter(|[a, b]| a.is_stone() && b.is_stone())
        .map(|[a, b]| (b.at, text.get(a.end()..b.at).is_some_and(is_mark)));
    let (first, _) = gaps.clone().find(|&(_, is_marked)| is_marked)?;
    let marks: Vec<_> = gaps.map(|(_, is_marked)| is_marked).collect();
    let count = marks.iter().filter(|&&is_marked| is_marked).count();
    let alternates = count > 1 && marks.array_windows().all(|[a, b]| a != b);
    (count < marks.len() && !alternates).then_some(first)
}

fn is_mark(gap: &str) -> bool {
    if gap == " " {
        return false;
    }
    let is_space = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let is_alone = gap.starts_with(is_space) && gap.ends_with(is_space);
    let mark = gap.trim_matches(is_space);
    mark == "/" || is_alone && matches!(mark, "-" | "_" | "*" | "?" | "??" | "..." | "…")
}

/// Whether the numbers of a table's rows, in order, leave none out. Both moves of a pair may
/// have the same.
pub(super) fn follow_on(numbers: &[usize]) -> bool {
    let counts = |step: usize| (0..numbers.len()).all(|at| numbers[at] - numbers[0] == at / step);
    counts(1) || counts(2)
}
