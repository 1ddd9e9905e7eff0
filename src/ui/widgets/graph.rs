//! The review's graph: Black's chances after each move, as bars.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::coach::{Label, Review};
use crate::engine::Color;
use crate::ui::theme::{BOLD, Theme};

const HEIGHT: usize = 4;
/// A short game's bars are no wider than this.
const WIDEST_BAR: usize = 4;
/// The stones that say which way is whose.
const KEY_WIDTH: usize = 3;
/// A cell filled from the bottom, in eighths.
const EIGHTHS: [(&str, &str); 9] = [
    (" ", " "),
    ("▁", "_"),
    ("▂", "_"),
    ("▃", "."),
    ("▄", "="),
    ("▅", "="),
    ("▆", "="),
    ("▇", "#"),
    ("█", "#"),
];

pub struct Graph {
    bars: Vec<Bar>,
}

#[derive(Clone, Copy)]
struct Bar {
    /// Black's, from 0 to 1; `None` until it is known.
    chance: Option<f32>,
    is_error: bool,
    is_shown: bool,
}

impl Graph {
    /// `shown` is the number of the move on the board.
    pub fn of(review: &Review, shown: usize) -> Self {
        let bars = review.moves.iter().zip(1..).map(|(entry, number)| Bar {
            chance: entry.score.map(|score| score.winning_chance()),
            is_error: entry.label.is_some_and(Label::is_error),
            is_shown: number == shown,
        });
        Self {
            bars: bars.collect(),
        }
    }

    /// The bars, and under them a row that points at the move on the board and at the errors.
    pub fn lines(&self, theme: &Theme, width: u16) -> Vec<Line<'static>> {
        let columns = self.columns(usize::from(width).saturating_sub(KEY_WIDTH));
        let row = |row: usize| {
            std::iter::once(key(row, theme))
                .chain(columns.iter().map(|bar| bar.cell(row, theme)))
                .collect()
        };
        let pointers = std::iter::once(Span::raw(" ".repeat(KEY_WIDTH)))
            .chain(columns.iter().map(|bar| bar.pointer(theme)));
        (0..HEIGHT)
            .rev()
            .map(row)
            .chain([pointers.collect()])
            .collect()
    }

    /// One bar a column. In a long game, several moves share one.
    fn columns(&self, room: usize) -> Vec<Bar> {
        let count = self.bars.len();
        let width = if count <= room {
            count * (room / count.max(1)).min(WIDEST_BAR)
        } else {
            room
        };
        let column = |column: usize| {
            let first = column * count / width;
            let bars = &self.bars[first..((column + 1) * count / width).max(first + 1)];
            // A wide bar has its pointer under its first column only.
            let starts = column == 0 || (column - 1) * count / width != first;
            Bar {
                chance: bars.last().and_then(|bar| bar.chance),
                is_error: starts && bars.iter().any(|bar| bar.is_error),
                is_shown: starts && bars.iter().any(|bar| bar.is_shown),
            }
        };
        (0..width).map(column).collect()
    }
}

fn key(row: usize, theme: &Theme) -> Span<'static> {
    let color = [(0, Color::White), (HEIGHT - 1, Color::Black)]
        .into_iter()
        .find(|&(end, _)| end == row);
    let (glyph, style) = color.map_or((" ", Style::new()), |(_, color)| theme.stone(color));
    Span::styled(format!(" {glyph} "), theme.wood().patch(style))
}

impl Bar {
    /// `row` counts from the bottom.
    fn cell(self, row: usize, theme: &Theme) -> Span<'static> {
        let Some(chance) = self.chance else {
            return Span::styled(" ", theme.wood());
        };
        let eighths = (chance * (HEIGHT * 8) as f32).round() as usize;
        let (unicode, ascii) = EIGHTHS[eighths.saturating_sub(row * 8).min(8)];
        Span::styled(theme.glyph(unicode, ascii), theme.graph())
    }

    fn pointer(self, theme: &Theme) -> Span<'static> {
        match (self.is_shown, self.is_error) {
            (true, _) => Span::styled(theme.glyph("▲", "^"), BOLD),
            (false, true) => Span::styled("?", theme.problem()),
            (false, false) => Span::raw(" "),
        }
    }
}
