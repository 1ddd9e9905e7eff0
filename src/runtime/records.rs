//! Reads records from files, folders and standard input, within the limits on size.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::cause;
use crate::record::{self, Format, Found, MAX_BYTES, MoveLists, Overrides, ReadError, Sink};
use crate::sanitize::clean;
use crate::study::Collection;

/// The endings of the files that are read in a folder.
const ENDINGS: [&str; 9] = [
    "sgf", "psq", "lib", "rif", "txt", "rec", "sav", "pos", "pgn",
];
/// Folders inside folders are read this deep, which also ends a circle of links.
const DEEPEST_FOLDER: usize = 8;
/// Progress is reported after so many games.
const GAMES_A_REPORT: usize = 4096;

/// Every game of some files and folders. There is at least one. `progress` hears how many there
/// are so far, and returns whether to go on.
///
/// A file in a folder that cannot be read is only a warning. Any other error names its file.
pub fn collect(
    paths: &[PathBuf],
    overrides: Overrides,
    progress: &mut dyn FnMut(usize) -> bool,
) -> anyhow::Result<Collection> {
    let mut games = Collection::default();
    for (path, is_named) in paths.iter().flat_map(|path| files(path, 0)) {
        let (mut added, mut goes_on) = (Ok(()), true);
        let mut take = |found: Found| {
            added = match found {
                Found::Doubt(doubt) => {
                    games.warnings.push(format!("{}: {doubt}", name(&path)));
                    Ok(())
                }
                game => games.take(game),
            };
            goes_on = games.games().len() % GAMES_A_REPORT != 0 || progress(games.games().len());
            added.is_ok() && goes_on
        };
        match stream(&path, overrides, &mut take, &mut || true) {
            Err(error) if !is_named => games.warnings.push(cause(&error)),
            read => read?,
        }
        added.with_context(|| name(&path))?;
        ensure!(goes_on, "stopped");
    }
    match paths.first() {
        Some(path) if games.is_empty() => Err(ReadError::Empty).context(name(path)),
        _ => Ok(games),
    }
}

/// A file, or those of a folder in order of name, each with whether it was named itself.
fn files(path: &Path, depth: usize) -> Vec<(PathBuf, bool)> {
    let Ok(entries) = fs::read_dir(path) else {
        let has_ending = path
            .extension()
            .is_some_and(|end| ENDINGS.iter().any(|known| end.eq_ignore_ascii_case(known)));
        return Vec::from_iter(
            (depth == 0 || has_ending && path.is_file()).then(|| (path.to_owned(), depth == 0)),
        );
    };
    let entries = entries.flatten().filter(|entry| {
        depth < DEEPEST_FOLDER && !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    let is_linked_folder = |path: &PathBuf| path.is_symlink() && path.is_dir();
    let mut paths: Vec<_> = entries
        .map(|entry| entry.path())
        .filter(|path| !is_linked_folder(path))
        .collect();
    paths.sort();
    paths
        .iter()
        .flat_map(|path| files(path, depth + 1))
        .collect()
}

/// Hands over what is in a file, or in standard input if the path is `-`, until `take` returns
/// false. Move lists are read a line at a time, so they may be of any length, and are answered
/// while a pipe is still open: `pause` is called whenever that has run dry.
pub fn stream(
    path: &Path,
    overrides: Overrides,
    take: &mut dyn FnMut(Found) -> bool,
    pause: &mut dyn FnMut() -> bool,
) -> anyhow::Result<()> {
    let mut stream = || -> anyhow::Result<()> {
        let (mut source, sink) = (Source::open(path)?, &mut Sink::new(overrides, take));
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        let (start, format) = source.read_start(&file_name)?;
        if format == Format::Lines && !record::is_utf16(&start) {
            source.stream_move_lists(start, MoveLists::new(overrides), sink, pause)?;
        } else {
            format.read(&source.read_rest(start, format)?, &file_name, sink)?;
        }
        ensure!(
            sink.games() > 0 || !sink.is_open() || is_stdin(path),
            ReadError::Empty
        );
        Ok(())
    };
    stream().with_context(|| name(path))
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

    /// The format, and what was read to tell it. Waiting for more than that takes would keep a
    /// pipe from getting its first answer.
    fn read_start(&mut self, file_name: &str) -> anyhow::Result<(Vec<u8>, Format)> {
        /// More than any title, and than an XML file's tables need to show.
        const ENOUGH: usize = 64 << 10;
        let mut start = Vec::new();
        loop {
            let arrived = self.reader.fill_buf()?;
            let (length, is_over) = (arrived.len(), arrived.is_empty());
            start.extend(arrived);
            self.reader.consume(length);
            if !is_over && !start.ends_with(b"\n") && start.len() < ENOUGH {
                continue;
            }
            let is_huge = self.length > MAX_BYTES as u64;
            match Format::of(&start, file_name)
                .map_err(|error| if is_huge { ReadError::TooLarge } else { error })?
            {
                Some(format) => return Ok((start, format)),
                None if is_over || start.len() >= ENOUGH || !Format::may_yet_show(&start) => {
                    return Ok((start, Format::Lines));
                }
                None => {}
            }
        }
    }

    /// Adds the rest of a line to `bytes`, and says whether there was any.
    fn read_line(&mut self, bytes: &mut Vec<u8>) -> anyhow::Result<bool> {
        let read = self.within(MAX_BYTES, bytes).read_until(b'\n', bytes)?;
        ensure!(bytes.len() <= MAX_BYTES, ReadError::TooLarge);
        Ok(read > 0)
    }

    fn read_rest(&mut self, mut bytes: Vec<u8>, format: Format) -> anyhow::Result<Vec<u8>> {
        let (limit, too_large) = format.most_bytes();
        if self.length > limit as u64 {
            bail!(too_large);
        }
        bytes.reserve(self.length as usize);
        self.within(limit, &bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// A reader that stops one byte beyond the limit, which is enough to tell that it was passed.
    fn within(&mut self, limit: usize, held: &[u8]) -> impl BufRead + use<'_> {
        let room = (limit + 1).saturating_sub(held.len());
        self.reader.by_ref().take(room as u64)
    }

    fn stream_move_lists(
        mut self,
        mut lines: Vec<u8>,
        mut lists: MoveLists,
        sink: &mut Sink,
        pause: &mut dyn FnMut() -> bool,
    ) -> anyhow::Result<()> {
        if !lines.ends_with(b"\n") {
            self.read_line(&mut lines)?;
        }
        loop {
            lists.read_bytes(&lines, sink)?;
            lines.clear();
            let has_run_dry = !self.reader.buffer().contains(&b'\n');
            // A file has nobody waiting for an answer.
            if has_run_dry && self.length == 0 {
                lists.pause(sink);
            }
            if !sink.is_open() || has_run_dry && !pause() {
                return Ok(());
            } else if !self.read_line(&mut lines)? {
                return Ok(lists.finish(sink)?);
            }
        }
    }
}
