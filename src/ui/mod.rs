//! [`view`]: the app as a ratatui frame. It changes nothing.

mod board;
mod dialog;
mod footer;
mod games;
mod graph;
mod help;
mod layout;
mod panel;
mod play;
mod puzzle;
mod replay;
#[cfg(test)]
mod tests;
mod theme;
mod words;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

pub use games::columns as game_columns;

use crate::app::{App, Overlay, Screen};
use crate::engine::Point;
use crate::text::Lang;
use board::BoardView;
use layout::Layout;
use panel::Panel;
use theme::Theme;

/// A screen that has a board.
struct Scene<'a> {
    board: BoardView<'a>,
    panel: Panel,
    /// What stays under the board until a message replaces it.
    standing: Vec<String>,
}

impl Scene<'_> {
    /// Makes room for the lines that stay. Without a panel, its guide joins them.
    fn lay_out(&mut self, app: &App, theme: &Theme, area: Rect) -> Layout {
        let size = self.board.board.size();
        let draft = Layout::new(area, size, 0);
        if draft.panel.is_none() && !self.panel.guide.is_empty() {
            self.standing.push(self.panel.guide.join("  "));
        }
        Layout::new(
            area,
            size,
            footer::lasting_rows(app, &self.standing, theme, draft.below.width),
        )
    }
}

pub fn view(app: &App, frame: &mut Frame) {
    let (area, theme) = (frame.area(), Theme::new(app.cx.prefs));
    let buffer = frame.buffer_mut();
    let cursor = match (&app.overlay, app.screen()) {
        (Some(Overlay::Help { scroll }), _) => help::draw(app, *scroll, &theme, area, buffer),
        (Some(Overlay::NewGame(dialog)), _) => dialog::draw(app, dialog, &theme, area, buffer),
        (_, Some(Screen::Games(games))) => games::draw(app, games, &theme, area, buffer),
        _ => draw_scene(app, &theme, area, buffer),
    };
    if app.cx.prefs.ascii && app.cx.prefs.lang == Lang::English {
        keep_to_ascii(buffer);
    }
    // The terminal's own cursor is what a screen reader follows.
    if let Some(position) = cursor.filter(|&position| area.contains(position)) {
        frame.set_cursor_position(position);
    }
}

/// The point that is drawn at a cell of the screen.
pub fn point_at(app: &App, area: Rect, position: Position) -> Option<Point> {
    let theme = Theme::new(app.cx.prefs);
    let mut scene = scene(app, &theme);
    let layout = scene.lay_out(app, &theme, area);
    scene
        .board
        .grid(layout.board, layout.scale)
        .point_at(position)
}

fn scene<'a>(app: &'a App, theme: &Theme) -> Scene<'a> {
    match app.screen() {
        Some(Screen::Replay(replay)) => replay::scene(replay, theme),
        Some(Screen::Puzzles(puzzles)) => puzzle::scene(puzzles, theme),
        Some(Screen::Games(_)) | None => play::scene(app, theme),
    }
}

fn draw_scene(app: &App, theme: &Theme, area: Rect, buffer: &mut Buffer) -> Option<Position> {
    let mut scene = scene(app, theme);
    let layout = scene.lay_out(app, theme, area);
    let grid = scene.board.grid(layout.board, layout.scale);
    scene.board.draw(&grid, theme, buffer);
    match layout.panel {
        Some(area) => scene.panel.draw(theme, area, buffer),
        None => (&scene.panel.summary).render(layout.header, buffer),
    }
    let typing = footer::draw(app, &scene.standing, theme, layout.below, area.y, buffer);
    typing.or_else(|| grid.position(scene.board.cursor?))
}

/// Names and paths may hold anything, and the terminal cannot show it.
fn keep_to_ascii(buffer: &mut Buffer) {
    for cell in buffer
        .content
        .iter_mut()
        .filter(|cell| !cell.symbol().is_ascii())
    {
        cell.set_char('?');
    }
}
