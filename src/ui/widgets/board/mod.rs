//! The board. Colour is never the only signal: whatever matters also has a glyph of its own.

mod grid;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

pub use grid::{Grid, Scale};

use crate::engine::{Board, Color, Game, Move, Point, Size};
use crate::ui::theme::Theme;

pub struct BoardView<'a> {
    pub board: &'a Board,
    pub cursor: Option<Point>,
    pub last: Option<Point>,
    pub winning: Vec<Point>,
    /// The frame of a celebration, whose wave runs along the winning stones.
    pub celebration: Option<u32>,
    /// Drawn in order, over whatever the point holds.
    pub marks: Vec<(Point, Mark)>,
}

#[derive(Clone, Copy)]
pub enum Mark {
    Forbidden,
    /// The opening keeps the next stone off this point.
    Closed,
    /// A stone of this colour would make five here, or else a threat that cannot be blocked.
    Threat {
        color: Color,
        five: bool,
    },
    /// A stone, real or imagined, shown as its number.
    Number(Color, usize),
    /// Where the coach would have played.
    Better,
}

impl<'a> BoardView<'a> {
    pub fn of(game: &'a Game) -> Self {
        let won = game.outcome().is_some_and(|end| end.line.is_some());
        // The outcome names one row, and a stone can complete two.
        let rows = won
            .then(|| game.board().scan(game.rules().rule()))
            .into_iter()
            .flatten();
        Self {
            board: game.board(),
            cursor: None,
            last: game.moves().next_back().and_then(|entry| entry.point),
            winning: rows.flat_map(|line| line.points()).collect(),
            celebration: None,
            marks: Vec::new(),
        }
    }

    pub fn number_moves(&mut self, game: &Game) {
        self.imagine(&game.moves().collect::<Vec<_>>());
    }

    /// Shows moves, played or not, as stones numbered from 1.
    pub fn imagine(&mut self, line: &[Move]) {
        let numbered = line
            .iter()
            .zip(1..)
            .filter_map(|(entry, number)| Some((entry.point?, Mark::Number(entry.color, number))));
        self.marks.extend(numbered);
    }

    pub fn grid(&self, area: Rect, scale: Scale) -> Grid {
        let size = self.board.size();
        let focus = self
            .cursor
            .or(self.marks.last().map(|&(point, _)| point))
            .or(self.last);
        Grid::new(area, scale, size, focus.unwrap_or(size.centre()))
    }

    pub fn draw(&self, grid: &Grid, theme: &Theme, buffer: &mut Buffer) {
        buffer.set_style(grid.area, theme.wood());
        let mut pen = Pen {
            grid,
            theme,
            buffer,
        };
        self.draw_labels(&mut pen);
        self.draw_overflow(&mut pen);
        grid.points()
            .for_each(|point| pen.empty_point(point, self.board.size()));
        for (point, color) in self.board.stones() {
            let (glyph, style) = theme.stone(color);
            pen.piece(point, glyph, style);
        }
        self.draw_highlights(&mut pen);
        self.marks
            .iter()
            .for_each(|&(point, mark)| pen.mark(point, mark));
        if let Some(cursor) = self.cursor {
            pen.flank(cursor, ["[", "]"], theme.cursor());
        }
    }

    fn draw_labels(&self, pen: &mut Pen) {
        let grid = pen.grid;
        for (row, end) in grid
            .rows
            .clone()
            .filter_map(|row| Some((row, grid.labels_end()?)))
        {
            let style = pen
                .theme
                .label(self.cursor.is_some_and(|cursor| cursor.row() == row));
            pen.write(
                Position::new(end - 2, grid.y(row)),
                &format!("{:>2}", row + 1),
                style,
            );
        }
        for (column, y) in grid
            .columns
            .clone()
            .filter_map(|column| Some((column, grid.letters_y()?)))
        {
            let style = pen
                .theme
                .label(self.cursor.is_some_and(|cursor| cursor.column() == column));
            pen.write(
                Position::new(grid.x(column), y),
                &char::from(b'a' + column).to_string(),
                style,
            );
        }
    }

    /// Arrows along each side that has more board beyond it.
    fn draw_overflow(&self, pen: &mut Pen) {
        let (grid, theme, size) = (pen.grid, pen.theme, self.board.size());
        let (above, below) = (
            grid.y(grid.rows.end - 1).wrapping_sub(1),
            grid.y(grid.rows.start) + 1,
        );
        for x in grid.columns.clone().step_by(3).map(|column| grid.x(column)) {
            if grid.rows.end < size.rows() {
                pen.write(
                    Position::new(x, above),
                    theme.glyph("▲", "^"),
                    theme.cursor(),
                );
            }
            if grid.rows.start > 0 {
                pen.write(
                    Position::new(x, below),
                    theme.glyph("▼", "v"),
                    theme.cursor(),
                );
            }
        }
        for y in grid.rows.clone().step_by(3).map(|row| grid.y(row)) {
            if grid.columns.start > 0 {
                pen.write(Position::new(grid.area.x, y), "<", theme.cursor());
            }
            if grid.columns.end < size.columns() {
                pen.write(
                    Position::new(grid.area.right().saturating_sub(1), y),
                    ">",
                    theme.cursor(),
                );
            }
        }
    }

