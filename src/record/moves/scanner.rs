//! Splits a move string into its tokens and asides.

use super::numbering::add_passes;
use super::token::{Kind, Token};
use crate::engine::{Color, Point};
use crate::record::main_line::Claim;
use crate::record::text::narrow;

/// In small letters. Longer spellings come before those that they start with.
#[rustfmt::skip]
const WORDS: &[(&[&str], Kind)] = &[
    // Word processors make a dash of two hyphens.
    (&["--", "—", "–", "pass", "停着"], Kind::Move(None)),
    (&["1-0", "1–0", "1:0", "b+r", "b+t", "b+"], Kind::Result(Some(Claim::Black))),
    (&["0-1", "0–1", "0:1", "w+r", "w+t", "w+f", "w+"], Kind::Result(Some(Claim::White))),
    (&["drawn", "draw", "1/2-1/2", "½-½", "½:½", "1/2:1/2", "0.5:0.5", "0.5-0.5", "和棋", "平局"], Kind::Result(Some(Claim::Draw))),
    (&["unknown"], Kind::Result(None)),
    (&["black", "黑方", "黑棋", "黑"], Kind::Color(Color::Black)),
    (&["white", "白方", "白棋", "白"], Kind::Color(Color::White)),
    (&["wins", "win", "won", "获胜", "胜", "勝"], Kind::Wins),
    (&["resigned", "resigns", "resign", "timeout", "loses", "lost", "认输", "投了", "超时", "负"], Kind::Loses),
];

/// What stands in brackets beside the moves.
pub(super) struct Aside<'a> {
    pub(super) kind: AsideKind,
    /// Without its brackets.
    pub(super) text: &'a str,
    pub(super) at: usize,
}

#[derive(Clone, Copy)]
pub(super) enum AsideKind {
    Comment,
    Variation,
}

/// Brackets are read this deep. Anything deeper is not a move.
const DEEPEST_BRACKETS: usize = 20;

/// The tokens of a text whose characters are already narrow, without separators and asides.
pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    tokens_and_asides(text, false).0
}

/// A text that `goes_on` with a numbered list may start with a variation.
pub(super) fn tokens_and_asides(text: &str, goes_on: bool) -> (Vec<Token<'_>>, Vec<Aside<'_>>) {
    let mut scanner = Scanner {
        tokens: Vec::with_capacity(text.len().min(1024) / 3 + 1),
        asides: Vec::new(),
        depth: 0,
        follows_move: goes_on,
        is_numbered: goes_on,
    };
    scanner.read(text, 0);
    if scanner.is_numbered && text.contains('-') {
        add_passes(text, &mut scanner.tokens);
    }
    (scanner.tokens, scanner.asides)
}

/// The points that a text names.
pub(in crate::record) fn points_in(text: &str) -> Vec<Point> {
    let point = |token: &Token| match token.kind {
        Kind::Move(point) => point,
        _ => None,
    };
    tokens(&narrow(text)).iter().filter_map(point).collect()
}

#[derive(Default)]
struct Scanner<'a> {
    tokens: Vec<Token<'a>>,
    asides: Vec<Aside<'a>>,
    depth: usize,
    /// Whether a move, and a move's number, have come outside brackets.
    follows_move: bool,
    is_numbered: bool,
}

impl<'a> Scanner<'a> {
    fn push(&mut self, kind: Kind, text: &'a str, at: usize) {
        self.tokens.push(Token { kind, text, at });
    }

    fn read(&mut self, text: &'a str, offset: usize) {
        let mut rest = skip(text);
        while !rest.is_empty() {
            let at = offset + text.len() - rest.len();
            if let Some((length, point)) = tidy_point(rest) {
                self.push(Kind::Move(Some(point)), &rest[..length], at);
                self.follows_move = true;
                rest = &rest[length + 1..];
                continue;
            }
            let length = if rest.starts_with(['(', '{']) {
                self.brackets(rest, at)
            } else {
                let (length, kind) = first_token(rest);
                self.push(kind, &rest[..length], at);
                self.follows_move |= matches!(kind, Kind::Move(_));
                self.is_numbered |= matches!(kind, Kind::Numbering(_));
                length
            };
            rest = &rest[length..];
            // Annotations, like `h8!?`.
            if self.tokens.last().is_some_and(Token::is_move) {
                rest = rest.trim_start_matches(['!', '?', ' ']);
            }
            rest = skip(rest);
        }
    }

