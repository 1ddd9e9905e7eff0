//! The study board: a tree of variations to step through and to edit, with the coach, live
//! analysis and the explorer beside it.

mod analysis;
mod bindings;
mod commands;
mod drafting;
mod edits;
mod explorer;
mod line;
mod play_on;
mod review;

use std::sync::Arc;

pub use analysis::Analysis;
pub use explorer::Explorer;
pub use line::Line;
pub use review::Coach;

use super::Behaviour;
use crate::app::jobs::Answer;
use crate::app::{Context, DraftOffer};
use crate::engine::{Color, Game, Point};
use crate::record::{self, Fault, NodeId, Overrides, Target, Tree, WriteError};
use crate::session::Saved;
use crate::settings::Lang;
use crate::study::{Collection, Document, Written};
use drafting::Drafting;
use play_on::Tie;

pub struct Study {
    pub document: Document,
    pub line: Line,
    /// The position at the line's node, as far as the way there is legal.
    pub shown: Game,
    pub fault: Option<Fault>,
    /// While there is one, the arrows move it.
    pub cursor: Option<Point>,
    pub numbers: bool,
    pub coach: Option<Coach>,
    pub analysis: Option<Analysis>,
    pub explorer: Explorer,
    drafting: Drafting,
    tie: Option<Tie>,
    /// The colours that the player had, if this is their own game.
    own_colors: Vec<Color>,
    /// Another login is waiting for this game's rematch, so no other game may replace it.
    is_linked: bool,
    /// False where the account may be another player's, and not ours to name files in.
    may_use_files: bool,
}

/// What an overlay, or a screen over the study, has for it.
pub enum ToStudy {
    Comment(String),
    Label(String),
    /// The code or name of one of Renju's openings.
    Opening(String),
    /// A path to explore, or nothing for the player's own games.
    Explore(String),
    DiscardDraft,
    /// Another game of the file.
    TurnTo(usize),
    SetUp(Box<Game>),
}

impl Study {
    pub fn new(document: Document, cx: &mut Context) -> Self {
        let mut study = Self {
            line: Line::through(document.tree(), document.tree().root()),
            shown: Game::new(document.tree().rules()),
            document,
            fault: None,
            cursor: None,
            numbers: false,
            coach: None,
            analysis: None,
            explorer: Explorer::default(),
            drafting: Drafting::new(cx),
            tie: None,
            own_colors: Vec::new(),
            is_linked: false,
            may_use_files: cx.account.is_ours,
        };
        study.begin(cx);
        let is_blank = study.line.moves() == 0 && study.shown.board().stone_count() == 0;
        study.cursor = is_blank.then(|| study.shown.rules().size().centre());
        if study.document.file.is_some() || is_blank {
            study.drafting.look_for(study.document.file.clone(), cx);
        }
        study
    }

    /// One game of a collection, at the first position with so many stones.
    pub(super) fn of_game(sgf: &str, stones: usize, cx: &mut Context) -> Option<Self> {
        let mut study = Self::new(Document::of_sgf(sgf)?, cx);
        let has_fewer = |&node: &NodeId| study.tree().replay(node).0.board().stone_count() < stones;
        study.show(study.line.nodes().partition_point(has_fewer));
        Some(study)
    }

    pub const fn tree(&self) -> &Tree {
        self.document.tree()
    }

    pub fn node(&self) -> NodeId {
        self.line.node()
    }

    pub const fn draft_on_offer(&self) -> Option<&DraftOffer> {
        self.drafting.offer.as_ref()
    }

    pub fn explore(&mut self, games: Arc<Collection>, cx: &mut Context) {
        self.explorer.open(games, cx);
    }

    /// Whether it is saying something that would help in a game.
    pub(in crate::app) const fn is_advising(&self) -> bool {
        self.analysis.is_some() || self.coach.is_some()
    }

    /// Follows every event: keeps the draft, the analysis and the explorer up to date.
    pub(in crate::app) fn settle(&mut self, is_on_show: bool, cx: &mut Context) {
        self.drafting.keep(&self.document, cx);
        // The two share a thread, and the review would otherwise wait for a minute.
        let is_free = is_on_show && !self.is_reviewing();
        let position = self.playable().filter(|_| is_free);
        if let Some(analysis) = &mut self.analysis {
            analysis.follow(position, cx);
        }
        self.explorer.follow(&self.shown);
    }

