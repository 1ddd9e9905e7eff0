//! The file of puzzle progress.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::Context;

use super::{atomic, data_dir};
use crate::puzzle::Progress;

fn path() -> anyhow::Result<PathBuf> {
    Ok(data_dir()?.join("puzzles.txt"))
}

pub fn load_progress() -> anyhow::Result<Progress> {
    let path = path()?;
    read(&path).with_context(|| path.display().to_string())
}

fn read(path: &Path) -> anyhow::Result<Progress> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Progress::default()),
        text => Ok(text?.parse()?),
    }
}

/// Adds to what is on disk, which another window may have changed. A file that cannot be read
/// is left as it is.
pub(super) fn save_progress(progress: &mut Progress) -> anyhow::Result<()> {
    let path = path()?;
    let mut save = || {
        atomic::create_private_folder(&data_dir()?)?;
        let turn = atomic::private()
            .create(true)
            .open(path.with_file_name(".puzzles.lock"))?;
        turn.lock().ok();
        atomic::clear_drafts(atomic::folder_of(&path));
        progress.merge(&read(&path)?);
        atomic::write_private(&path, &progress.to_string(), atomic::Survives::PowerCut)?;
        anyhow::Ok(())
    };
    save().with_context(|| path.display().to_string())
}
