//! A line of typing, in the place of the messages.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::overlays::{Prompt, Wanted};
use crate::text::{Filing, Linking, Notice};
use crate::ui::theme::{BOLD, Theme};
use crate::ui::words::end_of;

pub fn line(prompt: &Prompt, theme: &Theme, width: u16) -> Line<'static> {
    let label = match prompt.wanted {
        Wanted::Point => theme.say(&Notice::GotoPrompt),
        Wanted::Filter => theme.say(&Filing::FilterPrompt),
        Wanted::Code => theme.say(&Linking::CodePrompt),
        Wanted::FileName => theme.say(&Filing::SavePrompt),
    };
    let label = end_of(&label, usize::from(width) * 2 / 3).to_owned();
    let room = usize::from(width).saturating_sub(label.width() + 1);
    Span::styled(label, BOLD) + Span::raw(end_of(&prompt.text, room).to_owned())
}
