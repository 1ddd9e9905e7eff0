//! The club's folder: the journal, and a file for each game.

use std::collections::BTreeSet;
use std::fs::{self, File, Permissions, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::{env, thread};

use anyhow::{Context, bail};

use super::Log;
use crate::club::journal::{Entry, Pairing};
use crate::club::{self, Effects, GUESTS_FOLDER, Register, StoredGame};
use crate::runtime::store::atomic::{self, Survives};
use crate::runtime::store::read_saved;
use crate::sanitize::cause;
use crate::session::{Saved, Table};
use crate::settings::{Lang, Setup};
use crate::text::names;

const JOURNAL: &str = "journal.jsonl";
const GAMES_FOLDER: &str = "games";
/// Most of a write is waiting for the disk, which takes many at once as fast as one.
const WRITERS: usize = 32;

pub struct Files {
    /// Open for appending. Its lock keeps a second server out, and goes however this one ends.
    journal: File,
}

impl Files {
    /// Makes the folder if it is new, and works in it from now on.
    pub fn open(folder: &Path) -> anyhow::Result<(Self, Register)> {
        let enter = || {
            atomic::create_private_folder(folder)?;
            env::set_current_dir(folder)?;
            atomic::create_private_folder(Path::new(GAMES_FOLDER))?;
            atomic::private()
                .read(true)
                .append(true)
                .create(true)
                .open(JOURNAL)
        };
        let journal = enter().with_context(|| folder.display().to_string())?;
        if let Err(TryLockError::WouldBlock) = journal.try_lock() {
            bail!("a club is already running in {}", folder.display());
        }
        let mut files = Self { journal };
        let register = files.replay();
        let register = register.with_context(|| folder.join(JOURNAL).display().to_string())?;
        // Whoever can reach the socket can be anybody, so only this account may.
        fs::set_permissions(".", Permissions::from_mode(0o700))
            .with_context(|| format!("{} must belong to this account", folder.display()))?;
        fs::remove_dir_all(GUESTS_FOLDER).ok();
        thread::Builder::new().spawn(|| atomic::clear_leftovers(Path::new(GAMES_FOLDER)))?;
        Ok((files, register))
    }

    fn replay(&mut self) -> anyhow::Result<Register> {
        let mut bytes = Vec::new();
        self.journal.read_to_end(&mut bytes)?;
        let (register, length) = club::replay(&bytes)?;
        if length < bytes.len() {
            self.journal.set_len(length as u64)?;
        }
        match bytes[..length].last() {
            None => {
                self.append(&[Entry::HEADING])?;
                atomic::sync_name(Path::new(JOURNAL))?;
            }
            Some(b'\n') => {}
            Some(_) => self.journal.write_all(b"\n")?,
        }
        Ok(register)
    }

    /// `None` if it has no file.
    pub fn read_game(&self, pairing: &Pairing) -> Result<Option<Table>, String> {
        let path = pairing.path();
        match read_saved(Path::new(&path)) {
            Ok(saved) if saved.table.id == pairing.game => Ok(Some(saved.table)),
            Ok(_) => Err(format!("{path}: it holds another game")),
            Err(_) if matches!(fs::exists(&path), Ok(false)) => Ok(None),
            Err(error) => Err(cause(&error)),
        }
    }

    /// Does all that must be on disk before anybody is told. After an error nobody may be.
    pub fn store(&mut self, effects: &Effects, log: &Log) -> anyhow::Result<()> {
        let games = Vec::from_iter(&effects.games);
        for (path, result) in write_together(&games) {
            match result.with_context(|| format!("cannot write {path}")) {
                // The club has the game itself, so it can go on without a player's copy.
                Err(error) if !path.starts_with(GAMES_FOLDER) => log.note(&cause(&error)),
                result => result?,
            }
        }
        // One wait covers every new name in a folder.
        let folders = games
            .iter()
            .map(|(path, _)| atomic::folder_of(Path::new(path)));
        for folder in BTreeSet::from_iter(folders)
            .into_iter()
            .filter(|folder| folder.is_dir())
        {
            atomic::sync_name(&folder.join("any")).context("cannot write a game")?;
        }
        self.append(&effects.entries)
            .with_context(|| format!("cannot write {JOURNAL}"))?;
        for path in &effects.removed_games {
            fs::remove_file(path).ok();
        }
        Ok(())
    }

    fn append(&mut self, entries: &[Entry]) -> io::Result<()> {
        if entries.is_empty() {
            return Ok(());
        }
        let text: String = entries.iter().map(Entry::line).collect();
        self.journal.write_all(text.as_bytes())?;
        self.journal.sync_data()
    }
}

/// Reads a club's journal without its lock. A line that is still being written is left out.
pub fn read_register(folder: &Path) -> anyhow::Result<Register> {
    let path = folder.join(JOURNAL);
    let read = || anyhow::Ok(club::replay(&fs::read(&path)?)?.0);
    read().with_context(|| path.display().to_string())
}

fn write_together<'a>(games: &[(&'a String, &StoredGame)]) -> Vec<(&'a String, io::Result<()>)> {
    let write_all = |share: &[(&'a String, &StoredGame)]| {
        Vec::from_iter(share.iter().map(|&(path, game)| (path, write(path, game))))
    };
    if games.len() < 2 {
        return write_all(games);
    }
    thread::scope(|scope| {
        let shares = games.chunks(games.len().div_ceil(WRITERS));
        let start = |share| thread::Builder::new().spawn_scoped(scope, move || write_all(share));
        let writers = Vec::from_iter(shares.map(|share| (share, start(share))));
        let mut results = Vec::new();
        for (share, writer) in writers {
            let written = writer.ok().and_then(|writer| writer.join().ok());
            results.extend(written.unwrap_or_else(|| write_all(share)));
        }
        results
    })
}

fn write(path: &str, game: &StoredGame) -> io::Result<()> {
    let began = jiff::Timestamp::from_second(game.began).map_err(|_| ErrorKind::InvalidData)?;
    let began = began.to_zoned_datetime(jiff::tz::TimeZone::system());
    let saved = Saved {
        table: game.table.clone(),
        started: Some(began.strftime("%Y-%m-%d %H:%M").to_string()),
        think: Setup::default().think,
        seed: None,
        codes: None,
        unseen: false,
    };
    let text = saved.to_sgf(names(&game.table.players, Lang::English), &[]);
    atomic::write_private(Path::new(path), text, Survives::PowerCutOnceNamed).map(drop)
}
