//! The rows under every screen: messages, then the keys that matter now.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::theme::{BOLD, DIM, Theme};
use super::words::{draw_lines, end_of, wrap};
use crate::app::keys::{Binding, Use};
use crate::app::{App, Command, Overlay, Prompt, Tone};
use crate::text::{Filing, Notice};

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
    Clear.render(rows, buffer);
    draw_lines(&lines, rows, buffer);
    if shows_keys {
        keys(app, theme, area.width).render(Rect::new(area.x, end, area.width, 1), buffer);
    }
    let is_typing = matches!(app.overlay, Some(Overlay::Prompt(..)));
    lines
        .first()
        .filter(|_| is_typing)
        .map(|line| Position::new(area.x + line.width() as u16, top))
}

fn messages(app: &App, standing: &[String], theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let styled = |text: &str, style: Style| {
        wrap(text, width)
            .into_iter()
            .map(move |line| Line::styled(line, style))
    };
    let mut lines: Vec<_> = match (&app.overlay, &app.cx.message) {
        (Some(Overlay::Prompt(prompt, text)), _) => vec![prompt_line(*prompt, text, theme, width)],
        (Some(Overlay::Confirm(confirm)), _) => styled(&confirm.question(app), BOLD).collect(),
        (_, Some(message)) if message.tone == Tone::Problem => {
            styled(&message.text, theme.problem()).collect()
        }
        (_, Some(message)) => styled(&message.text, Style::new()).collect(),
        (_, None) => standing
            .iter()
            .flat_map(|text| styled(text, Style::new()))
            .collect(),
    };
    lines.extend(warning(app, theme, width).map(|line| Line::styled(line, theme.problem())));
    lines
}

fn warning(app: &App, theme: &Theme, width: u16) -> impl Iterator<Item = String> {
    let text = app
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

fn prompt_line(prompt: Prompt, text: &str, theme: &Theme, width: u16) -> Line<'static> {
    let label = match prompt {
        Prompt::Goto => theme.say(&Notice::GotoPrompt),
        Prompt::SaveAs => theme.say(&Filing::SavePrompt),
    };
    let label = end_of(&label, usize::from(width) * 2 / 3).to_owned();
    let typed = end_of(text, usize::from(width).saturating_sub(label.width() + 1)).to_owned();
    Line::from(vec![Span::styled(label, BOLD), Span::raw(typed)])
}

/// Keys that do not fit are dropped from the right, but the ways out and to help are the last to go.
fn keys(app: &App, theme: &Theme, width: u16) -> Line<'static> {
    let is_featured = |binding: &&Binding| app.usage(binding.command()) == Use::Featured;
    let mut shown: Vec<_> = match &app.overlay {
        Some(overlay) => overlay.bindings().iter().collect(),
        None => app.bindings().iter().filter(is_featured).collect(),
    };
    loop {
        let line: Line = shown
            .iter()
            .flat_map(|binding| entry(binding, theme))
            .collect();
        if line.width() <= usize::from(width) + 2 || shown.len() <= 1 {
            return line;
        }
        let is_spare = |binding: &&Binding| match binding.command() {
            Command::Back | Command::Help => false,
            Command::Quit => app.overlay.is_some(),
            Command::Enter => app.overlay.is_none(),
            _ => true,
        };
        shown.remove(shown.iter().rposition(is_spare).unwrap_or(0));
    }
}

fn entry(binding: &Binding, theme: &Theme) -> [Span<'static>; 2] {
    let keys = theme.keys(binding.shown.split(',').next().unwrap_or(binding.shown));
    [
        Span::styled(keys, BOLD),
        Span::styled(format!(" {}  ", theme.say(&binding.label)), DIM),
    ]
}
