//! Replaces a file so that a crash at any moment leaves the old one or the new one, whole.

use std::fs::{self, DirBuilder, File, OpenOptions};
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
    let draft = path.with_file_name(format!(".gomoku-{:016x}.tmp", fastrand::u64(..)));
    let mut file = options.write(true).create_new(true).open(&draft)?;
    // Locked before it has its name, so there is no moment at which it looks free. Where
    // locks do not work, nobody can claim the file either, and every resume makes a copy.
    file.try_lock().ok();
    let written = file
        .write_all(text.as_bytes())
        .and_then(|()| {
            if survives == Survives::PowerCut {
                file.sync_data()
            } else {
                Ok(())
            }
        })
        .and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        fs::remove_file(&draft).ok();
    }
    written.map(|()| file)
}
