//! Opens files, folders and standard input for the readers of records.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use sha2::{Digest, Sha256};

use crate::record::{Format, Found, Input, Overrides, ReadError, Sink, Target, Warning};
use crate::sanitize::{cause, clean};
use crate::settings::variable;
use crate::study::{Collection, FileWarning, Source};

/// The endings of the files that are read in a folder, with or without `.gz` after them.
const ENDINGS: [&str; 13] = [
    "sgf", "psq", "lib", "db", "rif", "txt", "rec", "sav", "pos", "pgn", "csv", "tsv", "md",
];
/// Folders inside folders are read this deep.
const DEEPEST_FOLDER: usize = 8;
/// Progress is reported after so many games.
const GAMES_A_REPORT: usize = 4096;
const BUFFER_BYTES: usize = 64 << 10;

/// Every game of some files and folders. There is at least one. `progress` is told how many there
/// are so far, and returns whether to go on.
///
/// A file in a folder that cannot be read is only a warning. Any other error names its file.
pub fn collect(
    paths: &[PathBuf],
    overrides: Overrides,
    progress: &mut dyn FnMut(usize) -> bool,
) -> anyhow::Result<Collection> {
    let mut games = Collection::default();
    games.overrides = overrides;
    for named in paths {
        let is_folder = named.is_dir();
        let files = if is_folder {
            let (records, others): (Vec<_>, Vec<_>) = files_in(named, 0)
                .into_iter()
                .partition(|path| has_ending(path));
            games
                .warnings
                .extend(others.first().map(|first| FileWarning {
                    file: Some(name(named)),
                    warning: Warning::OtherEndings {
                        count: others.len(),
                        first: name(first.strip_prefix(named).unwrap_or(first)),
                    },
                }));
            records
        } else {
            vec![named.clone()]
        };
        for path in files {
            let (mut added, mut goes_on) = (Ok(()), true);
            let file_name = name(&path);
            let mut take = |found: Found| {
                added = games.take(found, Some(&file_name));
                let count = games.games().len();
                goes_on = !count.is_multiple_of(GAMES_A_REPORT) || progress(count);
                added.is_ok() && goes_on
            };
            let mut hash = (paths.len() == 1 && !is_folder).then(Sha256::new);
            match read(&path, overrides, &mut take, hash.as_mut()) {
                Ok(is_whole) => games.source = hash.and_then(|hash| source(&path, hash, is_whole)),
                Err(error) if is_folder => games.warnings.push(FileWarning {
                    // The cause names it.
                    file: None,
                    warning: Warning::Unreadable(cause(&error)),
                }),
                Err(error) => return Err(error),
            }
            added.context(file_name)?;
            ensure!(goes_on, "stopped");
        }
    }
    match paths.first() {
        Some(path) if games.is_empty() => Err(ReadError::Empty).context(name(path)),
        _ => Ok(games),
    }
}

/// `None` for a pipe or a device, which cannot be saved to.
fn source(path: &Path, hash: Sha256, is_whole: bool) -> Option<Source> {
    if is_stdin(path) || !path.is_file() {
        return None;
    }
    Some(Source {
        path: dunce::canonicalize(path)
            .ok()?
            .into_os_string()
            .into_string()
            .ok()?,
        digest: format!("{:x}", hash.finalize()),
        is_whole,
        is_copy: false,
    })
}

/// What [`Source::digest`] is for a file of these bytes.
pub fn digest(mut bytes: impl Read) -> io::Result<String> {
    let mut hash = Sha256::new();
    let mut hashed = Hashed {
        reader: &mut bytes,
        hash: Some(&mut hash),
    };
    io::copy(&mut hashed, &mut io::sink())?;
    Ok(format!("{:x}", hash.finalize()))
}

/// The files in a folder, in order of name. Hidden files and linked folders are passed over.
fn files_in(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = shown.map(|entry| entry.path()).collect();
    paths.sort();
    let mut files = Vec::new();
    for path in paths {
        if path.is_file() {
            files.push(path);
        } else if path.is_dir() && !path.is_symlink() && depth + 1 < DEEPEST_FOLDER {
            files.extend(files_in(&path, depth + 1));
        }
    }
    files
}

fn has_ending(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    let name = name.strip_suffix(".gz").unwrap_or(&name);
    name.rsplit_once('.')
        .is_some_and(|(_, ending)| ENDINGS.contains(&ending))
}

/// Hands over what is in a file, or in standard input if the path is `-`, until `take` returns false.
pub fn stream(
    path: &Path,
    overrides: Overrides,
    take: &mut dyn FnMut(Found) -> bool,
) -> anyhow::Result<()> {
    read(path, overrides, take, None).map(drop)
}

/// Returns what [`Source::is_whole`] is for the file.
fn read(
    path: &Path,
    mut overrides: Overrides,
    take: &mut dyn FnMut(Found) -> bool,
    hash: Option<&mut Sha256>,
) -> anyhow::Result<bool> {
    overrides.country = country(&variable);
    let mut sink = Sink::new(overrides, take);
    let format = read_file(path, &mut sink, hash).with_context(|| name(path))?;
    if sink.games() == 0 && sink.is_open() && !is_stdin(path) {
        return Err(ReadError::Empty).context(name(path));
    }
    // Through a link, it is the other name that is saved to.
    let real_path = dunce::canonicalize(path).unwrap_or_default();
    let target = Target::of_name(&real_path.to_string_lossy());
    Ok(sink.is_whole() && target.is_some_and(|target| target.format() == format))
}

fn read_file(path: &Path, sink: &mut Sink, hash: Option<&mut Sha256>) -> anyhow::Result<Format> {
    let (length, mut reader): (_, Box<dyn Read>) = if is_stdin(path) {
        (None, Box::new(io::stdin()))
    } else {
        let file = File::open(path)?;
        let about = file.metadata()?;
        (about.is_file().then_some(about.len()), Box::new(file))
    };
    let hashed = Hashed {
        reader: &mut reader,
        hash,
    };
    let input = Input {
        reader: &mut BufReader::with_capacity(BUFFER_BYTES, hashed),
        name: &path.file_name().unwrap_or_default().to_string_lossy(),
        length,
    };
    Ok(input.read(sink)?)
}

/// Hashes what is read, so that the digest is of the very bytes that the games came from.
struct Hashed<'a> {
    reader: &'a mut dyn Read,
    hash: Option<&'a mut Sha256>,
}

impl Read for Hashed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.reader.read(buffer)?;
        if let Some(hash) = &mut self.hash {
            hash.update(&buffer[..length]);
        }
        Ok(length)
    }
}

/// The country of the locale, like `cn` for `zh_CN.UTF-8`. English is the default everywhere, so
/// it says nothing about where the user's files come from.
fn country(environment: &dyn Fn(&str) -> Option<String>) -> Option<[u8; 2]> {
    let names = ["LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANG"];
    let mut locales = names.into_iter().filter_map(environment);
    let of_locale = |locale: String| match *locale.to_ascii_lowercase().as_bytes() {
        [b'e', b'n', ..] => None,
        [_, _, b'_', a @ b'a'..=b'z', b @ b'a'..=b'z', ..] => Some([a, b]),
        _ => None,
    };
    match environment(names[0]) {
        Some(all) => of_locale(all),
        None => locales.find_map(of_locale),
    }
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
