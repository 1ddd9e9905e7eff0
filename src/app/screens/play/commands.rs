//! The game screen's commands: when each can be run, and what it does.

use super::Play;
use crate::app::commands::{Availability, Command};
use crate::app::context::Context;
use crate::app::event::Effect;
use crate::app::files;
use crate::app::keys::in_half_width;
use crate::app::requests::ResumeGame;
use crate::app::screens::{Confirm, Next, Screen, Study};
use crate::coach::{self, Care};
use crate::engine::{Action, Choice, Phase, Rule, Seat};
use crate::handout::Handout;
use crate::protocol::link::Offer;
use crate::session::{Aid, Controller};
use crate::study::Document;
use crate::text::{Career, Linking, Notice, When};

impl Play {
    pub(super) fn availability_of(&self, command: Command) -> Availability {
        use Availability::{Available, Suggested};
        let suggested_if = Availability::suggested_if;
        let table = self.table();
        let local = self.link().is_local();
        let over = table.is_over();
        let empty = table.is_empty();
        let seated = table.own_seat().is_some();
        let our_turn = table.to_act() == Some(Controller::Keyboard);
        let winner = self.game().outcome().and_then(|end| end.winner);
        let has_won =
            winner.is_some_and(|color| Some(self.game().seat_of(color)) == table.own_seat());
        let opponent = table.own_seat().map(Seat::other);
        let opponent_is_here =
            local || opponent.and_then(|seat| self.session.is_connected(seat)) == Some(true);
        let is_asked = self.session.offer_to_answer().is_some();
        let choice = |choice| {
            Suggested.present_if(our_turn && self.game().check(Action::Choose(choice)).is_ok())
        };
        match command {
            Command::Accept | Command::Decline => Suggested.present_if(is_asked),
            Command::TakeBlack => choice(Choice::Black),
            Command::TakeWhite => choice(Choice::White),
            Command::PlaceTwo => choice(Choice::PlaceTwo),
            Command::OfferTen => choice(Choice::OfferTen),
            Command::Declare => Suggested
                .present_if(our_turn && matches!(self.game().phase(), Phase::Declare { .. })),
            Command::Pass => Available
                .only(When::Playing, !over)
                .present_if(seated && self.game().rules().rule() == Rule::Renju),
            Command::Undo => suggested_if(!empty && !over && opponent_is_here)
                .only(When::AfterMove, !empty || over)
                .only(When::Playing, local || !over)
                .present_if(local || seated),
            Command::Redo => suggested_if(table.can_redo()).present_if(local),
            Command::Hint => suggested_if(!empty)
                .only(When::YourTurn, our_turn && self.is_running())
                .present_if(local),
            Command::OfferDraw | Command::Resign => {
                Available.only(When::Playing, !over).present_if(seated)
            }
            Command::Pause => suggested_if(!empty)
                .only(When::Timed, table.clock().is_some() || !seated)
                .only(When::Playing, !over)
                .present_if(local && self.is_running()),
            Command::Continue => Suggested.present_if(!self.is_running()),
            Command::Resume => Suggested.present_if(self.unfinished.is_some()),
            Command::PlayComputer if self.machines.stall.is_some() => Suggested,
            Command::PlayComputer => suggested_if(empty && !over && table.is_shared_keyboard())
                .only(When::Over, empty || over || table.is_shared_keyboard())
                .present_if(local),
            Command::Rematch => suggested_if(!is_asked && opponent_is_here)
                .only(When::Over, over)
                .present_if(seated && self.billing().is_none()),
            Command::NextLevel => suggested_if(has_won)
                .only(When::Over, over)
                .present_if(self.next_level().is_some()),
            Command::Review => suggested_if(over)
                .only(When::AfterMove, !empty)
                .only(When::Over, over || local),
            Command::Study => Available.only(When::Over, over || local),
            Command::Threats => Available.present_if(local),
            Command::Numbers
            | Command::Save
            | Command::Handout
            | Command::Copy
            | Command::CopyLink => Available,
            Command::CopyInvitation | Command::CopySshLine => {
                Suggested.present_if(!over && self.link().invitation().is_some())
            }
            Command::LeaveGame => suggested_if(over)
                .only(When::Apart, over || !opponent_is_here)
                .present_if(!local),
            _ => self.club_availability(command),
        }
    }

