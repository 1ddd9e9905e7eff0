//! What shows until the host answers, which is seldom long enough to read.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use crate::text::Linking;
use crate::ui::theme::Theme;

pub fn draw(theme: &Theme, area: Rect, buffer: &mut Buffer) -> Option<Position> {
    theme.say(&Linking::Joining).render(area, buffer);
    None
}
