//! A question, in the place of the messages.

use ratatui::text::Line;

use crate::app::overlays::Confirm;
use crate::ui::theme::BOLD;
use crate::ui::words::styled;

pub fn lines(confirm: &Confirm, width: u16) -> Vec<Line<'static>> {
    styled(&confirm.question, BOLD, width)
}
