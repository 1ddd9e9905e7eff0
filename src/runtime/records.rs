//! Reads records from files and standard input, within the limits on size.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::Context;

use crate::record::{self, Format, MAX_BYTES, MoveLists, Overrides, ReadError, Record};
use crate::sanitize::clean;

/// Every game of a file, or of standard input if the path is `-`. There is at least one.
///
/// An error names the file, and downcasts to [`ReadError`] or [`io::Error`].
pub fn load(path: &Path, overrides: Overrides) -> anyhow::Result<Vec<Record>> {
    let load = || -> anyhow::Result<_> {
        let bytes = Source::open(path)?.read_rest(Vec::new())?;
        let text = record::decode(&bytes)?;
        Ok(record::collect(records(path, &text, overrides)?)?)
    };
    load().with_context(|| name(path))
}

/// Hands over the games of a file one by one, until `each` returns false. Move lists are read a
/// line at a time, so they may be of any length, and are answered while a pipe is still open.
pub fn stream(
    path: &Path,
    overrides: Overrides,
    each: &mut dyn FnMut(Streamed) -> bool,
) -> anyhow::Result<()> {
    let mut stream = || -> anyhow::Result<()> {
        let mut source = Source::open(path)?;
        let start = source.read_start()?;
        if !record::is_utf16(&start) && Format::of(&record::decode(&start)?) == Format::Moves {
            return source.stream_move_lists(start, overrides, each);
        }
        let bytes = source.read_rest(start)?;
        let text = record::decode(&bytes)?;
        records(path, &text, overrides)?.all(|record| each(Streamed::Game(&record)));
        Ok(())
    };
    stream().with_context(|| name(path))
}

/// What [`stream`] hands over.
pub enum Streamed<'a> {
    Game(&'a Record),
    /// The input has run dry for now, so answers that are held back should go out.
    Pause,
}

/// What messages call a file.
pub fn name(path: &Path) -> String {
    if is_stdin(path) {
        "stdin".into()
    } else {
        clean(&path.to_string_lossy())
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn records<'a>(
    path: &Path,
    text: &'a str,
    overrides: Overrides,
) -> Result<impl Iterator<Item = Record> + use<'a>, ReadError> {
    let format = Format::of(text);
    let file_name = path.file_name().filter(|_| format == Format::Psq);
    let claim = file_name.and_then(|name| record::claim_in_file_name(name.to_str()?));
    Ok(format.records(text, overrides)?.map(move |mut record| {
        record.recorded = claim.or(record.recorded);
        record
    }))
}

/// An open file or standard input.
struct Source {
    reader: BufReader<Box<dyn Read>>,
    /// Zero where it is not known.
    length: u64,
}

impl Source {
    fn open(path: &Path) -> io::Result<Self> {
        let (length, input): (_, Box<dyn Read>) = if is_stdin(path) {
            (0, Box::new(io::stdin()))
        } else {
            let file = File::open(path)?;
            (file.metadata()?.len(), Box::new(file))
        };
        let reader = BufReader::new(input);
        Ok(Self { reader, length })
    }

    /// Whole lines that show the format: the first with something on it, and all that have
    /// arrived with it. Waiting for more would keep a pipe from getting its first answer.
    fn read_start(&mut self) -> anyhow::Result<Vec<u8>> {
        let mut start = Vec::new();
        let mut line_start = 0;
        while self.read_line(&mut start)? {
            let line = start[line_start..].trim_ascii();
            if !line.is_empty() && !line.starts_with(b"#") {
                break;
            }
            line_start = start.len();
        }
        let arrived = self.reader.buffer();
        let lines = arrived.iter().rposition(|&byte| byte == b'\n');
        let length = lines.map_or(0, |last| last + 1);
        start.extend(&arrived[..length]);
        self.reader.consume(length);
        Ok(start)
    }

    /// Adds a line to `bytes`, and says whether there was one.
    fn read_line(&mut self, bytes: &mut Vec<u8>) -> anyhow::Result<bool> {
        let read = self.within_limit(bytes).read_until(b'\n', bytes)?;
        anyhow::ensure!(bytes.len() <= MAX_BYTES, ReadError::TooLarge);
        Ok(read > 0)
    }

    fn read_rest(&mut self, mut bytes: Vec<u8>) -> anyhow::Result<Vec<u8>> {
        anyhow::ensure!(self.length <= MAX_BYTES as u64, ReadError::TooLarge);
        self.within_limit(&bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// A reader that stops one byte beyond the limit, which is enough to tell that it was passed.
    fn within_limit(&mut self, held: &[u8]) -> impl BufRead + use<'_> {
        let room = (MAX_BYTES + 1).saturating_sub(held.len());
        self.reader.by_ref().take(room as u64)
    }

    fn stream_move_lists(
        mut self,
        mut lines: Vec<u8>,
        overrides: Overrides,
        each: &mut dyn FnMut(Streamed) -> bool,
    ) -> anyhow::Result<()> {
        let mut lists = MoveLists::new(overrides);
        loop {
            let has_next_line = self.reader.buffer().contains(&b'\n');
            let wants_more = lists.read(&lines, |record| each(Streamed::Game(&record)))
                && (has_next_line || each(Streamed::Pause));
            lines.clear();
            if !wants_more {
                return Ok(());
            }
            if !self.read_line(&mut lines)? {
                lists
                    .finish()
                    .iter()
                    .all(|record| each(Streamed::Game(record)));
                return Ok(());
            }
        }
    }
}
