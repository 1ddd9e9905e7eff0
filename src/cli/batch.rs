//! What the commands that answer once for each game of some files have in common.

use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use serde_json::json;

use crate::engine::{Rule, Size};
use crate::record::{self, Encoding, Entry, Fault, Found, Overrides, Record};
use crate::runtime::records;

/// The flags that outrank what a record says.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct OverrideArgs {
    /// Board size, like 19 or 20x15 [default: the record's, or 15]
    #[arg(long, value_name = "N")]
    size: Option<Size>,
    /// freestyle, standard, renju or caro [default: the record's, or freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// Read all the lines of a list of moves as one game
    #[arg(long)]
    one_game: bool,
    /// What the text is in, like gbk, big5, shift_jis or windows-1251 [default: the record's, or a guess]
    #[arg(long, value_name = "LABEL", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
}

fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    record::encoding_named(label)
        .ok_or("an encoding is named as on the web, like utf-8, gbk, big5, shift_jis, euc-kr or windows-1251")
}

impl From<OverrideArgs> for Overrides {
    fn from(args: OverrideArgs) -> Self {
        Self {
            size: args.size,
            rule: args.rule,
            usual_size: None,
            one_game: args.one_game,
            encoding: args.encoding,
            country: None,
        }
    }
}

/// The games to answer for, and the form of the answers.
#[derive(Debug, Default, clap::Args)]
pub struct Batch {
    #[command(flatten)]
    overrides: OverrideArgs,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Records in any format, or move strings, one game a line [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// Standard output, which goes out whenever the input pauses.
pub type Stdout = BufWriter<StdoutLock<'static>>;

impl Batch {
    /// Has `answer` write about each sound game, and reports the others. One bad game or file
    /// makes the exit status 1, and stops nothing.
    pub fn run(
        &self,
        mut answer: impl FnMut(&Record, &mut Stdout) -> io::Result<()>,
    ) -> anyhow::Result<ExitCode> {
        let mut run = Run {
            batch: self,
            out: BufWriter::new(io::stdout().lock()),
            failed: false,
        };
        let written = self
            .paths()
            .try_for_each(|path| run.file(path, &mut answer));
        finish(written.and_then(|()| run.out.flush()), run.failed)
    }

    /// Hands over each sound game, and reports the others on standard error, which leaves standard
    /// output free for one document. Returns whether there were any others.
    pub fn each_game(&self, mut take: impl FnMut(Entry)) -> bool {
        let mut failed = false;
        for path in self.paths() {
            let mut games = 0;
            let read = records::stream(path, self.overrides.into(), &mut |found| {
                match found {
                    Found::Game(entry) => {
                        games += 1;
                        failed |= entry.record.fault.is_some();
                        match &entry.record.fault {
                            None => take(*entry),
                            Some(fault) => complain(&describe(path, games, fault)),
                        }
                    }
                    Found::Warning(warning) => {
                        complain(&format!("{}: {warning}", records::name(path)));
                    }
                    Found::Pause => {}
                }
                true
            });
            if let Err(error) = read {
                failed = true;
                complain(&format!("{error:#}"));
            }
        }
        failed
    }

    fn paths(&self) -> impl Iterator<Item = &Path> {
        let stdin = self.files.is_empty().then_some(Path::new("-"));
        self.files.iter().map(PathBuf::as_path).chain(stdin)
    }
}

/// The exit status. A reader that has had enough, like `head`, is no error.
pub fn finish(written: io::Result<()>, failed: bool) -> anyhow::Result<ExitCode> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the output")
        }
        _ => Ok(ExitCode::from(u8::from(failed))),
    }
}

/// Names the file, the place in it, the move and the cause. Games count from 1.
pub fn describe(path: &Path, game: usize, fault: &Fault) -> String {
    match fault.line {
        Some(line) => format!("{}: line {line}: {fault}", records::name(path)),
        None => format!("{}: game {game}: {fault}", records::name(path)),
    }
}

/// Writes to standard error, which may be closed too.
pub fn complain(message: &str) {
    _ = writeln!(io::stderr(), "gomoku: {message}");
}

struct Run<'a> {
    batch: &'a Batch,
    out: Stdout,
    failed: bool,
}

impl Run<'_> {
    /// Fails only when the output does.
    fn file(
        &mut self,
        path: &Path,
        answer: &mut impl FnMut(&Record, &mut Stdout) -> io::Result<()>,
    ) -> io::Result<()> {
        let overrides = self.batch.overrides.into();
        let (mut games, mut written) = (0, Ok(()));
        let mut take = |found: Found| {
            written = match found {
                Found::Game(entry) => {
                    games += 1;
                    match &entry.record.fault {
                        None => answer(&entry.record, &mut self.out),
                        Some(fault) => self.bad_game(&entry.record, &describe(path, games, fault)),
                    }
                }
                Found::Warning(warning) => {
                    let flushed = self.out.flush();
                    complain(&format!("{}: {warning}", records::name(path)));
                    flushed
                }
                Found::Pause => self.out.flush(),
            };
            written.is_ok()
        };
        let read = records::stream(path, overrides, &mut take);
        written?;
        read.or_else(|error| self.bad_file(&format!("{error:#}")))
    }

    /// The report takes the game's place in the output, so that answers and games stay in step.
    fn bad_game(&mut self, record: &Record, message: &str) -> io::Result<()> {
        self.failed = true;
        if !self.batch.json {
            return writeln!(self.out, "error: {message}");
        }
        let rules = record.game.rules();
        let report = json!({
            "error": message,
            "size": rules.size().to_string(),
            "rule": rules.rule().name(),
            "recorded": record.recorded.map(|claim| claim.name()),
        });
        writeln!(self.out, "{report}")
    }

    fn bad_file(&mut self, message: &str) -> io::Result<()> {
        self.failed = true;
        if self.batch.json {
            writeln!(self.out, "{}", json!({ "error": message }))?;
        }
        self.out.flush()?;
        complain(message);
        Ok(())
    }
}
