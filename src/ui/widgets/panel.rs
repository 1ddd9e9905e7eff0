//! The panel beside the board: who is playing, how things stand, and the moves.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::graph::Graph;
use crate::engine::{Color, Game, Move, Opening, Rules};
use crate::text::Word;
use crate::ui::theme::{BOLD, DIM, REVERSED, Theme};
use crate::ui::words::{draw_lines, fit, wrap};

/// Room for the mark of whose turn it is.
const INDENT: u16 = 2;

#[derive(Default)]
pub struct Panel {
    /// Stands in for the whole panel in a narrow window.
    pub summary: Line<'static>,
    pub rows: Vec<Row>,
    /// Sentences, wrapped under the rows. In a narrow window they go under the board.
    pub guide: Vec<String>,
    pub graph: Option<Graph>,
    pub moves: MoveList,
}

/// What a row is for, which decides what goes when its two sides do not both fit.
#[derive(Default, PartialEq)]
pub enum Job {
    /// The right side goes.
    #[default]
    Text,
    /// The heading goes, and the rules stay.
    Title,
    /// The name is cut, and the clock stays.
    Player,
}

/// One row, with text on the left and on the right.
#[derive(Default)]
pub struct Row {
    pub job: Job,
    pub pointed_at: bool,
    pub stone: Option<Color>,
    pub left: Span<'static>,
    pub right: Span<'static>,
}

#[derive(Default)]
pub struct MoveList {
    /// Each move, with the coach's mark for it.
    pub entries: Vec<(Move, &'static str)>,
    /// How many are on the board, in a replay. The last of those is highlighted.
    pub shown: Option<usize>,
}

impl Row {
    pub fn new(left: impl Into<Span<'static>>, right: impl Into<Span<'static>>) -> Self {
        Self {
            left: left.into(),
            right: right.into(),
            ..Self::default()
        }
    }

    /// The heading, with the rules beside it.
    pub fn title(title: String, rules: Rules, theme: &Theme) -> Self {
        let opening = (rules.opening() != Opening::None).then(|| theme.say(&rules.opening()));
        let parts = [
            Some(theme.say(&rules.rule())),
            opening,
            Some(rules.size().to_string()),
        ];
        let rules = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
        Self {
            job: Job::Title,
            ..Self::new(Span::styled(title, BOLD), Span::styled(rules, DIM))
        }
    }

    pub fn game_title(rules: Rules, theme: &Theme) -> Self {
        Self::title(theme.say(&Word::Gomoku), rules, theme)
    }

    fn line(&self, theme: &Theme, width: u16) -> Line<'static> {
        let mut spans = vec![Span::raw(if self.pointed_at {
            theme.glyph("▸ ", "> ")
        } else {
            "  "
        })];
        if let Some(color) = self.stone {
            let (glyph, style) = theme.stone(color);
            spans.extend([
                Span::styled(format!(" {glyph} "), theme.wood().patch(style)),
                Span::raw(" "),
            ]);
        }
        let room = usize::from(width).saturating_sub(spans.iter().map(Span::width).sum());
        if self.job == Job::Title && self.left.width() + self.right.width() >= room {
            spans.push(self.right.clone());
            return Line::from(spans);
        }
        // A name can be cut to make room, but a cut number or sentence misleads.
        let shortest = if self.job == Job::Player {
            8
        } else {
            usize::MAX
        };
        let right = if self.right.width() + self.left.width().min(shortest) < room {
            self.right.clone()
        } else {
            Span::raw("")
        };
        let left = fit(
            &self.left.content,
            room.saturating_sub(right.width() + usize::from(right.width() > 0)),
        );
        let text = left.trim_end();
        let gap = " ".repeat(left.len() - text.len() + usize::from(right.width() > 0));
        spans.extend([
            Span::styled(text.to_owned(), self.left.style),
            Span::raw(gap),
            right,
        ]);
        Line::from(spans)
    }
}

impl MoveList {
    pub fn of(game: &Game) -> Self {
        Self {
            entries: game.moves().map(|entry| (entry, "")).collect(),
            shown: None,
        }
    }

    /// Two moves a row, scrolled to the move on the board.
    fn lines(&self, height: usize) -> Vec<Line<'static>> {
        let rows = self.entries.len().div_ceil(2);
        let focus = self.shown.unwrap_or(self.entries.len()).saturating_sub(1) / 2;
        let first = focus
            .saturating_sub(height / 2)
            .min(rows.saturating_sub(height));
        let line = |(row, pair): (usize, &[(Move, &str)])| {
            let mut line = Line::from(Span::styled(format!("{:>3}. ", 2 * row + 1), DIM));
            for ((entry, mark), number) in pair.iter().zip(2 * row + 1..) {
                let text = format!("{entry}{mark}");
                let gap = " ".repeat(7_usize.saturating_sub(text.len()));
                line.extend([Span::styled(text, self.style(number)), Span::raw(gap)]);
            }
            line
        };
        self.entries
            .chunks(2)
            .enumerate()
            .skip(first)
            .take(height)
            .map(line)
            .collect()
    }

    const fn style(&self, number: usize) -> Style {
        match self.shown {
            Some(shown) if number == shown => REVERSED,
            Some(shown) if number > shown => DIM,
            _ => Style::new(),
        }
    }
}

impl Panel {
    pub fn draw(&self, theme: &Theme, area: Rect, buffer: &mut Buffer) {
        let rows: Vec<_> = self
            .rows
            .iter()
            .map(|row| row.line(theme, area.width))
            .collect();
        draw_lines(&rows, area, buffer);

        let used = area.height.min(rows.len() as u16);
        let rest = Rect::new(
            area.x + INDENT,
            area.y + used,
            area.width - INDENT,
            area.height - used,
        );
        let mut lines = self
            .graph
            .as_ref()
            .map_or_else(Vec::new, |graph| graph.lines(theme, rest.width));
        lines.extend(
            self.guide
                .iter()
                .flat_map(|text| wrap(text, rest.width))
                .map(Line::from),
        );
        lines.push(Line::default());
        lines.extend(
            self.moves
                .lines(usize::from(rest.height).saturating_sub(lines.len())),
        );
        draw_lines(&lines, rest, buffer);
    }
}
