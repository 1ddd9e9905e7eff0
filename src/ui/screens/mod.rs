//! One file for each screen of the app.

pub mod games;
mod joining;
mod play;
mod puzzles;
mod replay;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::theme::Theme;
use super::widgets::Scene;
use crate::app::App;
use crate::app::screens::Screen;

pub fn draw(app: &App, theme: &Theme, area: Rect, buffer: &mut Buffer) -> Option<Position> {
    match app.screen() {
        Screen::Games(games) => games::draw(app, games, theme, area, buffer),
        Screen::Joining(_) => joining::draw(theme, area, buffer),
        Screen::Play(_) | Screen::Replay(_) | Screen::Puzzles(_) => {
            scene(app, theme)?.draw(app, theme, area, buffer)
        }
    }
}

/// The screen on show, if it has a board.
pub fn scene<'a>(app: &'a App, theme: &Theme) -> Option<Scene<'a>> {
    match app.screen() {
        Screen::Play(play) => Some(play::scene(play, &app.cx, theme)),
        Screen::Replay(replay) => Some(replay::scene(replay, theme)),
        Screen::Puzzles(puzzles) => Some(puzzles::scene(puzzles, theme)),
        Screen::Games(_) | Screen::Joining(_) => None,
    }
}
