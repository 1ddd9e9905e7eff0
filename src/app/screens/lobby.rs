//! The club's lobby: its lists, and one entry of them selected.

use strum::VariantArray;

use super::{Behaviour, Form, Naming, Next, Play};
use crate::app::commands::{Command, Place};
use crate::app::context::Context;
use crate::app::key_hints::{KeyHint, Keys};
use crate::app::keys::{Key, Way};
use crate::app::motion::{Motion, cycle};
use crate::app::visit::Visit;
use crate::club::Terms;
use crate::club::bulletin::{Part, Summary};
use crate::club::message::{Badge, Listed, Person, Request, Seek};
use crate::club::tournament::Stage;
use crate::text::{
    Caption, Competing, Lobbying, Word, about_tournament, in_sentences, opening_guide, outlook,
    terms_in_full,
};

const PAGE: usize = 6;

#[derive(Debug, Default)]
pub struct Lobby {
    pub pane: Pane,
    /// Whether an unfinished game at this keyboard waits under it.
    pub hides_game: bool,
    /// What the arrows last chose. It is not an index, since entries come and go, and Enter must
    /// never take one that has slid under the pointer.
    chosen: Option<Mark>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Pane {
    #[default]
    Actions,
    Tournaments,
    Seeks,
    Games,
    People,
    Ladder,
}

#[derive(Clone, Copy, Debug)]
pub enum Entry<'a> {
    Action(Command),
    Tournament(&'a Summary),
    Seek(&'a Seek),
    Game(&'a Listed),
    Person(&'a Person),
    /// With the number of rated games.
    Rung(&'a Badge, u32),
}

/// What tells an entry from the others of its pane.
#[derive(Clone, Debug, PartialEq)]
enum Mark {
    Number(u64),
    Name(String),
}

impl Pane {
    pub fn entries(self, visit: &Visit) -> Vec<Entry<'_>> {
        let (profile, lobby) = (&visit.profile, &visit.lobby);
        match self {
            Self::Actions => {
                let first = match (&profile.badge, &profile.seek) {
                    (None, _) => Command::Name,
                    (_, Some(_)) => Command::Withdraw,
                    (_, None) => Command::FindGame,
                };
                let commands = [
                    first,
                    Command::Seek,
                    Command::LobbyComputer,
                    Command::Puzzles,
                ];
                let organising = profile.is_organiser.then_some(Command::NewTournament);
                commands
                    .into_iter()
                    .chain(organising)
                    .map(Entry::Action)
                    .collect()
            }
            Self::Tournaments => lobby.tournaments.iter().map(Entry::Tournament).collect(),
            Self::Seeks => {
                let is_others = |seek: &&Seek| Some(&*seek.from.name) != visit.name();
                let own = profile.challenges.iter().chain(&profile.seek);
                let seeks = own.chain(lobby.seeks.iter().filter(is_others));
                seeks.map(Entry::Seek).collect()
            }
            Self::Games => lobby.games.iter().map(Entry::Game).collect(),
            Self::People => lobby.people.iter().map(Entry::Person).collect(),
            Self::Ladder => {
                let rungs = lobby.ladder.iter();
                rungs
                    .map(|(badge, games)| Entry::Rung(badge, *games))
                    .collect()
            }
        }
    }
}

impl Entry<'_> {
    fn mark(self, index: usize) -> Mark {
        match self {
            Self::Action(_) | Self::Rung(..) => Mark::Number(index as u64),
            Self::Tournament(summary) => Mark::Name(summary.name.clone()),
            Self::Seek(seek) => Mark::Number(seek.id),
            Self::Game(game) => Mark::Name(game.names[0].clone()),
            Self::Person(person) => Mark::Name(person.badge.name.clone()),
        }
    }
}

impl Lobby {
    pub const fn at(pane: Pane) -> Self {
        Self {
            pane,
            hides_game: false,
            chosen: None,
        }
    }

    /// Its place in the pane. `None` if it has gone.
    pub fn selected<'a>(&self, visit: &'a Visit) -> Option<(usize, Entry<'a>)> {
        let mut entries = self.pane.entries(visit).into_iter().enumerate();
        match &self.chosen {
            Some(chosen) => entries.find(|&(index, entry)| entry.mark(index) == *chosen),
            None => entries.next(),
        }
    }

    /// What is said under the lists about the selected entry.
    pub fn remarks(&self, cx: &Context) -> Vec<String> {
        let Some((visit, (_, entry))) = self.with_selected(cx) else {
            return Vec::new();
        };
        let in_full = |terms| terms_in_full(terms, cx.lang());
        let with_guide = |text: String, terms: Terms| {
            let guide = opening_guide(terms.rules.opening(), cx.lang());
            [text].into_iter().chain(guide).collect()
        };
        let remark = match entry {
            Entry::Action(Command::FindGame) => {
                let usual = Terms::usual(visit.is_member());
                let terms = in_full(usual);
                return with_guide(cx.say(&Lobbying::AboutFind { terms }), usual);
            }
            Entry::Action(Command::Withdraw) if let Some(seek) = &visit.profile.seek => {
                waiting_in_words(seek, cx)
            }
            Entry::Action(Command::Name) => Lobbying::AboutName,
            Entry::Action(Command::Seek) => Lobbying::AboutSeek,
            Entry::Action(Command::NewTournament) => Lobbying::AboutOrganising,
            Entry::Action(_) => Lobbying::AboutAlone,
            Entry::Tournament(summary) => {
                let mut phrases = vec![about_tournament(summary, cx.lang())];
                phrases.extend(outlook(summary, cx.club_time(), cx.lang()));
                match visit.part_in(&summary.name) {
                    Some(Part::Entered) => phrases.push(Competing::YouAreIn),
                    Some(Part::Applied) => phrases.push(Competing::YouApplied),
                    _ => {}
                }
                return vec![in_sentences(&phrases, cx.lang())];
            }
            Entry::Seek(seek) if is_own(&seek.from, visit) => waiting_in_words(seek, cx),
            Entry::Seek(seek) if seek.to.is_some() => return vec![challenge_in_words(seek, cx)],
            Entry::Seek(seek) => {
                let (who, terms) = (seek.from.clone(), in_full(seek.terms));
                return with_guide(cx.say(&Lobbying::Seeking { who, terms }), seek.terms);
            }
            Entry::Game(game) => {
                let ([first, second], terms) = (game.names.clone(), in_full(game.terms));
                Lobbying::Pairing {
                    first,
                    second,
                    terms,
                }
            }
            Entry::Person(person) if is_own(&person.badge, visit) => return Vec::new(),
            Entry::Person(person) if person.is_playing => Lobbying::AboutPlayer {
                name: person.badge.name.clone(),
            },
            Entry::Person(person) => Lobbying::AboutPerson {
                name: person.badge.name.clone(),
            },
            Entry::Rung(badge, games) => Lobbying::AboutRung {
                who: badge.clone(),
                games: Word::games(games as usize),
            },
        };
        vec![cx.say(&remark)]
    }

    pub fn selected_tournament<'a>(&self, cx: &'a Context) -> Option<&'a Summary> {
        match self.with_selected(cx)? {
            (_, (_, Entry::Tournament(summary))) => Some(summary),
            _ => None,
        }
    }

