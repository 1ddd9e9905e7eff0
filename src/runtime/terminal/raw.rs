//! Raw mode. On Unix crossterm cannot switch it, since stdin is a pipe to it.

#[cfg(not(unix))]
pub use crossterm::terminal::{disable_raw_mode as disable, enable_raw_mode as enable};
#[cfg(unix)]
pub use unix::{disable, enable};

#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::fd::{AsFd, OwnedFd};
    use std::sync::OnceLock;

    use rustix::termios::{OptionalActions, Termios, tcgetattr, tcsetattr};

    /// The terminal, and its modes as we found them.
    static ORIGINAL: OnceLock<(OwnedFd, Termios)> = OnceLock::new();

    pub fn enable() -> io::Result<()> {
        let (terminal, modes) = match ORIGINAL.get() {
            Some(original) => original,
            None => {
                let stdin = io::stdin();
                let found = (stdin.as_fd().try_clone_to_owned()?, tcgetattr(&stdin)?);
                ORIGINAL.get_or_init(|| found)
            }
        };
        let mut raw = modes.clone();
        raw.make_raw();
        Ok(tcsetattr(terminal, OptionalActions::Now, &raw)?)
    }

    /// It neither locks nor allocates, so a signal's handler may call it.
    pub fn disable() -> io::Result<()> {
        let Some((terminal, modes)) = ORIGINAL.get() else {
            return Ok(());
        };
        Ok(tcsetattr(terminal, OptionalActions::Now, modes)?)
    }
}
