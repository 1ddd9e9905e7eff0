//! A visit to the club: what its server has said, and how that changes the screens.

mod commands;
mod tournaments;

use super::commands::Command;
use super::screens::lobby::{challenge_in_words, waiting_in_words};
use super::screens::{Lobby, Naming, Next, Play, Screen};
use super::{App, Effect, plain};
use crate::club::bulletin::Part;
use crate::club::message::{self, Profile, Refusal, ToClub, ToVisitor, View};
use crate::text::Lobbying;

impl App {
    pub(super) fn hear_club(&mut self, message: ToVisitor) -> Next {
        let Some(visit) = &mut self.cx.club else {
            return Next::Stay;
        };
        match message {
            ToVisitor::Answer(refusal) => return self.take_club_answer(refusal),
            ToVisitor::You(profile) => self.take_profile(profile),
            ToVisitor::Lobby(lobby) => visit.lobby = lobby,
            ToVisitor::Tournament(bulletin) => self.take_bulletin(*bulletin),
            ToVisitor::Open(view) => return self.open_club_game(*view),
            ToVisitor::Game(view) => {
                let mut games = self.stack.games_mut();
                if let Some(play) = games.find(|play| play.is_club_game(view.state.id)) {
                    play.take_view(*view, &mut self.cx);
                }
            }
            ToVisitor::CalledOff(game) => {
                if self.stack.games().any(|play| play.is_club_game(game)) {
                    return Next::Lobby;
                }
            }
            ToVisitor::News(news) => self.cx.announce(&news),
            ToVisitor::Bye(farewell) => {
                visit.farewell.get_or_insert(farewell);
                self.step_out(Effect::Quit);
            }
            // The runtime has dealt with these.
            ToVisitor::Welcome(_) | ToVisitor::Turn(_) => {}
        }
        Next::Stay
    }

    fn take_club_answer(&mut self, refusal: Option<Refusal>) -> Next {
        let is_plain = self.cx.is_plain();
        let is_in_lobby = matches!(self.subject(), Screen::Lobby(_));
        let Some(visit) = &mut self.cx.club else {
            return Next::Stay;
        };
        if !std::mem::replace(&mut visit.has_arrived, true) && visit.name().is_none() && !is_plain {
            return Next::Open(Naming::default().into());
        }
        match (refusal, visit.asked.pop_front()) {
            (Some(refusal), _) if is_plain => self.cx.announce(&refusal),
            (Some(refusal), _) => self.cx.warn(&refusal),
            (None, Some(command @ (Command::Who | Command::Ladder))) => {
                self.cx.announce(&plain::describe_club(&self.cx, command));
            }
            (None, Some(Command::Standings)) => self.open_standings(),
            // The lobby shows the name, and has better things to say to a newcomer.
            (None, Some(Command::Name)) if is_in_lobby => self.cx.message = None,
            (None, _) => {}
        }
        Next::Stay
    }

    fn take_profile(&mut self, profile: Profile) {
        let Some(visit) = &mut self.cx.club else {
            return;
        };
        let old = std::mem::replace(&mut visit.profile, profile.clone());
        if profile.badge.is_some() && matches!(self.top(), Screen::Naming(_)) {
            self.close_top();
        }
        // The lobby's own rows say it, and nobody is disturbed at their game.
        let is_in_lobby = matches!(self.top(), Screen::Lobby(_)) && !self.cx.is_plain();
        let is_new = |id| old.challenges.iter().all(|known| known.id != id);
        for challenge in profile.challenges.iter().filter(|seek| is_new(seek.id)) {
            if !self.is_awaited() {
                self.cx.announce(&challenge_in_words(challenge, &self.cx));
                self.cx.ring();
            }
        }
        if let Some(seek) = &profile.seek
            && old.seek.is_none_or(|known| known.id != seek.id)
            && !is_in_lobby
        {
            self.cx.announce(&waiting_in_words(seek, &self.cx));
        }
    }

    /// It takes the place of every screen, and so of any study or analysis that this login had open.
    fn open_club_game(&mut self, view: View) -> Next {
        self.cx.message = None;
        let play = Play::at_club(view, &mut self.cx);
        if play.table().own_seat().is_some() && !play.table().is_over() {
            self.cx.ring();
        }
        Next::Start(Box::new(play))
    }

    /// What the visitor is waiting for, while they are busy with something else.
    pub fn reminder(&self) -> Option<Lobbying> {
        let profile = &self.cx.club.as_ref()?.profile;
        let is_on_show = matches!(self.subject(), Screen::Lobby(_) | Screen::Standings(_));
        if is_on_show || self.is_at_club_game() {
            return None;
        }
        if profile.seek.is_some() {
            return Some(Lobbying::StillSeeking);
        }
        let mut parts = profile.parts.iter();
        let (name, _) = parts.find(|(_, part)| *part == Part::Entered)?;
        Some(Lobbying::StillEntered { name: name.clone() })
    }

    pub(super) fn is_at_club_game(&self) -> bool {
        self.stack.games().any(|play| play.sheet().is_some())
    }

    /// Goes to the lobby. A game at this keyboard waits under it, and one of the club's is left.
    pub(super) fn go_to_lobby(&mut self, mut lobby: Lobby) {
        match self.play() {
            Some(play) if !self.is_at_club_game() => {
                lobby.hides_game = !play.table().is_empty() && !play.table().is_over();
                self.go(Next::GoTo(lobby.into()));
            }
            _ => self.replace_all(lobby.into()),
        }
    }

    /// Follows every event: the lobby, or a tournament, is sent only to those who are looking at it.
    pub(super) fn follow_lobby(&mut self) {
        let follows = matches!(self.subject(), Screen::Lobby(_));
        if let Some(visit) = &mut self.cx.club
            && std::mem::replace(&mut visit.follows_lobby, follows) != follows
        {
            visit.lobby = message::Lobby::default();
            self.cx.emit(Effect::Club(ToClub::FollowLobby(follows)));
        }
        let name = match self.subject() {
            Screen::Standings(standings) => Some(standings.name().to_owned()),
            _ => None,
        };
        if let Some(visit) = &mut self.cx.club
            && visit.follows_tournament != name
        {
            visit.follows_tournament.clone_from(&name);
            self.cx.emit(Effect::Club(ToClub::FollowTournament(name)));
        }
    }
}