    pub(in crate::app) fn hear(&mut self, news: ToStudy, cx: &mut Context) {
        match news {
            ToStudy::Comment(text) => self.comment(&text),
            ToStudy::Label(text) => self.label(&text, cx),
            ToStudy::Opening(name) => self.start_from(&name, cx),
            ToStudy::Explore(path) => self
                .explorer
                .read(Some(path).filter(|path| !path.is_empty()), cx),
            ToStudy::DiscardDraft => self.drafting.discard_offer(cx),
            ToStudy::TurnTo(index) => {
                self.document.turn_to(index);
                self.begin(cx);
            }
            ToStudy::SetUp(position) => self.set_up(&position, cx),
        }
    }

    /// A game opens at its end, and a tree at its root.
    fn begin(&mut self, cx: &mut Context) {
        self.drop_review(cx);
        (self.tie, self.cursor) = (None, None);
        self.own_colors = self.saved_own_colors();
        self.line = Line::through(self.tree(), self.tree().root());
        self.show(if self.line.has_forks() {
            0
        } else {
            self.line.legal_end(self.tree())
        });
    }

    /// A saved game says who sat at this keyboard.
    fn saved_own_colors(&self) -> Vec<Color> {
        let saved = self
            .tree()
            .properties(self.tree().root())
            .has(&["GTV"])
            .then(|| record::read(self.tree().to_sgf().as_bytes(), Overrides::default()).ok());
        let saved = saved
            .flatten()
            .and_then(|records| Saved::from_record(records.first()?).ok());
        saved
            .map(|saved| saved.table.own_colors())
            .unwrap_or_default()
    }

    /// Goes to a place on the line.
    fn show(&mut self, index: usize) {
        self.line.go(index);
        (self.shown, self.fault) = self.tree().replay(self.node());
        self.close_preview();
    }

    pub(in crate::app) fn go_to_move(&mut self, number: usize) {
        self.show(
            (0..self.line.last())
                .find(|&index| self.line.number(index) == number)
                .unwrap_or(usize::MAX),
        );
    }

    /// Goes to any node, and on from it by its main continuation.
    fn visit(&mut self, node: NodeId) {
        self.line = Line::through(self.tree(), node);
        self.show(self.line.at());
    }

    fn close_preview(&mut self) {
        self.coach.iter_mut().for_each(Coach::close_line);
        self.analysis
            .iter_mut()
            .for_each(|analysis| analysis.preview = None);
    }

    /// The position on show, unless the board has ended the game or a move was illegal.
    pub fn playable(&self) -> Option<Game> {
        Some(self.shown.on_the_board())
            .filter(|game| game.outcome().is_none() && self.fault.is_none())
    }

    /// Stops its jobs.
    pub(in crate::app) fn rest(&mut self, cx: &mut Context) {
        self.coach.iter_mut().for_each(|coach| coach.stop(cx));
        self.analysis
            .take()
            .into_iter()
            .for_each(|mut analysis| analysis.follow(None, cx));
        self.explorer.stop(cx);
    }
}

impl Behaviour for Study {
    fn take_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        self.take_review(answer, cx);
        self.analysis
            .iter_mut()
            .for_each(|analysis| analysis.take_answer(answer, cx));
        self.explorer.take_answer(answer, cx);
        self.drafting.take_answer(answer, cx);
    }

    fn close(&mut self, cx: &mut Context) {
        self.rest(cx);
        self.drafting.close(&self.document, cx);
    }

    fn place(&mut self, point: Point, cx: &mut Context) {
        let is_on_board = self.shown.rules().size().contains(point);
        self.cursor = self.cursor.map(|old| if is_on_board { point } else { old });
        self.play(Some(point), cx);
    }

    fn write(&self, name: &str, target: Target, _: Lang) -> Option<Result<Written, WriteError>> {
        Some(
            self.document
                .write(target, self.document.file.as_deref() == Some(name)),
        )
    }
}
