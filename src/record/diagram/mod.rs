//! Text diagrams: rows of `X` (Black), `O` (White) and `.`, with or without coordinates.

mod caption;
mod rows;

pub(super) use rows::is_part;

use super::decode::{lines, narrow};
use super::replay::side_to_move;
use super::{Cause, Doubt, Fault, Overrides, Record, Sink};
use crate::engine::{Board, Color, Game, Point, Size};
use caption::Caption;
use rows::{Blanks, MIN_SIDE, Row};

/// The position with its coordinates, under a caption that gives the side to move and the rule.
pub(super) fn write(game: &Game) -> String {
    let name = ["Black", "White"][game.next_color() as usize];
    format!(
        "{name} to move, {}\n{}\n\n",
        game.rules().rule(),
        lines_of(game.board()).join("\n")
    )
}

/// The rows from the top, and the column letters.
pub(crate) fn lines_of(board: &Board) -> Vec<String> {
    let size = board.size();
    let row = |row: u8| {
        let points = (0..size.columns()).filter_map(|column| Point::new(column, row));
        let marks = points.map(|point| {
            board
                .get(point)
                .map_or(" .", |color| [" X", " O"][color as usize])
        });
        format!("{:>2}{}", row + 1, marks.collect::<String>())
    };
    let letters: String = ('a'..='z')
        .take(size.columns().into())
        .flat_map(|letter| [' ', letter])
        .collect();
    (0..size.rows())
        .rev()
        .map(row)
        .chain([format!("  {letters}")])
        .collect()
}

#[derive(Default)]
struct Diagram {
    rows: Vec<Row>,
    /// The column of each letter, from the left.
    letters: Option<Vec<u8>>,
    caption: Caption,
}

/// Blank lines or captions part one diagram from the next, unless they cut through a single one.
pub(super) fn read(text: &str, overrides: Overrides, sink: &mut Sink) {
    let blanks = Blanks::of(text);
    let mut rows = lines(text).filter_map(|line| Row::of(&narrow(line), 0, blanks));
    let is_single = rows
        .next()
        .is_some_and(|first| first.cells.len() == 1 + rows.take(Size::MAX_SIDE.into()).count());
    // What follows a diagram is the next one's, or its own if no other comes.
    let (mut diagram, mut next, mut has_gap, mut has_blank) =
        (Diagram::default(), Diagram::default(), false, false);
    for (number, line) in (1..).zip(lines(text)) {
        let line = narrow(line);
        let row = Row::of(&line, number, blanks);
        if let Some(row) = &row {
            if has_gap
                && !is_single
                && diagram.rows.len() >= MIN_SIDE
                && !diagram.goes_on_with(row)
                && !std::mem::take(&mut diagram).hand_over(overrides, sink)
            {
                return;
            }
            diagram.absorb(std::mem::take(&mut next));
            has_blank = false;
        }
        (has_gap, has_blank) = (row.is_none(), has_blank || line.is_empty());
        let (letters, caption) = (rows::letters(&line), Caption::of(&line));
        let is_repeated = caption.to_move.and(diagram.caption.to_move).is_some() && row.is_none();
        let owner = if !diagram.rows.is_empty() && (has_blank || is_repeated) {
            &mut next
        } else {
            &mut diagram
        };
        // A board has too many rows with just one more than the most, so the rest need not be held.
        let rows = Vec::from_iter(row.filter(|_| owner.rows.len() <= Size::MAX_SIDE.into()));
        owner.absorb(Diagram {
            rows,
            letters,
            caption,
        });
    }
    diagram.absorb(next);
    diagram.hand_over(overrides, sink);
}

impl Diagram {
    fn absorb(&mut self, more: Self) {
        self.rows.extend(more.rows);
        self.letters = self.letters.take().or(more.letters);
        self.caption = self.caption.or(more.caption);
    }

    fn goes_on_with(&self, row: &Row) -> bool {
        let numbers = [self.rows.first(), self.rows.last(), Some(row)].map(|row| row?.number);
        matches!(numbers, [Some(first), Some(last), Some(next)] if last.abs_diff(next) == 1 && (first < last) == (last < next))
    }

    fn hand_over(self, overrides: Overrides, sink: &mut Sink) -> bool {
        let Some(first) = self.rows.first() else {
            return true;
        };
        let record = match self.game(overrides) {
            Ok(game) => {
                let white = game
                    .board()
                    .stones()
                    .filter(|&(_, color)| color == Color::White)
                    .count();
                if 2 * white > game.board().stone_count()
                    && self.caption.to_move.is_none()
                    && self.caption.o_is_black.is_none()
                {
                    sink.doubt(Doubt::MoreWhite(first.line));
                }
                Record::new(game)
            }
            Err(fault) => Record {
                fault: Some(Fault {
                    line: fault.line.or(Some(first.line)),
                    ..fault
                }),
                ..Record::new(Game::new(overrides.over(None, None)))
            },
        };
        sink.game(record)
    }

