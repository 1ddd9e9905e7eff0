//! The game screen's dealings with the computer and with brains.

use std::time::Duration;

use super::{Flow, Link, Play};
use crate::ai::{Request, TimeLeft};
use crate::app::setup::brain_player;
use crate::app::{
    Answer, BrainError, Context, Controller, Next, Player, Question, Setup, Side, Table, Ticket,
};
use crate::engine::{Action, Game};
use crate::text::{Coaching, Notice};

/// An answer that comes quicker than this seems to land together with the player's own stone.
const PACE: Duration = Duration::from_millis(300);

impl Play {
    pub fn is_machines_turn(&self) -> bool {
        self.table.to_act().is_some_and(Controller::is_machine)
    }

    /// Whether a worker is busy with this position, or the host with our move.
    pub const fn is_waiting(&self) -> bool {
        self.question.is_live() || matches!(&self.link, Link::Guest(visit) if visit.awaits_answer)
    }

    pub(in crate::app) fn awaits(&self, ticket: Ticket) -> bool {
        self.question.awaits(ticket) || self.search_for_unfinished.awaits(ticket)
    }

    pub(super) fn ask_machine(&mut self, cx: &mut Context) {
        let Some(seat) = self
            .table
            .game()
            .seat_to_act()
            .filter(|_| self.is_machines_turn())
        else {
            return;
        };
        let game = Box::new(self.table.game().clone());
        let clock = self.table.clock();
        let request = Request {
            level: self.table.players[seat.index()]
                .level()
                .unwrap_or(self.setup.level),
            think: self.setup.think,
            clock: clock.map(|clock| TimeLeft {
                left: clock.left[seat.index()],
                increment: clock.control.increment,
            }),
            threads: self.setup.threads,
            seed: self.setup.seed.unwrap_or(self.table.id),
        };
        let question = match (self.table.controller(seat), self.setup.brain.clone()) {
            // Not every brain knows openings, so the computer plays those for it.
            (Controller::Brain, Some(command)) if !game.in_opening() => Question::Brain {
                game,
                request,
                command,
            },
            _ => {
                let pace = if cx.prefs.animation && clock.is_none() {
                    PACE
                } else {
                    Duration::ZERO
                };
                Question::Computer {
                    game,
                    request,
                    pace,
                    repeatable: self.setup.seed.is_some(),
                }
            }
        };
        self.question.ask(question, cx);
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        self.question
            .ask(Question::Hint(Box::new(self.table.game().clone())), cx);
        cx.tell(&Coaching::Looking);
    }

    pub(super) fn offer_machine_a_draw(&mut self, cx: &mut Context) {
        if self.is_machines_turn() {
            cx.warn(&Notice::NotYourTurn);
        } else if self
            .table
            .players
            .iter()
            .any(|player| player.controller == Controller::Brain)
        {
            // The Gomocup protocol has no way to ask.
            cx.tell(&Notice::Declined);
        } else {
            self.question
                .ask(Question::Draw(Box::new(self.table.game().clone())), cx);
        }
    }

    pub(in crate::app) fn take_answer(&mut self, answer: Answer, cx: &mut Context) {
        if let Answer::Unfinished(listing) = answer {
            self.unfinished = listing;
            return self.search_for_unfinished.cancel(cx);
        }
        self.question.cancel(cx);
        match answer {
            Answer::Action(action) => {
                if let Err(error) = self.apply(action, cx) {
                    self.stall(
                        &Notice::BrainIllegal {
                            cause: cx.say(&error),
                        },
                        cx,
                    );
                }
            }
            Answer::BrainFailed(error) => self.stall(&failure(error), cx),
            Answer::Draw { accepted: true } => self.act(Action::AgreeDraw, cx),
            Answer::Draw { accepted: false } => cx.tell(&Notice::Declined),
            Answer::Hint(Some(hint)) => {
                self.cursor = hint.point;
                cx.tell(&Coaching::Hint { advice: hint });
            }
            _ => cx.tell(&Coaching::NoHint),
        }
    }

    fn stall(&mut self, cause: &Notice, cx: &Context) {
        self.flow = Flow::Stalled(cx.say(cause));
    }

    /// Starts a game against the computer, or hands it the seat of a brain that has failed.
    pub(super) fn play_computer(&mut self, cx: &mut Context) -> Next {
        self.setup.brain = None;
        if matches!(self.flow, Flow::Stalled(_)) {
            let mut table = self.table.clone();
            self.reseat_brain(&mut table, cx);
            cx.message = None;
            self.table = table;
            self.game_changed(cx);
            return Next::Stay;
        }
        let side = self
            .setup
            .computer
            .filter(|&side| side != Side::Both)
            .unwrap_or(Side::White);
        Next::Play(
            Box::new(Game::new(self.setup.rules)),
            Setup {
                computer: Some(side),
                ..self.setup.clone()
            },
        )
    }

    /// A file never names a command: a brain's seat goes to the brain that the player has
    /// named this time, or else to the computer.
    pub(super) fn reseat_brain(&mut self, table: &mut Table, cx: &mut Context) {
        let Some(player) = table
            .players
            .iter_mut()
            .find(|player| player.controller == Controller::Brain)
        else {
            self.setup.brain = None;
            return;
        };
        if let Some(command) = &self.setup.brain {
            *player = brain_player(command);
        } else {
            *player = Player {
                controller: Controller::Computer(self.setup.level),
                name: None,
            };
            cx.tell(&Notice::BrainNotRun);
        }
    }
}

fn failure(error: BrainError) -> Notice {
    match error {
        BrainError::Missing(cause) => Notice::BrainMissing { cause },
        BrainError::Refused(cause) => Notice::BrainRefused { cause },
        BrainError::Ended => Notice::BrainEnded,
        BrainError::Silent(time) => Notice::BrainSilent {
            seconds: time.as_secs_f64().round() as u32,
        },
        BrainError::OffBoard(x, y) => Notice::BrainOffBoard {
            pair: format!("{x},{y}"),
        },
        BrainError::Flooded => Notice::BrainFlooded,
    }
}
