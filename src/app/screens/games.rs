//! The list screen: past games, or the games of one file.

use std::path::PathBuf;

use super::{Behaviour, Replay};
use crate::app::cursor::{self, Motion};
use crate::app::jobs::{Answer, ListGames, Pending};
use crate::app::keys::{Binding, Controls, Key, Use, Way, letter};
use crate::app::overlays::{Confirm, Prompt, Wanted};
use crate::app::{Context, Effect, Listing, Next, Opened, Summary};
use crate::engine::{Game, Rules};
use crate::settings::Lang;
use crate::text::{Caption, When};

const PAGE: usize = 10;

pub struct Games {
    listings: Vec<Listing>,
    /// The games themselves, when they all come from one file.
    opened: Opened,
    /// Words that a game must all have, in lower case.
    pub filter: String,
    /// The places in `listings` of the games that have them.
    matches: Vec<usize>,
    /// Among the matches.
    pub selected: usize,
    /// The last position of the selected game.
    pub preview: Game,
    loading: Pending<ListGames>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Select(Motion),
    Open,
    Resume,
    Filter,
    ShowAll,
    Delete,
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
        let mut games = Self {
            listings: opened.records.iter().map(listing).collect(),
            matches: (0..opened.records.len()).collect(),
            opened,
            filter: String::new(),
            selected: 0,
            preview: Game::new(Rules::default()),
            loading: Pending::NONE,
        };
        games.select(0);
        games
    }

    pub const fn is_of_file(&self) -> bool {
        !self.opened.records.is_empty()
    }

    pub const fn is_loading(&self) -> bool {
        self.loading.is_live()
    }

    /// How many games pass the filter.
    pub const fn count(&self) -> usize {
        self.matches.len()
    }

    pub fn listing(&self, index: usize) -> Option<&Listing> {
        self.listings.get(*self.matches.get(index)?)
    }

    pub(in crate::app) fn set_filter(&mut self, filter: &str, lang: Lang) {
        (self.filter, self.selected) = (filter.to_lowercase(), 0);
        self.matches.clear();
        self.add_matches(0, lang);
    }

    /// Takes a deleted game off the list.
    pub(in crate::app) fn forget(&mut self, path: &std::path::Path, lang: Lang) {
        self.listings.retain(|listing| listing.path != path);
        self.matches.clear();
        self.add_matches(0, lang);
    }

    fn add_matches(&mut self, first: usize, lang: Lang) {
        let passes = |&index: &usize| {
            let text = || self.listings[index].searched_text(lang);
            self.filter.is_empty() || {
                let text = text();
                self.filter
                    .split_whitespace()
                    .all(|word| text.contains(word))
            }
        };
        self.matches
            .extend((first..self.listings.len()).filter(passes));
        self.select(self.selected);
    }

    fn select(&mut self, index: usize) {
        self.selected = index.min(self.count().saturating_sub(1));
        let summary = self
            .listing(self.selected)
            .and_then(|listing| listing.summary.as_ref().ok());
        self.preview = (summary.and_then(Summary::position)).unwrap_or(Game::new(Rules::default()));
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
            letter("/", Caption::Filter, Command::Filter),
            letter("d", Caption::Delete, Command::Delete),
            Binding::new("Esc", Caption::ShowAll).on(Key::Esc, Command::ShowAll),
        ]
    }

    fn usage(&self, command: Command) -> Use {
        let listing = self.listing(self.selected);
        match command {
            Command::Select(Motion::Step(_)) | Command::Open => {
                Use::Featured.when(When::Selected, listing.is_some())
            }
            Command::Select(_) => Use::Allowed,
            Command::Resume => Use::Featured
                .when(When::Unfinished, listing.is_some_and(Listing::is_resumable))
                .only_if(!self.is_of_file()),
            Command::Filter => Use::Featured,
            Command::ShowAll => Use::Featured.only_if(!self.filter.is_empty()),
            Command::Delete => Use::Featured
                .when(When::Selected, listing.is_some())
                .only_if(!self.is_of_file()),
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Next {
        match (command, self.listing(self.selected)) {
            (Command::Filter, _) => return Prompt::ask(Wanted::Filter),
            (Command::ShowAll, _) => self.set_filter("", cx.lang()),
            (_, None) => {}
            (Command::Select(motion), _) => {
                self.select(motion.along(self.selected, PAGE, self.count() - 1))
            }
            (Command::Resume, Some(listing)) => cx.run(Effect::Resume(listing.path.clone())),
            (Command::Delete, Some(listing)) => return Confirm::delete(listing.path.clone(), cx),
            (Command::Open, Some(listing)) => {
                match Replay::of(&self.opened, self.matches[self.selected]) {
                    Some(replay) => return Next::Screen(replay.into()),
                    None => cx.run(Effect::Open(listing.path.clone())),
                }
            }
        }
        Next::Stay
    }
}

impl Behaviour for Games {
    fn take_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        let Some(batch) = self.loading.receive(answer) else {
            return;
        };
        if batch.is_empty() {
            self.close(cx);
        }
        let first = self.listings.len();
        self.listings.extend(batch);
        self.add_matches(first, cx.lang());
    }

    fn close(&mut self, cx: &mut Context) {
        self.loading.cancel(cx);
    }
}
