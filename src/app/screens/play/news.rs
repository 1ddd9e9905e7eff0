//! What the game screen has to say that its board does not show.

use super::Play;
use crate::app::{Context, Listing};
use crate::engine::{Action, Choice, Color, Game};
use crate::protocol::code::Codes;
use crate::session::{Connection, Host, Link, Presence};
use crate::settings::Lang;
use crate::text::{Linking, Notice, Say};

impl Play {
    /// What stays under the board for as long as it is true.
    pub fn standing_lines(&self, cx: &Context) -> Vec<String> {
        let lang = cx.lang();
        let is_ours = |&(from, _): &_| self.table().own_seat() == Some(from);
        if let Some(cause) = self.machines.stall.clone() {
            vec![Notice::Stalled { cause }.say(lang)]
        } else if self.session.is_paused() {
            vec![Notice::WhilePaused.say(lang)]
        } else if let Some(offer) = self.unfinished.as_ref().and_then(Listing::offer) {
            vec![offer.say(lang)]
        } else if let Some(lines) = self.link_lines(lang) {
            // It has no caption, since a line that wraps cannot be selected and pasted.
            let by_ssh = self
                .link()
                .invitation()
                .filter(|_| lines.len() > 1)
                .and_then(|codes| ssh_line(codes, cx));
            lines
                .iter()
                .map(|line| line.say(lang))
                .chain(by_ssh)
                .collect()
        } else if self.link().declined().iter().any(is_ours) {
            vec![Notice::Declined.say(lang)]
        } else {
            Vec::new()
        }
    }

    /// Trouble with the other login, or else an open offer.
    fn link_lines(&self, lang: Lang) -> Option<Vec<Linking>> {
        let trouble = match self.link() {
            Link::Local => None,
            Link::Host(host) => host_trouble(host),
            Link::Guest(guest) => match &guest.connection {
                Connection::Up => guest.is_host_away().then(|| vec![Linking::HostFrozen]),
                Connection::Lost => Some(vec![Linking::HostAway]),
                Connection::Ended(ending) => Some(vec![Linking::ending(ending)]),
            },
        };
        trouble.or_else(|| {
            let (from, offer) = self.link().offer()?;
            Some(vec![match self.table().own_seat() == Some(from) {
                true => Linking::awaiting(offer),
                false => Linking::asked(offer, self.names(lang)[from.index()].clone()),
            }])
        })
    }

    /// A pass or a choice that the player to act may have missed, since it leaves no stone.
    pub fn news(&self, lang: Lang) -> Option<Notice> {
        let (mut game, names) = (self.game().clone(), self.names(lang));
        // The guide lists the offers.
        let own = game.seat_to_act().filter(|_| {
            game.offers().is_empty() || self.table().own_seat() != game.seat_to_act()
        })?;
        loop {
            let action = game.undo()?;
            let news = announcement(&game, action, &names);
            if news.is_some() || game.seat_to_act() == Some(own) {
                return news.filter(|_| action != Action::Pass || game.seat_to_act() != Some(own));
            }
        }
    }
}

fn host_trouble(host: &Host) -> Option<Vec<Linking>> {
    let [code, watch] = [host.codes.guest, host.codes.watch].map(|code| code.to_string());
    let first = match (host.error.clone(), host.guest) {
        (Some(cause), _) => return Some(vec![Linking::Unreachable { cause }]),
        (None, Presence::Awaited) => Linking::Invite { code },
        (None, Presence::Away) => Linking::GuestAway { code },
        (None, Presence::Here) => return None,
    };
    let watchers = Linking::InviteWatchers { code: watch };
    Some(vec![first, watchers])
}

pub(super) fn ssh_line(codes: &Codes, cx: &Context) -> Option<String> {
    Some(format!(
        "{} join {}",
        cx.account.ssh_command.as_ref()?,
        codes.guest
    ))
}

/// The news of the action that led from `game`, unless the board shows it.
pub fn announcement(game: &Game, action: Action, names: &[String; 2]) -> Option<Notice> {
    let who = names[game.seat_to_act()?.index()].clone();
    let color = match action {
        Action::Pass => return game.color_to_move().map(|color| Notice::Passed { color }),
        Action::Choose(Choice::PlaceTwo) => return Some(Notice::AddsTwo { who }),
        Action::Choose(Choice::OfferTen) => return Some(Notice::OffersTen { who }),
        Action::Declare(count) => return Some(Notice::Declared { who, count }),
        Action::Offer(point) => {
            let points: Vec<_> = game
                .offers()
                .into_iter()
                .chain([point])
                .map(|point| point.to_string())
                .collect();
            return Some(Notice::Offered {
                who,
                points: points.join(" "),
            });
        }
        Action::Choose(Choice::Black) => Color::Black,
        Action::Choose(Choice::White) => Color::White,
        Action::Place(_) | Action::Resign(_) | Action::Timeout(_) | Action::AgreeDraw => {
            return None;
        }
    };
    Some(Notice::Took { who, color })
}
