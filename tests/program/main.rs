//! The real program, run as a player runs it: on a pseudo-terminal, or through pipes.
#![cfg(test)]
#![cfg(unix)]

mod account;
mod brains;
mod coach;
mod flags;
mod logins;
mod plain;
mod play;
mod saving;
mod strangers;
mod traps;
mod window;

/// Black wins along row 8 with the last of these.
const GAME: &str = "h8 h9 i8 i9 j8 j9 k8 k9 l8";

/// Asks until the answer is yes. The limit only keeps a failure from hanging the tests.
#[track_caller]
fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = std::time::Instant::now() + PATIENCE;
    while !holds() {
        assert!(
            std::time::Instant::now() < deadline,
            "never happened: {what}"
        );
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}

const PATIENCE: std::time::Duration = std::time::Duration::from_secs(30);
