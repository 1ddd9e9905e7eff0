//! A board with a panel beside it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::board::BoardView;
use super::footer;
use super::panel::Panel;
use crate::app::App;
use crate::ui::layout::Layout;
use crate::ui::theme::Theme;

pub struct Scene<'a> {
    pub board: BoardView<'a>,
    pub panel: Panel,
    /// What stays under the board until a message replaces it.
    pub standing: Vec<String>,
}

impl Scene<'_> {
    /// Makes room for the lines that stay. Without a panel, its guide joins them.
    pub fn lay_out(&mut self, app: &App, theme: &Theme, area: Rect) -> Layout {
        let size = self.board.board.size();
        let draft = Layout::new(area, size, 0);
        if draft.panel.is_none() && !self.panel.guide.is_empty() {
            self.standing.push(self.panel.guide.join("  "));
        }
        let messages = footer::lasting_rows(app, &self.standing, theme, draft.below.width);
        Layout::new(area, size, messages)
    }

    pub fn draw(
        mut self,
        app: &App,
        theme: &Theme,
        area: Rect,
        buffer: &mut Buffer,
    ) -> Option<Position> {
        let layout = self.lay_out(app, theme, area);
        let grid = self.board.grid(layout.board, layout.scale);
        self.board.draw(&grid, theme, buffer);
        match layout.panel {
            Some(area) => self.panel.draw(theme, area, buffer),
            None => (&self.panel.summary).render(layout.header, buffer),
        }
        let typing = footer::draw(app, &self.standing, theme, layout.below, area.y, buffer);
        typing.or_else(|| grid.position(self.board.cursor?))
    }
}
