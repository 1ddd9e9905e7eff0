//! A point that is typed without `g`. Its letter has already acted as a key by the time that a
//! digit shows what was meant, and the Enter that follows must not place a stone at the cursor.

use super::App;
use super::keys::{Key, half_width};
use super::overlays::{Overlay, Prompt, Wanted};
use super::screens::Screen;

/// The last key, if it was a letter pressed over a board that takes stones.
#[derive(Clone, Copy)]
pub(super) struct Letter {
    key: char,
    /// How many screens were open before it.
    screens: usize,
}

impl App {
    /// Opens the prompt for a point if the key is a digit of one, and says whether it did.
    pub(super) fn catch_typed_point(&mut self, key: Key) -> bool {
        let letter = self.last_letter.take();
        let Key::Char(key) = key else { return false };
        let is_over_board = self.overlay.is_none() && self.takes_points();
        if !half_width(key).is_ascii_digit() {
            let screens = self.opened.len();
            self.last_letter =
                (is_over_board && key.is_alphabetic()).then_some(Letter { key, screens });
            return false;
        }
        // A file's name, a comment or a label may start with a digit.
        let takes_digits = matches!(&self.overlay, Some(Overlay::Prompt(prompt)) if prompt.wanted != Wanted::Point);
        if takes_digits || letter.is_none() && !is_over_board {
            return false;
        }
        self.close_screens(letter.map_or(self.opened.len(), |letter| letter.screens));
        let text = letter
            .map(|letter| letter.key)
            .into_iter()
            .chain([key])
            .collect();

        self.overlay = Some(Overlay::Prompt(Prompt::new(Wanted::Point, text)));
        true
    }

    fn takes_points(&self) -> bool {
        match self.screen() {
            Screen::Play(play) => play.table().own_seat().is_some() && play.game().takes_point(),
            // The digits there pick a line of the analysis, or a move of the explorer.
            Screen::Study(study) => {
                study.cursor.is_some() && study.analysis.is_none() && !study.explorer.is_shown
            }
            Screen::Puzzles(_) | Screen::SetUp(_) => true,
            _ => false,
        }
    }
}
