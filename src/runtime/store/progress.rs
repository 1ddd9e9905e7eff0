//! The file of puzzle progress.

use std::path::PathBuf;

use anyhow::Context;

use super::{data_dir, small_file};
use crate::puzzle::Progress;

fn path() -> anyhow::Result<PathBuf> {
    Ok(data_dir()?.join("puzzles.txt"))
}

pub fn load_progress() -> anyhow::Result<Progress> {
    let path = path()?;
    let read = || anyhow::Ok(small_file::read(&path)?.unwrap_or_default().parse()?);
    read().with_context(|| path.display().to_string())
}

/// Adds to what is on disk, which another window may have changed.
pub(super) fn save_progress(progress: &mut Progress) -> anyhow::Result<()> {
    small_file::change(&path()?, |text| {
        progress.merge(&text.unwrap_or_default().parse()?);
        Ok(progress.to_string())
    })
}
