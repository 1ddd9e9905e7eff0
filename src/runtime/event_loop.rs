//! The loop: wait, update, run the effects, show.

use std::collections::VecDeque;
use std::time::Instant;

use super::{Arrival, Services};
use crate::app::{App, Effect, Event, update};

/// The way that a player sees the game: a full screen, or lines of text.
pub trait Front {
    /// Shows whatever has changed.
    fn show(&mut self, app: &mut App) -> anyhow::Result<()>;

    /// Gives the terminal back to the shell, runs `away`, and takes it again.
    fn step_out(&mut self, away: fn()) -> anyhow::Result<()>;

    /// Sends bytes that do not draw, such as a bell.
    fn emit(&mut self, bytes: &[u8]);

    fn repaint(&mut self) {}

    fn click(&self, _app: &App, _column: u16, _row: u16) -> Option<Event> {
        None
    }
}

/// Runs until the player quits. Effects come before the frame, so what is shown is saved.
pub fn run(app: &mut App, front: &mut impl Front, services: &mut Services) -> anyhow::Result<()> {
    let mut arrivals = VecDeque::from([Arrival::Event(Event::Tick)]);
    loop {
        while let Some(arrival) = arrivals.pop_front() {
            let Some(event) = as_event(arrival, app, front) else {
                continue;
            };
            for effect in update(app, event, Instant::now()) {
                let result = match effect {
                    Effect::Quit => return Ok(()),
                    Effect::Suspend { by_key } => Some(suspend(front, services, by_key)?),
                    Effect::Bell => emit(front, "\x07"),
                    Effect::Copy(text) => emit(front, &clipboard_sequence(text)),
                    effect => services.run(effect)?,
                };
                // A result comes before any keys that were typed ahead of it.
                if let Some(event) = result {
                    arrivals.push_front(Arrival::Event(event));
                }
            }
        }
        front.show(app)?;
        arrivals = services.wait(app.deadline());
    }
}

fn as_event(arrival: Arrival, app: &App, front: &mut impl Front) -> Option<Event> {
    match arrival {
        Arrival::Event(event) => Some(event),
        Arrival::Click(column, row) => front.click(app, column, row),
        Arrival::Repaint => {
            front.repaint();
            None
        }
    }
}

fn emit(front: &mut impl Front, text: &str) -> Option<Event> {
    front.emit(text.as_bytes());
    None
}

/// OSC 52, which reaches the player's own clipboard through SSH.
fn clipboard_sequence(text: String) -> String {
    use crossterm::{Command, clipboard::CopyToClipboard};
    let mut sequence = String::new();
    CopyToClipboard::to_clipboard_from(text)
        .write_ansi(&mut sequence)
        .ok();
    sequence
}

#[cfg(unix)]
fn suspend(front: &mut impl Front, services: &mut Services, by_key: bool) -> anyhow::Result<Event> {
    // Under `ssh -t HOST gomoku` nothing could ever continue us.
    if by_key && !super::signals::has_job_control() {
        return Ok(Event::CannotSuspend);
    }
    services.hang_up();
    front.step_out(super::signals::stop)?;
    Ok(Event::Continued)
}

#[cfg(not(unix))]
fn suspend(
    _front: &mut impl Front,
    _services: &mut Services,
    _by_key: bool,
) -> anyhow::Result<Event> {
    Ok(Event::CannotSuspend)
}
