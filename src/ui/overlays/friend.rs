//! The choice between hosting and joining, in the place of the messages.

use ratatui::text::Line;

use crate::text::Linking;
use crate::ui::theme::{BOLD, Theme};
use crate::ui::words::styled;

pub fn lines(theme: &Theme, width: u16) -> Vec<Line<'static>> {
    styled(&theme.say(&Linking::HostOrJoin), BOLD, width)
}
