//! What kind of line a line is.

use super::play::ending;
use super::scanner::tokens;
use super::token::{Kind, Token};
use super::{link, offsets, tags};
use crate::engine::Color;

/// What a line is, taken alone.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::record) enum Shape {
    /// Blank, a comment, a rule or a row of commas.
    Empty,
    /// Moves, a tag or a link.
    Game,
    /// A result, or a move's number.
    Piece,
    /// Words, like a title.
    Words,
    Rubbish,
}

pub(in crate::record) fn shape(line: &str) -> Shape {
    if link::in_line(line).is_some() || tags::is_tag(line) || offsets::is_opening(line) {
        return Shape::Game;
    }
    shape_of(line, &tokens(without_heading(line)))
}

/// Whether a line is moves, with or without a heading.
pub(in crate::record) fn is_move_list(line: &str) -> bool {
    !tags::is_tag(line) && shape_of(line, &tokens(without_heading(line))) == Shape::Game
}

pub(super) fn shape_of(line: &str, tokens: &[Token]) -> Shape {
    if tokens.first().is_some_and(Token::is_stone) {
        return Shape::Game;
    }
    let stones = tokens.iter().filter(|token| token.is_stone()).count();
    let before_stone = || tokens.iter().take_while(|token| !token.is_stone());
    let is_odd = |token: &Token| matches!(token.kind, Kind::Other | Kind::BadPoint);
    let has_words = before_stone()
        .any(|token| token.kind == Kind::Other && token.text.contains(char::is_alphabetic));
    if tokens.is_empty() || stones == 0 && !has_words && line.contains("---") {
        Shape::Empty
    } else if stones > 0 && !before_stone().any(is_odd) {
        Shape::Game
    } else if stones == 0 && is_heading(tokens) {
        Shape::Words
    } else if stones == 0
        && (ending(tokens, Color::Black).is_some()
            || tokens.len() <= 3 && !tokens.iter().any(is_odd))
    {
        Shape::Piece
    } else if has_words && stones < 2 && (tokens.len() > 1 || !may_have_point(line)) {
        Shape::Words
    } else {
        Shape::Rubbish
    }
}

/// Whether it only names the columns of a list, like `No. Black White`.
pub(super) fn is_heading(tokens: &[Token]) -> bool {
    let names = |color| tokens.iter().any(|token| token.color() == Some(color));
    let tells_result =
        |token: &Token| matches!(token.kind, Kind::Result(_) | Kind::Wins | Kind::Loses);
    names(Color::Black) && names(Color::White) && !tokens.iter().any(tells_result)
}

pub(super) fn may_have_point(line: &str) -> bool {
    line.as_bytes()
        .array_windows()
        .any(|[letter, digit]| letter.is_ascii_alphabetic() && digit.is_ascii_digit())
}

/// The line without a heading like `Game 3:` or `Result:`.
pub(in crate::record) fn without_heading(line: &str) -> &str {
    let is_heading = |(start, rest): &(&str, &str)| {
        if matches!(start.trim(), "X" | "O") {
            return false;
        }
        let (start, rest) = (tokens(start), tokens(rest));
        let has_game = rest.first().is_some_and(|first| first.kind != Kind::Other)
            && rest.iter().any(|token| token.number().is_none());
        start.first().is_some_and(|first| first.kind == Kind::Other)
            && !start.iter().any(Token::is_stone)
            && has_game
    };
    line.split_once(':')
        .filter(is_heading)
        .map_or(line, |(_, rest)| rest)
}
