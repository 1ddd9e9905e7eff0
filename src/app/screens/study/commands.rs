//! The study board's commands: when each can be used, and what it does.

use super::analysis::MOST_LINES;
use super::{Analysis, Study, bindings};
use crate::app::cursor::Motion;
use crate::app::keys::{Binding, Controls, Use, Way};
use crate::app::overlays::{Confirm, Notes, Prompt, Wanted};
use crate::app::screens::{Behaviour, Games, SetUp};
use crate::app::{Context, Effect, Next, files};
use crate::coach::{Care, Label, Question};
use crate::engine::Rule;
use crate::text::{Studying, When};

const JUMP: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Browse(Motion),
    /// A step that has its keys whether or not there is a cursor.
    Step(Way),
    Sibling(Way),
    Fork(Way),
    Mistake(Way),
    Cursor(Motion),
    ShowCursor,
    Place,
    Goto,
    Pass,
    Edit(Edit),
    Restore,
    Discard,
    Analyse,
    Ask(Question),
    MoreLines,
    Preview(usize),
    AddPreview,
    Explore,
    OpenCollection,
    Continue(usize),
    FoundGames,
    ShowLine,
    TryAgain,
    Review(Care),
    WriteReview,
    StopReview,
    PlayOn,
    PlayComputer,
    OtherGames,
    Notes,
    Numbers,
    SaveAs,
    Copy,
    /// Puts away a line that is on show, or else the cursor.
    PutAway,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    Comment,
    Label,
    Promote,
    Delete,
    SetUp,
    Opening,
    Undo,
    Redo,
}

impl Controls for Study {
    type Command = Command;

    fn bindings() -> Vec<Binding<Command>> {
        bindings::all()
    }

    fn usage(&self, command: Command) -> Use {
        let (has_cursor, is_playable) = (self.cursor.is_some(), self.playable().is_some());
        let has_preview = self
            .analysis
            .as_ref()
            .is_some_and(|analysis| analysis.preview.is_some());
        let (is_analysing, explored) = (self.analysis.is_some(), self.explorer.explored());
        let is_marked = self
            .verdict()
            .and_then(|verdict| verdict.label)
            .is_some_and(Label::is_error);
        let is_quiet = !is_analysing && self.coach.is_none();
        let featured_if = Use::featured_if;
        match command {
            Command::TryAgain | Command::PlayOn | Command::PlayComputer if self.is_linked => {
                Use::Never
            }
            Command::Cursor(motion) => {
                featured_if(matches!(motion, Motion::Step(_))).only_if(has_cursor)
            }
            Command::Place => featured_if(!has_preview).only_if(has_cursor),
            Command::ShowCursor => featured_if(is_quiet).only_if(!has_cursor),
            Command::Browse(Motion::Step(_)) => Use::Featured.only_if(!has_cursor),
            Command::Browse(Motion::Jump(_)) => Use::Allowed.only_if(!has_cursor),
            Command::Step(_) => featured_if(has_cursor && self.line.last() > 0),
            Command::Mistake(_) => Use::Featured
                .when(When::Reviewed, self.has_errors())
                .only_if(!has_cursor && self.coach.is_some()),
            Command::Sibling(way) if Way::UPRIGHT.contains(&way) => {
                featured_if(self.line.has_forks()).only_if(!has_cursor && !self.has_errors())
            }
            Command::Edit(edit) => self.edit_usage(edit),
            Command::Pass => Use::Allowed.only_if(self.shown.rules().rule() == Rule::Renju),
            Command::Restore | Command::Discard => {
                Use::Featured.only_if(self.draft_on_offer().is_some())
            }
            Command::Analyse => featured_if(self.coach.is_none() || is_analysing),
            Command::Ask(_) => featured_if(is_analysing).when(When::Unfinished, is_playable),
            Command::MoreLines => Use::Featured.when(When::Analysing, is_analysing),
            Command::Preview(_) => Use::Featured.when(When::Analysing, is_analysing),
            Command::AddPreview => Use::Featured.only_if(has_preview),
            Command::Explore | Command::OpenCollection | Command::SaveAs if !self.may_use_files => {
                Use::Never
            }
            Command::Continue(_) => Use::Featured.only_if(explored.is_some() && !is_analysing),
            Command::FoundGames => Use::Featured
                .when(
                    When::Found,
                    explored.is_some_and(|found| !found.games.is_empty()),
                )
                .only_if(self.may_use_files),
            Command::Review(Care::Deep) => {
                Use::Allowed.when(When::AfterMove, self.line.moves() > 0)
            }
            Command::WriteReview => Use::Allowed.when(
                When::ReviewDone,
                self.coach
                    .as_ref()
                    .is_some_and(|coach| coach.review.is_done()),
            ),
            Command::Review(Care::Usual) => featured_if(!is_analysing && !self.line.has_forks())
                .when(
                    When::Unreviewed,
                    !self.is_reviewed() && self.line.moves() > 0,
                ),
            Command::StopReview => featured_if(self.is_reviewing()).only_if(self.coach.is_some()),
            Command::ShowLine => Use::Featured
                .when(When::OnMistake, self.error_line().is_some())
                .only_if(self.coach.is_some()),
            Command::TryAgain => Use::Featured
                .when(When::OnMistake, is_marked)
                .only_if(self.coach.is_some()),
            Command::PlayOn => featured_if(is_quiet).when(When::Unfinished, is_playable),
            Command::PlayComputer => Use::Allowed.when(When::Unfinished, is_playable),
            Command::OtherGames => Use::Featured.only_if(self.document.games().games().len() > 1),
            Command::SaveAs => featured_if(self.document.has_unsaved_changes()),
            Command::PutAway => {
                Use::Featured.only_if(has_cursor || has_preview || self.line_on_show().is_some())
            }
            Command::Explore => featured_if(is_quiet),
            Command::Browse(Motion::Edge(_))
            | Command::Sibling(_)
            | Command::Fork(_)
            | Command::Goto => Use::Allowed,
            Command::OpenCollection | Command::Notes | Command::Numbers | Command::Copy => {
                Use::Allowed
            }
        }
    }

