//! The words of a move string.

use crate::engine::{Color, Point};
use crate::record::Claim;

#[derive(Clone, Copy)]
pub(in crate::record) struct Token<'a> {
    pub(in crate::record) kind: Kind,
    pub(in crate::record) text: &'a str,
    /// Its offset in the text.
    pub(in crate::record) at: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::record) enum Kind {
    /// A point, or a pass.
    Move(Option<Point>),
    /// A letter and a row that no board has.
    FarPoint,
    /// Like `8h` or `(7,7)`, where nothing says which way the rows run.
    BadPoint,
    /// `3.`, `3)` or `3:`.
    Numbering(usize),
    Number(usize),
    /// A colour's name: a result, a label or a choice, by where it stands.
    Color(Color),
    /// `Black:` or `B`.
    Label(Color),
    Result(Option<Claim>),
    Wins,
    Loses,
    Other,
}

/// Longer spellings come before those that they start with.
#[rustfmt::skip]
const WORDS: &[(&[&str], Kind)] = &[
    // Word processors make a dash of two hyphens.
    (&["--", "—", "–", "pass", "停着"], Kind::Move(None)),
    (&["1-0", "1–0", "b+r", "b+t", "b+"], Kind::Result(Some(Claim::Black))),
    (&["0-1", "0–1", "w+r", "w+t", "w+f", "w+"], Kind::Result(Some(Claim::White))),
    (&["drawn", "draw", "1/2-1/2", "½-½", "0.5-0.5", "和棋", "平局"], Kind::Result(Some(Claim::Draw))),
    (&["unknown"], Kind::Result(None)),
    (&["black", "黑方", "黑棋", "黑"], Kind::Color(Color::Black)),
    (&["white", "白方", "白棋", "白"], Kind::Color(Color::White)),
    (&["wins", "win", "won", "获胜", "胜", "勝"], Kind::Wins),
    (&["resigned", "resigns", "resign", "timeout", "loses", "lost", "认输", "投了", "超时", "负"], Kind::Loses),
];

impl Token<'_> {
    pub(in crate::record) const fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_) | Kind::FarPoint)
    }

    pub(in crate::record) const fn is_stone(&self) -> bool {
        matches!(self.kind, Kind::Move(Some(_)) | Kind::FarPoint)
    }

    pub(in crate::record) const fn color(&self) -> Option<Color> {
        match self.kind {
            Kind::Color(color) | Kind::Label(color) => Some(color),
            _ => None,
        }
    }

    pub(in crate::record) const fn number(&self) -> Option<usize> {
        match self.kind {
            Kind::Numbering(number) | Kind::Number(number) => Some(number),
            _ => None,
        }
    }
}

/// The tokens of a text whose characters are already narrow, without separators and comments.
pub(in crate::record) fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::with_capacity(text.len().min(1024) / 3);
    read(text, 0, &mut tokens);
    tokens
}

fn read<'a>(text: &'a str, offset: usize, tokens: &mut Vec<Token<'a>>) {
    let (mut rest, mut follows_move) = (skip(text), false);
    while !rest.is_empty() {
        let at = offset + text.len() - rest.len();
        if let Some((length, point)) = tidy_point(rest) {
            tokens.push(Token {
                kind: Kind::Move(Some(point)),
                text: &rest[..length],
                at,
            });
            (rest, follows_move) = (&rest[length + 1..], true);
            continue;
        }
        let length = if rest.starts_with(['(', '{']) {
            brackets(rest, at, follows_move, tokens)
        } else {
            let (length, kind) = first_token(rest);
            tokens.push(Token {
                kind,
                text: &rest[..length],
                at,
            });
            follows_move |= matches!(kind, Kind::Move(_));
            length
        };
        rest = &rest[length..];
        // Annotations, like `h8!?`.
        if tokens.last().is_some_and(Token::is_move) {
            rest = rest.trim_start_matches(['!', '?', ' ']);
        }
        rest = skip(rest);
    }
}

/// A point like `h8`, if a space and a letter follow. Nearly all of a large file is such, and
/// needs none of the rest of the grammar.
fn tidy_point(text: &str) -> Option<(usize, Point)> {
    let (length, column, row) = match *text.as_bytes() {
        [
            column @ b'a'..=b'z',
            ones @ b'1'..=b'9',
            b' ',
            b'a'..=b'z',
            ..,
        ] => (2, column, ones - b'0'),
        [
            column @ b'a'..=b'z',
            tens @ b'1'..=b'2',
            ones @ b'0'..=b'9',
            b' ',
            b'a'..=b'z',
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
        let arrow = ["-->", "—>", "–>"]
            .into_iter()
            .find_map(|arrow| text.strip_prefix(arrow));
        match arrow.or_else(|| {
            text.strip_prefix(is_separator)
                .filter(|_| !text.starts_with("--"))
        }) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;_.:\"'[]-|/>*=`→⇒➔•·…“”".contains(c)
}

/// Takes what stands in brackets, and returns its length. Words there are a comment. Moves there
/// are the game's own, unless others came without brackets: then they may be a variation.
fn brackets<'a>(
    text: &'a str,
    at: usize,
    follows_move: bool,
    tokens: &mut Vec<Token<'a>>,
) -> usize {
    let closer = if text.starts_with('(') { ')' } else { '}' };
    let Some(end) = text.find(closer) else {
        tokens.push(Token {
            kind: Kind::Other,
            text,
            at,
        });
        return text.len();
    };
    let mut inside = Vec::new();
    // Each kind of bracket can be inside the other just once, so this is never deep.
    read(&text[1..end], at + 1, &mut inside);
    let has_moves =
        inside.iter().any(Token::is_stone) && inside.iter().all(|token| token.kind != Kind::Other);
    let is_pair = inside.len() == 2
        && inside
            .iter()
            .all(|token| matches!(token.kind, Kind::Number(_)));
    let whole = |kind| Token {
        kind,
        text: &text[..=end],
        at,
    };
    match (has_moves, follows_move) {
        (true, false) => tokens.extend(inside),
        (true, true) if closer == ')' => tokens.push(whole(Kind::Other)),
        (false, false) if is_pair => tokens.push(whole(Kind::BadPoint)),
        _ => {}
    }
    end + 1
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
    Some((
        text.len() - rest.len(),
        point.map_or(Kind::FarPoint, |_| Kind::Move(point)),
    ))
}

fn word(text: &str) -> Option<(usize, Kind)> {
    let spelled = |word: &&&str| {
        let (start, rest) = text
            .as_bytes()
            .split_at_checked(word.len())
            .unwrap_or_default();
        // A point may follow at once, as in `passh8`.
        let runs_on = matches!(rest, [letter, ..] if letter.is_ascii_alphabetic())
            && !rest.get(1).is_some_and(u8::is_ascii_digit);
        start.eq_ignore_ascii_case(word.as_bytes())
            && !(runs_on && word.ends_with(|c: char| c.is_ascii_alphabetic()))
    };
    let initials: [(&[&str], Kind); 2] = [
        (&["b", "x:"], Kind::Label(Color::Black)),
        (&["w", "o:"], Kind::Label(Color::White)),
    ];
    let initials = initials
        .iter()
        .filter(|_| !text.as_bytes().get(1).is_some_and(u8::is_ascii_alphabetic));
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
