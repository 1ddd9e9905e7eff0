//! The review's graph: bars that rise from a midline where Black leads, and hang where White does.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::coach::{Label, Review};
use crate::engine::Color;
use crate::text::Coaching;
use crate::ui::theme::{DIM, REVERSED, Theme};

/// A short game's bars are no wider than this.
const WIDEST_BAR: usize = 6;
/// The stones that say which way is whose.
const KEY_WIDTH: usize = 3;
/// A cell filled from the bottom, in eighths.
pub const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub struct Graph {
    bars: Vec<Bar>,
}

#[derive(Clone, Copy, Default)]
struct Bar {
    /// Black's lead, from -1 to 1. It is 0 until it is known.
    lead: f32,
    is_error: bool,
    is_shown: bool,
    /// A wide bar has its pointer under its first column only.
    starts: bool,
}

impl Graph {
    /// `shown` is the number of the move on the board.
    pub fn of(review: &Review, shown: usize) -> Self {
        let bars = review.moves.iter().zip(1..).map(|(entry, number)| Bar {
            lead: (entry.score).map_or(0.0, |score| 2.0 * score.winning_chance() - 1.0),
            is_error: entry.label.is_some_and(Label::is_error),
            is_shown: number == shown,
            starts: true,
        });
        Self {
            bars: bars.collect(),
        }
    }

    /// The bars, a row that points at the move on the board and at the errors, and the legend.
    pub fn lines(&self, theme: &Theme, width: u16, room: usize) -> Vec<Line<'static>> {
        let half = match room {
            1..4 => return Vec::new(),
            4..6 => 1,
            _ => (room / 8).clamp(2, 4),
        };
        let columns = self.columns(usize::from(width).saturating_sub(KEY_WIDTH + 1));
        let row = |color: Color, level: usize| {
            let key = match level + 1 == half {
                true => theme.swatch(color),
                false => Span::styled(" ".repeat(KEY_WIDTH), theme.board()),
            };
            let cells = columns
                .iter()
                .map(|bar| bar.cell(color, level, half, theme));
            let rim = Bar::default().cell(color, level, half, theme);
            std::iter::once(key).chain(cells).chain([rim]).collect()
        };
        let pointers = columns.iter().map(|bar| bar.pointer(theme));
        let pointers = [Span::raw(" ".repeat(KEY_WIDTH))]
            .into_iter()
            .chain(pointers);
        let upper = (0..half).rev().map(|level| row(Color::Black, level));
        let lower = (0..half).map(|level| row(Color::White, level));
        upper
            .chain(lower)
            .chain([pointers.collect(), legend(theme)])
            .collect()
    }

    /// One bar a column. In a long game, several moves share one.
    fn columns(&self, room: usize) -> Vec<Bar> {
        let count = self.bars.len();
        let width = room.min(count * WIDEST_BAR);
        let column = |column: usize| {
            let first = column * count / width;
            let bars = &self.bars[first..((column + 1) * count / width).max(first + 1)];
            Bar {
                lead: bars.last().map_or(0.0, |bar| bar.lead),
                is_error: bars.iter().any(|bar| bar.is_error),
                is_shown: bars.iter().any(|bar| bar.is_shown),
                starts: column == 0 || (column - 1) * count / width != first,
            }
        };
        (0..width)
            .map(column)
            .chain(std::iter::repeat(Bar::default()))
            .take(room)
            .collect()
    }
}

fn legend(theme: &Theme) -> Line<'static> {
    let entries = [
        (
            Span::styled(theme.glyph("▲", "^"), theme.accent()),
            Coaching::LegendShown,
        ),
        (Span::styled("?", theme.problem()), Coaching::LegendError),
        (
            Span::styled(theme.glyph("◆", "@"), theme.accent()),
            Coaching::LegendBetter,
        ),
    ];
    let entry = |(sign, meaning)| {
        [
            sign,
            Span::styled(format!(" {}  ", theme.say(&meaning)), DIM),
        ]
    };
    entries.into_iter().flat_map(entry).collect()
}

impl Bar {
    /// The cell `level` rows from the midline, on a colour's side of it.
    fn cell(self, color: Color, level: usize, half: usize, theme: &Theme) -> Span<'static> {
        let lead = [self.lead, -self.lead][color as usize].max(0.0);
        // Some ground always shows, or a full bar would run into a terminal of its own colour.
        let eighths = ((lead * (half * 8 - 2) as f32).round() as usize)
            .saturating_sub(level * 8)
            .min(8);
        let (grid, ground, ink) = match theme.palette {
            Some(colors) => {
                let ground = [colors.board[1], colors.cursor[1]][usize::from(self.is_shown)];
                (colors.grid, ground, colors.stones[color as usize])
            }
            None => Default::default(),
        };
        let is_midline = color == Color::Black && level == 0;
        let (glyph, style) = match (eighths, color) {
            (0, _) if is_midline => (theme.glyph("▁", "_"), Style::new().fg(grid).bg(ground)),
            (0, _) => (" ", Style::new().bg(ground)),
            _ if !theme.unicode && eighths < 4 => {
                ([".", "'"][color as usize], Style::new().fg(ink).bg(ground))
            }
            _ if !theme.unicode && theme.has_color() => (" ", Style::new().bg(ink)),
            _ if !theme.unicode => ("#", Style::new()),
            (_, Color::Black) => (EIGHTHS[eighths], Style::new().fg(ink).bg(ground)),
            (_, Color::White) => (EIGHTHS[8 - eighths], REVERSED.fg(ink).bg(ground)),
        };
        Span::styled(glyph, style)
    }

    fn pointer(self, theme: &Theme) -> Span<'static> {
        match (self.starts && self.is_shown, self.starts && self.is_error) {
            (true, _) => Span::styled(theme.glyph("▲", "^"), theme.accent()),
            (false, true) => Span::styled("?", theme.problem()),
            (false, false) => Span::raw(" "),
        }
    }
}
