//! Text diagrams: rows of `X` (Black), `O` (White) and `.`, with or without coordinates.

use std::iter;

use super::decode::{lines, narrow};
use super::replay::from_top;
use super::{Cause, Fault, Overrides, Record};
use crate::engine::{Board, Color, Game, Size};

const MIN_SIDE: usize = Size::MIN_SIDE as usize;

/// Whether a line is a row of a diagram, or its column letters.
pub(super) fn is_part(line: &str) -> bool {
    let letters = || line.chars().filter(|c| !c.is_whitespace());
    let is_heading = letters().count() >= MIN_SIDE
        && letters()
            .zip('a'..)
            .all(|(c, due)| c.eq_ignore_ascii_case(&due))
        && line.contains(' ');
    is_heading || cells(line).is_some_and(|cells| cells.len() >= MIN_SIDE)
}

/// The marks of a row, without its number, its frame and the spaces between them.
fn marks(line: &str) -> impl Iterator<Item = char> {
    line.trim_matches(|c: char| c.is_ascii_digit())
        .chars()
        .filter(|c| !c.is_whitespace() && !matches!(c, '|' | '[' | ']' | '(' | ')'))
}

/// What a mark shows: a stone or a free point.
fn cell(mark: char) -> Option<Option<Color>> {
    match mark {
        'X' | 'x' | '●' => Some(Some(Color::Black)),
        'O' | 'o' | '○' => Some(Some(Color::White)),
        '.' | '+' | '·' => Some(None),
        _ => None,
    }
}

fn cells(line: &str) -> Option<Vec<Option<Color>>> {
    marks(line).map(cell).collect()
}

/// Whether a line is meant as a row, even if it has a stray mark.
fn is_row(line: &str) -> bool {
    let good = marks(line).filter_map(cell).count();
    good * 2 > marks(line).count() && !line.starts_with('#') && !line.contains("--")
}

/// The rows of one diagram, each with its line number, and who its caption says is to move.
#[derive(Default)]
struct Diagram<'a> {
    rows: Vec<(usize, &'a str)>,
    to_move: Option<Color>,
}

/// Blank lines or captions part one diagram from the next, unless they cut through a single one.
pub(super) fn records(text: &str, overrides: Overrides) -> impl Iterator<Item = Record> {
    let rows = || lines(text).filter(|line| is_row(&narrow(line)));
    let width = rows().next().map_or(0, |row| marks(&narrow(row)).count());
    let is_single = rows().count() == width;
    let mut lines = (1..).zip(lines(text)).peekable();
    iter::from_fn(move || {
        let mut diagram = Diagram::default();
        let mut has_gap = false;
        while let Some(&(number, line)) = lines.peek() {
            let narrowed = narrow(line);
            let is_whole = !is_single && diagram.rows.len() >= MIN_SIDE;
            if is_whole && (narrowed.is_empty() || has_gap && is_row(&narrowed)) {
                break;
            }
            has_gap = !is_row(&narrowed);
            if has_gap {
                diagram.to_move = caption(&narrowed).or(diagram.to_move);
            } else {
                diagram.rows.push((number, line));
            }
            lines.next();
        }
        (!diagram.rows.is_empty()).then(|| diagram.record(overrides))
    })
}

/// The side to move in a line like `White to play`.
fn caption(line: &str) -> Option<Color> {
    let line = line.to_lowercase();
    [Color::Black, Color::White].into_iter().find(|color| {
        let says = |verb| line.contains(&format!("{} to {verb}", color.name()));
        says("move") || says("play")
    })
}

impl Diagram<'_> {
    fn record(&self, overrides: Overrides) -> Record {
        match self.game(overrides) {
            Ok(game) => Record::new(game),
            Err(fault) => Record {
                fault: Some(fault),
                ..Record::new(Game::new(overrides.over(None, None)))
            },
        }
    }

    fn game(&self, overrides: Overrides) -> Result<Game, Fault> {
        let (first_line, first_row) = self.rows.first().copied().unwrap_or_default();
        let (width, height) = (marks(&narrow(first_row)).count(), self.rows.len());
        let drawn: Size = format!("{width}x{height}").parse().map_err(|_| {
            Fault::new(&format!("{width}x{height}"), Cause::BadSize).on_line(first_line)
        })?;
        let rules = overrides.over(Some(drawn), None);
        let mut board = Board::new(rules.size());
        for (row, &(number, line)) in (0..).zip(&self.rows) {
            let fault = |cause: Cause| Fault::new(line, cause).on_line(number);
            let cells = cells(&narrow(line)).filter(|cells| cells.len() == width);
            for (column, cell) in (0..).zip(cells.ok_or_else(|| fault(Cause::BadRow))?) {
                if let Some((point, color)) = from_top(drawn, column, row).zip(cell) {
                    let placed = board.place(point, color);
                    placed.map_err(|error| fault(error.into()))?;
                }
            }
        }
        let to_move = self.to_move.unwrap_or_else(|| side_to_move(&board));
        Game::from_position(board, rules.rule(), to_move)
            .map_err(|error| Fault::new("", error).on_line(first_line))
    }
}

/// Whose turn a position is likely to be, when nothing says.
pub(super) fn side_to_move(board: &Board) -> Color {
    let black = board.stones().filter(|&(_, color)| color == Color::Black);
    if black.count() * 2 > board.stone_count() {
        Color::White
    } else {
        Color::Black
    }
}
