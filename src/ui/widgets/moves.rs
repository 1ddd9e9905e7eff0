//! The list of moves.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::engine::{Game, Move};
use crate::ui::theme::{DIM, REVERSED, Theme};

/// The columns of one move and its mark.
const COLUMN: usize = 10;

pub struct MoveList {
    /// Each move, with the coach's mark for it.
    pub entries: Vec<(Move, String)>,
    /// How many are on the board, in a replay. The last of those is highlighted.
    pub shown: Option<usize>,
}

impl MoveList {
    pub fn of(game: &Game) -> Self {
        let entries = game.moves().map(|entry| (entry, String::new())).collect();
        Self {
            entries,
            shown: None,
        }
    }

    /// Two moves a row, scrolled to the move on the board.
    pub fn lines(&self, theme: &Theme, height: usize) -> Vec<Line<'static>> {
        let rows = self.entries.len().div_ceil(2);
        let focus = self.shown.unwrap_or(self.entries.len()).saturating_sub(1) / 2;
        let first = focus
            .saturating_sub(height / 2)
            .min(rows.saturating_sub(height));
        let line = |(row, pair): (usize, &[(Move, String)])| {
            let mut line = Line::from(Span::styled(format!("{:>3}. ", 2 * row + 1), DIM));
            for ((entry, mark), number) in pair.iter().zip(2 * row + 1..) {
                let entry = Span::styled(entry.to_string(), self.style(number));
                let mark = Span::styled(mark.clone(), theme.problem());
                let gap = " ".repeat(COLUMN.saturating_sub(entry.width() + 1 + mark.width()));
                line.extend([entry, Span::raw(" "), mark, Span::raw(gap)]);
            }
            line
        };
        let pairs = self.entries.chunks(2).enumerate();
        pairs.skip(first).take(height).map(line).collect()
    }

    const fn style(&self, number: usize) -> Style {
        match self.shown {
            Some(shown) if number == shown => REVERSED,
            Some(shown) if number > shown => DIM,
            _ => Style::new(),
        }
    }
}
