//! The game screen's commands: their keys, when each can be used, and what it does.

use super::start::next_level;
use super::{Play, news};
use crate::app::cursor::{self, Motion};
use crate::app::keys::{Binding, Controls, Key, Use, letter};
use crate::app::overlays::{Confirm, Form, FormKind, Friend, Overlay, Prompt, Wanted};
use crate::app::screens::{Behaviour, Games, Stats};
use crate::app::{Context, Destination, Effect, Next, files};
use crate::coach;
use crate::engine::{Action, Choice, Phase, Rule};
use crate::protocol::link::Offer;
use crate::puzzle::{Among, Pick};
use crate::session::{Aid, Controller};
use crate::text::{Caption, Linking, Notice, When};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Motion),
    Place,
    Goto,
    Pass,
    Choose(Choice),
    /// Asks for the number of fifth moves, of which this may be the first digit.
    Declare(Option<char>),
    Undo,
    Redo,
    Pause,
    Continue,
    Resign,
    OfferDraw,
    Answer(bool),
    New,
    Rematch,
    PlayComputer,
    Resume,
    Hint,
    Threats,
    Numbers,
    Review,
    Study,
    BackToStudy,
    Learn(Destination),
    Games,
    SaveAs,
    Copy,
    CopyInvitation,
    CopySshLine,
    SwapAndPlay,
    NextLevel,
    Friend,
    Leave,
    Stats,
    Settings,
}

impl Controls for Play {
    type Command = Command;

    fn bindings() -> Vec<Binding<Command>> {
        let answers = vec![
            letter("y", Caption::Accept, Command::Answer(true)),
            letter("n", Caption::Decline, Command::Answer(false)),
            letter("b", Caption::TakeBlack, Command::Choose(Choice::Black)),
            letter("w", Caption::TakeWhite, Command::Choose(Choice::White)),
            letter("2", Caption::PlaceTwo, Command::Choose(Choice::PlaceTwo)),
            letter("0", Caption::OfferTen, Command::Choose(Choice::OfferTen)),
            ('1'..='9')
                .fold(Binding::new("1 2 ..", Caption::Declare), |row, digit| {
                    row.on(Key::Char(digit), Command::Declare(Some(digit)))
                })
                .on(Key::Enter, Command::Declare(None)),
            Binding::new("Esc", Caption::Study).on(Key::Esc, Command::BackToStudy),
            letter("p", Caption::Continue, Command::Continue),
        ];
        let rest = vec![
            letter("g", Caption::Goto, Command::Goto),
            letter("c", Caption::PlayComputer, Command::PlayComputer),
            letter("r", Caption::Resume, Command::Resume),
            letter("u", Caption::Undo, Command::Undo),
            letter("r", Caption::Redo, Command::Redo),
            letter("v", Caption::Review, Command::Review),
            letter("t", Caption::Hint, Command::Hint),
            letter("T", Caption::Study, Command::Study),
            letter("n", Caption::New, Command::New),
            letter("n", Caption::Rematch, Command::Rematch),
            letter("a", Caption::SwapAndPlay, Command::SwapAndPlay),
            letter("+", Caption::NextLevel, Command::NextLevel),
            letter("-", Caption::Pass, Command::Pass),
            letter("p", Caption::Pause, Command::Pause),
            letter("d", Caption::OfferDraw, Command::OfferDraw),
            letter("x", Caption::Resign, Command::Resign),
            letter("m", Caption::Threats, Command::Threats),
            letter("#", Caption::Numbers, Command::Numbers),
            letter("i", Caption::Learn, Command::Learn(Destination::Course)),
            letter(
                "z",
                Caption::Puzzles,
                Command::Learn(Destination::Puzzles(Pick::default())),
            ),
            letter(
                "Z",
                Caption::Daily,
                Command::Learn(Destination::Puzzles(Pick::among(Among::Daily))),
            ),
            letter("o", Caption::Games, Command::Games),
            letter("f", Caption::Friend, Command::Friend),
            letter("e", Caption::Leave, Command::Leave),
            letter("P", Caption::Progress, Command::Stats),
            letter("S", Caption::Settings, Command::Settings),
            letter("s", Caption::SaveAs, Command::SaveAs),
            letter("y", Caption::CopyInvitation, Command::CopyInvitation),
            letter("Y", Caption::CopySshLine, Command::CopySshLine),
            letter("y", Caption::Copy, Command::Copy),
        ];
        [
            answers,
            cursor::board_keys(Command::Move, Command::Place),
            rest,
        ]
        .concat()
    }

