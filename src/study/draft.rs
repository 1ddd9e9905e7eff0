//! The format of a draft: the games as they were opened, and then a line for each change. So a
//! change costs one short write, however large the tree is. See docs/saving.md.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::document::Change;
use super::{Collection, Document};
use crate::record::{self, Found, Overrides, Sink};

const VERSION: u32 = 1;

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub(super) file: Option<String>,
    pub(super) games: Arc<Collection>,
    pub(super) journal: Vec<Arc<Change>>,
}

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    file: Option<String>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum DraftError {
    #[error("a newer release wrote this draft (format {0}); upgrade to open it")]
    Newer(u32),
    #[error("line {0} of the draft is damaged")]
    Damaged(usize),
}

/// These types have nothing that JSON cannot hold.
fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default() + "\n"
}

impl Draft {
    pub(crate) const fn changes(&self) -> usize {
        self.journal.len()
    }

    pub(crate) fn whole_text(&self) -> String {
        let games: Vec<_> = self
            .games
            .games()
            .iter()
            .map(|game| self.games.sgf(game))
            .collect();
        line(&Header {
            version: VERSION,
            file: self.file.clone(),
        }) + &line(&games)
            + &self.text_after(0)
    }

    /// What to add to a text that has so many changes.
    pub(crate) fn text_after(&self, changes: usize) -> String {
        self.journal
            .iter()
            .skip(changes)
            .map(|change| line(&**change))
            .collect()
    }
}

/// The file that a draft is of, from its first line.
pub(crate) fn file_of(first_line: &str) -> Result<Option<String>, DraftError> {
    match serde_json::from_str::<Header>(first_line) {
        Ok(Header { version, .. }) if version > VERSION => Err(DraftError::Newer(version)),
        Ok(header) => Ok(header.file),
        Err(_) => Err(DraftError::Damaged(1)),
    }
}

/// A last line that does not end was cut off by a crash, before its change was shown.
pub(crate) fn restore(text: &str) -> Result<Document, DraftError> {
    let mut lines = text
        .split_inclusive('\n')
        .filter(|line| line.ends_with('\n'));
    let file = file_of(lines.next().unwrap_or_default())?;
    let games = lines.next().and_then(read_games).map(Arc::new);
    let mut document = games
        .and_then(|games| Document::new(file, games))
        .ok_or(DraftError::Damaged(2))?;
    for (number, line) in (3..).zip(lines) {
        let change = serde_json::from_str(line).ok();
        change
            .and_then(|change| document.repeat(change))
            .ok_or(DraftError::Damaged(number))?;
    }
    Ok(document)
}

fn read_games(line: &str) -> Option<Collection> {
    let (texts, mut games): (Vec<String>, _) =
        (serde_json::from_str(line).ok()?, Collection::default());
    let mut take = |found: Found| games.take(found).is_ok();
    let mut sink = Sink::new(Overrides::default(), &mut take);
    texts
        .iter()
        .try_for_each(|text| record::Format::Sgf.read(text.as_bytes(), "", &mut sink))
        .ok()?;
    Some(games)
}
