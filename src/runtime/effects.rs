//! Does what `update` asks for.

use std::io::{self, IsTerminal};
use std::sync::Arc;

use anyhow::Context;

use super::{Front, Output, Services, cause, net, random_codes, records, store};
use crate::app::{Effect, Event, Stored};
use crate::record::Overrides;

const NO_THREAD: &str = "cannot start a thread";
/// Bells and copies are dropped once this much waits for a frozen terminal.
const BACKLOG_LIMIT: usize = 256 << 10;

/// Runs an effect, and returns its result if it has one at once.
pub fn perform(
    effect: Effect,
    front: &mut impl Front,
    output: &Output,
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
            let games = records::collect(&[path], Overrides::default(), &mut |_| true);
            return stored(games.map(|games| Stored::Opened(Arc::new(games))));
        }
        Effect::Export(export) => return stored(store::export(export)),
        Effect::SaveDraft(id, draft) => {
            return stored(Ok(Stored::Saved(
                services.store.drafts.save(id, draft).map_err(in_words),
            )));
        }
        Effect::RemoveDraft(id) => {
            return stored(Ok(Stored::Saved(
                services.store.drafts.remove(id).map_err(in_words),
            )));
        }
        Effect::CloseDraft(id) => services.store.drafts.close(id),
        Effect::RestoreDraft(id) => {
            return stored(
                services
                    .store
                    .drafts
                    .restore(id)
                    .map(|document| Stored::Restored(id, Box::new(document))),
            );
        }
        Effect::LoadLearner(destination) => {
            return stored(Ok(Stored::Learner(
                Box::new(store::load_learner()),
                destination,
            )));
        }
        Effect::KeepMissed(puzzles) => {
            return stored(Ok(Stored::Saved(
                store::keep_missed(&puzzles).map_err(in_words),
            )));
        }
        Effect::SaveProgress(progress) => {
            return stored(Ok(Stored::Saved(
                services.store.save_progress(progress).map_err(in_words),
            )));
        }
        Effect::MakeCodes => return stored(random_codes().map(Stored::Codes)),
        Effect::Delete(path) => {
            return stored(services.store.delete(&path).map(|()| Stored::Deleted(path)));
        }
        Effect::Rate(game) => {
            return stored(Ok(Stored::Rated(
                services.store.rate(game).map_err(in_words),
            )));
        }
        Effect::SaveSettings(entries) => {
            return stored(Ok(Stored::Saved(
                services.store.save_settings(entries).map_err(in_words),
            )));
        }
        // It is only a convenience, and a disk that refuses it is reported at the first move.
        Effect::Remember(entries) => _ = store::save_last_game(&entries),
        Effect::Copy(text) => emit(&clipboard_sequence(text), output),
        Effect::Bell => emit("\x07", output),
        Effect::Suspend { by_key } => return suspend(front, services, by_key).map(Some),
        Effect::Quit => {}
    }
    Ok(None)
}

/// Sends bytes that do not draw.
fn emit(text: &str, output: &Output) {
    if io::stdout().is_terminal() && output.backlog() < BACKLOG_LIMIT {
        output.send(text.as_bytes());
    }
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
