//! The thread that reads the terminal. It is never joined: after a hang-up it may never return.

use std::{io, thread};

use crossterm::event;

use super::mend::Mender;
use crate::app::Event;
use crate::runtime::Mailbox;

/// Starts reading. With `probe`, it also asks how wide the terminal draws a stone.
pub fn start(mailbox: Mailbox, probe: bool) -> io::Result<()> {
    if probe && cfg!(unix) {
        super::output::send("\x1b[H●\x1b[6n".as_bytes());
    }
    thread::Builder::new().spawn(move || {
        #[cfg(unix)]
        if probe && let Some(wide) = probe_answer() {
            mailbox.send(Event::WideGlyphs(wide));
            // Wide glyphs in the first frame have pushed its rows out of place.
            if wide {
                mailbox.post(crate::runtime::Input::Repaint);
            }
        }
        forward(&mailbox).ok();
        mailbox.send(Event::Quit);
    })?;
    Ok(())
}

fn forward(mailbox: &Mailbox) -> io::Result<()> {
    let mut mender = Mender::default();
    loop {
        let inputs = match mender.patience() {
            Some(patience) if !event::poll(patience)? => mender.time_out(),
            _ => mender.feed(event::read()?),
        };
        if !inputs.into_iter().all(|input| mailbox.post(input)) {
            return Ok(());
        }
    }
}

/// Nothing waits for the answer, however slow the link, and a terminal need not give one.
///
/// crossterm hands over a cursor report only from `position`, which holds up keys for two
/// seconds if none comes. So it is called only once a report is known to be queued: when bytes
/// have arrived that made no event.
#[cfg(unix)]
fn probe_answer() -> Option<bool> {
    use rustix::event::{PollFd, PollFlags, poll};
    const SHORTEST_REPORT: u64 = "\x1b[1;2R".len() as u64;

    let stdin = io::stdin();
    while poll(&mut [PollFd::new(&stdin, PollFlags::IN)], None) == Err(rustix::io::Errno::INTR) {}
    let is_report = rustix::io::ioctl_fionread(&stdin).ok()? >= SHORTEST_REPORT
        && !event::poll(std::time::Duration::from_millis(10)).ok()?;
    let (column, _) = is_report.then(crossterm::cursor::position)?.ok()?;
    Some(column > 1)
}
