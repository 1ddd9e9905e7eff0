//! A line of typing, in the place of the messages.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::overlays::{Prompt, Wanted};
use crate::text::{Filing, Linking, Notice, Puzzling, Studying};
use crate::ui::theme::{BOLD, Theme};
use crate::ui::words::end_of;

/// The line, and the column of the caret.
pub fn line(prompt: &Prompt, theme: &Theme, width: u16) -> (Line<'static>, u16) {
    let label = match prompt.wanted {
        Wanted::Point => theme.say(&Notice::GotoPrompt),
        Wanted::Number => theme.say(&Notice::NumberPrompt),
        Wanted::Pick => theme.say(&Puzzling::PickPrompt),
        Wanted::Filter => theme.say(&Filing::FilterPrompt),
        Wanted::Code => theme.say(&Linking::CodePrompt),
        Wanted::FileName { own: false } => theme.say(&Filing::SavePrompt),
        Wanted::FileName { own: true } => theme.say(&Filing::SaveOwnPrompt),
        Wanted::Comment => theme.say(&Studying::CommentPrompt),
        Wanted::Label(point) => theme.say(&Studying::LabelPrompt { point }),
        Wanted::Opening => theme.say(&Studying::OpeningPrompt),
        Wanted::Collection => theme.say(&Studying::CollectionPrompt),
    };
    let label = end_of(&label, usize::from(width) * 2 / 3).to_owned();
    let room = usize::from(width).saturating_sub(label.width() + 1);
    let [before, after] =
        [&prompt.before, &prompt.after].map(|text| text.replace('\n', theme.glyph("¶", "|")));
    let before = end_of(&before, room - after.width().min(room / 3)).to_owned();
    let caret = (label.width() + before.width()) as u16;
    (
        Span::styled(label, BOLD) + Span::raw(before + &after),
        caret,
    )
}
