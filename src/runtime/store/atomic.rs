//! Replaces a file so that a crash at any moment leaves the old one or the new one, whole.

use std::fs::{DirBuilder, File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

/// The worst that a write must survive.
#[derive(Clone, Copy, PartialEq)]
pub enum Survives {
    /// The end of this process. It does not wait for the disk.
    Kill,
    PowerCut,
}

/// Writes a file that only the user can read, and returns it open and locked.
pub fn write_private(path: &Path, text: &str, survives: Survives) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        create_private_folder(folder)?;
    }
    write(path, text, private(), survives)
}

pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

pub fn private() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

pub fn write(
    path: &Path,
    text: &str,
    mut options: OpenOptions,
    survives: Survives,
) -> io::Result<File> {
    options.write(true).create_new(true);
    let mut draft = tempfile::Builder::new()
        .prefix(".gomoku-")
        .suffix(".tmp")
        .make_in(path.parent().unwrap_or(path), |name| options.open(name))?;
    // Locked before it has its name, so there is no moment at which it looks free. Where
    // locks do not work, nobody can claim the file either, and every resume makes a copy.
    draft.as_file().try_lock().ok();
    draft.as_file_mut().write_all(text.as_bytes())?;
    if survives == Survives::PowerCut {
        draft.as_file().sync_data()?;
    }
    Ok(draft.persist(path)?)
}
