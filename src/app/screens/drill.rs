//! A drill: the program plays one side from a repertoire, and the player finds the other's moves.

use super::{Behaviour, Bookmark, Next, Notes};
use crate::app::commands::{Availability, Command, Place};
use crate::app::context::Context;
use crate::app::key_hints::{KeyHint, Keys};
use crate::app::keys::Key;
use crate::app::motion::Motion;
use crate::app::pending::Pending;
use crate::app::requests::{Answer, LoadLearner};
use crate::drill::{Deck, Practice, Repertoire, RightMove, Stage, Update};
use crate::engine::{Action, Color, Game, MoveError, Point};
use crate::study::Document;
use crate::text::{Caption, Drilling, KeyName, Studying, When};

/// A library may have dozens of right moves. The board marks them all, but only so many are named.
const MOST_NAMED: usize = 5;

#[derive(Debug)]
pub struct Drill {
    pub practice: Practice,
    pub cursor: Point,
    scope: Scope,
    /// The schedule is read afresh, since another window may have drilled.
    loading: Pending<LoadLearner>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scope {
    /// What is due, and some new positions, from one position on.
    Branch,
    /// The same in all of a file.
    File,
    /// Only what is due in it.
    Due,
}

impl Drill {
    pub fn of_file(document: &Document, side: Color, cx: &mut Context) -> Option<Self> {
        let deck = Deck::of_document(document, side);
        Self::new(deck, Repertoire::of(document, side), Scope::File, cx)
    }

    pub(super) fn of_branch(deck: Deck, document: &Document, cx: &mut Context) -> Option<Self> {
        let repertoire = Repertoire::of(document, deck.side);
        Self::new(deck, repertoire, Scope::Branch, cx)
    }

    /// A repertoire that cannot be opened, or has been emptied, stops being counted as due.
    pub(in crate::app) fn of_due(
        repertoire: Repertoire,
        opened: Result<Document, String>,
        cx: &mut Context,
    ) -> Option<Self> {
        let drill = match opened {
            Ok(document) => {
                let deck = Deck::of_document(&document, repertoire.side);
                Self::new(deck, Some(repertoire.clone()), Scope::Due, cx)
            }
            Err(cause) => {
                cx.warn(&Drilling::FileLost { cause });
                None
            }
        };
        if drill.is_none() {
            cx.reschedule(Update::Holds(repertoire, Vec::new()));
        }
        drill
    }

    /// If there is nothing to ask, it warns of that.
    fn new(
        deck: Deck,
        repertoire: Option<Repertoire>,
        scope: Scope,
        cx: &mut Context,
    ) -> Option<Self> {
        let side = deck.side;
        let Some(practice) = Practice::new(deck, repertoire, cx.random()) else {
            cx.warn(&Drilling::Empty { color: side });
            return None;
        };
        let mut loading = Pending::default();
        loading.start(LoadLearner {}, cx);
        Some(Self {
            cursor: practice.game().rules().size().centre(),
            practice,
            scope,
            loading,
        })
    }

    /// What the player is to do, in a few words.
    pub fn task(&self, cx: &Context) -> String {
        cx.say(&match self.practice.stage {
            Stage::Asking => Drilling::YourMove,
            Stage::Missed => Drilling::PlayIt,
            Stage::LineOver => Drilling::LineOver,
            Stage::Done => Drilling::Done,
        })
    }

    /// The right moves after a miss, or how the drill has gone.
    pub fn explanation(&self, cx: &Context) -> String {
        match self.practice.stage {
            Stage::Missed => {
                let name = |answer: &RightMove| match &answer.label {
                    Some(label) => format!("{} ({label})", answer.step),
                    None => answer.step.to_string(),
                };
                let mut names: Vec<_> = self.practice.answers().iter().map(name).collect();
                if names.len() > MOST_NAMED {
                    names.truncate(MOST_NAMED);
                    names.push("...".into());
                }
                let moves = names.join(", ");
                cx.say(&match names.len() {
                    1 => Drilling::Answer { moves },
                    _ => Drilling::Answers { moves },
                })
            }
            Stage::Done if !self.is_busy() => {
                let sentences: Vec<_> = self.summary(cx).iter().map(|it| cx.say(it)).collect();
                sentences.join(" ")
            }
            _ => String::new(),
        }
    }

    fn summary(&self, cx: &Context) -> Vec<Drilling> {
        let (practice, outlook) = (&self.practice, self.practice.outlook);
        let mut sentences = vec![match (practice.found, practice.missed) {
            (0, 0) => Drilling::NothingDue,
            (found, missed) => Drilling::Finished { found, missed },
        }];
        match outlook.days_to_wait {
            None | Some(0) => {}
            Some(1) => sentences.push(Drilling::BackTomorrow),
            Some(days) => sentences.push(Drilling::BackIn { days }),
        }
        if practice.repertoire.is_none() {
            sentences.push(Drilling::SaveToBeReminded);
        }
        let how = match cx.is_plain() {
            true => cx.how_to_run(Command::NextLine),
            false => cx.say(&KeyName::Enter),
        };
        sentences.push(match (cx.learner.due_drills(), outlook.new) {
            (0, 0) => Drilling::Again { how },
            (0, count) => Drilling::MoreNew { count, how },
            (count, _) => Drilling::DueElsewhere {
                count,
                how: cx.how_to_run(Command::DueDrills),
            },
        });
        sentences
    }

