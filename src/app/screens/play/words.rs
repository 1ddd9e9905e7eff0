//! What the game screen has to say that its board does not show.

use super::Play;
use crate::app::commands::Command;
use crate::app::context::Context;
use crate::engine::Action;
use crate::session::{Connection, Host, Link, Presence};
use crate::settings::Lang;
use crate::text::{Filing, Linking, Notice, Say, Spoken, announcement};

impl Play {
    /// What stays under the board for as long as it is true.
    pub fn standing_lines(&self, cx: &Context) -> Vec<String> {
        let own_seat = self.table().own_seat();
        if let Some(cause) = self.machines.stall.clone() {
            let again = cx.how_to_run(Command::Continue);
            let computer = cx.how_to_run(Command::PlayComputer);
            return vec![cx.say(&Notice::Stalled {
                cause,
                again,
                computer,
            })];
        }
        if self.session.is_paused() {
            return vec![cx.say(&Notice::Paused {
                how: cx.how_to_run(Command::Continue),
            })];
        }
        if let Some(Ok(summary)) = self.unfinished.as_ref().map(|listing| &listing.summary) {
            return vec![cx.say(&Filing::OfferResume {
                date: summary.date.clone(),
                moves: summary.moves,
            })];
        }
        if let Some(lines) = self.link_lines(cx) {
            return lines;
        }
        if self
            .link()
            .declined()
            .iter()
            .any(|&(from, _)| Some(from) == own_seat)
        {
            return vec![cx.say(&Notice::Declined)];
        }
        Vec::from_iter(self.opening_line(cx))
    }

    /// Trouble with the other login, or else an open offer.
    pub(super) fn link_lines(&self, cx: &Context) -> Option<Vec<String>> {
        if let Some(line) = self.absence_line(cx) {
            return Some(vec![line]);
        }
        let line = match self.link() {
            Link::Local => return None,
            Link::Host(host) if host.error.is_some() || host.guest != Presence::Here => {
                return Some(self.invitation_lines(host, cx));
            }
            Link::Guest(guest)
                if self.sheet.is_none()
                    && (guest.connection != Connection::Up || guest.is_host_away()) =>
            {
                match &guest.connection {
                    Connection::Up => Linking::HostFrozen,
                    Connection::Lost => Linking::HostAway,
                    Connection::Ended(ending) => Linking::ending(ending),
                }
            }
            link => {
                let (from, offer) = link.offer()?;
                if self.table().own_seat() == Some(from) {
                    Linking::awaiting(offer)
                } else {
                    Linking::asked(offer, self.names(cx.lang())[from.index()].clone())
                }
            }
        };
        let mut line = cx.say(&line);
        // A screen's footer says which keys answer.
        if cx.is_plain() && self.session.offer_to_answer().is_some() {
            line = format!("{line} {}", cx.say(&Spoken::YesOrNo));
        }
        Some(vec![line])
    }

    fn invitation_lines(&self, host: &Host, cx: &Context) -> Vec<String> {
        if let Some(cause) = host.error.clone() {
            return vec![cx.say(&Linking::Unreachable { cause })];
        }
        let code = host.codes.guest.to_string();
        let invitation = if host.guest == Presence::Awaited {
            Linking::Invite { code }
        } else {
            Linking::GuestAway { code }
        };
        let watchers = Linking::InviteWatchers {
            code: host.codes.watch.to_string(),
        };
        let mut lines = vec![cx.say(&invitation), cx.say(&watchers)];
        // The command has no caption, since a line that wraps cannot be selected and pasted.
        lines.extend(self.ssh_lines(cx).into_iter().flatten());
        lines
    }

    /// What a friend on another machine runs to join, and then types. The code is no part of the
    /// command, where `ps` would show it to that machine's other accounts for the whole game.
    pub(super) fn ssh_lines(&self, cx: &Context) -> Option<[String; 2]> {
        let program = cx.account.as_ref()?.ssh_command.as_ref()?;
        let code = self.link().invitation()?.guest.to_string();
        Some([
            format!("{program} join"),
            cx.say(&Linking::CodeForSsh { code }),
        ])
    }

    /// A pass or a choice that the player to act may have missed, since it leaves no stone.
    pub fn last_unseen_action(&self, lang: Lang) -> Option<String> {
        let mut game = self.game().clone();
        let to_act = game.seat_to_act()?;
        // The guide lists the offers.
        if !game.offers().is_empty() && self.table().own_seat() == Some(to_act) {
            return None;
        }
        while let Some(action) = game.undo() {
            let was_own = game.seat_to_act() == Some(to_act);
            match announcement(&game, action, &self.names(lang)) {
                Some(_) if was_own && action == Action::Pass => return None,
                Some(notice) => return Some(notice.say(lang)),
                None if was_own => return None,
                None => {}
            }
        }
        None
    }
}