    fn usage(&self, command: Command) -> Use {
        let (session, table, game) = (&self.session, self.table(), self.game());
        let (local, over, empty) = (self.link().is_local(), table.is_over(), table.is_empty());
        let (seated, stalled) = (table.own_seat().is_some(), self.machines.stall.is_some());
        let running = !session.is_paused() && !stalled;
        let our_turn = table.to_act() == Some(Controller::Keyboard);
        let placing = seated && game.takes_point() && running;
        let opponent = table.own_seat().map(|seat| seat.other());
        let live = local || opponent.and_then(|seat| session.is_connected(seat)) == Some(true);
        let inviting = !over && self.link().invitation().is_some();
        let asked = session.offer_to_answer().is_some();
        let featured_if = Use::featured_if;
        match command {
            Command::Move(motion) => featured_if(placing && matches!(motion, Motion::Step(_))),
            // After the end Enter does nothing, so that a double press cannot disturb the result.
            Command::Place => featured_if(placing)
                .when(When::Playing, !over)
                .only_if(seated),
            // It opens even after the end, or the letters of the point would act as keys.
            Command::Goto => Use::Allowed.only_if(seated),
            Command::Pass => Use::Allowed
                .when(When::Playing, !over)
                .only_if(seated && game.rules().rule() == Rule::Renju),
            Command::Choose(choice) => Use::Featured
                .when(
                    When::Offered,
                    our_turn && game.check(Action::Choose(choice)).is_ok(),
                )
                .only_if(game.colors_undecided() && choice.is_part_of(game.rules().opening())),
            Command::Declare(_) => {
                Use::Featured.only_if(our_turn && matches!(game.phase(), Phase::Declare { .. }))
            }
            Command::Study => Use::Allowed.when(When::Over, over || local),
            Command::BackToStudy => Use::Featured.only_if(self.has_study),
            Command::Undo => featured_if(!empty && live)
                .when(When::Playing, local || !over)
                .only_if(local || seated),
            Command::Redo => featured_if(table.can_redo()).only_if(local),
            Command::Resume => Use::Allowed.only_if(self.unfinished.is_some()),
            Command::Pause => featured_if(!empty)
                .when(When::Playing, running && !over)
                .only_if(local && (table.clock().is_some() || !seated)),
            Command::Continue => Use::Featured.only_if(!running),
            Command::Resign | Command::OfferDraw => featured_if(!local && !empty && live)
                .when(When::Playing, !over)
                .only_if(seated),
            Command::Answer(_) => Use::Featured.only_if(asked),
            Command::Rematch => featured_if(!asked && live)
                .when(When::Over, over)
                .only_if(!local && seated),
            Command::PlayComputer if stalled => Use::Featured,
            Command::PlayComputer => featured_if(empty && table.is_shared_keyboard())
                .when(
                    When::EmptyOrOver,
                    empty || over || table.is_shared_keyboard(),
                )
                .only_if(local),
            Command::Hint => featured_if(!empty)
                .when(When::YourTurn, our_turn && running)
                .only_if(local),
            Command::Review => featured_if(over)
                .when(When::AfterMove, !empty)
                .when(When::Over, over || local),
            Command::New => Use::Featured.only_if(local),
            Command::Learn(_) | Command::Friend | Command::Stats => Use::Allowed.only_if(local),
            Command::Settings => Use::Allowed.only_if(self.is_own_account),
            Command::Leave => featured_if(over)
                .when(When::Apart, over || !live || !seated)
                .only_if(!local && self.is_own_account),
            Command::SwapAndPlay => Use::Allowed.when(When::Over, over).only_if(local && seated),
            Command::NextLevel => Use::Allowed
                .when(When::Over, over)
                .only_if(next_level(table).is_some()),
            Command::Games => featured_if(over).only_if(local),
            Command::Threats => Use::Allowed.only_if(local),
            Command::Numbers => Use::Allowed,
            // The other player's account is not ours to name files in.
            Command::SaveAs => Use::Allowed.only_if(self.link().guest().is_none()),
            Command::CopyInvitation | Command::CopySshLine => Use::Featured.only_if(inviting),
            Command::Copy => featured_if(over).only_if(!inviting),
        }
    }

