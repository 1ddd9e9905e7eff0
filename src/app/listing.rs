//! As much of a stored game as a list shows.

use std::path::PathBuf;

use crate::engine::{Board, Color, Game, Point, Rules, Seat};
use crate::rating::Standing;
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
    stones: Vec<(Point, Color)>,
    pub result: Option<Claim>,
    resumable: bool,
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
            stones: record.game.board().stones().collect(),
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

    /// The seat of the one person at this keyboard, if the game had just one.
    fn own_seat(&self) -> Option<Seat> {
        let is_ours = |seat: Seat| self.players[seat.index()].controller == Controller::Keyboard;
        Seat::BOTH
            .into_iter()
            .find(|&seat| is_ours(seat) && !is_ours(seat.other()))
    }

    /// How it went for that person.
    pub fn standing(&self) -> Option<Standing> {
        let had_black = self.own_seat()? == self.black;
        Some(match self.result? {
            Claim::Draw => Standing::Drawn,
            winner if (winner == Claim::Black) == had_black => Standing::Won,
            _ => Standing::Lost,
        })
    }

    /// Whom that person played, or else both names.
    pub fn opponents(&self, lang: Lang) -> String {
        match self.own_seat() {
            Some(seat) => names(&self.players, lang)[seat.other().index()].clone(),
            None => self.names(lang).join(" - "),
        }
    }

    pub fn position(&self) -> Option<Game> {
        let mut board = Board::new(self.rules.size());
        self.stones
            .iter()
            .try_for_each(|&(point, color)| board.place(point, color))
            .ok()?;
        Game::from_position(board, self.rules.rule(), Color::Black).ok()
    }
}

impl Listing {
    pub fn is_resumable(&self) -> bool {
        self.summary.as_ref().is_ok_and(|summary| summary.resumable)
    }

    /// Whether it is a game in progress that somebody may want back.
    pub fn is_unfinished(&self) -> bool {
        self.summary.as_ref().is_ok_and(|summary| {
            summary.resumable && !summary.stones.is_empty() && summary.result.is_none()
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

    /// What a filter looks in, in lower case.
    pub fn searched_text(&self, lang: Lang) -> String {
        let Ok(summary) = &self.summary else {
            return String::new();
        };
        let ([black, white], rules) = (summary.names(lang), summary.rules);
        // In Chinese, "won" would also be found in "White wins".
        let result = summary
            .standing()
            .map_or_else(|| summary.status().say(lang), |own| own.say(lang));
        [
            summary.date.clone(),
            black,
            white,
            rules.rule().say(lang),
            rules.size().to_string(),
            result,
        ]
        .join(" ")
        .to_lowercase()
    }

    /// The one line that offers this game.
    pub fn offer(&self) -> Option<Filing> {
        let summary = self.summary.as_ref().ok()?;
        Some(Filing::OfferResume {
            date: summary.date.clone(),
            moves: summary.moves,
        })
    }
}
