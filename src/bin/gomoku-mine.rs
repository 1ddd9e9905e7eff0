//! Mines puzzles from self-play.

fn main() -> anyhow::Result<()> {
    gomoku::mine::run()
}
