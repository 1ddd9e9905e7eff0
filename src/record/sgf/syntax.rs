//! SGF's grammar: where each game lies in a file, and its tokens.
//!
//! The `sgf-parse` crate (4.2) reads well-formed files once they are decoded, but not damaged
//! ones. It refuses a game whose first `;` is missing, gives up a whole collection without saying
//! where when one game is cut short, and overflows the stack on a long run of nodes. Guarding it
//! against those takes a scanner like this one, which then has little left to hand over.

use std::borrow::Cow;

use crate::engine::Game;
use crate::record::decode::narrow_char;
use crate::record::replay::fault_at;
use crate::record::{Cause, Fault, MAX_NESTING, MAX_NODES, ReadError};

/// One value of a property.
#[derive(Clone, Copy)]
pub(in crate::record) struct Property<'a> {
    name: &'a str,
    value: &'a str,
}

impl<'a> Property<'a> {
    /// The name in capitals. Old files may spell `AB` as `AddBlack`.
    pub(in crate::record) fn name(self) -> Cow<'a, str> {
        if self.name.bytes().all(|byte| byte.is_ascii_uppercase()) {
            return Cow::Borrowed(self.name);
        }
        let mut name: String = self.name.chars().map(narrow_char).collect();
        if name.contains(|c: char| c.is_ascii_uppercase()) {
            name.retain(|c| !c.is_ascii_lowercase());
        }
        Cow::Owned(name.to_ascii_uppercase())
    }

    /// The value without its escapes.
    pub(in crate::record) fn value(self) -> Cow<'a, str> {
        if !self.value.contains('\\') {
            return Cow::Borrowed(self.value);
        }
        let mut value = String::new();
        let mut chars = self.value.chars().peekable();
        while let Some(c) = chars.next() {
            if c != '\\' {
                value.push(c);
            } else if chars
                .next_if_eq(&'\r')
                .or(chars.next_if_eq(&'\n'))
                .is_none()
            {
                value.extend(chars.next());
            }
        }
        Cow::Owned(value)
    }

    pub(super) fn is_move(self) -> bool {
        matches!(&*self.name(), "B" | "W")
    }

    /// Adds it as valid SGF without control characters. `last` is the name before it in its node.
    pub(super) fn write(self, last: &mut Cow<'a, str>, sgf: &mut String) {
        let name = self.name();
        sgf.extend([if name == *last { "" } else { &name }, "["]);
        *last = name;
        let (mut chars, mut is_escaped) = (self.value.chars().peekable(), false);
        while let Some(c) = chars.next() {
            match c {
                '\r' if chars.peek() != Some(&'\n') => sgf.push('\n'),
                // Files that were made from RenLib's libraries part a comment's title from its body so.
                '\x08' => sgf.push('\n'),
                ']' if !is_escaped => sgf.push_str("\\]"),
                _ if c.is_control() && !matches!(c, '\n' | '\t') => continue,
                _ => sgf.push(c),
            }
            is_escaped = c == '\\' && !is_escaped;
        }
        sgf.push_str(if is_escaped { "\\]" } else { "]" });
    }

    /// As the file has it, for messages.
    pub(super) fn text(self) -> String {
        format!("{}[{}]", self.name, self.value)
    }
}

/// What breaks the grammar.
#[derive(Clone, Copy)]
pub(super) enum Damage<'a> {
    /// Text that is not a property, and what follows it.
    Stray(&'a str),
    CutShort,
}

impl Damage<'_> {
    pub(super) fn fault(self, game: &Game) -> Fault {
        match self {
            Self::Stray(text) => fault_at(game, text, Cause::BadSyntax),
            Self::CutShort => fault_at(game, "", Cause::Truncated),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Node,
    Open,
    Close,
    Value(Property<'a>),
    Damage(Damage<'a>),
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    /// The name that a further `[value]` belongs to.
    name: &'a str,
}

impl<'a> Tokens<'a> {
    pub(super) const fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            name: "",
        }
    }

    /// Takes a value that starts with `open`. A full-width `］` is ordinary text after a `[`.
    fn value(&mut self, open: char) -> Token<'a> {
        let start = self.rest;
        let inside = &start[open.len_utf8()..];
        let mut chars = inside.char_indices();
        let mut opens = 0;
        while let Some((at, c)) = chars.next() {
            if c == '\\' {
                chars.next();
            } else if c == '[' {
                opens += 1;
            } else if c == ']' && opens > 0 && !may_follow_value(chars.as_str()) {
                // As in `PB[Ann [2d]]`, whose writer has not escaped it.
                opens -= 1;
            } else if c == ']' || (c == '］' && open != '[') {
                self.rest = chars.as_str();
                let (name, value) = (self.name, &inside[..at]);
                return match name {
                    "" => Token::Damage(Damage::Stray(start)),
                    _ => Token::Value(Property { name, value }),
                };
            }
        }
        self.rest = "";
        Token::Damage(Damage::CutShort)
    }

    fn property(&mut self) -> Token<'a> {
        let start = self.rest;
        let after_name = start.trim_start_matches(is_in_name);
        self.name = &start[..start.len() - after_name.len()];
        self.rest = after_name.trim_start_matches(is_space);
        match self.rest.chars().next() {
            Some(open @ ('[' | '［')) => self.value(open),
            Some(_) => Token::Damage(Damage::Stray(start)),
            None => Token::Damage(Damage::CutShort),
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let start = self.rest;
            let c = start.chars().next()?;
            if narrow_char(c) == '[' {
                return Some(self.value(c));
            } else if is_in_name(c) {
                return Some(self.property());
            }
            self.rest = &start[c.len_utf8()..];
            if is_space(c) {
                continue;
            }
            self.name = "";
            match narrow_char(c) {
                ';' => return Some(Token::Node),
                // Rules, fences and quoting, from a mail or a forum.
                '-' | '=' | '*' | '`' | '>' | ',' | '"' => {}
                '(' => return Some(Token::Open),
                ')' => return Some(Token::Close),
                _ => return Some(Token::Damage(Damage::Stray(start))),
            }
        }
    }
}