    fn game(&self, overrides: Overrides) -> Result<Game, Fault> {
        let width = self.rows.first().map_or(0, |row| row.cells.len());
        let drawn = format!("{width}x{}", self.rows.len());
        let drawn: Size = drawn
            .parse()
            .map_err(|_| Fault::new(&drawn, Cause::BadSize))?;
        if let Some(row) = self
            .rows
            .iter()
            .find(|row| row.cells.len() != width || row.has_stray_mark)
        {
            return Err(Fault::new(&row.text, Cause::BadRow).on_line(row.line));
        }
        let (first_column, rows) = self.coordinates(drawn)?;
        let rules = overrides.over(
            Some(whole_board(drawn, first_column, &rows)),
            self.caption.rule,
        );
        let mut board = Board::new(rules.size());
        for (row, &y) in self.rows.iter().zip(&rows) {
            for (x, color) in (first_column..)
                .zip(&row.cells)
                .filter_map(|(x, cell)| Some((x, (*cell)?)))
            {
                let color = if self.caption.o_is_black == Some(true) {
                    color.other()
                } else {
                    color
                };
                let placed = Point::new(x, y).map_or(Err(Cause::BadCoordinates), |point| {
                    Ok(board.place(point, color)?)
                });
                placed.map_err(|cause| Fault::new(&row.text, cause).on_line(row.line))?;
            }
        }
        let discs = self
            .rows
            .iter()
            .map(|row| row.text.matches('●').count())
            .sum::<usize>();
        if discs > 1 && discs == board.stone_count() {
            return Err(Fault::new("", Cause::OneGlyph));
        }
        let to_move = self.caption.to_move.unwrap_or_else(|| side_to_move(&board));
        Game::from_position(board, rules.rule(), to_move).map_err(|error| Fault::new("", error))
    }

    /// The first column, and the row of each line, as they are printed or else as they lie.
    fn coordinates(&self, drawn: Size) -> Result<(u8, Vec<u8>), Fault> {
        let numbers: Option<Vec<u8>> = self.rows.iter().map(|row| row.number).collect();
        let steps = |numbers: &[u8]| {
            numbers
                .array_windows()
                .map(|&[a, b]: &[u8; 2]| i16::from(b) - i16::from(a))
                .collect::<Vec<_>>()
        };
        let is_in_order = |steps: Vec<i16>| {
            steps
                .iter()
                .all(|&step| step == steps[0] && step.abs() == 1)
        };
        let fits = |letters: &Vec<u8>| letters.len() == usize::from(drawn.columns());
        if !numbers.as_deref().map(steps).is_none_or(is_in_order)
            || !self.letters.as_ref().is_none_or(fits)
        {
            return Err(Fault::new("", Cause::BadCoordinates));
        }
        // Rows that count from 0 are an engine's, and name no point.
        let printed: Option<Vec<u8>> = numbers
            .and_then(|numbers| numbers.iter().map(|number| number.checked_sub(1)).collect());
        let first_column = self.letters.as_ref().map(|letters| letters[0]);
        let is_cut_at = (
            first_column.map(|first| first > 0),
            printed.as_ref().map(|rows| !rows.contains(&0)),
        );
        if matches!(is_cut_at, (Some(true), None))
            || is_cut_at == (None, Some(true)) && drawn.columns() < Size::default().columns()
        {
            return Err(Fault::new("", Cause::BadCoordinates));
        }
        Ok((
            first_column.unwrap_or(0),
            printed.unwrap_or_else(|| (0..drawn.rows()).rev().collect()),
        ))
    }
}

/// A diagram that does not start at a1 is a part of the smallest usual board that holds it.
fn whole_board(drawn: Size, first_column: u8, rows: &[u8]) -> Size {
    let reach = (first_column + drawn.columns())
        .max(rows.iter().max().map_or(0, |top| top.saturating_add(1)));
    let side = [15, 19, 20]
        .into_iter()
        .find(|&side| side >= reach)
        .unwrap_or(Size::MAX_SIDE);
    Size::new(side, side)
        .ok()
        .filter(|_| first_column > 0 || !rows.contains(&0))
        .unwrap_or(drawn)
}