    fn keeps_message(command: Command) -> bool {
        matches!(command, Command::Move(_))
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Next {
        let local = self.link().is_local();
        if matches!(
            command,
            Command::Hint | Command::Review | Command::Study | Command::BackToStudy
        ) && (command == Command::Hint || !self.table().is_empty())
        {
            self.session.note_aid(Aid::Help);
        }
        match command {
            Command::Move(motion) => {
                self.cursor = motion.on_board(self.cursor, self.game().rules().size())
            }
            Command::Place => self.place(self.cursor, cx),
            Command::Goto => return Prompt::ask(Wanted::Point),
            Command::Pass => cx.report(self.session.take_turn(Action::Pass)),
            Command::Choose(choice) => cx.report(self.session.take_turn(Action::Choose(choice))),
            Command::Undo if local => cx.report(self.session.undo()),
            Command::Undo => cx.report(self.session.offer(Offer::Undo)),
            Command::Redo => cx.report(self.session.redo()),
            Command::Pause => self.session.set_paused(true),
            Command::Continue => {
                self.session.set_paused(false);
                self.machines.stall = None;
            }
            Command::Resign => return Confirm::resign(self.table(), cx),
            Command::OfferDraw if self.table().is_shared_keyboard() => {
                return Confirm::draw(self.table(), cx);
            }
            Command::OfferDraw if local => self.machines.offer_draw(self.session.table(), cx),
            Command::OfferDraw => cx.report(self.session.offer(Offer::Draw)),
            Command::Rematch => cx.report(self.session.offer(Offer::Rematch)),
            Command::Answer(accept) => self.session.answer_offer(accept),
            Command::New => return Form::open(FormKind::NewGame, cx),
            Command::Settings => return Form::open(FormKind::Settings, cx),
            Command::Friend => return Next::Overlay(Overlay::Friend(Friend)),
            Command::Stats => return Next::Screen(Stats.into()),
            Command::Leave => return self.leave(cx),
            Command::SwapAndPlay => return self.swap_and_play(cx),
            Command::NextLevel => return self.play_next_level(cx),
            Command::PlayComputer => return self.play_computer(cx),
            Command::Resume => (self.unfinished.take().into_iter())
                .for_each(|game| cx.run(Effect::Resume(game.path))),
            Command::Hint => self.machines.ask_for_hint(self.game().clone(), cx),
            Command::Threats => self.toggle_threats(cx),
            Command::Numbers => self.numbers = !self.numbers,
            Command::Review | Command::Study | Command::BackToStudy => {
                return Next::Study {
                    is_to_review: command == Command::Review,
                };
            }
            Command::Declare(digit) => {
                return Prompt::offer(Wanted::Number, String::from_iter(digit));
            }
            Command::Learn(destination) => cx.run(Effect::LoadLearner(destination)),
            Command::Games => return Next::Screen(Games::past(cx).into()),
            Command::SaveAs => return Prompt::ask(Wanted::FileName { own: false }),
            Command::Copy => files::copy(self.game(), cx),
            Command::CopyInvitation => self.copy_invitation(false, cx),
            Command::CopySshLine => self.copy_invitation(true, cx),
        }
        Next::Stay
    }
}

impl Play {
    fn toggle_threats(&mut self, cx: &mut Context) {
        if self.threats.take().is_none() {
            self.threats = Some(coach::threats(self.game()));
            cx.tell(&Notice::ThreatsOn);
        }
    }

    fn copy_invitation(&self, by_ssh: bool, cx: &mut Context) {
        if let Some(codes) = self.link().invitation() {
            let code = codes.guest.to_string();
            let (line, invite) = match news::ssh_line(codes, cx).filter(|_| by_ssh) {
                Some(line) => (line.clone(), line),
                None => (
                    format!("gomoku join {code}"),
                    cx.say(&Linking::Invite { code }),
                ),
            };
            cx.run(Effect::Copy(line));
            // The line stays in view, in case the terminal does not copy.
            cx.tell(&format!("{invite}  {}", cx.say(&Linking::Copied)));
        }
    }
}
