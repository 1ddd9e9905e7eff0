//! Merges the games of another file into the tree on show, as one change.

use std::sync::Arc;

use super::Study;
use crate::app::commands::Command;
use crate::app::context::Context;
use crate::app::parse::parse_file_name;
use crate::app::pending::Pending;
use crate::app::requests::{Answer, ReadGames, Reading};
use crate::app::screens::{Confirm, Next};
use crate::study::{Collection, Mismatch, rules_for_merge};
use crate::text::{Filing, Studying};

#[derive(Debug, Default)]
pub(super) struct Merging {
    reading: Pending<ReadGames>,
    /// Games of another rule, while the player is asked whether they are meant.
    held: Option<Arc<Collection>>,
}

impl Merging {
    pub(super) fn start(&mut self, name: &str, cx: &mut Context) {
        let path = match parse_file_name(name) {
            "" => return cx.warn(&Filing::NameWanted),
            // As a path, a dash is not standard input, which is the keyboard here.
            "-" => "./-",
            path => path,
        };
        let path = Some(path.to_owned());
        self.reading.start(ReadGames { path }, cx);
        if !cx.is_plain() {
            cx.tell(&Studying::Merging);
        }
    }

    pub(super) const fn is_busy(&self) -> bool {
        self.reading.is_waiting()
    }

    pub(super) fn cancel(&mut self, cx: &mut Context) {
        self.reading.cancel(cx);
    }
}

impl Study {
    pub(super) fn take_games_to_merge(&mut self, answer: &mut Answer, cx: &mut Context) -> Next {
        let Some(Reading::Done(games)) = self.merging.reading.receive(answer) else {
            return Next::Stay;
        };
        self.merging.cancel(cx);
        let games = match games {
            Ok(games) => games,
            Err(cause) => {
                cx.warn(&cause);
                return Next::Stay;
            }
        };
        match rules_for_merge(&games, Some(self.tree().rules())) {
            Ok(_) => self.merge(&games, cx),
            Err(Mismatch::Size(own, other)) => cx.warn(&Studying::OtherSize { own, other }),
            Err(Mismatch::Rule(own, other)) => {
                cx.message = None;
                self.merging.held = Some(games);
                return Confirm::ask(Command::Merge, &Studying::AskOtherRule { own, other }, cx);
            }
        }
        Next::Stay
    }

    pub(super) fn take_consent_to_merge(&mut self, is_given: bool, cx: &mut Context) {
        if let Some(games) = self.merging.held.take()
            && is_given
        {
            self.merge(&games, cx);
        }
    }

    fn merge(&mut self, games: &Collection, cx: &mut Context) {
        let revision = self.document.revision();
        let count = self.edit(|editor| editor.merge(games));
        self.visit(self.node());
        let mut sentences = vec![if self.document.revision() == revision {
            cx.say(&Studying::NothingMerged)
        } else {
            let how = cx.how_to_run(Command::UndoEdit);
            cx.say(&Studying::Merged { count, how })
        }];
        sentences.extend(games.warnings.first().map(|warning| cx.say(warning)));
        let mut cut = games.games().iter().filter(|game| game.is_cut);
        if let Some(fault) = cut.find_map(|game| game.fault.as_deref().cloned()) {
            sentences.push(cx.say(&Filing::StopsAt { fault }));
        }
        cx.tell(&sentences.join(" "));
    }
}
