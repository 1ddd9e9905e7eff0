//! The evaluation bar: Black's share of the chances, against White's.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::engine::Color;
use crate::ui::theme::{BOLD, DIM, Theme};

pub fn line(black: u8, theme: &Theme, width: u16) -> Line<'static> {
    let left = [
        theme.swatch(Color::Black),
        Span::styled(format!("{black:>3} "), BOLD),
    ];
    let right = [
        Span::styled(format!(" {:<3}", 100 - black), BOLD),
        theme.swatch(Color::White),
    ];
    let length =
        usize::from(width).saturating_sub(left.iter().chain(&right).map(Span::width).sum());
    let filled = (length * usize::from(black) + 50) / 100;
    let bar = [
        Span::styled(
            theme.glyph("━", "#").repeat(filled),
            theme.colored(Style::new(), |colors| Style::new().fg(colors.accent)),
        ),
        Span::styled(theme.glyph("─", "-").repeat(length - filled), DIM),
    ];
    left.into_iter().chain(bar).chain(right).collect()
}
