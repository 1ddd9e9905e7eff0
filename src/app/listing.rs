//! As much of a stored game as a list shows.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::ai::Level;
use crate::engine::{Color, Rules, Seat};
use crate::record::{Claim, Record};
use crate::sanitize::clean;
use crate::session::{Controller, Player, Saved};
use crate::settings::Lang;
use crate::text::{Filing, Say, Status, names};

/// One file of the games folder.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub path: PathBuf,
    /// The error says why the file cannot be read.
    pub summary: Result<Summary, String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub date: String,
    players: [Player; 2],
    black: Seat,
    pub rules: Rules,
    pub moves: usize,
    stones: usize,
    pub result: Option<Claim>,
    resumable: bool,
}

/// The player's games against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Results {
    won: u32,
    lost: u32,
    drawn: u32,
}

impl Summary {
    pub fn of_record(record: &Record) -> Self {
        Self {
            date: record.date.clone().unwrap_or_default(),
            players: record
                .names
                .clone()
                .map(|name| Controller::Keyboard.named(name)),
            black: record.game.seat_of(Color::Black),
            rules: record.game.rules(),
            moves: record.game.moves().count(),
            stones: record.game.board().stone_count(),
            result: record.result(),
            resumable: false,
        }
    }

    pub fn of_saved(saved: Saved, record: &Record) -> Self {
        Self {
            resumable: saved.is_resumable(),
            date: saved.started.unwrap_or_default(),
            players: saved.table.players,
            ..Self::of_record(record)
        }
    }

    /// Black's name, then White's.
    pub fn names(&self, lang: Lang) -> [String; 2] {
        let [first, second] = names(&self.players, lang);
        if self.black == Seat::First {
            [first, second]
        } else {
            [second, first]
        }
    }

    pub const fn status(&self) -> Status {
        Status::claim(self.result)
    }

    /// The level, and the colour that the player had, in a game of a person against the computer.
    fn against_computer(&self) -> Option<(Level, Claim)> {
        let person = Seat::BOTH
            .into_iter()
            .find(|seat| self.players[seat.index()].controller == Controller::Keyboard)?;
        let level = self.players[person.other().index()].level()?;
        Some((
            level,
            if person == self.black {
                Claim::Black
            } else {
                Claim::White
            },
        ))
    }
}

impl Listing {
    pub fn is_resumable(&self) -> bool {
        self.summary.as_ref().is_ok_and(|summary| summary.resumable)
    }

    /// Whether it is a game in progress that somebody may want back.
    pub fn is_unfinished(&self) -> bool {
        self.summary.as_ref().is_ok_and(|summary| {
            summary.resumable && summary.stones > 0 && summary.result.is_none()
        })
    }

    /// Why the file cannot be read, if it cannot.
    pub fn damage(&self) -> Option<Filing> {
        let file = clean(&self.path.file_name().unwrap_or_default().to_string_lossy());
        self.summary.as_ref().err().map(|cause| Filing::Damaged {
            file,
            cause: cause.clone(),
        })
    }

    /// The one line that offers this game.
    pub fn offer(&self) -> Option<Filing> {
        let summary = self.summary.as_ref().ok()?;
        Some(Filing::OfferResume {
            date: summary.date.clone(),
            moves: summary.moves,
        })
    }

    /// Won, lost and drawn against each level that has been played, if any has.
    pub fn record_by_level(listings: &[Self], lang: Lang) -> Option<String> {
        let mut tallies = BTreeMap::new();
        for summary in listings
            .iter()
            .filter_map(|listing| listing.summary.as_ref().ok())
        {
            let Some(((level, own), result)) = summary.against_computer().zip(summary.result)
            else {
                continue;
            };
            let (_, tally) = tallies
                .entry(level.get())
                .or_insert((level, Results::default()));
            match result {
                Claim::Draw => tally.drawn += 1,
                winner if winner == own => tally.won += 1,
                _ => tally.lost += 1,
            }
        }
        let line = |(level, Results { won, lost, drawn })| {
            Filing::LevelRecord {
                level,
                won,
                lost,
                drawn,
            }
            .say(lang)
        };
        let levels = tallies
            .into_values()
            .map(line)
            .collect::<Vec<_>>()
            .join(", ");
        (!levels.is_empty()).then(|| Filing::AgainstComputer { levels }.say(lang))
    }
}