    fn with_selected<'a>(&self, cx: &'a Context) -> Option<(&'a Visit, (usize, Entry<'a>))> {
        let visit = cx.club.as_ref()?;
        Some((visit, self.selected(visit)?))
    }

    fn select(&mut self, index: usize, visit: &Visit) {
        let entries = self.pane.entries(visit);
        let index = index.min(entries.len().saturating_sub(1));
        self.chosen = entries.get(index).map(|entry| entry.mark(index));
    }

    /// Goes to the next pane that has entries, as the first always does.
    fn change_pane(&mut self, way: Way, visit: &Visit) {
        loop {
            let index = cycle(self.pane as usize, Pane::VARIANTS.len(), way);
            self.pane = Pane::VARIANTS[index];
            if !self.pane.entries(visit).is_empty() {
                return self.select(if way == Way::Up { usize::MAX } else { 0 }, visit);
            }
        }
    }
}

pub fn is_own(badge: &Badge, visit: &Visit) -> bool {
    Some(&*badge.name) == visit.name()
}

/// Whether Enter enters a tournament as well as showing it. Somebody who looks in on one that has
/// started, or who may be running it, is asked again at its standings.
fn enters_at_once(summary: &Summary, visit: &Visit) -> bool {
    let could_enter = visit.is_member() && visit.part_in(&summary.name) == Some(Part::CouldEnter);
    could_enter && summary.stage == Stage::Entry && !visit.profile.is_organiser
}

impl Behaviour for Lobby {
    fn place(&self) -> Option<Place> {
        Some(Place::Lobby)
    }

