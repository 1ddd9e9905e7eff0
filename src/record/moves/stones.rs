//! A position as two lines, one of Black's stones and one of White's: `Black: h8 i9`.

use super::token::{Kind, Token};
use crate::engine::{Board, Color, Game, Point, Rules};
use crate::record::caption::Caption;
use crate::record::error::Fault;
use crate::record::main_line::Record;
use crate::record::replay::side_to_move;

/// A line that may be one colour's stones. Alone, it is a game with its winner before it.
pub(super) struct StoneLine {
    pub(super) text: String,
    pub(super) number: usize,
    color: Color,
    points: Vec<Point>,
}

impl StoneLine {
    pub(super) fn of(text: &str, tokens: &[Token], number: usize) -> Option<Self> {
        const WORDS: [&str; 4] = ["stones", "stone", "pieces", "子"];
        let (first, mut rest) = tokens.split_first()?;
        let color = first.color()?;
        // Published lists of games start each line with the winner, in small letters.
        if matches!(first.kind, Kind::Color(_)) && matches!(first.text, "black" | "white") {
            return None;
        }
        if let [word, after @ ..] = rest
            && WORDS.contains(&word.text.to_lowercase().as_str())
        {
            rest = after;
        }
        let stone = |token: &Token| match token.kind {
            Kind::Move(point) => point,
            _ => None,
        };
        let points: Vec<_> = rest.iter().map(stone).collect::<Option<_>>()?;
        (!points.is_empty()).then(|| Self {
            text: text.to_owned(),
            number,
            color,
            points,
        })
    }

    /// Both colours on one line, like `Black: h8 i9; White: a1`.
    pub(super) fn both(text: &str, tokens: &[Token], number: usize) -> Option<[Self; 2]> {
        tokens.first()?.color()?;
        let second_at = tokens.iter().rposition(|token| token.color().is_some())?;
        let (first, second) = tokens.split_at(second_at);
        let first = Self::of(text, first, number)?;
        let second = Self::of(text, second, number)?;
        (first.may_come_first() && first.goes_with(&second)).then_some([first, second])
    }

    /// One stone after a colour is a move with its label.
    pub(super) const fn may_come_first(&self) -> bool {
        self.points.len() > 1
    }

    /// Without a colon, whoever sent it may be waiting for the answer about a game.
    pub(super) fn has_colon(&self) -> bool {
        self.text.contains(':')
    }

    /// Two games nearly always have a point in common, and one position never has.
    pub(super) fn goes_with(&self, other: &Self) -> bool {
        let mut points = self.points.clone();
        points.sort_unstable();
        let is_shared = |point| points.binary_search(point).is_ok();
        self.color != other.color && !other.points.iter().any(is_shared)
    }
}

/// The lines give no order of moves, so the game starts from their stones.
pub(super) fn record(lines: &[StoneLine], rules: Rules, caption: Caption) -> Record {
    let mut board = Board::new(rules.size());
    for line in lines {
        for &point in &line.points {
            if let Err(error) = board.place(point, line.color) {
                return Record::refused(rules, Fault::new("", error).on_line(line.number));
            }
        }
    }
    let to_move = caption.to_move.unwrap_or_else(|| side_to_move(&board));
    match Game::from_position(board, rules.rule(), to_move) {
        Ok(game) => Record::new(game),
        Err(error) => Record::refused(rules, Fault::new("", error).on_line(lines[0].number)),
    }
}
