//! Reads the games folder.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use crate::app::{Listing, Summary};
use crate::record::{self, Overrides, ReadError, Record};
use crate::sanitize::cause;
use crate::session::{LoadError, Saved};

/// Fifty times the size of the longest game that we write.
const SIZE_LIMIT: u64 = 1 << 20;

/// Every game, most recently played first. Each file is read only when its turn comes.
pub fn listings() -> impl Iterator<Item = Listing> {
    paths().into_iter().map(|path| {
        let summary = summarise(&path).map_err(|error| cause(&error));
        Listing { path, summary }
    })
}

pub(super) fn paths() -> Vec<PathBuf> {
    let Ok(folder) = super::games_dir() else {
        return Vec::new();
    };
    let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
    let games = entries.filter(|entry| {
        Path::new(&entry.file_name())
            .extension()
            .is_some_and(|end| end == "sgf")
    });
    let modified = |entry: &fs::DirEntry| {
        entry
            .metadata()
            .and_then(|metadata| metadata.modified())
            .ok()
    };
    let mut dated: Vec<_> = games
        .map(|entry| Reverse((modified(&entry), entry.file_name())))
        .collect();
    dated.sort_unstable();
    dated
        .into_iter()
        .map(|Reverse((_, name))| folder.join(name))
        .collect()
}

fn summarise(path: &Path) -> anyhow::Result<Summary> {
    let record = read_record(path)?;
    match Saved::from_record(&record) {
        Ok(saved) => Ok(Summary::of_saved(saved, &record)),
        Err(LoadError::Foreign) => Ok(Summary::of_record(&record)),
        Err(error) => Err(error.into()),
    }
}

pub fn read_saved(path: &Path) -> anyhow::Result<Saved> {
    let read = || anyhow::Ok(Saved::from_record(&read_record(path)?)?);
    read().with_context(|| path.display().to_string())
}

fn read_record(path: &Path) -> anyhow::Result<Record> {
    let metadata = fs::metadata(path)?;
    ensure!(metadata.is_file(), "it is not a file");
    ensure!(
        metadata.len() <= SIZE_LIMIT,
        "it is too large to be one game"
    );
    let records = record::read(&fs::read(path)?, Overrides::default())?;
    Ok(records.into_iter().next().ok_or(ReadError::Empty)?)
}
