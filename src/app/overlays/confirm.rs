//! A question to be answered yes or no.

use std::path::PathBuf;

use super::Overlay;
use crate::app::keys::{Binding, Controls, Key, letter};
use crate::app::screens::study::ToStudy;
use crate::app::{Context, Effect, Export, Next};
use crate::engine::{Action, Seat};
use crate::sanitize::clean;
use crate::session::Table;
use crate::text::{Caption, Filing, Notice, Say, Studying, list_parts, names};

pub struct Confirm {
    pub question: String,
    proposal: Proposal,
}

enum Proposal {
    Act(Action),
    Delete(PathBuf),
    Overwrite(Box<Export>),
    DiscardDraft,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Answer(bool),
    Quit,
}

impl Confirm {
    pub fn resign(table: &Table, cx: &Context) -> Next {
        let Some(seat) = table.own_seat() else {
            return Next::Stay;
        };
        let who = names(&table.players, cx.lang())[seat.index()].clone();
        let question = match table.is_shared_keyboard() {
            true => Notice::AskResign { who },
            false => Notice::AskResignYou,
        };
        Self::ask(&question, Proposal::Act(Action::Resign(seat)), cx)
    }

    /// Asks the other person at the keyboard.
    pub fn draw(table: &Table, cx: &Context) -> Next {
        let seat = table.own_seat().map_or(Seat::Second, Seat::other);
        let who = names(&table.players, cx.lang())[seat.index()].clone();
        Self::ask(
            &Notice::AskDraw { who },
            Proposal::Act(Action::AgreeDraw),
            cx,
        )
    }

    pub fn overwrite(export: Box<Export>, cx: &Context) -> Next {
        let name = clean(&export.name);
        let question = match list_parts(&export.written.left_out, cx.lang()) {
            Some(parts) => Filing::AskOverwriteWithout { name, parts },
            None => Filing::AskOverwrite { name },
        };
        Self::ask(&question, Proposal::Overwrite(export), cx)
    }

    pub fn discard_draft(cx: &Context) -> Next {
        Self::ask(&Studying::AskDiscard, Proposal::DiscardDraft, cx)
    }

    pub fn delete(path: PathBuf, cx: &Context) -> Next {
        Self::ask(&Filing::AskDelete, Proposal::Delete(path), cx)
    }

    fn ask(question: &impl Say, proposal: Proposal, cx: &Context) -> Next {
        let question = cx.say(question);
        Next::Overlay(Overlay::Confirm(Self { question, proposal }))
    }

    pub(super) const fn would_end_game(&self) -> bool {
        matches!(self.proposal, Proposal::Act(_))
    }

    pub(in crate::app) fn answer(&self, is_yes: bool, cx: &mut Context) -> Next {
        match (&self.proposal, is_yes) {
            (Proposal::Act(action), true) => return Next::Act(*action),
            (Proposal::Act(Action::AgreeDraw), false) => cx.tell(&Notice::Declined),
            (Proposal::Overwrite(export), true) => cx.run(Effect::Export(Box::new(Export {
                overwrite: true,
                ..*export.clone()
            }))),
            (Proposal::DiscardDraft, true) => return Next::Tell(ToStudy::DiscardDraft),
            (Proposal::Delete(path), true) => cx.run(Effect::Delete(path.clone())),
            (_, false) => {}
        }
        Next::Back
    }
}

impl Controls for Confirm {
    type Command = Command;

    /// Enter does not say yes, so that a double press cannot resign or overwrite.
    fn bindings() -> Vec<Binding<Command>> {
        let no = letter("n", Caption::No, Command::Answer(false));
        vec![
            letter("y", Caption::Yes, Command::Answer(true)).or(Key::Char('Y')),
            no.or(Key::Char('N')).or(Key::Esc),
            letter("q, Ctrl-C", Caption::Quit, Command::Quit),
        ]
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Next {
        match command {
            Command::Answer(is_yes) => self.answer(is_yes, cx),
            Command::Quit => Next::Quit,
        }
    }
}
