//! Trains and measures the computer player.

fn main() -> anyhow::Result<()> {
    gomoku::lab::run()
}
