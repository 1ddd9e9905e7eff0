//! Hosting: this game is the only truth, and the guest only asks.

use super::{Link, Play};
use crate::app::{Context, Controller, Effect, GuestEvent, Saved, Table};
use crate::engine::{Action, Game, Seat};
use crate::protocol::code::Codes;
use crate::protocol::link::{ClockState, Offer, State, ToHost};
use crate::text::Linking;

pub struct Hosting {
    pub codes: Codes,
    pub guest: Presence,
    pub watchers: usize,
    pub offer: Option<(Seat, Offer)>,
    /// Offers that may not be made again until the game changes, so that nobody is pestered.
    pub declined: Vec<(Seat, Offer)>,
    /// Why nobody can join.
    pub error: Option<String>,
    /// `gomoku resume` has taken the game to another process.
    pub superseded: bool,
    /// The guest has saved the end of this game.
    end_seen: bool,
    /// Names the position. A request that quotes an older one is about a game that has moved on.
    serial: u64,
    /// What was last sent, less the clocks, which the other side runs by itself.
    sent: Option<Box<State>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Awaited,
    Here,
    Away,
}

impl Hosting {
    pub(super) fn game_changed(&mut self) {
        self.serial += 1;
        self.end_seen = false;
        self.offer = None;
        self.declined.clear();
    }

    pub(super) fn invitation(&self) -> Vec<Linking> {
        let code = self.codes.guest.to_string();
        let invite = if self.guest == Presence::Away {
            Linking::GuestAway { code }
        } else {
            Linking::Invite { code }
        };
        vec![
            invite,
            Linking::InviteWatchers {
                code: self.codes.watch.to_string(),
            },
        ]
    }
}

impl Play {
    /// Opens this game to a guest, who takes the remote seat.
    pub fn host(&mut self, codes: Codes, resumed: bool, cx: &mut Context) {
        cx.run(Effect::Listen(codes.clone()));
        let guest = if resumed {
            Presence::Away
        } else {
            Presence::Awaited
        };
        self.link = Link::Host(Hosting {
            codes,
            guest,
            watchers: 0,
            offer: None,
            declined: Vec::new(),
            error: None,
            superseded: false,
            end_seen: false,
            serial: 0,
            sent: None,
        });
        self.threats = None;
        // The code may be passed on at once, so it must outlive a dropped connection.
        if !resumed {
            self.save(cx);
        }
    }

    /// Opens the sockets again after a suspension, during which the others saw us as away.
    pub(in crate::app) fn come_back(&mut self, cx: &mut Context) {
        if let Link::Host(hosting) = &mut self.link {
            cx.run(Effect::Listen(hosting.codes.clone()));
            if hosting.guest == Presence::Here {
                hosting.guest = Presence::Away;
            }
            (hosting.watchers, hosting.offer, hosting.sent) = (0, None, None);
        }
    }

    /// A host who gives up waiting, with nothing played, leaves no file.
    pub(in crate::app) fn withdraw_invitation(&self, cx: &mut Context) {
        if matches!(&self.link, Link::Host(hosting) if hosting.guest == Presence::Awaited)
            && self.table.is_empty()
        {
            cx.run(Effect::Save(Box::new(Saved {
                codes: None,
                ..self.saved()
            })));
        }
    }

    /// Whether a hosted game has ended without its guest knowing.
    pub fn is_end_unseen(&self) -> bool {
        let awaits_word =
            |hosting: &Hosting| !hosting.end_seen && hosting.guest != Presence::Awaited;
        self.table.is_over() && matches!(&self.link, Link::Host(hosting) if awaits_word(hosting))
    }

    pub(super) fn copy_invitation(&self, cx: &mut Context) {
        if let Some(codes) = self.link.codes() {
            cx.run(Effect::Copy(format!("gomoku join {}", codes.guest)));
            // The codes stay in view, in case the terminal does not copy.
            let invite = cx.say(&Linking::Invite {
                code: codes.guest.to_string(),
            });
            cx.tell(&format!("{invite}  {}", cx.say(&Linking::Copied)));
        }
    }

    fn guest_seat(&self) -> Seat {
        if self.table.controller(Seat::First) == Controller::Remote {
            Seat::First
        } else {
            Seat::Second
        }
    }

