//! The user's data directory: one file a game, and the puzzle progress. See docs/saving.md.

mod atomic;
mod export;
mod list;
mod progress;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{env, io};

use anyhow::Context;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

pub use export::export;
pub use list::{listings, read_saved};
pub use progress::{load_progress, save_progress};

use crate::record::to_sgf;
use crate::session::Saved;
use crate::settings::Lang;
use crate::text::names;
use atomic::Survives;

/// Saves the game at the table.
#[derive(Default)]
pub struct Store {
    slot: Option<Slot>,
}

/// Where one game goes.
struct Slot {
    id: u64,
    path: PathBuf,
    started: Option<String>,
    /// The file, open and locked. The lock tells other processes to save to a copy instead, and
    /// the system lifts it however this one ends.
    lock: Option<File>,
}

fn data_dir() -> anyhow::Result<PathBuf> {
    let usual = || {
        let system = choose_native_strategy().ok()?;
        // Of Windows' folders, the one for caches is the one that is local to the machine.
        Some(if cfg!(windows) {
            system.cache_dir()
        } else {
            system.data_dir()
        })
    };
    let named = env::var_os("XDG_DATA_HOME").map(PathBuf::from);
    let base = named.filter(|path| path.is_absolute()).or_else(usual);
    let base = base.context("there is no home directory; set XDG_DATA_HOME")?;
    Ok(base.join("gomoku"))
}

fn games_dir() -> anyhow::Result<PathBuf> {
    Ok(data_dir()?.join("games"))
}

impl Store {
    pub fn save(&mut self, mut saved: Saved) -> anyhow::Result<()> {
        self.slot.take_if(|slot| slot.id != saved.table.id);
        // A hosted game needs its file from the start, to keep its codes.
        if saved.table.is_empty() && saved.codes.is_none() {
            return self.remove();
        }
        let slot = match &mut self.slot {
            Some(slot) => slot,
            empty => empty.insert(Slot::new(&saved)?),
        };
        saved.started.clone_from(&slot.started);
        let text = to_sgf(&saved.to_record(names(&saved.table.players, Lang::English)));
        // Until the end, a guest can fetch the game again from the host, who has waited for the disk.
        let survives = if saved.is_guests() && !saved.table.is_over() {
            Survives::Kill
        } else {
            Survives::PowerCut
        };
        slot.lock = Some(
            atomic::write_private(&slot.path, &text, survives)
                .with_context(|| folder_of(&slot.path))?,
        );
        Ok(())
    }

    /// Reads a saved game, and takes its file for the saves to come. If another process has the
    /// file, they go to a new one.
    pub fn claim(&mut self, path: &Path) -> anyhow::Result<Saved> {
        let own = self
            .slot
            .as_mut()
            .filter(|slot| slot.path == path)
            .and_then(|slot| slot.lock.take());
        let lock = own.or_else(|| try_lock(path));
        let saved = read_saved(path)?;
        let path = if lock.is_some() {
            path.to_owned()
        } else {
            Slot::new(&saved)?.path
        };
        self.slot = Some(Slot {
            id: saved.table.id,
            path,
            started: saved.started.clone(),
            lock,
        });
        Ok(saved)
    }

    fn remove(&mut self) -> anyhow::Result<()> {
        let Some(Slot {
            path,
            lock: Some(_held),
            ..
        }) = &self.slot
        else {
            return Ok(());
        };
        match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(error).with_context(|| folder_of(path))
            }
            _ => Ok(()),
        }
    }
}

impl Slot {
    fn new(saved: &Saved) -> anyhow::Result<Self> {
        let (id, now) = (saved.table.id, jiff::ZonedDateTime::now());
        let mut started = Some(now.strftime("%Y-%m-%d %H:%M").to_string());
        let path = if saved.is_guests() {
            // A guest who comes back must find the same file, and only ever copies the host.
            let path = games_dir()?.join(format!("joined-{id:016x}.sgf"));
            started = read_saved(&path)
                .ok()
                .and_then(|earlier| earlier.started)
                .or(started);
            path
        } else {
            games_dir()?.join(format!(
                "{}-{:08x}.sgf",
                now.strftime("%Y-%m-%d-%H%M%S"),
                getrandom::u32()?
            ))
        };
        Ok(Self {
            id,
            path,
            started,
            lock: None,
        })
    }
}

fn folder_of(path: &Path) -> String {
    path.parent().unwrap_or(path).display().to_string()
}

/// The file, locked, unless it is another process's or cannot be locked.
fn try_lock(path: &Path) -> Option<File> {
    // Some network file systems lock only files that are open for writing.
    let file = File::options().read(true).write(true).open(path).ok()?;

    (file.try_lock().is_ok() && is_still_at(&file, path)).then_some(file)
}

/// Its owner may have replaced the file, and so let go of the old one, just after we opened it.
#[cfg(unix)]
fn is_still_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    matches!((file.metadata(), fs::metadata(path)), (Ok(held), Ok(named)) if held.ino() == named.ino())
}

#[cfg(not(unix))]
fn is_still_at(file: &File, path: &Path) -> bool {
    let modified =
        |metadata: io::Result<fs::Metadata>| metadata.and_then(|metadata| metadata.modified()).ok();
    modified(file.metadata()) == modified(fs::metadata(path))
}
