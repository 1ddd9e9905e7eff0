//! The replay screen: a record a move at a time, with the coach's review if it is asked for.

use super::keys::{Use, Way};
use super::{Answer, Command, Context, Next, Pending, Question, Screen, Setup, Side, Table};
use crate::coach::{ForcedLine, Label, Review, ReviewedMove};
use crate::engine::{Action, Game, Move, Seat};
use crate::record::Record;
use crate::text::Coaching;

const JUMP: usize = 10;

/// The games of a file, or of pasted text.
#[derive(Debug, Default)]
pub struct Opened {
    /// The file's name, already cleaned.
    pub file: Option<String>,
    pub records: Vec<Record>,
}

impl Opened {
    pub(super) fn replay(&self, index: usize) -> Option<Screen> {
        let mut replay = Replay::new(self.records.get(index)?.clone());
        replay.file.clone_from(&self.file);
        replay.place = (self.records.len() > 1).then_some((index + 1, self.records.len()));
        Some(Screen::Replay(Box::new(replay)))
    }
}

pub struct Replay {
    pub record: Record,
    pub file: Option<String>,
    /// Which game of how many, in a file that has several.
    pub place: Option<(usize, usize)>,
    /// How many moves have been played.
    pub at: usize,
    /// The position on the board.
    pub shown: Game,
    pub numbers: bool,
    pub review: Option<Review>,
    /// How many moves of a forced win are laid over `shown`.
    win_steps: usize,
    /// Once the player browses, a review that finishes no longer takes them to the losing move.
    has_browsed: bool,
    pub(super) question: Pending,
}

impl Replay {
    fn new(record: Record) -> Self {
        Self {
            at: record.game.moves().count(),
            shown: record.game.clone(),
            record,
            file: None,
            place: None,
            numbers: false,
            review: None,
            win_steps: 0,
            has_browsed: false,
            question: Pending::default(),
        }
    }

    pub(super) fn review_of(table: &Table, cx: &mut Context) -> Self {
        let mut replay = Self::new(table.record(cx.prefs.lang));
        replay.start_review(cx);
        replay
    }

    /// Without a saved game's private properties, which may hold a host's codes.
    pub(super) fn public_record(&self) -> Record {
        let mut record = self.record.clone();
        record.extras.clear();
        record
    }

    pub fn length(&self) -> usize {
        self.record.game.moves().count()
    }

    pub const fn is_reviewing(&self) -> bool {
        self.question.is_live()
    }

    /// What the coach says of the last move played.
    pub fn verdict(&self) -> Option<&ReviewedMove> {
        self.review.as_ref()?.moves.get(self.at.checked_sub(1)?)
    }

    fn forced_win(&self) -> Option<&ForcedLine> {
        self.verdict()?.line.as_ref()
    }

    /// The forced win that is being stepped through, and how much of it is on the board.
    pub fn win_on_show(&self) -> Option<(&[Move], usize)> {
        self.forced_win()
            .filter(|_| self.win_steps > 0)
            .map(|line| (line.moves.as_slice(), self.win_steps))
    }

    /// The numbers of the moves that the coach has marked.
    fn errors(&self) -> impl DoubleEndedIterator<Item = usize> {
        let moves = self
            .review
            .iter()
            .flat_map(|review| review.moves.iter().enumerate());
        moves
            .filter(|(_, entry)| entry.label.is_some_and(Label::is_error))
            .map(|(index, _)| index + 1)
    }

    pub(super) fn usage(&self, command: Command) -> Use {
        let is_reviewed = self.review.as_ref().is_some_and(Review::is_done);
        match command {
            Command::Step(_) => Use::Featured,
            Command::Mistake(_) => Use::Featured.when(self.errors().next().is_some()),
            Command::Jump(_) | Command::Edge(_) | Command::Numbers => {
                Use::featured_if(self.review.is_none())
            }
            Command::Review => {
                Use::Featured.when(!is_reviewed && !self.is_reviewing() && self.length() > 0)
            }
            Command::StopReview => Use::Featured.when(self.is_reviewing()),
            Command::ShowWin => Use::Featured.when(self.forced_win().is_some()),
            Command::TryAgain => Use::Featured.when(self.errors().any(|number| number == self.at)),
            Command::Continue => {
                Use::featured_if(self.review.is_none()).when(self.playable().is_some())
            }
            Command::PlayComputer => Use::Allowed.when(self.playable().is_some()),
            Command::Games => Use::Featured.only_if(self.place.is_some()),
            _ => Use::Allowed,
        }
    }

