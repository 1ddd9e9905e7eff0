//! A line of a tree, a move a row, with each move's alternatives beside it.

use std::cmp::Ordering;

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::engine::Color;
use crate::ui::theme::{BOLD, DIM, REVERSED, Theme};

/// The columns for the count of alternatives that do not fit, on each side.
const COUNT: usize = 4;

pub struct Variations {
    pub steps: Vec<Step>,
}

pub struct Step {
    pub number: usize,
    pub color: Option<Color>,
    /// The move and its alternatives, in the tree's order.
    pub names: Vec<String>,
    pub chosen: usize,
    /// Whether it comes before or after the position on show.
    pub order: Ordering,
}

impl Variations {
    pub fn lines(&self, theme: &Theme, width: u16, height: usize) -> Vec<Line<'static>> {
        let played = self.steps.iter().filter(|step| step.order.is_le()).count();
        let first = played
            .saturating_sub(height.div_ceil(2))
            .min(self.steps.len().saturating_sub(height));
        self.steps
            .iter()
            .skip(first)
            .take(height)
            .map(|step| step.line(theme, width.into()))
            .collect()
    }
}

impl Step {
    fn line(&self, theme: &Theme, width: usize) -> Line<'static> {
        let stone = self
            .color
            .map_or(Span::raw("   "), |color| theme.swatch(color));
        let mut line = Span::styled(format!("{:>3} ", self.number), DIM) + stone;
        let column = self
            .names
            .iter()
            .map(|name| name.width() + 1)
            .max()
            .unwrap_or(1)
            .max(4);
        let room = width.saturating_sub(line.width());
        let fits = if self.names.len() * column <= room {
            self.names.len()
        } else {
            (room.saturating_sub(COUNT) / column).max(1)
        };
        let first = self.chosen / fits * fits;
        for (index, name) in self.names.iter().enumerate().skip(first).take(fits) {
            line.extend([
                Span::raw(" "),
                Span::styled(name.clone(), self.style(index, theme)),
                Span::raw(" ".repeat(column - 1 - name.width())),
            ]);
        }
        let hidden = self.names.len() - fits.min(self.names.len() - first);
        line.extend((hidden > 0).then(|| Span::styled(format!(" +{hidden}"), DIM)));
        line
    }

    fn style(&self, index: usize, theme: &Theme) -> Style {
        match self.order {
            _ if index != self.chosen => DIM,
            Ordering::Equal => REVERSED,
            _ if self.names.len() > 1 => theme.accent(),
            Ordering::Less => BOLD,
            Ordering::Greater => Style::new(),
        }
    }
}
