//! Takes the terminal over, and gives it back whatever happens.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, panic, process};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::output::send;

/// The alternate screen, bracketed paste, and an underline cursor: a block would invert a stone.
const ENTER: &str = "\x1b[?1049h\x1b[?2004h\x1b[4 q";
const LEAVE: &str = "\x1b[0m\x1b[0 q\x1b[?2004l\x1b[?1049l\x1b[?25h";
/// Presses and releases only. crossterm's own command also asks for every movement.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";

/// These are static because the panic hook must know them too.
static ENTERED: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);

/// The terminal is ours for as long as this lives.
pub struct Modes(());

impl Modes {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            leave();
            report(info);
            // A worker's panic would otherwise leave the loop waiting on a restored terminal.
            process::exit(101);
        }));
        enter().map(Self)
    }

    pub fn set_mouse(&self, on: bool) {
        set_mouse(on);
    }

    pub fn leave_during(&self, away: fn()) -> io::Result<()> {
        leave();
        away();
        enter()
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    enable_raw_mode()?;
    // Asking is what switches escape sequences on in a Windows console.
    #[cfg(windows)]
    crossterm::ansi_support::supports_ansi();
    ENTERED.store(true, Ordering::SeqCst);
    send(ENTER.as_bytes());
    Ok(())
}

/// Errors are ignored: the terminal may be gone, and there is nowhere to report that.
fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        set_mouse(false);
        send(LEAVE.as_bytes());
        disable_raw_mode().ok();
    }
}

fn set_mouse(on: bool) {
    if MOUSE.swap(on, Ordering::SeqCst) != on {
        send(if on { MOUSE_ON } else { MOUSE_OFF }.as_bytes());
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use rustix::termios::{LocalModes, tcgetattr};

    use super::*;

    /// The test runs itself again on a pseudo-terminal, and there panics on another thread.
    #[test]
    fn a_panic_restores_the_terminal_before_it_is_reported() {
        const INSIDE: &str = "GOMOKU_TEST_PANIC";
        if std::env::var_os(INSIDE).is_some() {
            let modes = Modes::enter().unwrap();
            modes.set_mouse(true);
            std::thread::spawn(|| panic!("on purpose")).join().ok();
        }
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        let test = pty_process::blocking::Command::new(std::env::current_exe().unwrap());
        let mut child = test
            .args(["--nocapture", "a_panic_restores_the_terminal"])
            .env(INSIDE, "1")
            .spawn(pts)
            .unwrap();
        let mut written = Vec::new();
        // A pseudo-terminal ends with an error.
        pty.read_to_end(&mut written).ok();
        assert_eq!(child.wait().unwrap().code(), Some(101));
        let written = String::from_utf8(written).unwrap();
        let (_, afterwards) = written.split_once(&format!("{MOUSE_OFF}{LEAVE}")).unwrap();
        assert!(afterwards.contains("on purpose"));
        assert!(
            tcgetattr(&pty)
                .unwrap()
                .local_modes
                .contains(LocalModes::ICANON)
        );
    }
}