    pub(super) fn run_command(
        &mut self,
        command: Command,
        argument: &str,
        cx: &mut Context,
    ) -> Next {
        let local = self.link().is_local();
        match command {
            Command::Accept => self.session.answer_offer(true),
            Command::Decline => {
                self.session.answer_offer(false);
                cx.tell(&Linking::YouDeclined);
            }
            Command::TakeBlack => self.take_turn(Action::Choose(Choice::Black), cx),
            Command::TakeWhite => self.take_turn(Action::Choose(Choice::White), cx),
            Command::PlaceTwo => self.take_turn(Action::Choose(Choice::PlaceTwo), cx),
            Command::OfferTen => self.take_turn(Action::Choose(Choice::OfferTen), cx),
            Command::Declare => {
                // The game refuses 0, and says which numbers it takes.
                let count = in_half_width(argument.trim()).parse().unwrap_or(0);
                self.take_turn(Action::Declare(count), cx);
            }
            Command::Pass => self.take_turn(Action::Pass, cx),
            Command::Undo if local => self.undo(cx),
            Command::Undo => cx.report(self.session.offer(Offer::Undo)),
            Command::Redo => cx.report(self.session.redo()),
            Command::Hint => {
                self.session.note_aid(Aid::Help);
                self.machines.ask_for_hint(self.game().clone(), cx);
            }
            Command::OfferDraw => return self.offer_draw(cx),
            Command::Resign => return self.ask_to_resign(cx),
            Command::Pause => self.session.set_paused(true),
            Command::Continue => {
                self.session.set_paused(false);
                self.machines.stall = None;
            }
            Command::Resume => {
                if let Some(listing) = self.unfinished.take() {
                    self.resuming.start(ResumeGame { path: listing.path }, cx);
                }
            }
            Command::PlayComputer => return self.play_computer(cx),
            Command::Rematch if local => return self.swap_and_play(cx),
            Command::Rematch => cx.report(self.session.offer(Offer::Rematch)),
            Command::NextLevel => return self.play_next_level(cx),
            Command::Review | Command::Study => {
                return self.open_study(command == Command::Review, cx);
            }
            Command::Threats => self.toggle_threats(cx),
            Command::Numbers => self.numbers = !self.numbers,
            Command::Handout => self.hand_out(argument, cx),
            Command::Save if files::names_handout(argument) => self.hand_out(argument, cx),
            Command::Save => {
                let games = self.document(cx).snapshot();
                self.exporter.start(argument, games, cx);
            }
            Command::Copy => files::copy(self.game(), cx),
            Command::CopyLink => files::copy_link(self.game(), cx),
            Command::CopyInvitation | Command::CopySshLine => {
                self.copy_invitation(command == Command::CopySshLine, cx)
            }
            Command::LeaveGame => return self.leave(cx),
            _ => return Self::run_at_club(command, cx),
        }
        Next::Stay
    }

    fn document(&self, cx: &Context) -> Document {
        Document::of_record(&self.table().record(self.names(cx.lang())))
    }

    fn hand_out(&mut self, name: &str, cx: &mut Context) {
        let (document, lang) = (self.document(cx), cx.lang());
        let tree = document.tree();
        let end = tree.main_end();
        let make = |format| Ok(Handout::of_game(format, tree, end, None, lang));
        self.exporter.hand_out(name, make, cx);
    }

    pub(super) fn take_consent(
        &mut self,
        command: Command,
        is_given: bool,
        cx: &mut Context,
    ) -> Next {
        match (command, is_given) {
            (Command::Save, _) => self.exporter.take_consent(is_given, cx),
            (Command::OfferDraw, true) => cx.report(self.session.act(Action::AgreeDraw)),
            (Command::OfferDraw, false) => cx.tell(&Notice::Declined),
            (Command::Resign, true) => {
                if let Some(seat) = self.table().own_seat() {
                    cx.report(self.session.act(Action::Resign(seat)));
                }
            }
            (Command::Hint | Command::Threats | Command::Review | Command::Study, true) => {
                return self.take_help(command, cx);
            }
            _ => {}
        }
        Next::Stay
    }

    /// It is too common a key to ask first, so it says afterwards what it has cost.
    fn undo(&mut self, cx: &mut Context) {
        let could_win_rating = self.can_win_rating(cx);
        cx.report(self.session.undo());
        if could_win_rating && !self.can_win_rating(cx) {
            cx.tell(&Career::UndoUnrates);
        }
    }

    fn take_turn(&mut self, action: Action, cx: &mut Context) {
        cx.report(self.session.take_turn(action));
    }

    fn ask_to_resign(&self, cx: &Context) -> Next {
        let question = match self.table().own_seat() {
            Some(seat) if self.table().is_shared_keyboard() => Notice::AskResign {
                who: self.names(cx.lang())[seat.index()].clone(),
            },
            _ => Notice::AskResignYou,
        };
        Confirm::ask(Command::Resign, &question, cx)
    }

    fn offer_draw(&mut self, cx: &mut Context) -> Next {
        if self.table().is_shared_keyboard() {
            let other = self.table().own_seat().map_or(Seat::Second, Seat::other);
            let who = self.names(cx.lang())[other.index()].clone();
            return Confirm::ask(Command::OfferDraw, &Notice::AskDraw { who }, cx);
        }
        if self.link().is_local() {
            self.machines.offer_draw(self.session.table(), cx);
        } else {
            cx.report(self.session.offer(Offer::Draw));
        }
        Next::Stay
    }

    fn open_study(&mut self, is_to_review: bool, cx: &mut Context) -> Next {
        self.note_help();
        let mut study = match self.study.take() {
            Some(mut study) => {
                study.catch_up(self.game());
                study
            }
            None => Box::new(Study::of_session(&self.session, cx)),
        };
        if is_to_review {
            study.start_review(Care::Usual, cx);
        }
        Next::Open(Screen::Study(study))
    }

    fn toggle_threats(&mut self, cx: &mut Context) {
        if self.threats.take().is_none() {
            self.threats = Some(coach::threats(self.game()));
            cx.tell(&Notice::ThreatsOn);
        }
    }

    fn copy_invitation(&self, by_ssh: bool, cx: &mut Context) {
        let Some(codes) = self.link().invitation() else {
            return;
        };
        let lines = match self.ssh_lines(cx) {
            Some(lines) if by_ssh => lines.to_vec(),
            _ => vec![format!("gomoku join {}", codes.guest)],
        };
        // The text stays in view, in case the terminal does not copy.
        cx.tell(&format!(
            "{}  {}",
            lines.join("  "),
            cx.say(&Linking::Copied)
        ));
        cx.emit(Effect::Copy(lines.join("\n")));
    }
}
