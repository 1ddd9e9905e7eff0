//! Keeps a draft of whatever has not been saved, and offers one that was left earlier.

use super::Study;
use crate::app::context::Context;
use crate::app::pending::Pending;
use crate::app::requests::{Answer, Change, DraftId, DraftOffer, FindDraft, RestoreDraft};
use crate::sanitize::clean;
use crate::study::Document;
use crate::text::Studying;

#[derive(Debug)]
pub(super) struct Drafting {
    /// `None` for a guest or a visitor, who could never save a draft to a file.
    id: Option<DraftId>,
    /// The revision that is on disk, if any is.
    written: Option<usize>,
    pub(super) offer: Option<DraftOffer>,
    search: Pending<FindDraft>,
    restoring: Pending<RestoreDraft>,
}

impl Drafting {
    pub(super) fn new(cx: &mut Context) -> Self {
        Self {
            id: (cx.account.is_some() && cx.club.is_none()).then(|| DraftId(cx.random())),
            written: None,
            offer: None,
            search: Pending::default(),
            restoring: Pending::default(),
        }
    }

    pub(super) fn look_for(&mut self, file: Option<String>, cx: &mut Context) {
        if self.id.is_some() {
            self.search.start(FindDraft { file }, cx);
        }
    }

    pub(super) const fn is_busy(&self) -> bool {
        self.search.is_waiting()
    }

    pub(super) fn keep(&mut self, document: &Document, cx: &mut Context) {
        let Some(id) = self.id else { return };
        let wanted = document.has_unsaved_changes().then(|| document.revision());
        if wanted == self.written {
            return;
        }
        // The other draft stays on disk, and is offered another time.
        self.search.cancel(cx);
        self.offer = None;
        self.written = wanted;
        cx.save(match wanted {
            Some(_) => Change::Draft(id, document.draft()),
            None => Change::RemoveDraft(id),
        });
    }

    pub(super) fn restore_offer(&mut self, cx: &mut Context) {
        if let Some(offer) = &self.offer {
            self.restoring.start(RestoreDraft { id: offer.id }, cx);
        }
    }

    pub(super) fn discard_offer(&mut self, cx: &mut Context) {
        if let Some(offer) = self.offer.take() {
            cx.save(Change::RemoveDraft(offer.id));
        }
    }

    pub(super) fn close(&mut self, document: &Document, cx: &mut Context) {
        self.keep(document, cx);
        self.search.cancel(cx);
        if let (Some(id), Some(_)) = (self.id, self.written) {
            cx.save(Change::CloseDraft(id));
            cx.tell(&way_back_to(document));
        }
    }
}

impl Study {
    pub(super) fn take_draft_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        if let Some(offer) = self.drafting.search.finish(answer, cx) {
            self.drafting.offer = offer;
        }
        if let Some(document) = self.drafting.restoring.finish_or_warn(answer, cx)
            && let Some(offer) = self.drafting.offer.take()
        {
            self.restore(&offer, document, cx);
        }
    }

    fn restore(&mut self, offer: &DraftOffer, mut document: Document, cx: &mut Context) {
        document.take_overrides_of(&self.document);
        self.drafting.id = Some(offer.id);
        self.drafting.written = Some(document.revision());
        self.document = document;
        self.begin(cx);
        if let Some(node) = self.document.editor().last_changed() {
            self.visit(node);
        }
        if offer.is_behind_file {
            cx.tell(&Studying::RestoredApart);
        } else if offer.has_older {
            cx.tell(&Studying::RestoredLatest);
        } else {
            cx.tell(&Studying::Restored);
        }
    }

    /// How to get the changes back, if there are any that no file has.
    pub(in crate::app) fn draft_notice(&self) -> Option<Studying> {
        self.drafting
            .written
            .is_some()
            .then(|| way_back_to(&self.document))
    }
}

fn way_back_to(document: &Document) -> Studying {
    match document.file() {
        Some(file) => Studying::DraftOfFileKept { file: clean(file) },
        None => Studying::DraftKept,
    }
}
