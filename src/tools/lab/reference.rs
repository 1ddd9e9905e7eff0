//! Another build of this program, which plays one of its levels as a Gomocup brain.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};

use crate::engine::{Game, Point};

/// It plays freestyle on 15x15, and only nodes limit its moves.
pub(super) struct Reference {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Reference {
    pub(super) fn start(program: &Path, level: u8) -> Result<Self> {
        let mut child = Command::new(program)
            .args(["brain", "--level", &level.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {}", program.display()))?;
        let mut reference = Self {
            input: child.stdin.take().context("the brain has no input")?,
            output: BufReader::new(child.stdout.take().context("the brain has no output")?).lines(),
            child,
        };
        reference.ask("INFO timeout_turn 600000\nINFO timeout_match 0\nSTART 15\n")?;
        Ok(reference)
    }

    pub(super) fn choose(&mut self, game: &Game) -> Result<Point> {
        let mut question = String::from("BOARD\n");
        for played in game.moves() {
            let point = played.point.context("a brain cannot be told of a pass")?;
            let owner = if played.color == game.next_color() {
                1
            } else {
                2
            };
            question += &format!("{},{},{owner}\n", point.column(), point.row());
        }
        let answer = self.ask(&(question + "DONE\n"))?;
        let point =
            |(column, row): (&str, &str)| Point::new(column.parse().ok()?, row.parse().ok()?);
        (answer.split_once(',').and_then(point))
            .with_context(|| format!("{answer:?} is not a move"))
    }

    /// The first line in reply that is not a report.
    fn ask(&mut self, question: &str) -> Result<String> {
        self.input.write_all(question.as_bytes())?;
        for line in &mut self.output {
            let line = line?;
            if !line.starts_with("MESSAGE") {
                return Ok(line);
            }
        }
        bail!("the brain has ended")
    }
}

impl Drop for Reference {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