    pub(in crate::app) fn hear_guest(&mut self, event: GuestEvent, cx: &mut Context) {
        let seat = self.guest_seat();
        let Link::Host(hosting) = &mut self.link else {
            return;
        };
        match event {
            GuestEvent::Joined { name } => {
                (hosting.guest, hosting.sent) = (Presence::Here, None);
                cx.message = None;
                // A friend let in by our own authorized_keys would go by our account's name.
                let own = self.table.players[seat.other().index()].name.clone();
                self.table.players[seat.index()].name =
                    name.filter(|name| Some(name) != own.as_ref());
                self.save(cx);
            }
            GuestEvent::Left => (hosting.guest, hosting.offer) = (Presence::Away, None),
            GuestEvent::Watchers(count) => (hosting.watchers, hosting.sent) = (count, None),
            GuestEvent::Unreachable(cause) => hosting.error = Some(cause),
            GuestEvent::Superseded => {
                hosting.superseded = true;
                self.save_clock(cx);
                cx.run(Effect::Quit);
            }
            GuestEvent::Said(ToHost::Seen { game })
                if game == self.table.id && self.table.is_over() && !hosting.end_seen =>
            {
                hosting.end_seen = true;
                self.save(cx);
            }
            GuestEvent::Said(request) => {
                let current = hosting.serial;
                self.take_request(seat, request, current, cx);
            }
        }
    }

    /// A request that is stale, out of turn or illegal changes nothing and shows nothing.
    fn take_request(&mut self, seat: Seat, request: ToHost, current: u64, cx: &mut Context) {
        let guests_turn = self.table.game().seat_to_act() == Some(seat);
        match request {
            ToHost::Act { serial, action } if serial == current && guests_turn => {
                _ = self.apply(action, cx);
            }
            ToHost::Resign { game } if game == self.table.id => {
                _ = self.apply(Action::Resign(seat), cx);
            }
            ToHost::Offer { serial, offer } if serial == current => {
                self.take_offer(seat, offer, cx)
            }
            ToHost::Answer {
                serial,
                offer,
                accept,
            } if serial == current => self.take_reply(seat, offer, accept, cx),
            _ => {}
        }
    }

    pub(super) fn take_offer(&mut self, from: Seat, offer: Offer, cx: &mut Context) {
        let possible = match offer {
            Offer::Undo => {
                !self.table.is_over() && self.table.steps_back(|seat| seat == from).is_some()
            }
            Offer::Draw => !self.table.is_over(),
            Offer::Rematch => self.table.is_over(),
        };
        let Link::Host(hosting) = &mut self.link else {
            return;
        };
        match hosting.offer {
            // Two players who want the same thing have agreed. Each one's undo is a different thing.
            Some(open) if open == (from.other(), offer) && offer != Offer::Undo => {
                self.take_reply(from, offer, true, cx)
            }
            None if possible && !hosting.declined.contains(&(from, offer)) => {
                hosting.offer = Some((from, offer))
            }
            _ => {}
        }
    }

    pub(super) fn take_reply(&mut self, from: Seat, offer: Offer, accept: bool, cx: &mut Context) {
        let Link::Host(hosting) = &mut self.link else {
            return;
        };
        let Some((asker, _)) = hosting.offer.take_if(|open| *open == (from.other(), offer)) else {
            return;
        };
        match offer {
            _ if !accept => hosting.declined.push((asker, offer)),
            Offer::Draw => self.act(Action::AgreeDraw, cx),
            Offer::Undo => {
                self.table
                    .undo(self.table.steps_back(|seat| seat == asker).unwrap_or(0));
                self.game_changed(cx);
            }
            Offer::Rematch => self.rematch(cx),
        }
    }

    fn rematch(&mut self, cx: &mut Context) {
        let [first, second] = self.table.players.clone();
        let (rules, control) = (
            self.table.game().rules(),
            self.table.clock().map(|clock| clock.control),
        );
        let mut table = Table::new(Game::new(rules), [second, first], control, cx.random());
        table.earlier = self.table.score().swapped();
        self.seat(table, cx);
        self.save(cx);
    }

    /// Sends the game if the others know it differently. An idle game sends nothing.
    pub(super) fn broadcast(&mut self, cx: &mut Context) {
        let (guest, table) = (self.guest_seat(), &self.table);
        let Link::Host(hosting) = &mut self.link else {
            return;
        };
        let mut state = Box::new(State {
            id: table.id,
            serial: hosting.serial,
            game: table.game().clone(),
            names: table.players.each_ref().map(|player| player.name.clone()),
            guest,
            guest_here: hosting.guest == Presence::Here,
            watchers: hosting.watchers,
            wins: table.earlier.wins,
            draws: table.earlier.draws,
            offer: hosting.offer,
            declined: hosting.declined.clone(),
            running: table
                .clock()
                .map_or(hosting.guest == Presence::Here, |clock| {
                    clock.running().is_some()
                }),
            clock: None,
        });
        if hosting.sent.as_ref() != Some(&state) {
            hosting.sent = Some(state.clone());
            state.clock = table.clock().map(|clock| ClockState {
                initial: clock.control.initial,
                increment: clock.control.increment,
                left: clock.left,
            });
            cx.run(Effect::Broadcast(state));
        }
    }
}