    fn draw_highlights(&self, pen: &mut Pen) {
        let theme = pen.theme;
        if let Some(last) = self.last.filter(|_| self.winning.is_empty()) {
            pen.tint(last, theme.last_move());
            if !theme.has_color() {
                pen.flank(last, ["(", ")"], Style::new());
            }
        }
        for (index, &point) in (0..).zip(&self.winning) {
            pen.tint(
                point,
                theme.winning(self.celebration.is_some_and(|frame| frame % 7 == index % 7)),
            );
            if !theme.has_color() {
                pen.flank(point, ["*", "*"], Style::new());
            }
        }
    }
}

/// Draws at points, and never outside the board's area.
struct Pen<'a> {
    grid: &'a Grid,
    theme: &'a Theme,
    buffer: &'a mut Buffer,
}

impl Pen<'_> {
    fn write(&mut self, at: Position, text: &str, style: Style) {
        if self.grid.area.contains(at) {
            self.buffer.set_stringn(
                at.x,
                at.y,
                text,
                usize::from(self.grid.area.right() - at.x),
                style,
            );
        }
    }

    /// The cell `offset` columns from a point, if the point is in view.
    fn beside(&self, point: Point, offset: i16) -> Option<Position> {
        let at = self.grid.position(point)?;
        Some(Position::new(at.x.checked_add_signed(offset)?, at.y))
            .filter(|&at| self.grid.area.contains(at))
    }

    fn put(&mut self, point: Point, offset: i16, text: &str, style: Style) {
        if let Some(at) = self.beside(point, offset) {
            self.write(at, text, style);
        }
    }

    fn is_large(&self) -> bool {
        self.grid.scale == Scale::LARGE
    }

    fn empty_point(&mut self, point: Point, size: Size) {
        let (theme, style) = (self.theme, Style::new());
        if !self.is_large() {
            return self.put(
                point,
                0,
                if is_star(point, size) {
                    "+"
                } else {
                    theme.glyph("·", ".")
                },
                style,
            );
        }
        let third = |index: u8, count: u8| usize::from(index > 0) + usize::from(index == count - 1);
        let crossings = [["└", "┴", "┘"], ["├", "┼", "┤"], ["┌", "┬", "┐"]];
        let crossing =
            crossings[third(point.row(), size.rows())][third(point.column(), size.columns())];
        self.put(
            point,
            0,
            if is_star(point, size) {
                theme.glyph("╋", "*")
            } else {
                theme.glyph(crossing, "+")
            },
            style,
        );
        if point.column() + 1 < size.columns() {
            self.put(point, 1, theme.glyph("───", "---"), style);
        }
        if let Some(at) = self.grid.position(point).filter(|_| point.row() > 0) {
            self.write(Position::new(at.x, at.y + 1), theme.glyph("│", "|"), style);
        }
    }

    /// On the large board the grid lines stop short of a piece.
    fn piece(&mut self, point: Point, glyph: &str, style: Style) {
        if self.is_large() {
            self.put(point, -1, "   ", Style::new());
        }
        self.put(point, 0, glyph, style);
    }

    fn tint(&mut self, point: Point, style: Style) {
        let reach = i16::from(self.is_large() && self.theme.has_color());
        for offset in -reach..=reach {
            if let Some(at) = self.beside(point, offset) {
                self.buffer[at].set_style(style);
            }
        }
    }

    /// Draws on both sides of a point, except over a number.
    fn flank(&mut self, point: Point, glyphs: [&str; 2], style: Style) {
        for (offset, glyph) in [-1, 1].into_iter().zip(glyphs) {
            let is_digit = |at: Position| {
                self.buffer[at]
                    .symbol()
                    .starts_with(|c: char| c.is_ascii_digit())
            };
            if let Some(at) = self.beside(point, offset).filter(|&at| !is_digit(at)) {
                self.write(at, glyph, style);
            }
        }
    }

    fn mark(&mut self, point: Point, mark: Mark) {
        let theme = self.theme;
        match mark {
            Mark::Forbidden => self.piece(point, theme.glyph("×", "!"), theme.forbidden()),
            Mark::Closed => self.piece(point, "-", theme.forbidden()),
            Mark::Better => self.piece(point, theme.glyph("◆", "@"), theme.cursor()),
            Mark::Threat { color, five } => {
                let letters = if color == Color::Black {
                    ["b", "B"]
                } else {
                    ["w", "W"]
                };
                self.piece(point, letters[usize::from(five)], theme.ink(color));
            }
            Mark::Number(color, number) => self.number(point, color, number),
        }
    }

    /// The small board has room for the last two digits.
    fn number(&mut self, point: Point, color: Color, number: usize) {
        let style = self
            .theme
            .numbered(color, point.column() % 2 == 1 && !self.is_large());
        let style = Style::reset().remove_modifier(Modifier::all()).patch(style);
        match number {
            _ if self.is_large() => self.put(point, -1, &format!("{number:^3}"), style),
            ..10 => self.put(point, 0, &number.to_string(), style),
            _ => self.put(point, -1, &format!("{:02}", number % 100), style),
        }
    }
}

/// The centre, and the crossings of the fourth lines; on small boards, of the third.
fn is_star(point: Point, size: Size) -> bool {
    let is_star_line = |index: u8, side: u8| {
        let inset = if side >= 13 { 3 } else { 2 };
        side >= 8 && (index == inset || index == side - 1 - inset)
    };
    point == size.centre()
        || is_star_line(point.column(), size.columns()) && is_star_line(point.row(), size.rows())
}
