//! The list screen: past games, or the games of one file.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::keys::{Use, Way};
use super::{
    Answer, Command, Context, Controller, Effect, Next, Opened, Pending, Player, Question, Saved,
    names,
};
use crate::ai::Level;
use crate::engine::{Color, Rules, Seat};
use crate::record::{Claim, Record};
use crate::sanitize::clean;
use crate::text::{Filing, Lang, Say, Status};

const PAGE: usize = 15;

/// One file of the games folder.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub path: PathBuf,
    /// The error says why the file cannot be read.
    pub summary: Result<Summary, String>,
}

/// As much of a game as a list shows.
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

pub struct Games {
    pub listings: Vec<Listing>,
    /// The games themselves, when they all come from one file.
    opened: Opened,
    pub selected: usize,
    pub(super) question: Pending,
}

impl Summary {
    pub fn of_record(record: &Record) -> Self {
        Self {
            date: record.date.clone().unwrap_or_default(),
            players: record.names.clone().map(|name| Player {
                controller: Controller::Keyboard,
                name,
            }),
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

impl Games {
    /// The past games. They arrive in batches, latest first.
    pub fn past(cx: &mut Context) -> Self {
        let mut games = Self::of_file(Opened::default());
        games.question.ask(Question::Games, cx);
        games
    }

    pub fn of_file(opened: Opened) -> Self {
        let listing = |record| Listing {
            path: PathBuf::new(),
            summary: Ok(Summary::of_record(record)),
        };
        Self {
            listings: opened.records.iter().map(listing).collect(),
            opened,
            selected: 0,
            question: Pending::default(),
        }
    }

    pub const fn is_of_file(&self) -> bool {
        !self.opened.records.is_empty()
    }

    pub const fn is_loading(&self) -> bool {
        self.question.is_live()
    }

    pub(super) fn usage(&self, command: Command) -> Use {
        let listing = self.listings.get(self.selected);
        match command {
            Command::Resume => Use::Featured
                .when(listing.is_some_and(Listing::is_resumable))
                .only_if(!self.is_of_file()),
            Command::Step(_) | Command::Enter => Use::Featured.when(listing.is_some()),
            _ => Use::Allowed,
        }
    }

    pub(super) fn command(&mut self, command: Command, cx: &mut Context) -> Next {
        let Some(listing) = self.listings.get(self.selected) else {
            return Next::Stay;
        };
        match (command, self.opened.replay(self.selected)) {
            (Command::Step(way), _) => self.select(way, 1),
            (Command::Jump(way), _) => self.select(way, PAGE),
            (Command::Edge(way), _) => self.select(way, usize::MAX),
            (Command::Resume, _) => cx.run(Effect::Resume(listing.path.clone())),
            (_, None) => cx.run(Effect::Open(listing.path.clone())),
            (_, Some(replay)) => return Next::Screen(replay),
        }
        Next::Stay
    }

    fn select(&mut self, way: Way, distance: usize) {
        self.selected = match way {
            Way::Up | Way::Left => self.selected.saturating_sub(distance),
            Way::Down | Way::Right => self
                .selected
                .saturating_add(distance)
                .min(self.listings.len() - 1),
        };
    }

    pub(super) fn take_answer(&mut self, answer: Answer, cx: &mut Context) {
        if let Answer::Games { listings, done } = answer {
            self.listings.extend(listings);
            if done {
                self.question.cancel(cx);
            }
        }
    }
}