    /// Its one command starts a game against the computer, or goes back to the one that was left.
    fn run(&mut self, _: Command, _: &str, cx: &mut Context) -> Next {
        if self.hides_game {
            return Next::Close;
        }
        Play::start_against_computer(cx)
    }

    fn navigate(&mut self, motion: Motion, cx: &mut Context) -> Next {
        cx.message = None;
        let Some(visit) = &cx.club else {
            return Next::Stay;
        };
        let count = self.pane.entries(visit).len();
        match (motion, self.selected(visit)) {
            (Motion::Step(way @ (Way::Left | Way::Right)), _) => self.change_pane(way, visit),
            (Motion::Step(way), None) if count == 0 => self.change_pane(way, visit),
            (_, None) => self.select(0, visit),
            (_, Some((index, _))) => match (motion, motion.in_list(index, PAGE, count - 1)) {
                (Motion::Step(way), next) if next == index => self.change_pane(way, visit),
                (_, next) => self.select(next, visit),
            },
        }
        Next::Stay
    }

    fn enter(&mut self, cx: &mut Context) -> Next {
        let Some((visit, (_, entry))) = self.with_selected(cx) else {
            return Next::Stay;
        };
        let (command, request) = match entry {
            Entry::Action(command) => return Next::Run(command),
            Entry::Tournament(summary) => {
                let name = summary.name.clone();
                if enters_at_once(summary, visit) {
                    cx.ask_club(Command::Enter, Request::Enter(name.clone()));
                }
                (Command::Standings, Request::Standings(name))
            }
            Entry::Game(game) => (Command::Watch, Request::Watch(game.names[0].clone())),
            Entry::Person(person) if person.is_playing => {
                (Command::Watch, Request::Watch(person.badge.name.clone()))
            }
            Entry::Rung(..) => return Next::Stay,
            _ if visit.name().is_none() => return Next::Open(Naming::default().into()),
            Entry::Seek(seek) if is_own(&seek.from, visit) => return Next::Run(Command::Withdraw),
            Entry::Seek(seek) => {
                let request = Request::Accept(seek.from.name.clone(), Some(seek.id));
                (Command::AcceptSeek, request)
            }
            Entry::Person(person) if is_own(&person.badge, visit) => return Next::Stay,
            Entry::Person(person) => {
                return Next::Open(Form::seek(Some(person.badge.name.clone()), cx).into());
            }
        };
        cx.ask_club(command, request);
        Next::Stay
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let enter = match self.with_selected(cx) {
            Some((_, (_, Entry::Action(_)))) => Some(Caption::Choose),
            Some((visit, (_, Entry::Tournament(summary)))) if enters_at_once(summary, visit) => {
                Some(Caption::Join)
            }
            Some((_, (_, Entry::Tournament(_)))) => Some(Caption::Standings),
            Some((visit, (_, Entry::Seek(seek)))) if is_own(&seek.from, visit) => {
                Some(Caption::Cancel)
            }
            Some((_, (_, Entry::Seek(_)))) => Some(Caption::Accept),
            Some((_, (_, Entry::Game(_)))) => Some(Caption::Watch),
            Some((_, (_, Entry::Person(person)))) if person.is_playing => Some(Caption::Watch),
            Some((visit, (_, Entry::Person(person)))) if !is_own(&person.badge, visit) => {
                Some(Caption::Challenge)
            }
            _ => None,
        };
        let mut hints = vec![KeyHint::Keys(Keys::Arrows, Caption::Select)];
        hints.extend(enter.map(|caption| KeyHint::key(Key::Enter, caption)));
        hints
    }
}

pub(in crate::app) fn challenge_in_words(challenge: &Seek, cx: &Context) -> String {
    let how = |command: Command| {
        let words = format!("{} {}", command.name(), challenge.from.name);
        if cx.is_plain() {
            format!("'{words}'")
        } else {
            format!(":{words}")
        }
    };
    let offer = Lobbying::Challenges {
        who: challenge.from.clone(),
        terms: terms_in_full(challenge.terms, cx.lang()),
    };
    let answers = Lobbying::ToAnswer {
        accept: how(Command::AcceptSeek),
        decline: how(Command::DeclineChallenge),
    };
    format!("{} {}", cx.say(&offer), cx.say(&answers))
}

/// The visitor's own seek.
pub(in crate::app) fn waiting_in_words(seek: &Seek, cx: &Context) -> Lobbying {
    let terms = terms_in_full(seek.terms, cx.lang());
    match seek.to.clone() {
        Some(name) => Lobbying::WaitingFor { name, terms },
        None => Lobbying::Waiting { terms },
    }
}