    fn keeps_message(command: Command) -> bool {
        matches!(command, Command::Cursor(_))
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Next {
        let (size, node) = (self.shown.rules().size(), self.node());
        match command {
            Command::Browse(motion) => self.browse(motion),
            Command::Step(way) => self.browse(Motion::Step(way)),
            Command::Sibling(way) => self.switch(way, cx),
            Command::Fork(way) => match self.line.fork(way.is_forward()) {
                Some(fork) => self.show(fork),
                None => cx.warn(&Studying::NoFork),
            },
            Command::Mistake(way) => self.go_to_error(way, cx),
            Command::Cursor(motion) => {
                self.cursor = self.cursor.map(|point| motion.on_board(point, size))
            }
            Command::ShowCursor => {
                self.cursor = self
                    .shown
                    .moves()
                    .rev()
                    .find_map(|step| step.point)
                    .or(Some(size.centre()))
            }
            Command::Place => self
                .cursor
                .into_iter()
                .for_each(|point| self.place(point, cx)),
            Command::Goto => return Prompt::ask(Wanted::Point),
            Command::Pass => self.play(None, cx),
            Command::Edit(edit) => return self.edit(edit, cx),
            Command::Restore => self
                .draft_on_offer()
                .into_iter()
                .for_each(|offer| cx.run(Effect::RestoreDraft(offer.id))),
            Command::Discard => return Confirm::discard_draft(cx),
            Command::Analyse => match self.analysis.take() {
                Some(mut analysis) => analysis.follow(None, cx),
                None => self.analysis = Some(Analysis::default()),
            },
            Command::Ask(question) => self.analysis.get_or_insert_default().ask(question),
            Command::MoreLines => self
                .analysis
                .iter_mut()
                .for_each(|analysis| analysis.lines = analysis.lines % MOST_LINES + 1),
            Command::Preview(index) => self.analysis.iter_mut().for_each(|analysis| {
                analysis.preview = analysis.findings.lines.get(index).cloned()
            }),
            Command::AddPreview => self.add_preview(cx),
            Command::Explore => self.explorer.toggle(self.document.games(), cx),
            Command::OpenCollection => return Prompt::ask(Wanted::Collection),
            Command::Continue(index) => {
                let next = self
                    .explorer
                    .explored()
                    .and_then(|found| Some(found.next.get(index)?.0));
                next.into_iter().for_each(|step| self.play(step.point, cx));
            }
            Command::FoundGames => return self.found_games(),
            Command::ShowLine => self.step_line(Way::Right),
            Command::TryAgain => {
                self.show(self.line.at().saturating_sub(1));
                return self.play_on(true, cx);
            }
            Command::Review(care) => self.start_review(care, cx),
            Command::WriteReview => self.write_review(cx),
            Command::StopReview if self.is_reviewing() => {
                self.coach.iter_mut().for_each(|coach| coach.stop(cx))
            }
            Command::StopReview => self.drop_review(cx),
            Command::PlayOn => return self.play_on(false, cx),
            Command::PlayComputer => return self.play_on(true, cx),
            Command::OtherGames => return Next::Screen(Games::of_file(&self.document).into()),
            Command::Notes => return Notes::of(&self.document, node),
            Command::Numbers => self.numbers ^= true,
            Command::SaveAs => {
                return Prompt::ask(Wanted::FileName {
                    own: self.document.own_file().is_some(),
                });
            }
            Command::Copy => files::copy(&self.shown, cx),
            Command::PutAway => self.put_away(),
        }
        let has_browsed = node != self.node() || self.line_on_show().is_some();
        self.coach
            .iter_mut()
            .for_each(|coach| coach.has_browsed |= has_browsed);
        Next::Stay
    }
}

impl Study {
    fn edit_usage(&self, edit: Edit) -> Use {
        match edit {
            Edit::Label => Use::Allowed.when(When::OnMove, self.place_for_label().is_some()),
            Edit::Promote => Use::Allowed.when(When::OnVariation, !self.is_on_main_line()),
            Edit::Delete => Use::Allowed.when(When::OnMove, self.line.at() > 0),
            Edit::SetUp => Use::Allowed.when(When::Legal, self.fault.is_none()),
            Edit::Undo => Use::featured_if(self.document.editor().can_undo()),
            Edit::Comment | Edit::Opening | Edit::Redo => Use::Allowed,
        }
    }