    /// Takes what stands in brackets, and returns its length. Words there are a comment. Moves
    /// there are the game's own, unless others came without brackets: then, in a numbered list,
    /// they are a variation.
    fn brackets(&mut self, text: &'a str, at: usize) -> usize {
        let end = match closing_bracket(text) {
            Some(end) if self.depth < DEEPEST_BRACKETS => end,
            _ => {
                self.push(Kind::Other, text, at);
                return text.len();
            }
        };
        let (whole, content) = (&text[..=end], &text[1..end]);
        let mut inside = Scanner {
            depth: self.depth + 1,
            is_numbered: self.is_numbered,
            ..Scanner::default()
        };
        inside.read(content, at + 1);
        let has_moves = inside.tokens.iter().any(Token::is_stone)
            && inside.tokens.iter().all(|token| token.kind != Kind::Other);
        let is_number = |token: &Token| matches!(token.kind, Kind::Number(_));
        let is_pair = inside.tokens.len() == 2 && inside.tokens.iter().all(is_number);
        let is_round = text.starts_with('(');
        let aside = |kind| Aside {
            kind,
            text: content,
            at,
        };
        if has_moves && !self.follows_move {
            self.tokens.extend(inside.tokens);
        } else if has_moves && is_round && inside.is_numbered {
            self.asides.push(aside(AsideKind::Variation));
        } else if has_moves && is_round {
            self.push(Kind::Other, whole, at);
        } else if is_pair && !self.follows_move {
            self.push(Kind::BadPoint, whole, at);
        } else {
            self.asides.push(aside(AsideKind::Comment));
        }
        end + 1
    }
}

