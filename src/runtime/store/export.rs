//! Saves a game under a name that the player typed.

use std::path::{self, PathBuf};
use std::{env, fs};

use anyhow::{Context, ensure};

use super::atomic;
use crate::app::Stored;
use crate::record::{self, Record, WriteError};
use crate::sanitize::clean;

/// The ending picks the format, and is `.sgf` if there is none.
pub fn export(name: String, record: Box<Record>, overwrite: bool) -> anyhow::Result<Stored> {
    let mut path = match (name.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(&name),
    };
    ensure!(!path.is_dir(), "{name} is a folder");
    if path.extension().is_none() {
        path.set_extension("sgf");
    }
    let text = match path.extension().map(|end| end.to_ascii_lowercase()) {
        Some(end) if end == "psq" => record::to_psq(&record)?,
        Some(end) if end == "txt" && !record::starts_empty(&record.game) => {
            return Err(WriteError::Setup.into());
        }
        Some(end) if end == "txt" => record::to_moves(&record.game) + "\n",
        _ => record::to_sgf(&record),
    };
    let name = clean(&path.to_string_lossy());
    if path.symlink_metadata().is_ok() {
        if !overwrite {
            return Ok(Stored::Exists { name, record });
        }
        // Through a link, the file that it points to is the one to replace.
        path = path.canonicalize().with_context(|| name.clone())?;
        ensure!(path.is_file(), "{name} is not a file");
    }
    atomic::clear_drafts(atomic::folder_of(&path));
    atomic::write(
        &path,
        &text,
        fs::File::options(),
        atomic::Survives::PowerCut,
    )
    .with_context(|| name)?;
    Ok(Stored::Exported(clean(
        &path::absolute(&path)?.to_string_lossy(),
    )))
}