    pub(super) fn command(&mut self, command: Command, setup: &Setup, cx: &mut Context) -> Next {
        match command {
            Command::ShowWin => self.step_win(Way::Right),
            Command::Step(way) if self.win_steps > 0 => self.step_win(way),
            Command::Step(way) => self.browse(way, 1),
            Command::Jump(way) => self.browse(way, JUMP),
            Command::Edge(way) => self.browse(way, usize::MAX),
            Command::Mistake(way) => self.go_to_error(way, cx),
            Command::Numbers => self.numbers = !self.numbers,
            Command::Review => self.start_review(cx),
            Command::StopReview => self.question.cancel(cx),
            Command::TryAgain => {
                return play_on(
                    self.verdict()
                        .map(|entry| self.record.game.rewound(entry.actions_before)),
                    true,
                    setup,
                );
            }
            Command::Continue => return play_on(self.playable(), false, setup),
            Command::PlayComputer => return play_on(self.playable(), true, setup),
            Command::Games => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    pub(super) fn close_win(&mut self) {
        self.show(self.at);
    }

    fn browse(&mut self, way: Way, distance: usize) {
        self.has_browsed = true;
        self.show(if way == Way::Left {
            self.at.saturating_sub(distance)
        } else {
            self.at.saturating_add(distance)
        });
    }

    /// Past the last error it comes round to the first.
    fn go_to_error(&mut self, way: Way, cx: &mut Context) {
        let mut errors: Vec<_> = self.errors().collect();
        if way == Way::Left {
            errors.reverse();
        }
        let is_ahead = |&&number: &&usize| {
            if way == Way::Left {
                number < self.at
            } else {
                number > self.at
            }
        };
        match errors.iter().find(is_ahead).or(errors.first()) {
            Some(&number) if number != self.at || self.win_steps > 0 => self.show(number),
            _ => cx.tell(&Coaching::NoOtherMistake),
        }
        self.has_browsed = true;
    }

    fn show(&mut self, moves: usize) {
        let game = &self.record.game;
        let is_move =
            |(_, action): &(usize, Action)| matches!(action, Action::Place(_) | Action::Pass);
        let next_move = game.actions().enumerate().filter(is_move).nth(moves);
        self.shown = game.rewound(next_move.map_or(usize::MAX, |(index, _)| index));
        (self.at, self.win_steps) = (moves.min(self.length()), 0);
    }

    /// A step off either end of the line returns to the game.
    fn step_win(&mut self, way: Way) {
        let Some(line) = self.forced_win() else {
            return;
        };
        let steps = if way == Way::Left {
            self.win_steps - 1
        } else {
            self.win_steps + 1
        };
        if (1..=line.moves.len()).contains(&steps) {
            self.shown = self.record.game.rewound(line.actions_before);
            (self.win_steps, self.has_browsed) = (steps, true);
        } else {
            self.show(self.at);
        }
    }

    /// The position on show, unless the board has ended the game.
    fn playable(&self) -> Option<Game> {
        Some(self.shown.on_the_board()).filter(|game| game.outcome().is_none())
    }

    fn start_review(&mut self, cx: &mut Context) {
        self.show(self.at);
        (self.review, self.has_browsed) = (Some(Review::default()), false);
        self.question
            .ask(Question::Review(Box::new(self.record.as_recorded())), cx);
    }

    pub(super) fn take_answer(&mut self, answer: Answer, cx: &mut Context) {
        let Answer::Review(review) = answer else {
            return;
        };
        let (is_done, decisive) = (review.is_done(), review.decisive);
        let old_line = self.forced_win().cloned();
        self.review = Some(review);
        if self.forced_win() != old_line.as_ref() {
            self.close_win();
        }
        if is_done {
            self.question.cancel(cx);
            self.show_unless_browsing(decisive);
        }
    }

    fn show_unless_browsing(&mut self, moves: Option<usize>) {
        if let Some(moves) = moves.filter(|_| !self.has_browsed) {
            self.show(moves);
        }
    }
}

/// A new game from a position, in which the keyboard has the side to move.
fn play_on(game: Option<Game>, against_computer: bool, setup: &Setup) -> Next {
    let Some(game) = game else { return Next::Stay };
    let side = if game.seat_to_act() == Some(Seat::First) {
        Side::White
    } else {
        Side::Black
    };
    let setup = Setup {
        rules: game.rules(),
        clock: None,
        computer: against_computer.then_some(side),
        brain: None,
        ..setup.clone()
    };
    Next::Play(Box::new(game), setup)
}
