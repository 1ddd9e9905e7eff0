//! Five in a row for the terminal.
//!
//! A crossterm event loop (`runtime/event_loop.rs`) moves a cursor (`app/screens/play/`) over a
//! ratatui-drawn board (`ui/widgets/board/`), places stones on Enter, and asks the engine's last-move
//! win check (`engine/win.rs`) whether the game is over. `lib.rs` maps the rest.

fn main() -> std::process::ExitCode {
    gomoku::run()
}
