//! The loop: wait, update, run the effects, show.

use std::collections::VecDeque;
use std::time::Instant;

use anyhow::Context;

use super::{Input, Services, cause, net, records, store};
use crate::app::{App, Effect, Event, Opened, Stored, update};
use crate::record::Overrides;

const NO_THREAD: &str = "cannot start a thread";

/// The way that a player sees the game: a full screen, or lines of text.
pub trait Front {
    /// Shows whatever has changed.
    fn show(&mut self, app: &App) -> anyhow::Result<()>;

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
    let mut inputs = VecDeque::from([Input::Event(Event::Tick)]);
    loop {
        while let Some(input) = inputs.pop_front() {
            let Some(event) = as_event(input, app, front) else {
                continue;
            };
            for effect in update(app, event, Instant::now()) {
                if matches!(effect, Effect::Quit) {
                    return Ok(());
                }
                // A result comes before any keys that were typed ahead of it.
                if let Some(event) = perform(effect, front, services)? {
                    inputs.push_front(Input::Event(event));
                }
            }
        }
        front.show(app)?;
        inputs = services.wait(app.deadline());
    }
}

fn as_event(input: Input, app: &App, front: &mut impl Front) -> Option<Event> {
    match input {
        Input::Event(event) => Some(event),
        Input::Click(column, row) => front.click(app, column, row),
        Input::Repaint => {
            front.repaint();
            None
        }
    }
}

/// Runs an effect, and returns its result if it has one at once.
fn perform(
    effect: Effect,
    front: &mut impl Front,
    services: &mut Services,
) -> anyhow::Result<Option<Event>> {
    let stored = |result: anyhow::Result<Stored>| {
        let stored = result.unwrap_or_else(|error| Stored::Failed(cause(&error)));
        Ok(Some(Event::Storage(stored)))
    };
    let (mailbox, in_words) = (services.mailbox.clone(), |error| cause(&error));
    match effect {
        Effect::Session(effect) => return Ok(services.run(effect)),
        Effect::Start(ticket, work) => {
            (services.workers.start(ticket, work, mailbox)).context(NO_THREAD)?
        }
        Effect::Cancel(ticket) => services.workers.cancel(ticket),
        Effect::Join(hello) => {
            services.client = Some(net::join(hello, mailbox).context(NO_THREAD)?)
        }
        Effect::Resume(path) => {
            return stored(services.resume(&path).map(Box::new).map(Stored::Resumed));
        }
        Effect::Open(path) => {
            let (file, records) = (None, records::load(&path, Overrides::default()));
            return stored(records.map(|records| Stored::Opened(Opened { file, records })));
        }
        Effect::Export {
            name,
            record,
            overwrite,
        } => return stored(store::export(name, record, overwrite)),
        Effect::LoadProgress => {
            return stored(Ok(Stored::Progress(
                store::load_progress().map_err(in_words),
            )));
        }
        Effect::SaveProgress(progress) => {
            return stored(Ok(Stored::Saved(
                store::save_progress(progress).map_err(in_words),
            )));
        }
        Effect::Copy(text) => front.emit(clipboard_sequence(text).as_bytes()),
        Effect::Bell => front.emit(b"\x07"),
        Effect::Suspend { by_key } => return suspend(front, services, by_key).map(Some),
        Effect::Quit => {}
    }
    Ok(None)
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
