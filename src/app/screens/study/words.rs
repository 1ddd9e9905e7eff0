//! What the study board says, under the board or line by line.

use std::collections::HashSet;

use super::Study;
use crate::app::commands::Command;
use crate::app::context::Context;
use crate::app::files::file_name;
use crate::app::screens::Notes;
use crate::study::Orientation;
use crate::text::{Filing, Studying};

impl Study {
    /// The name of its file, without the folder.
    pub fn file_name(&self) -> Option<String> {
        self.document.file().map(file_name)
    }

    /// The offer of changes that were left unsaved.
    pub fn draft_lines(&self, cx: &Context) -> Vec<String> {
        let Some(offer) = &self.drafting.offer else {
            return Vec::new();
        };
        let date = offer.date.clone();
        let how = cx.how_to_run(Command::RestoreDraft);
        let mut lines = vec![match &offer.file {
            Some(file) => cx.say(&Studying::DraftOfFile {
                file: file_name(file),
                date,
                how,
            }),
            None => cx.say(&Studying::DraftOffer { date, how }),
        }];
        if offer.is_behind_file {
            lines.push(cx.say(&Studying::DraftIsBehind));
        }
        lines
    }

    /// What the explorer's libraries say of the position, and the tree does not.
    pub fn explored_comments(&self) -> Vec<String> {
        let own = self.known.comment();
        let comments = self.explored().into_iter().flat_map(|it| &it.comments);
        let said: HashSet<_> = own.lines().collect();
        // The same comment may have another legend of turned points after it.
        let is_new = |comment: &&String| {
            (comment.lines()).any(|line| !said.contains(line) && !Orientation::is_legend(line))
        };
        comments.filter(is_new).cloned().collect()
    }

    pub fn comment_on_show(&self) -> String {
        let mut comments = self.explored_comments();
        comments.insert(0, self.known.comment());
        comments.retain(|comment| !comment.is_empty());
        comments.join("\n")
    }

    /// That the moves on show are not in the tree, if they are not.
    pub fn browsing_line(&self, cx: &Context) -> Option<String> {
        let how = cx.how_to_run(Command::AddLine);
        (self.is_browsing() && !self.known.is_shared).then(|| cx.say(&Studying::Browsing { how }))
    }

    /// Why the branch on show, or the record itself, stops short.
    pub fn fault_line(&self, cx: &Context) -> Option<String> {
        let listed = self.document.listed();
        let is_as_read = !self.document.editor().can_undo() || listed.is_cut;
        let text = match (&self.fault, listed.fault.as_deref()) {
            (Some(fault), _) => cx.say(&Studying::Spoiled {
                fault: cx.say(fault),
            }),
            (None, Some(fault)) if is_as_read => cx.say(&Filing::StopsAt {
                fault: fault.clone(),
            }),
            (None, _) => return None,
        };
        Some(match self.file_name() {
            Some(file) => cx.say(&Filing::InFile { file, text }),
            None => text,
        })
    }

    pub(super) fn notes(&self, cx: &Context) -> Notes {
        Notes::new(
            self.comment_on_show(),
            self.tree().fields(),
            self.warnings(cx),
        )
    }

    pub(super) fn notes_in_words(&self, cx: &Context) -> String {
        let notes = self.notes(cx);
        let mut lines = notes.details(cx.lang());
        lines.extend(notes.warnings);
        if !notes.comment.is_empty() {
            lines.insert(0, notes.comment);
        }
        if lines.is_empty() {
            cx.say(&Studying::NoNotes)
        } else {
            lines.join("\n")
        }
    }
}
