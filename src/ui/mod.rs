//! [`view`]: the app as a ratatui frame. It changes nothing.

mod layout;
mod overlays;
mod screens;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod words;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub use screens::games::columns as game_columns;

use crate::app::App;
use crate::app::overlays::Overlay;
use crate::engine::Point;
use crate::settings::Lang;
use theme::Theme;

pub fn view(app: &App, frame: &mut Frame) {
    let (area, look) = (frame.area(), app.cx.settings.look);
    let cursor = draw(app, frame.buffer_mut());
    if look.ascii && look.lang == Lang::English {
        keep_to_ascii(frame.buffer_mut());
    }
    // The terminal's own cursor is what a screen reader follows.
    if let Some(position) = cursor.filter(|&position| area.contains(position)) {
        frame.set_cursor_position(position);
    }
}

/// Returns where the terminal's cursor belongs. A prompt or a question is part of the footer.
fn draw(app: &App, buffer: &mut Buffer) -> Option<Position> {
    let (area, theme) = (buffer.area, Theme::new(app.cx.settings.look));
    match &app.overlay {
        Some(Overlay::Help(help)) => overlays::help::draw(app, help, &theme, area, buffer),
        Some(Overlay::NewGame(dialog)) => {
            overlays::new_game::draw(app, dialog, &theme, area, buffer)
        }
        Some(Overlay::Prompt(_) | Overlay::Confirm(_)) | None => {
            screens::draw(app, &theme, area, buffer)
        }
    }
}

/// The point that is drawn at a cell of the screen.
pub fn point_at(app: &App, area: Rect, position: Position) -> Option<Point> {
    let theme = Theme::new(app.cx.settings.look);
    let mut scene = screens::scene(app, &theme)?;
    let layout = scene.lay_out(app, &theme, area);
    let grid = scene.board.grid(layout.board, layout.scale);
    grid.point_at(position)
}

/// Names and paths may hold anything, and the terminal cannot show it.
fn keep_to_ascii(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if !cell.symbol().is_ascii() {
            cell.set_char('?');
        }
    }
}
