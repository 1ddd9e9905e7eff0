//! Move strings: `h8 i9 -- j8`, with any of the separators and numbering that people use.

use super::decode::{decode_eight_bit, lines, narrow};
use super::replay::{fault_at, play};
use super::{Cause, Claim, Fault, Overrides, Record};
use crate::engine::{Game, Point, Rules};

/// The moves of a game, like `h8 i9 -- j8`. Set-up stones and Swap2 choices are left out.
pub fn to_moves(game: &Game) -> String {
    let moves: Vec<_> = game.moves().map(|step| step.to_string()).collect();
    moves.join(" ")
}

/// The game that one move string gives, which may run over several lines.
///
/// A move string has no Swap2 choices: when a stone follows an offer, the players keep their
/// colours.
///
/// ```
/// use gomoku::{engine::Rules, record};
///
/// let record = record::from_moves("1. H8 I9 2. j10", Rules::default());
/// assert_eq!(record::to_moves(&record.game), "h8 i9 j10");
/// assert_eq!(record.fault, None);
/// ```
pub fn from_moves(text: &str, rules: Rules) -> Record {
    let mut record = Record::new(Game::new(rules));
    record.fault = replay(&mut record, &narrow(text)).err();
    record
}

/// Reads a file of move strings a line at a time, so that it need never be held whole.
pub(crate) struct MoveLists {
    rules: Rules,
    lines_read: usize,
    /// An unfinished game with move numbers, which the next line may go on with.
    held: Option<Record>,
}

impl MoveLists {
    pub(crate) fn new(overrides: Overrides) -> Self {
        Self {
            rules: overrides.over(None, None),
            lines_read: 0,
            held: None,
        }
    }

    /// Hands over the games in the next whole lines of a file that is not UTF-16, for as long as
    /// `each` returns true.
    pub(crate) fn read(&mut self, bytes: &[u8], each: impl FnMut(Record) -> bool) -> bool {
        lines(&decode_eight_bit(bytes))
            .flat_map(|line| self.read_line(line))
            .all(each)
    }

    /// The games that a line completes. Blank lines, `#` comments and `[Tag "value"]` lines have
    /// no moves.
    pub(super) fn read_line(&mut self, line: &str) -> impl Iterator<Item = Record> + use<> {
        self.lines_read += 1;
        let line = narrow(line);
        let games = if line.is_empty() || line.starts_with('#') || is_tag(&line) {
            [None, None]
        } else {
            self.read_moves(&line)
        };
        games.into_iter().flatten()
    }

    fn read_moves(&mut self, line: &str) -> [Option<Record>; 2] {
        let number = first_number(line);
        let goes_on = |held: &mut Record| {
            number.is_some_and(|number| number > 1 && is_next(number, &held.game))
        };
        let mut record = self
            .held
            .take_if(goes_on)
            .unwrap_or_else(|| Record::new(Game::new(self.rules)));
        record.fault = replay(&mut record, line)
            .err()
            .map(|fault| fault.on_line(self.lines_read));
        let earlier = self.held.take();
        if number.is_some() && record.fault.is_none() && record.game.outcome().is_none() {
            self.held = Some(record);
            return [earlier, None];
        }
        [earlier, Some(record)]
    }

    /// The game that was waiting for another line, when none is coming.
    pub(crate) const fn finish(&mut self) -> Option<Record> {
        self.held.take()
    }
}

/// The move number that a line starts with, after any result.
fn first_number(line: &str) -> Option<usize> {
    match Tokens(line).find(|(_, token)| !matches!(token, Token::Result(_)))? {
        (_, Token::Numbering(number)) => Some(number),
        _ => None,
    }
}

fn is_tag(line: &str) -> bool {
    let name = line
        .strip_prefix('[')
        .and_then(|rest| rest.split_once(" \""))
        .map(|(name, _)| name);
    line.ends_with("\"]") && name.is_some_and(|name| name.chars().all(char::is_alphabetic))
}

/// Whether a number is that of the next move, counting stones or pairs of them.
fn is_next(number: usize, game: &Game) -> bool {
    let played = game.moves().count();
    number == played + 1 || number == played / 2 + 1
}

