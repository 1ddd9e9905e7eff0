//! The list screen: past games, the games of a file, or those that the explorer found.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use super::study::ToStudy;
use super::{Behaviour, Study};
use crate::app::cursor::{self, Motion};
use crate::app::jobs::{Answer, ListGames, Pending};
use crate::app::keys::{Binding, Controls, Key, Use, Way, letter};
use crate::app::overlays::{Confirm, Prompt, Wanted};
use crate::app::{Context, Effect, Listing, Next, Summary};
use crate::engine::{Game, Rules};
use crate::settings::Lang;
use crate::study::{Collection, Document};
use crate::text::{Caption, When};

const PAGE: usize = 10;

pub struct Games {
    pub source: Source,
    /// Words that a game must all have, in lower case.
    pub filter: String,
    /// The places in the source of the games that have them.
    matches: Vec<usize>,
    /// Among the matches.
    pub selected: usize,
    /// The last position of the selected game.
    pub preview: Game,
    loading: Pending<ListGames>,
}

pub enum Source {
    Past(Vec<Listing>),
    File(Arc<Collection>),
    Found {
        games: Arc<Collection>,
        places: Vec<usize>,
        /// The stones of the position that they all reached.
        stones: usize,
    },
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

impl Source {
    fn len(&self) -> usize {
        match self {
            Self::Past(listings) => listings.len(),
            Self::File(games) => games.games().len(),
            Self::Found { places, .. } => places.len(),
        }
    }

    fn listing(&self, index: usize) -> Cow<'_, Listing> {
        match self {
            Self::Past(listings) => Cow::Borrowed(&listings[index]),
            Self::File(games) => Cow::Owned(Listing::of_collected(games, index)),
            Self::Found { games, places, .. } => {
                Cow::Owned(Listing::of_collected(games, places[index]))
            }
        }
    }
}

impl Games {
    fn new(source: Source, selected: usize) -> Self {
        let (matches, preview) = ((0..source.len()).collect(), Game::new(Rules::default()));
        let mut games = Self {
            source,
            filter: String::new(),
            matches,
            selected,
            preview,
            loading: Pending::NONE,
        };
        games.select(selected);
        games
    }

    /// The past games. They arrive in batches, latest first.
    pub fn past(cx: &mut Context) -> Self {
        let mut games = Self::new(Source::Past(Vec::new()), 0);
        games.loading.start(ListGames {}, cx);
        games
    }

    pub(super) fn of_file(document: &Document) -> Self {
        Self::new(Source::File(document.games().clone()), document.index())
    }

    pub(super) fn found(games: Arc<Collection>, places: Vec<usize>, stones: usize) -> Self {
        Self::new(
            Source::Found {
                games,
                places,
                stones,
            },
            0,
        )
    }

    pub const fn are_past(&self) -> bool {
        matches!(self.source, Source::Past(_))
    }

    pub const fn is_loading(&self) -> bool {
        self.loading.is_live()
    }

    /// How many games pass the filter.
    pub const fn count(&self) -> usize {
        self.matches.len()
    }

    pub fn listing(&self, index: usize) -> Option<Cow<'_, Listing>> {
        Some(self.source.listing(*self.matches.get(index)?))
    }

    pub(in crate::app) fn set_filter(&mut self, filter: &str, lang: Lang) {
        (self.filter, self.selected) = (filter.to_lowercase(), 0);
        self.matches.clear();
        self.add_matches(0, lang);
    }

    /// Takes a deleted game off the list.
    pub(in crate::app) fn forget(&mut self, path: &Path, lang: Lang) {
        if let Source::Past(listings) = &mut self.source {
            listings.retain(|listing| listing.path != path);
        }
        self.matches.clear();
        self.add_matches(0, lang);
    }

    fn add_matches(&mut self, first: usize, lang: Lang) {
        let words: Vec<_> = self.filter.split_whitespace().collect();
        let passes =
            |&index: &usize| words.is_empty() || self.source.listing(index).has_words(&words, lang);
        self.matches
            .extend((first..self.source.len()).filter(passes));
        self.select(self.selected);
    }

    fn select(&mut self, index: usize) {
        self.selected = index.min(self.count().saturating_sub(1));
        let position = self
            .listing(self.selected)
            .and_then(|listing| listing.summary.as_ref().ok().and_then(Summary::position));
        self.preview = position.unwrap_or(Game::new(Rules::default()));
    }

    fn open(&self, index: usize, cx: &mut Context) -> Next {
        match &self.source {
            Source::Past(listings) => {
                cx.run(Effect::Open(listings[index].path.clone()));
                Next::Stay
            }
            Source::File(_) => Next::Tell(ToStudy::TurnTo(index)),
            Source::Found {
                games,
                places,
                stones,
            } => {
                let study = Study::of_game(games.sgf(&games.games()[places[index]]), *stones, cx);
                study.map_or(Next::Stay, |study| Next::Screen(study.into()))
            }
        }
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
                .when(
                    When::Unfinished,
                    listing.is_some_and(|listing| listing.is_resumable()),
                )
                .only_if(self.are_past()),
            Command::Filter => Use::Featured,
            Command::ShowAll => Use::Featured.only_if(!self.filter.is_empty()),
            Command::Delete => Use::Featured
                .when(When::Selected, listing.is_some())
                .only_if(self.are_past()),
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Next {
        match (
            command,
            self.listing(self.selected)
                .map(|listing| listing.path.clone()),
        ) {
            (Command::Filter, _) => return Prompt::ask(Wanted::Filter),
            (Command::ShowAll, _) => self.set_filter("", cx.lang()),
            (_, None) => {}
            (Command::Select(motion), _) => {
                self.select(motion.along(self.selected, PAGE, self.count() - 1))
            }
            (Command::Resume, Some(path)) => cx.run(Effect::Resume(path)),
            (Command::Delete, Some(path)) => return Confirm::delete(path, cx),
            (Command::Open, Some(_)) => return self.open(self.matches[self.selected], cx),
        }
        Next::Stay
    }
}

impl Behaviour for Games {
    fn take_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        let (Some(batch), Source::Past(listings)) =
            (self.loading.receive(answer), &mut self.source)
        else {
            return;
        };
        if batch.is_empty() {
            self.loading.cancel(cx);
        }
        let first = listings.len();
        listings.extend(batch);
        self.add_matches(first, cx.lang());
    }

    fn close(&mut self, cx: &mut Context) {
        self.loading.cancel(cx);
    }
}
