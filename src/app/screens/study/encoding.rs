//! Reads the study's file again, when its text has come out garbled.

use super::Study;
use crate::app::commands::{Availability, Command};
use crate::app::context::Context;
use crate::app::keys::in_half_width;
use crate::app::requests::{Answer, FileName, OpenFile};
use crate::record::{Doubt, Overrides, Warning, encoding_named};
use crate::sanitize::clean;
use crate::study::FileWarning;
use crate::text::{Filing, When};

impl Study {
    /// Another encoding may give other nodes, so changes cannot be carried over.
    pub(super) fn availability_of_encoding(&self) -> Availability {
        let games = self.document.games();
        let is_of_encoding = |each: &FileWarning| matches!(each.warning, Warning::Encoding { .. });
        Availability::suggested_if(games.warnings.iter().any(is_of_encoding))
            .only(When::NothingUnsaved, !self.document.has_unsaved_changes())
            .present_if(games.source.is_some())
    }

    pub(super) fn reread_file(&mut self, label: &str, cx: &mut Context) {
        let Some(encoding) = encoding_named(&in_half_width(label)) else {
            let label = clean(label.trim());
            return cx.warn(&Filing::UnknownEncoding { label });
        };
        let games = self.document.games();
        if let Some(source) = &games.source {
            let request = OpenFile {
                file: FileName::Typed(source.path.clone()),
                overrides: Overrides {
                    encoding: Some(encoding),
                    ..games.overrides
                },
            };
            self.rereading.start(request, cx);
        }
    }

    /// Stays on the same game and, if the tree still has it, on the same move.
    pub(super) fn take_reread_file(&mut self, answer: &mut Answer, cx: &mut Context) {
        let Some(document) = self.rereading.finish_or_warn(answer, cx) else {
            return;
        };
        let (index, node) = (self.document.index(), self.node());
        self.document = document;
        self.turn_to_game(index, cx);
        if self.tree().contains(node) {
            self.visit(node);
        }
        let encoding = self.document.encoding().name().into();
        cx.tell(&Filing::ReadAs { encoding });
    }

    /// What could not be read, or not surely.
    pub fn warnings(&self, cx: &Context) -> Vec<String> {
        let games = self.document.games();
        let in_words = |each: &FileWarning| match each.warning {
            Warning::Encoding { encoding, doubt } if games.source.is_some() => {
                let (encoding, how) = (encoding.name().into(), cx.how_to_run(Command::Encoding));
                cx.say(&match doubt {
                    Doubt::FewBytes => Filing::GuessedEncoding { encoding, how },
                    Doubt::Misfits => Filing::MisfitEncoding { encoding, how },
                    Doubt::LooksLike(other) => Filing::DoubtedEncoding {
                        encoding,
                        other: other.name().into(),
                        how,
                    },
                })
            }
            _ => cx.say(each),
        };
        games.warnings.iter().map(in_words).collect()
    }
}
