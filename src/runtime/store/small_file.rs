//! Text files that several windows read and change.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, ensure};

use super::atomic;
use crate::record::decode;

/// Room for half a million rated games.
const SIZE_LIMIT: u64 = 16 << 20;

/// `None` if there is no such file.
pub fn read(path: &Path) -> anyhow::Result<Option<String>> {
    let about = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        about => about?,
    };
    ensure!(about.is_file(), "it is not a file");
    ensure!(
        about.len() <= SIZE_LIMIT,
        "it is larger than the limit of 16 MiB"
    );
    let bytes = fs::read(path)?;
    Ok(Some(
        decode(&bytes).ok().context("it is not text")?.into_owned(),
    ))
}

/// Replaces the text by what `edit` makes of it, in turn with any other window. After an error
/// the file is as it was.
pub fn change(
    path: &Path,
    edit: impl FnOnce(Option<String>) -> anyhow::Result<String>,
) -> anyhow::Result<()> {
    let change = || {
        atomic::create_private_folder(atomic::folder_of(path))?;
        let name = path.file_stem().unwrap_or_default().display();
        let lock = path.with_file_name(format!(".{name}.lock"));
        let turn = atomic::private().create(true).open(lock)?;
        turn.lock().ok();
        // Through a link, the file that it points to is the one to replace.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        atomic::clear_leftovers(atomic::folder_of(&path));
        atomic::write_private(&path, &edit(read(&path)?)?, atomic::Survives::PowerCut)?;
        anyhow::Ok(())
    };
    change().with_context(|| path.display().to_string())
}
