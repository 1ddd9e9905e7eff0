//! Serves the computer player as a Gomocup brain.
//!
//! One thread reads the manager's lines, so that `STOP` and `END` are heard during
//! a search. The other keeps the [`Session`] and answers them in order.

mod report;
mod session;
mod settings;
mod stones;

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::ai::{Computer, Level};
use crate::engine::Rule;
use crate::protocol::gomocup::{Command, Reply};
use session::Session;

/// No line of the protocol is nearly this long. The rest of a longer one is dropped.
const LONGEST_LINE: u64 = 4096;
/// Lines that may wait their turn: more than the largest `BOARD`.
const BACKLOG: usize = 1024;
/// How long a search may go on after `END` or the end of input. A script that pipes in
/// a position still gets a considered move, and a manager sees a prompt exit.
const GRACE: Duration = Duration::from_millis(300);

/// How the brain plays, until the manager says otherwise.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub level: Level,
    pub threads: usize,
    /// Repeats games; without it they vary.
    pub seed: Option<u64>,
}

/// A line from the manager.
struct Incoming {
    text: String,
    /// When the clock started for any move that it asks for.
    arrived: Instant,
    /// Raised by the next `STOP` or `END`.
    stop: Arc<AtomicBool>,
}

/// Answers stdin on stdout until `END`, the end of input, or the manager stops listening.
pub fn serve(options: Options) -> io::Result<()> {
    let (sender, lines) = mpsc::sync_channel(BACKLOG);
    thread::Builder::new().spawn(move || listen(io::stdin().lock(), &sender))?;
    let mut session = Session::new(options, |progress| _ = send(progress));
    let mut next = None;
    while let Some(line) = next.take().or_else(|| lines.recv().ok()) {
        let command = line.text.parse();
        if command == Ok(Command::End) {
            break;
        }
        let replies = session.answer(&line);
        // Waiting for START's answer is off the clock and the first move is not, but the rule is
        // often named only in between. A manager that sends on without waiting is not held up.
        let is_start = matches!(command, Ok(Command::Start(_)));
        let rules: &[Rule] = if is_start { Rule::ALL } else { &[] };
        for &rule in rules {
            next = next.or_else(|| lines.try_recv().ok());
            if next.is_none() {
                Computer::prepare(rule);
            }
        }
        match send(replies) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    Ok(())
}

/// One write, so that the manager wakes once.
fn send(replies: Vec<Reply>) -> io::Result<()> {
    let text: String = replies.iter().map(|reply| format!("{reply}\n")).collect();
    io::stdout()
        .write_all(text.as_bytes())
        .and_then(|()| io::stdout().flush())
}

fn listen(mut input: impl BufRead, sender: &mpsc::SyncSender<Incoming>) {
    let mut stop = Arc::new(AtomicBool::new(false));
    let send = |text, stop: &Arc<_>| {
        sender.send(Incoming {
            text,
            arrived: Instant::now(),
            stop: Arc::clone(stop),
        })
    };
    while let Some(text) = read_line(&mut input) {
        match text.parse() {
            Ok(Command::End) => break,
            Ok(Command::Stop) => std::mem::take(&mut stop).store(true, Ordering::Relaxed),
            _ if text.trim().is_empty() => {}
            _ if send(text, &stop).is_err() => return,
            _ => {}
        }
    }
    if send("END".to_owned(), &stop).is_ok() {
        thread::sleep(GRACE);
        stop.store(true, Ordering::Relaxed);
    }
}

/// `None` at the end of input, or if it cannot be read.
fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    let length = input
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut bytes)
        .ok()?;
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    (length > 0).then(|| String::from_utf8_lossy(&bytes).into_owned())
}
