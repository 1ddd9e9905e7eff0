//! Signals, and the hang-up that may come without one.

use std::io::{self, IsTerminal};
use std::time::Duration;
use std::{process, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::{Input, Mailbox};
use crate::app::Event;

/// How long the loop has to quit by itself. It may be stuck writing to a link that has died.
const GRACE: Duration = Duration::from_millis(700);

pub fn watch(mailbox: &Mailbox) -> io::Result<()> {
    // Catching SIGXFSZ turns a file size limit into a failed save instead of a death.
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ])?;
    let for_signals = mailbox.clone();
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGXFSZ => {}
                SIGWINCH => drop(for_signals.post(Input::Repaint)),
                SIGTSTP => drop(for_signals.send(Event::Suspend)),
                _ => quit(&for_signals),
            }
        }
    })?;
    if io::stdin().is_terminal() {
        let mailbox = mailbox.clone();
        thread::Builder::new().spawn(move || wait_for_hang_up().then(|| quit(&mailbox)))?;
    }
    Ok(())
}

/// After a hang-up crossterm's reader spins and never returns, and SIGHUP does not always come.
fn wait_for_hang_up() -> bool {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    while poll(&mut watched, None) == Err(Errno::INTR) {}
    watched[0]
        .revents()
        .intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Asks the loop to quit, and ends the process if it does not. Every action is already saved.
fn quit(mailbox: &Mailbox) {
    mailbox.send(Event::Quit);
    thread::sleep(GRACE);
    crossterm::terminal::disable_raw_mode().ok();
    process::exit(1);
}

/// A shell that can say `fg` runs each job in a process group apart from its own.
pub fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Returns once the process is continued. The whole job stops, so that the shell notices even
/// when a script started us.
pub fn stop() {
    if has_job_control() {
        kill_current_process_group(Signal::STOP)
    } else {
        kill_process(getpid(), Signal::STOP)
    }
    .ok();
}