/// Where the bracket that a text starts with is closed. Only round ones nest.
pub(super) fn closing_bracket(text: &str) -> Option<usize> {
    if text.starts_with('{') {
        return text.find('}');
    }
    let (mut depth, mut is_in_comment) = (0, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'{' | b'}' => is_in_comment = byte == b'{',
            _ if is_in_comment => {}
            b'(' => depth += 1,
            b')' if depth == 1 => return Some(at),
            b')' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// A point like `h8`, if a space and a letter or a number follow. Nearly all of a large file is such, and
/// needs none of the rest of the grammar.
fn tidy_point(text: &str) -> Option<(usize, Point)> {
    let (length, column, row) = match *text.as_bytes() {
        [
            column @ b'a'..=b'z',
            ones @ b'1'..=b'9',
            b' ',
            b'a'..=b'z' | b'1'..=b'9',
            ..,
        ] => (2, column, ones - b'0'),
        [
            column @ b'a'..=b'z',
            tens @ b'1'..=b'2',
            ones @ b'0'..=b'9',
            b' ',
            b'a'..=b'z' | b'1'..=b'9',
            ..,
        ] => (3, column, 10 * (tens - b'0') + ones - b'0'),
        _ => return None,
    };
    Some((length, Point::new(column - b'a', row - 1)?))
}

/// The text from its next token on.
fn skip(mut text: &str) -> &str {
    loop {
        if text.starts_with('#') || text.starts_with("//") {
            text = text.find('\n').map_or("", |end| &text[end..]);
        }
        let mut arrows = ["-->", "—>", "–>"].into_iter();
        if let Some(rest) = arrows.find_map(|arrow| text.strip_prefix(arrow)) {
            text = rest;
        } else if let Some(rest) = text.strip_prefix('$')
            && !digits(rest).is_empty()
        {
            // As in chess, `$1` stands for a mark like `!`.
            text = &rest[digits(rest).len()..];
        } else if let Some(rest) = text.strip_prefix(is_separator)
            && !text.starts_with("--")
        {
            text = rest;
        } else {
            return text;
        }
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;_.:\"'[]-|/>*=`→⇒➔•·…“”".contains(c)
}

/// The token that a text starts with, and its length in bytes.
fn first_token(text: &str) -> (usize, Kind) {
    let other = || {
        (
            text.find(is_separator)
                .filter(|&end| end > 0)
                .unwrap_or(text.len()),
            Kind::Other,
        )
    };
    // No word starts like `3. `, and a numbered list has many of them.
    if text[digits(text).len()..].starts_with(". ")
        && let Some(numbering) = number(text)
    {
        return numbering;
    }
    point(text)
        .or_else(|| word(text))
        .or_else(|| named_number(text))
        .or_else(|| number(text))
        .unwrap_or_else(other)
}

fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

/// `h8`, `h-8`, `h 8` or `H,8`.
fn point(text: &str) -> Option<(usize, Kind)> {
    let column = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let after_gap = text[1..]
        .strip_prefix(['-', ','])
        .unwrap_or(&text[1..])
        .trim_start_matches([' ', '\t']);
    let row = Some(digits(after_gap)).filter(|row| !row.is_empty())?;
    let rest = &after_gap[row.len()..];
    // In `B 3. h8` the number is the move's.
    let is_numbering = rest.starts_with(['.', ')', ':']) && !rest[1..].trim().is_empty();
    if after_gap.len() + 1 < text.len() && is_numbering {
        return None;
    }
    let point = row
        .parse::<u8>()
        .ok()
        .and_then(|row| Point::new(column.to_ascii_lowercase() - b'a', row.checked_sub(1)?));
    let kind = point.map_or(Kind::FarPoint, |point| Kind::Move(Some(point)));
    Some((text.len() - rest.len(), kind))
}

fn word(text: &str) -> Option<(usize, Kind)> {
    let first = text.bytes().next()?.to_ascii_lowercase();
    let spelled = |word: &&&str| {
        if word.as_bytes()[0] != first {
            return false;
        }
        let (start, rest) = text
            .as_bytes()
            .split_at_checked(word.len())
            .unwrap_or_default();
        // A point may follow at once, as in `passh8`.
        let runs_on = matches!(rest, [letter, ..] if letter.is_ascii_alphabetic())
            && !rest.get(1).is_some_and(u8::is_ascii_digit);
        // `1:05` is a time, and no score.
        let is_time =
            || word.contains(':') && word.len() > 2 && rest.first().is_some_and(u8::is_ascii_digit);
        start.eq_ignore_ascii_case(word.as_bytes())
            && !is_time()
            && !(runs_on && word.ends_with(|c: char| c.is_ascii_alphabetic()))
    };
    let initials: [(&[&str], Kind); 2] = [
        (&["b", "x:"], Kind::Label(Color::Black)),
        (&["w", "o:"], Kind::Label(Color::White)),
    ];
    let starts_a_word = text.as_bytes().get(1).is_some_and(u8::is_ascii_alphabetic);
    let initials = if starts_a_word { &[][..] } else { &initials };
    let (length, kind) = (WORDS.iter().chain(initials))
        .find_map(|(words, kind)| Some((words.iter().find(spelled)?.len(), *kind)))?;
    Some(match kind {
        Kind::Color(color) if text[length..].trim_start().starts_with(':') => {
            (length, Kind::Label(color))
        }
        _ => (length, kind),
    })
}

/// `Move 3` or `第3手`.
fn named_number(text: &str) -> Option<(usize, Kind)> {
    let is_english = text
        .get(..4)
        .is_some_and(|start| start.eq_ignore_ascii_case("move"));
    let rest = if is_english {
        text[4..].strip_prefix(' ')?
    } else {
        text.strip_prefix('第')?
    };
    let after = &rest[digits(rest).len()..];
    let after = if is_english {
        after
    } else {
        after.strip_prefix('手')?
    };
    Some((
        text.len() - after.len(),
        Kind::Numbering(digits(rest).parse().ok()?),
    ))
}

fn number(text: &str) -> Option<(usize, Kind)> {
    let end = digits(text).len();
    let number = text[..end].parse().ok()?;
    Some(match text.as_bytes()[end..] {
        // As in chess, `3...` comes before the second move of a pair.
        [b'.', b'.', b'.', ..] => (end + 3, Kind::Numbering(number)),
        [b'.' | b')' | b':', ..] => (end + 1, Kind::Numbering(number)),
        [letter] if letter.is_ascii_alphabetic() => (end + 1, Kind::BadPoint),
        [letter, next, ..] if letter.is_ascii_alphabetic() && !next.is_ascii_alphanumeric() => {
            (end + 1, Kind::BadPoint)
        }
        _ => (end, Kind::Number(number)),
    })
}
