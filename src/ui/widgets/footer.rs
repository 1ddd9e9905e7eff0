//! The rows under every screen: messages, then the keys that matter now.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use crate::app::keys::{Key, KeyHint, Use};
use crate::app::overlays::Overlay;
use crate::app::{App, Tone};
use crate::text::Filing;
use crate::ui::overlays::{confirm, friend, prompt};
use crate::ui::theme::{DIM, Theme};
use crate::ui::words::{draw_lines, styled, wrap};

/// Rows kept for messages, so that the keys do not jump when one comes.
const MESSAGE_ROWS: u16 = 2;

/// Draws in `area`. A long message grows upwards, but not to `ceiling`. Returns where typing
/// goes, if a prompt is open.
pub fn draw(
    app: &App,
    standing: &[String],
    theme: &Theme,
    area: Rect,
    ceiling: u16,
    buffer: &mut Buffer,
) -> Option<Position> {
    let mut lines = messages(app, standing, theme, area.width);
    lines.truncate(usize::from((area.bottom() - ceiling) / 2));
    let count = lines.len() as u16;
    // With a single row, a message takes the place of the keys.
    let shows_keys = area.height > 1 || (area.height == 1 && lines.is_empty());
    let end = (area.y + count.max(MESSAGE_ROWS)).min(area.bottom() - u16::from(shows_keys));
    let top = end.saturating_sub(count);
    let rows = Rect::new(area.x, top, area.width, count);
    Clear.render(
        Rect {
            x: buffer.area.x,
            width: buffer.area.width,
            ..rows
        },
        buffer,
    );
    draw_lines(&lines, rows, buffer);
    if shows_keys {
        keys(app, theme, area.width).render(Rect::new(area.x, end, area.width, 1), buffer);
    }
    let Some(Overlay::Prompt(open)) = &app.overlay else {
        return None;
    };
    (count > 0).then(|| Position::new(area.x + prompt::line(open, theme, area.width).1, top))
}

/// For a page that has no messages.
pub fn draw_keys(app: &App, theme: &Theme, area: Rect, buffer: &mut Buffer) {
    keys(app, theme, area.width).render(area, buffer);
}

fn messages(app: &App, standing: &[String], theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let mut lines = match (&app.overlay, &app.cx.message) {
        (Some(Overlay::Prompt(open)), _) => vec![prompt::line(open, theme, width).0],
        (Some(Overlay::Confirm(open)), _) => confirm::lines(open, width),
        (Some(Overlay::Friend(_)), _) => friend::lines(theme, width),
        (_, Some(message)) if message.tone == Tone::Problem => {
            styled(&message.text, theme.problem(), width)
        }
        (_, Some(message)) => styled(&message.text, Style::new(), width),
        (_, None) => standing
            .iter()
            .flat_map(|text| styled(text, Style::new(), width))
            .collect(),
    };
    lines.extend(warning(app, theme, width).map(|line| Line::styled(line, theme.problem())));
    lines
}

fn warning(app: &App, theme: &Theme, width: u16) -> impl Iterator<Item = String> {
    let text = app
        .cx
        .save_error
        .clone()
        .map(|cause| theme.say(&Filing::NotSaved { cause }));
    wrap(&text.unwrap_or_default(), width).into_iter().take(2)
}

/// The rows of what stays on show. A passing message may cover the foot of the board instead,
/// which is better than making the board jump.
pub fn lasting_rows(app: &App, standing: &[String], theme: &Theme, width: u16) -> u16 {
    let lines = standing.iter().flat_map(|text| wrap(text, width));
    lines.chain(warning(app, theme, width)).count() as u16
}

/// Keys that do not fit are dropped from the right, but the ways out and to help are the last to go.
fn keys(app: &App, theme: &Theme, width: u16) -> Line<'static> {
    let mut shown = (app.overlay.as_ref()).map_or_else(|| app.screen_keys(), Overlay::hints);
    shown.retain(|hint| hint.usage == Use::Featured);
    loop {
        let line: Line = shown.iter().flat_map(|hint| entry(hint, theme)).collect();
        if line.width() <= usize::from(width) + 2 || shown.len() <= 1 {
            return line;
        }
        let is_spare = |hint: &KeyHint| match hint.key {
            Key::Esc | Key::Char('?') => false,
            Key::Char('q') => app.overlay.is_some(),
            Key::Enter => app.overlay.is_none(),
            _ => true,
        };
        shown.remove(shown.iter().rposition(is_spare).unwrap_or(0));
    }
}

fn entry(hint: &KeyHint, theme: &Theme) -> [Span<'static>; 2] {
    let keys = theme.keys(hint.shown.split(',').next().unwrap_or(hint.shown));
    [
        Span::styled(keys, theme.accent()),
        Span::styled(format!(" {}  ", theme.say(&hint.caption)), DIM),
    ]
}
