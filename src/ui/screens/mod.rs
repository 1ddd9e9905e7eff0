//! One file for each screen of the app.

pub mod games;
mod joining;
mod learn;
mod play;
mod puzzles;
mod set_up;
mod stats;
mod study;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Drawn;
use super::theme::Theme;
use super::widgets::Scene;
use crate::app::App;
use crate::app::screens::Screen;

pub fn draw(app: &App, theme: &Theme, area: Rect, buffer: &mut Buffer) -> Drawn {
    match app.screen() {
        Screen::Stats(_) => stats::draw(app, theme, area, buffer).into(),
        Screen::Joining(_) => joining::draw(theme, area, buffer).into(),
        Screen::Play(_)
        | Screen::Games(_)
        | Screen::Study(_)
        | Screen::SetUp(_)
        | Screen::Puzzles(_)
        | Screen::Learn(_) => scene(app, theme)
            .map(|scene| scene.draw(app, theme, area, buffer))
            .unwrap_or_default(),
    }
}

/// The screen on show, if it has a board.
pub fn scene<'a>(app: &'a App, theme: &Theme) -> Option<Scene<'a>> {
    match app.screen() {
        Screen::Play(play) => Some(play::scene(play, &app.cx, theme)),
        Screen::Study(study) => Some(study::scene(study, theme)),
        Screen::SetUp(set_up) => Some(set_up::scene(set_up, theme)),
        Screen::Puzzles(puzzles) => Some(puzzles::scene(puzzles, &app.cx, theme)),
        Screen::Learn(learn) => Some(learn::scene(learn, &app.cx, theme)),
        Screen::Games(games) => Some(games::scene(games, &app.cx, theme)),
        Screen::Stats(_) | Screen::Joining(_) => None,
    }
}
