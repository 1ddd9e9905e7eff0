//! The list screen: past games, or the games of one file.

use std::path::PathBuf;

use super::{Behaviour, Replay};
use crate::app::cursor::{self, Motion};
use crate::app::jobs::{Answer, ListGames, Pending};
use crate::app::keys::{Binding, Controls, Key, Use, Way, letter};
use crate::app::{Context, Effect, Listing, Next, Opened, Summary};
use crate::text::Caption;

const PAGE: usize = 15;

pub struct Games {
    pub listings: Vec<Listing>,
    /// The games themselves, when they all come from one file.
    opened: Opened,
    pub selected: usize,
    loading: Pending<ListGames>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Select(Motion),
    Open,
    Resume,
}

impl Games {
    /// The past games. They arrive in batches, latest first.
    pub fn past(cx: &mut Context) -> Self {
        let mut games = Self::of_file(Opened::default());
        games.loading.start(ListGames {}, cx);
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
            loading: Pending::NONE,
        }
    }

    pub const fn is_of_file(&self) -> bool {
        !self.opened.records.is_empty()
    }

    pub const fn is_loading(&self) -> bool {
        self.loading.is_live()
    }
}

impl Controls for Games {
    type Command = Command;

    fn bindings() -> Vec<Binding<Command>> {
        let step = |way| Command::Select(Motion::Step(way));
        let [page, ends] = cursor::list_keys(
            "K J, PgUp PgDn",
            Caption::Page,
            Way::UPRIGHT,
            Command::Select,
        );
        let open = Binding::new("Enter", Caption::Open).on(Key::Enter, Command::Open);
        vec![
            cursor::steps("{upright}, k j", Caption::Select, &Way::UPRIGHT, step),
            page,
            ends,
            open.or(Key::Char(' ')),
            letter("r", Caption::Resume, Command::Resume),
        ]
    }

    fn usage(&self, command: Command) -> Use {
        let listing = self.listings.get(self.selected);
        match command {
            Command::Select(Motion::Step(_)) | Command::Open => {
                Use::Featured.when(listing.is_some())
            }
            Command::Select(_) => Use::Allowed,
            Command::Resume => Use::Featured
                .when(listing.is_some_and(Listing::is_resumable))
                .only_if(!self.is_of_file()),
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Next {
        let Some(listing) = self.listings.get(self.selected) else {
            return Next::Stay;
        };
        match command {
            Command::Select(motion) => {
                self.selected = motion.along(self.selected, PAGE, self.listings.len() - 1)
            }
            Command::Resume => cx.run(Effect::Resume(listing.path.clone())),
            Command::Open => match Replay::of(&self.opened, self.selected) {
                Some(replay) => return Next::Screen(replay.into()),
                None => cx.run(Effect::Open(listing.path.clone())),
            },
        }
        Next::Stay
    }
}

impl Behaviour for Games {
    fn take_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        match self.loading.receive(answer) {
            Some(batch) if batch.is_empty() => self.close(cx),
            batch => self.listings.extend(batch.unwrap_or_default()),
        }
    }

    fn close(&mut self, cx: &mut Context) {
        self.loading.cancel(cx);
    }
}
