//! Joining or watching: this game is a copy of the host's.

use super::{Link, Play};
use crate::app::{
    Context, Controller, Effect, HostEvent, Player, Scoreboard, Setup, Table, TimeControl,
};
use crate::engine::{Action, Seat};
use crate::protocol::link::{Ending, Role, State, ToHost};
use crate::text::Linking;

pub struct Visit {
    pub role: Role,
    pub connection: Connection,
    /// The host's last word.
    pub state: State,
    /// An action has been sent, and nothing heard since.
    pub awaits_answer: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Connection {
    Up,
    Lost,
    Ended(Ending),
}

impl Visit {
    pub(super) fn send(&mut self, action: Action, cx: &mut Context) {
        if self.connection != Connection::Up {
            return cx.warn(&Linking::NotConnected);
        }
        self.awaits_answer = true;
        cx.run(Effect::TellHost(match action {
            Action::Resign(_) => ToHost::Resign {
                game: self.state.id,
            },
            _ => ToHost::Act {
                serial: self.state.serial,
                action,
            },
        }));
    }

    pub(super) fn trouble(&self) -> Linking {
        match &self.connection {
            Connection::Ended(ending) => Linking::ending(ending),
            Connection::Up | Connection::Lost => Linking::HostAway,
        }
    }

    fn table(&self) -> Table {
        let state = &self.state;
        let players = Seat::BOTH.map(|seat| {
            let ours = self.role == Role::Guest && seat == state.guest;
            let controller = if ours {
                Controller::Keyboard
            } else {
                Controller::Remote
            };
            Player {
                controller,
                name: state.names[seat.index()].clone(),
            }
        });
        let control = state.clock.map(|clock| TimeControl {
            initial: clock.initial,
            increment: clock.increment,
        });
        let mut table = Table::new(state.game.clone(), players, control, state.id);
        table.earlier = Scoreboard {
            wins: state.wins,
            draws: state.draws,
        };
        if let Some(clock) = state.clock {
            table.restore_clock(clock.left, Vec::new());
        }
        table
    }
}

impl Play {
    pub fn join(role: Role, state: State, cx: &mut Context) -> Self {
        let visit = Box::new(Visit {
            role,
            connection: Connection::Up,
            state,
            awaits_answer: false,
        });
        let play = Self::new(visit.table(), Setup::default(), Link::Guest(visit));
        play.save(cx);
        play.acknowledge_end(cx);
        play
    }

    pub(in crate::app) fn hear_host(&mut self, event: HostEvent, cx: &mut Context) {
        let Link::Guest(visit) = &mut self.link else {
            return;
        };
        visit.awaits_answer = false;
        match event {
            HostEvent::Lost => visit.connection = Connection::Lost,
            HostEvent::Ended(ending) => visit.connection = Connection::Ended(ending),
            HostEvent::State(state) => {
                if visit.connection != Connection::Up {
                    cx.clear_problem();
                }
                (visit.connection, visit.state) = (Connection::Up, *state);
                let table = visit.table();
                self.mirror(table, cx);
                self.acknowledge_end(cx);
            }
        }
    }

    /// Effects run in order, so the host hears this only after the save.
    fn acknowledge_end(&self, cx: &mut Context) {
        if self.table.is_over() && self.table.own_seat().is_some() {
            cx.run(Effect::TellHost(ToHost::Seen {
                game: self.table.id,
            }));
        }
    }

    fn mirror(&mut self, table: Table, cx: &mut Context) {
        if table.id != self.table.id || table.game().rules() != self.table.game().rules() {
            self.seat(table, cx);
            return self.save(cx);
        }
        let changed = table.game() != self.table.game() || table.players != self.table.players;
        self.table = table;
        if changed {
            self.game_changed(cx);
        }
    }
}