    /// The comments on the right moves after a miss, and else that on the player's last move.
    pub fn comment(&self) -> String {
        if self.practice.stage != Stage::Missed {
            return self.practice.comment.clone();
        }
        let answers = self.practice.answers();
        let commented = answers.iter().filter(|it| !it.comment.is_empty());
        let lines: Vec<_> = match answers.len() {
            1 => commented.map(|it| it.comment.clone()).collect(),
            _ => (commented.map(|it| format!("{}: {}", it.step, it.comment))).collect(),
        };
        lines.join("\n")
    }

    const fn takes_move(&self) -> bool {
        matches!(self.practice.stage, Stage::Asking | Stage::Missed)
    }

    fn play(&mut self, point: Option<Point>, cx: &mut Context) {
        // A slip onto a stone is no answer.
        if let Some(point) = point
            && let Err(error @ MoveError::Occupied(_)) =
                self.practice.game().check(Action::Place(point))
        {
            return cx.warn(&error);
        }
        let was_missed = self.practice.stage == Stage::Missed;
        let update = (self.practice).play(point, &cx.learner.schedule, cx.learner.today);
        self.reschedule(update, cx);
        if self.practice.stage == Stage::Missed {
            if was_missed {
                cx.warn(&Drilling::NotThatEither);
            }
        } else if cx.is_plain() {
            let comment = if was_missed {
                ""
            } else {
                &self.practice.comment
            };
            let said = format!("{}\n{comment}", cx.say(&Drilling::Right));
            cx.tell(&said.trim().to_owned());
            // There is no board to linger over.
            if self.practice.stage == Stage::LineOver {
                self.practice.next_line();
            }
        }
    }

    fn reschedule(&mut self, update: Option<Update>, cx: &mut Context) {
        if let Some(update) = update {
            cx.reschedule(update);
        }
        if self.practice.stage == Stage::Done {
            (self.practice).look_ahead(&cx.learner.schedule, cx.learner.today);
        }
    }

    fn go_on(&mut self, cx: &Context) {
        match self.practice.stage {
            Stage::Done => (self.practice).start_more(&cx.learner.schedule, cx.learner.today),
            _ => self.practice.next_line(),
        }
        self.centre_cursor();
    }

    fn centre_cursor(&mut self) {
        let game = self.practice.game();
        let last_stone = game.moves().rev().find_map(|step| step.point);
        self.cursor = last_stone.unwrap_or(game.rules().size().centre());
    }
}

impl Behaviour for Drill {
    fn place(&self) -> Option<Place> {
        Some(Place::Drill)
    }

    fn availability(&self, command: Command, _: &Context) -> Availability {
        let available = Availability::Available;
        match command {
            Command::Solution => available.only(When::Asked, self.practice.stage == Stage::Asking),
            Command::Pass => available.only(When::Asked, self.takes_move()),
            Command::NextLine => available.only(When::LineOver, !self.takes_move()),
            _ => available,
        }
    }

    fn run(&mut self, command: Command, _: &str, cx: &mut Context) -> Next {
        match command {
            Command::Solution => {
                let update = (self.practice).give_up(&cx.learner.schedule, cx.learner.today);
                self.reschedule(update, cx);
            }
            Command::Pass => self.play(None, cx),
            Command::NextLine => self.go_on(cx),
            Command::Notes => match self.comment() {
                comment if comment.is_empty() => cx.tell(&Studying::NoNotes),
                comment if cx.is_plain() => cx.tell(&comment),
                comment => return Next::Open(Notes::new(comment, Vec::new(), Vec::new()).into()),
            },
            _ => {}
        }
        Next::Stay
    }

    fn navigate(&mut self, motion: Motion, _: &mut Context) -> Next {
        self.cursor = motion.on_board(self.cursor, self.practice.game().rules().size());
        Next::Stay
    }

    fn move_cursor(&mut self, point: Point, _: &mut Context) {
        self.cursor = point;
    }

    fn enter(&mut self, cx: &mut Context) -> Next {
        if self.takes_move() {
            self.play(Some(self.cursor), cx);
        } else if cx.is_plain() {
            // There it is a typed point, which answers nothing now.
            cx.tell(&self.explanation(cx));
        } else {
            self.go_on(cx);
        }
        Next::Stay
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Cursor(self.cursor))
    }

    fn return_to(&mut self, bookmark: Bookmark) {
        if let Bookmark::Cursor(point) = bookmark {
            self.cursor = point;
        }
    }

    fn shown_game(&self) -> Option<&Game> {
        Some(self.practice.game())
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        if !self.takes_move() {
            return vec![KeyHint::key(Key::Enter, Caption::GoOn)];
        }
        vec![
            KeyHint::Keys(Keys::Arrows, Caption::Move),
            KeyHint::key(Key::Enter, Caption::Place),
        ]
    }

    fn take_answer(&mut self, answer: &mut Answer, cx: &mut Context) -> Next {
        if let Some(learner) = self.loading.finish(answer, cx) {
            cx.learner.update(learner);
            if self.scope != Scope::Branch
                && let Some(repertoire) = &self.practice.repertoire
            {
                cx.reschedule(self.practice.deck.as_contents_of(repertoire.clone()));
            }
            let takes_new = self.scope != Scope::Due;
            (self.practice).start(&cx.learner.schedule, cx.learner.today, takes_new);
            self.reschedule(None, cx);
            self.centre_cursor();
        }
        Next::Stay
    }

    fn is_busy(&self) -> bool {
        self.loading.is_waiting()
    }

    fn close(&mut self, cx: &mut Context) {
        self.loading.cancel(cx);
    }
}
