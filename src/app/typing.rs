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
        // A file's name may start with a digit.
        let names_file = matches!(&self.overlay, Some(Overlay::Prompt(prompt)) if prompt.wanted == Wanted::FileName);
        if names_file || letter.is_none() && !is_over_board {
            return false;
        }
        self.close_screens(letter.map_or(self.opened.len(), |letter| letter.screens));
        let text = letter
            .map(|letter| letter.key)
            .into_iter()
            .chain([key])
            .collect();
        let wanted = Wanted::Point;
        self.overlay = Some(Overlay::Prompt(Prompt { wanted, text }));
        true
    }

    fn takes_points(&self) -> bool {
        match self.screen() {
            Screen::Play(play) => {
                play.table().own_seat().is_some() && play.game().color_to_move().is_some()
            }
            Screen::Puzzles(_) => true,
            _ => false,
        }
    }
}
