//! Keeps a draft of whatever has not been saved, and offers one that was left earlier.

use super::Study;
use crate::app::jobs::{Answer, FindDraft, Pending};
use crate::app::{Context, DraftId, DraftOffer, Effect};
use crate::study::Document;
use crate::text::Studying;

pub(super) struct Drafting {
    id: DraftId,
    /// The revision that is on disk, if any is.
    written: Option<usize>,
    pub(super) offer: Option<DraftOffer>,
    search: Pending<FindDraft>,
}

impl Drafting {
    pub(super) fn new(cx: &mut Context) -> Self {
        Self {
            id: DraftId(cx.random()),
            written: None,
            offer: None,
            search: Pending::NONE,
        }
    }

    pub(super) fn look_for(&mut self, file: Option<String>, cx: &mut Context) {
        if cx.account.is_ours {
            self.search.start(FindDraft { file }, cx);
        }
    }

    pub(super) fn take_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        if let Some(offer) = self.search.finish(answer, cx) {
            self.offer = offer;
        }
    }

    pub(super) fn keep(&mut self, document: &Document, cx: &mut Context) {
        let wanted =
            (document.has_unsaved_changes() && cx.account.is_ours).then(|| document.revision());
        if wanted != self.written {
            // The other draft stays on disk, and is offered another time.
            self.search.cancel(cx);
            (self.written, self.offer) = (wanted, None);
            cx.run(match wanted {
                Some(_) => Effect::SaveDraft(self.id, document.draft()),
                None => Effect::RemoveDraft(self.id),
            });
        }
    }

    pub(super) fn discard_offer(&mut self, cx: &mut Context) {
        if let Some(offer) = self.offer.take() {
            cx.run(Effect::RemoveDraft(offer.id));
        }
    }

    pub(super) fn close(&mut self, document: &Document, cx: &mut Context) {
        self.keep(document, cx);
        self.search.cancel(cx);
        if self.written.is_some() {
            cx.run(Effect::CloseDraft(self.id));
            cx.tell(&Study::draft_news(document));
        }
    }
}

impl Study {
    pub(in crate::app) fn restore(
        &mut self,
        id: DraftId,
        mut document: Document,
        cx: &mut Context,
    ) {
        // Saving it as the same file would undo whatever has been saved there since.
        let is_behind = self
            .draft_on_offer()
            .is_some_and(|offer| offer.is_behind_file);
        document.file.take_if(|_| is_behind);
        self.drafting = Drafting {
            id,
            written: Some(document.revision()),
            offer: None,
            search: Pending::NONE,
        };
        self.document = document;
        self.begin(cx);
        self.document
            .editor()
            .last_changed()
            .into_iter()
            .for_each(|node| self.visit(node));
        cx.tell(if is_behind {
            &Studying::RestoredApart
        } else {
            &Studying::Restored
        });
    }

    /// How to get the changes back, if there are any that no file has.
    pub(in crate::app) fn unsaved_news(&self) -> Option<Studying> {
        self.drafting
            .written
            .map(|_| Self::draft_news(&self.document))
    }

    fn draft_news(document: &Document) -> Studying {
        let file = document.file.as_deref().map(crate::sanitize::clean);
        file.map_or(Studying::DraftKept, |file| Studying::DraftOfFileKept {
            file,
        })
    }
}