fn may_follow_value(text: &str) -> bool {
    let text = text.trim_start_matches(is_space);
    text.is_empty()
        || text.starts_with([';', ')'])
        || starts_game(text)
        || text.trim_start_matches(is_in_name).starts_with('[')
}

fn is_space(c: char) -> bool {
    narrow_char(c).is_whitespace()
}

/// Digits are not allowed, but one server writes a property named `5A`.
fn is_in_name(c: char) -> bool {
    narrow_char(c).is_ascii_alphanumeric()
}

/// Whether a game starts here, and not a remark in parentheses.
pub(in crate::record) fn starts_game(text: &str) -> bool {
    let Some(inside) = text.strip_prefix(['(', '（']) else {
        return false;
    };
    let inside = inside.trim_start_matches(is_space);
    inside.is_empty()
        || inside.starts_with([';', '；'])
        || inside
            .trim_start_matches(is_in_name)
            .starts_with(['[', '［'])
}

/// The text before the next game, and the text from there on.
fn split_at_game(text: &str) -> (&str, &str) {
    let mut opens = text.match_indices(['(', '（']).map(|(at, _)| at);
    let start = opens.find(|&at| starts_game(&text[at..]));
    text.split_at(start.unwrap_or(text.len()))
}

/// One game of a file.
pub(super) struct GameText<'a> {
    pub(super) text: &'a str,
    /// Damage after the main line, which may yet mean that the main line is not whole.
    pub(super) tail: Option<Damage<'a>>,
}

impl<'a> GameText<'a> {
    /// The properties of the first branch at every fork, in order, and any damage.
    pub(super) fn main_line(&self) -> impl Iterator<Item = Result<Property<'a>, Damage<'a>>> {
        Tokens::new(self.text)
            .take_while(|token| !matches!(token, Token::Close))
            .filter_map(|token| match token {
                Token::Value(property) => Some(Ok(property)),
                Token::Damage(damage) => Some(Err(damage)),
                Token::Node | Token::Open | Token::Close => None,
            })
            .chain(self.tail.map(Err))
    }
}

/// The games of a file. Text around them, such as a mail's header, is passed over.
pub(super) fn games(text: &str) -> impl Iterator<Item = Result<GameText<'_>, ReadError>> {
    let mut rest = split_at_game(text).1;
    std::iter::from_fn(move || {
        let start = Some(std::mem::take(&mut rest)).filter(|start| !start.is_empty())?;
        Some(after_tree(start).map(|after| {
            let (between, next) = split_at_game(after.unwrap_or_default());
            rest = next;
            let tail = match after {
                None => Some(Damage::CutShort),
                // Moves after the end mean that a stray `)` has closed the game early.
                Some(_) => [";B[", ";W["]
                    .iter()
                    .any(|node| between.contains(node))
                    .then_some(Damage::Stray(between)),
            };
            let text = &start[..start.len() - after.map_or(0, str::len)];
            GameText { text, tail }
        }))
    })
}

/// The text after the game that this text starts with; `None` if that game never ends.
fn after_tree(text: &str) -> Result<Option<&str>, ReadError> {
    let mut tokens = Tokens::new(text);
    let (mut depth, mut nodes) = (0, 0);
    while let Some(token) = tokens.next() {
        match token {
            Token::Open if depth == MAX_NESTING => return Err(ReadError::TooDeep),
            Token::Open => depth += 1,
            Token::Close if depth <= 1 => return Ok(Some(tokens.rest)),
            Token::Close => depth -= 1,
            Token::Node if nodes == MAX_NODES => return Err(ReadError::TooManyNodes),
            Token::Node => nodes += 1,
            Token::Value(_) | Token::Damage(_) => {}
        }
    }
    Ok(None)
}