/// Whether a line starts as a move string does.
pub(super) fn starts_with_move(line: &str) -> bool {
    Tokens(line)
        .map(|(_, token)| token)
        .find(|token| {
            !matches!(
                token,
                Token::Numbering(_) | Token::Number(_) | Token::Result(_)
            )
        })
        .is_some_and(|token| matches!(token, Token::Move(Some(_))))
}

fn replay(record: &mut Record, text: &str) -> Result<(), Fault> {
    let game = &mut record.game;
    let mut tokens = Tokens(text).peekable();
    while let Some((text, token)) = tokens.next() {
        let is_last = tokens.peek().is_none();
        match token {
            Token::Move(point) => play(game, point)?,
            Token::Result(claim) if game.actions().len() == 0 || is_last => record.recorded = claim,
            Token::Numbering(_) => {}
            // Any other bare number is more likely a point that has lost its letter.
            Token::Number(n) if !is_last && is_next(n, game) => {}
            Token::FarPoint => {
                return Err(fault_at(game, text, Cause::OffBoard(game.rules().size())));
            }
            _ => return Err(fault_at(game, text, Cause::NotAMove)),
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
enum Token {
    /// A point, or a pass.
    Move(Option<Point>),
    /// A letter and a row that no board has.
    FarPoint,
    /// `3.`, `3)` or `3:`.
    Numbering(usize),
    Number(usize),
    Result(Option<Claim>),
    Other,
}

/// Longer spellings come before those that they start with.
const WORDS: &[(&str, Token)] = &[
    ("--", Token::Move(None)),
    // What word processors make of two hyphens.
    ("—", Token::Move(None)),
    ("–", Token::Move(None)),
    ("pass", Token::Move(None)),
    ("black", Token::Result(Some(Claim::Black))),
    ("white", Token::Result(Some(Claim::White))),
    ("draw", Token::Result(Some(Claim::Draw))),
    ("unknown", Token::Result(None)),
    ("1-0", Token::Result(Some(Claim::Black))),
    ("0-1", Token::Result(Some(Claim::White))),
    ("1/2-1/2", Token::Result(Some(Claim::Draw))),
];

/// The tokens of a move string, each with its text.
struct Tokens<'a>(&'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = (&'a str, Token);

    fn next(&mut self) -> Option<Self::Item> {
        let mut rest = self.0.trim_start_matches(is_separator);
        while rest.starts_with('-') && !rest.starts_with("--") {
            rest = rest[1..].trim_start_matches(is_separator);
        }
        if rest.is_empty() {
            return None;
        }
        let (length, token) = first_token(rest);
        let (text, rest) = rest.split_at(length);
        self.0 = rest;
        Some((text, token))
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '_' | '.' | ':' | '"' | '\'' | '[' | ']')
}

/// The token that a text starts with, and its length in bytes.
fn first_token(text: &str) -> (usize, Token) {
    let bytes = text.as_bytes();
    let digits_from = |start: usize| {
        let digits = bytes[start..].iter().take_while(|b| b.is_ascii_digit());
        start + digits.count()
    };
    if matches!(bytes, [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..]) {
        let end = digits_from(1);
        let point = text[..end].parse().ok();
        return (end, point.map_or(Token::FarPoint, |_| Token::Move(point)));
    }
    let spelled = |word: &str| {
        let (start, rest) = bytes.split_at_checked(word.len()).unwrap_or_default();
        let runs_on = word.len() > 3 && rest.first().is_some_and(u8::is_ascii_alphabetic);
        start.eq_ignore_ascii_case(word.as_bytes()) && !runs_on
    };
    if let Some(&(word, token)) = WORDS.iter().find(|(word, _)| spelled(word)) {
        return (word.len(), token);
    }
    let end = digits_from(0);
    match (text[..end].parse(), bytes.get(end)) {
        (Ok(number), Some(b'.' | b')' | b':')) => (end + 1, Token::Numbering(number)),
        (Ok(number), _) => (end, Token::Number(number)),
        (Err(_), _) => (text.find(is_separator).unwrap_or(text.len()), Token::Other),
    }
}
