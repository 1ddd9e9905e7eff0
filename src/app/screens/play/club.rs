//! What the game screen does and says at a game of the club's.

use super::Play;
use super::start::with_rules;
use crate::app::commands::{Availability, Command};
use crate::app::context::Context;
use crate::app::screens::Next;
use crate::club::Terms;
use crate::club::message::{Badge, Billing, Phrase, Request, Sheet, View};
use crate::engine::Seat;
use crate::session::{HostEvent, Session};
use crate::settings::Lang;
use crate::text::{
    Competing, Contesting, Lobbying, Say, Status, When, opening_guide, terms_in_full, time_span,
};

impl Play {
    pub(in crate::app) fn at_club(view: View, cx: &mut Context) -> Self {
        let setup = with_rules(view.state.game.rules(), cx.settings.setup.clone());
        let mut play = Self::new(Session::visit(view.role, view.state, &setup), setup);
        play.sheet = Some(view.sheet);
        // The panel of a screen says as much.
        if cx.is_plain() {
            if let Some(Billing {
                tournament, round, ..
            }) = play.billing().cloned()
            {
                cx.announce(&Competing::Billed {
                    name: tournament,
                    round,
                });
            }
            cx.announce(&play.introduction(cx));
        }
        play
    }

    /// What the club says of the game, if it is one of the club's.
    pub const fn sheet(&self) -> Option<&Sheet> {
        self.sheet.as_ref()
    }

    /// Its place in a tournament, if it has one.
    pub fn billing(&self) -> Option<&Billing> {
        self.sheet()?.billing.as_ref()
    }

    pub(in crate::app) fn is_club_game(&self, id: u64) -> bool {
        self.sheet.is_some() && self.table().id == id
    }

    pub(in crate::app) fn is_watching_at_club(&self) -> bool {
        self.sheet.is_some() && self.table().own_seat().is_none()
    }

    pub(in crate::app) fn take_view(&mut self, view: View, cx: &mut Context) {
        self.sheet = Some(view.sheet);
        self.handle_host_event(HostEvent::State(Box::new(view.state)), cx);
    }

    pub(super) fn club_availability(&self, command: Command) -> Availability {
        use Availability::{Absent, Available, Suggested};
        let Some(sheet) = &self.sheet else {
            return Absent;
        };
        let is_seated = self.table().own_seat().is_some();
        let is_playing = is_seated && !self.table().is_over();
        match command {
            Command::LeaveTable => Available.only(When::Over, !is_playing),
            Command::Abort | Command::Claim if sheet.billing.is_some() => Absent,
            Command::Abort => Availability::suggested_if(sheet.is_adjourned)
                .only(When::Unbegun, sheet.may_abort)
                .present_if(is_playing),
            Command::Claim => Suggested
                .only(When::Deserted, sheet.may_claim)
                .present_if(is_playing),
            _ => Available.present_if(is_seated && phrase_of(command).is_some()),
        }
    }

    pub(super) fn run_at_club(command: Command, cx: &mut Context) -> Next {
        match (command, phrase_of(command)) {
            (Command::LeaveTable, _) => return Next::Lobby,
            (Command::Abort, _) => cx.ask_club(command, Request::Abort),
            (Command::Claim, _) => cx.ask_club(command, Request::Claim),
            (_, Some(phrase)) => cx.ask_club(command, Request::Say(phrase)),
            _ => {}
        }
        Next::Stay
    }

    fn introduction(&self, cx: &Context) -> String {
        let terms = Terms {
            rules: self.game().rules(),
            clock: self.table().clock().map(|clock| clock.control),
            is_rated: self.sheet().is_some_and(|sheet| sheet.is_rated),
            color: None,
        };
        let terms = terms_in_full(terms, cx.lang());
        match self.table().own_seat().map(Seat::other) {
            Some(seat) if !self.table().is_over() => {
                let who = Badge {
                    name: self.names(cx.lang())[seat.index()].clone(),
                    rating: self.sheet().and_then(|sheet| sheet.ratings[seat.index()]),
                };
                cx.say(&Contesting::Against { who, terms })
            }
            _ => {
                let [first, second] = self.names(cx.lang());
                cx.say(&Lobbying::Pairing {
                    first,
                    second,
                    terms,
                })
            }
        }
    }

    /// What the opponent's absence means, for as long as it lasts.
    pub(super) fn absence_line(&self, cx: &Context) -> Option<String> {
        let (sheet, visit) = (self.sheet()?, cx.club.as_ref()?);
        if sheet.is_adjourned {
            let how = cx.how_to_run(Command::Abort);
            let choice = sheet
                .may_abort
                .then(|| cx.say(&Contesting::MayAbort { how }));
            let sentences = [cx.say(&Contesting::Adjourned)].into_iter().chain(choice);
            return Some(Vec::from_iter(sentences).join(" "));
        }
        let opponent = self.table().own_seat()?.other();
        if self.table().is_over() || self.session.is_connected(opponent)? {
            return None;
        }
        let name = self.names(cx.lang())[opponent.index()].clone();
        if let Some(billing) = &sheet.billing {
            let time = time_span(billing.forfeit_after, cx.lang());
            return Some(cx.say(&Competing::Away { name, time }));
        }
        Some(cx.say(&if sheet.may_claim {
            let how = cx.how_to_run(Command::Claim);
            Contesting::MayClaim { name, how }
        } else {
            let seconds = visit.claim_after.as_secs() as u32;
            Contesting::Away { name, seconds }
        }))
    }

    /// How the opening goes, since it may be the opponent who chose it.
    pub(super) fn opening_line(&self, cx: &Context) -> Option<String> {
        if self.sheet.is_none() || !self.game().in_opening() || self.table().is_over() {
            return None;
        }
        opening_guide(self.game().rules().opening(), cx.lang())
    }

    /// Why the game ended. The record of a game that somebody left says only that time ran out.
    pub fn reason(&self, lang: Lang) -> Option<String> {
        let outcome = self.game().outcome()?;
        let was_left = self.sheet().is_some_and(|sheet| sheet.was_left);
        Some(match outcome.winner {
            Some(winner) if was_left => {
                let name = self.names(lang)[self.game().seat_of(winner.other()).index()].clone();
                Contesting::Left { name }.say(lang)
            }
            _ => Status::reason(outcome).say(lang),
        })
    }

    /// What the end of the game means at the club.
    pub fn club_result(&self, cx: &Context) -> Vec<String> {
        let Some(sheet) = self.sheet().filter(|_| self.table().is_over()) else {
            return Vec::new();
        };
        let mut lines = Vec::new();
        if let Some(seat) = self.table().own_seat().map(Seat::index) {
            match (sheet.changes, sheet.ratings[seat]) {
                (Some(changes), Some(rating)) => {
                    let change = format!("{:+}", changes[seat]);
                    lines.push(Contesting::NewRating { rating, change });
                }
                _ if sheet.is_rated => lines.push(Contesting::NotCounted),
                _ => {}
            }
        }
        lines.iter().map(|line| cx.say(line)).collect()
    }
}

const fn phrase_of(command: Command) -> Option<Phrase> {
    Some(match command {
        Command::SayHello => Phrase::Hello,
        Command::SayGoodMove => Phrase::GoodMove,
        Command::SayOops => Phrase::Oops,
        Command::SayThanks => Phrase::Thanks,
        Command::SayGoodGame => Phrase::GoodGame,
        Command::SayGoodbye => Phrase::Goodbye,
        _ => return None,
    })
}
