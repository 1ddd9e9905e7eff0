//! A board with its panel.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::board::{BoardView, Drawing};
use super::footer;
use super::panel::Panel;
use crate::app::App;
use crate::ui::Drawn;
use crate::ui::layout::{Layout, Needs};
use crate::ui::picture::Tile;
use crate::ui::theme::Theme;

pub struct Scene<'a> {
    pub board: BoardView<'a>,
    pub panel: Panel,
    /// What stays under the board until a message replaces it.
    pub standing: Vec<String>,
}

impl Scene<'_> {
    /// Makes room for the lines that stay, and for any guide that the panel cannot hold.
    pub fn lay_out(&mut self, app: &App, theme: &Theme, area: Rect) -> Option<Layout> {
        let (size, panel) = (self.board.board.size(), self.panel.height);
        let lay_out = |messages| Layout::new(area, size, Needs { messages, panel }, theme);
        let draft = lay_out(0)?;
        let guides = self.panel.take_guides_beyond(draft.panel, theme);
        self.standing
            .extend((!guides.is_empty()).then(|| guides.join("  ")));
        lay_out(footer::lasting_rows(
            app,
            &self.standing,
            theme,
            draft.below.width,
        ))
    }

    /// Draws only the board, if that leaves a panel this high. Returns the panel's place, the
    /// rows under both, and any pictures.
    pub fn draw_board_beside(
        &self,
        height: u16,
        theme: &Theme,
        area: Rect,
        buffer: &mut Buffer,
    ) -> Option<((Rect, Rect), Vec<Tile>)> {
        let needs = Needs {
            messages: 0,
            panel: self.panel.height,
        };
        let layout = Layout::new(area, self.board.board.size(), needs, theme)?;
        let panel = layout
            .panel
            .filter(|panel| panel.height >= height && panel.width >= 36)?;
        let grid = self.board.grid(layout.board, layout.scale);
        Some(((panel, layout.below), self.board.draw(&grid, theme, buffer)))
    }

    pub fn draw(mut self, app: &App, theme: &Theme, area: Rect, buffer: &mut Buffer) -> Drawn {
        let Some(layout) = self.lay_out(app, theme, area) else {
            return Drawn::default();
        };
        let grid = self.board.grid(layout.board, layout.scale);
        let tiles = self.board.draw(&grid, theme, buffer);
        match layout.panel {
            Some(area) => self.panel.draw(theme, area, buffer),
            None => (&self.panel.summary).render(layout.header, buffer),
        }
        let typing = footer::draw(app, &self.standing, theme, layout.below, area.y, buffer);
        Drawn {
            cursor: typing.or_else(|| grid.position(self.board.cursor?)),
            // It would spoil a stone that is larger than one cell.
            hides_cursor: typing.is_none()
                && (grid.scale.drawing != Drawing::Glyphs || theme.wide_stones),
            tiles,
        }
    }
}