    fn edit(&mut self, edit: Edit, cx: &mut Context) -> Next {
        // The review must not move away from a node while its comment is being typed.
        self.coach
            .iter_mut()
            .for_each(|coach| coach.has_browsed = true);
        match edit {
            Edit::Comment => return self.ask_for_comment(),
            Edit::Label => return self.ask_for_label(),
            Edit::SetUp => return Next::Screen(SetUp::new(&self.shown, self.cursor).into()),
            Edit::Opening => return Prompt::ask(Wanted::Opening),
            Edit::Promote => self.promote(cx),
            Edit::Delete => self.delete(cx),
            Edit::Undo => self.travel(false, cx),
            Edit::Redo => self.travel(true, cx),
        }
        Next::Stay
    }

    fn browse(&mut self, motion: Motion) {
        match motion {
            Motion::Step(way) if self.line_on_show().is_some() => self.step_line(way),
            _ => self.show(motion.along(self.line.at(), JUMP, self.line.last())),
        }
    }

    /// Goes to the next alternative to the last move, round the ends.
    fn switch(&mut self, way: Way, cx: &mut Context) {
        let (tree, node) = (self.tree(), self.node());
        let siblings: Vec<_> = tree
            .parent(node)
            .into_iter()
            .flat_map(|parent| tree.children(parent))
            .collect();
        match siblings
            .iter()
            .position(|&each| each == node)
            .filter(|_| siblings.len() > 1)
        {
            Some(place) => self.visit(
                siblings[(place
                    + if way.is_forward() {
                        1
                    } else {
                        siblings.len() - 1
                    })
                    % siblings.len()],
            ),
            None => cx.warn(&Studying::NoSibling),
        }
    }

    fn found_games(&self) -> Next {
        let found = self.explorer.games.clone().zip(self.explorer.explored());
        found.map_or(Next::Stay, |(games, found)| {
            Next::Screen(
                Games::found(games, found.games.clone(), self.shown.board().stone_count()).into(),
            )
        })
    }

    fn put_away(&mut self) {
        let has_preview = self
            .analysis
            .as_ref()
            .is_some_and(|analysis| analysis.preview.is_some());
        if !has_preview && self.line_on_show().is_none() {
            self.cursor = None;
        }
        self.close_preview();
    }
}
