//! The replay screen: a record a move at a time, with the coach's review if it is asked for.

use super::Behaviour;
use crate::app::cursor::{self, Motion};
use crate::app::jobs::{Answer, Pending, ReviewGame};
use crate::app::keys::{self, Binding, Controls, Key, Use, Way, letter};
use crate::app::overlays::{Prompt, Wanted};
use crate::app::{Context, Next, Opened, files};
use crate::coach::{ForcedLine, Label, Review, ReviewedMove};
use crate::engine::{Action, Game, Move};
use crate::record::Record;
use crate::session::Session;
use crate::settings::{Lang, Setup, Side};
use crate::text::{Caption, Coaching, When, names};

const JUMP: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Browse(Motion),
    /// To the next mistake, up or down the list.
    Mistake(Way),
    ShowWin,
    CloseWin,
    TryAgain,
    Review,
    StopReview,
    PlayOn,
    PlayComputer,
    OtherGames,
    Numbers,
    SaveAs,
    Copy,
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
    reviewing: Pending<ReviewGame>,
    /// Another login is waiting for this game's rematch, so no other game may replace it.
    is_linked: bool,
    /// The account may be the other player's, and not ours to name files in.
    is_guest: bool,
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
            reviewing: Pending::NONE,
            is_linked: false,
            is_guest: false,
        }
    }

    /// One game of a file.
    pub fn of(opened: &Opened, index: usize) -> Option<Self> {
        let count = opened.records.len();
        Some(Self {
            file: opened.file.clone(),
            place: (count > 1).then_some((index + 1, count)),
            ..Self::new(opened.records.get(index)?.clone())
        })
    }

    pub(super) fn review_of(session: &Session, cx: &mut Context) -> Self {
        let table = session.table();
        let mut replay = Self::new(table.record(names(&table.players, cx.lang())));
        replay.is_linked = !session.link().is_local();
        replay.is_guest = session.link().guest().is_some();
        replay.start_review(cx);
        replay
    }

    pub fn length(&self) -> usize {
        self.record.game.moves().count()
    }

    pub const fn is_reviewing(&self) -> bool {
        self.reviewing.is_live()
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

    /// Past the last error it comes round to the first.
    fn go_to_error(&mut self, way: Way, cx: &mut Context) {
        let mut errors: Vec<_> = self.errors().collect();
        if !way.is_forward() {
            errors.reverse();
        }
        let is_ahead =
            |&&number: &&usize| number != self.at && (number > self.at) == way.is_forward();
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
        let steps = Motion::Step(way).along(self.win_steps, 1, usize::MAX);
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
        let game = self.record.as_recorded();
        self.reviewing.start(ReviewGame { game }, cx);
    }
}

impl Controls for Replay {
    type Command = Command;

    fn bindings() -> Vec<Binding<Command>> {
        let step = |way| Command::Browse(Motion::Step(way));
        let [ten, ends] = cursor::list_keys(
            "H L, PgUp PgDn",
            Caption::Ten,
            Way::SIDEWAYS,
            Command::Browse,
        );
        vec![
            letter("f", Caption::ShowWin, Command::ShowWin),
            letter("a", Caption::TryAgain, Command::TryAgain),
            cursor::steps("{sideways}, h l", Caption::Step, &Way::SIDEWAYS, step)
                .or(Key::Char(' ')),
            cursor::steps(
                "{upright}, k j",
                Caption::Mistakes,
                &Way::UPRIGHT,
                Command::Mistake,
            ),
            ten,
            ends,
            letter("v", Caption::Review, Command::Review),
            letter("x", Caption::StopReview, Command::StopReview),
            letter("p", Caption::PlayOn, Command::PlayOn),
            letter("c", Caption::PlayComputer, Command::PlayComputer),
            letter("o", Caption::OtherGames, Command::OtherGames),
            letter("#", Caption::Numbers, Command::Numbers),
            letter("s", Caption::SaveAs, Command::SaveAs),
            letter("y", Caption::Copy, Command::Copy),
            keys::back(Command::CloseWin),
        ]
    }

    fn usage(&self, command: Command) -> Use {
        let is_reviewed = self.is_reviewing() || self.review.as_ref().is_some_and(Review::is_done);
        let until_review = Use::featured_if(self.review.is_none());
        match command {
            Command::TryAgain | Command::PlayOn | Command::PlayComputer if self.is_linked => {
                Use::Never
            }
            Command::Browse(Motion::Step(_)) => Use::Featured,
            Command::Browse(_) | Command::Numbers => until_review,
            Command::Mistake(_) => {
                Use::Featured.when(When::Reviewed, self.errors().next().is_some())
            }
            Command::Review => {
                Use::Featured.when(When::Unreviewed, !is_reviewed && self.length() > 0)
            }
            Command::StopReview => Use::Featured.when(When::Reviewing, self.is_reviewing()),
            Command::ShowWin => Use::Featured.when(When::OnMistake, self.forced_win().is_some()),
            Command::CloseWin => Use::Featured.only_if(self.win_on_show().is_some()),
            Command::TryAgain => Use::Featured.when(
                When::OnMistake,
                self.errors().any(|number| number == self.at),
            ),
            Command::PlayOn => until_review.when(When::Unfinished, self.playable().is_some()),
            Command::PlayComputer => Use::Allowed.when(When::Unfinished, self.playable().is_some()),
            Command::OtherGames => Use::Featured.only_if(self.place.is_some()),
            Command::SaveAs => Use::Allowed.only_if(!self.is_guest),
            Command::Copy => Use::Allowed,
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Next {
        match command {
            Command::ShowWin => self.step_win(Way::Right),
            Command::CloseWin => self.show(self.at),
            Command::Browse(Motion::Step(way)) if self.win_steps > 0 => self.step_win(way),
            Command::Browse(motion) => {
                self.has_browsed = true;
                self.show(motion.along(self.at, JUMP, self.length()));
            }
            Command::Mistake(way) => self.go_to_error(way, cx),
            Command::Numbers => self.numbers = !self.numbers,
            Command::Review => self.start_review(cx),
            Command::StopReview => self.close(cx),
            Command::TryAgain => {
                let before = |entry: &ReviewedMove| self.record.game.rewound(entry.actions_before);
                return play_on(self.verdict().map(before), true, cx);
            }
            Command::PlayOn => return play_on(self.playable(), false, cx),
            Command::PlayComputer => return play_on(self.playable(), true, cx),
            Command::OtherGames => return Next::Back,
            Command::SaveAs => return Prompt::ask(Wanted::FileName),
            Command::Copy => files::copy(&self.record.game, cx),
        }
        Next::Stay
    }
}

impl Behaviour for Replay {
    fn take_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        let Some(review) = self.reviewing.receive(answer) else {
            return;
        };
        let (is_done, decisive) = (review.is_done(), review.decisive);
        let old_line = self.forced_win().cloned();
        self.review = Some(review);
        if self.forced_win() != old_line.as_ref() {
            self.show(self.at);
        }
        if is_done {
            self.close(cx);
        }
        if let Some(moves) = decisive.filter(|_| is_done && !self.has_browsed) {
            self.show(moves);
        }
    }

    fn close(&mut self, cx: &mut Context) {
        self.reviewing.cancel(cx);
    }

    /// Without a saved game's private properties, which may hold a host's codes.
    fn record(&self, _: Lang) -> Option<Record> {
        let mut record = self.record.clone();
        record.extras.clear();
        Some(record)
    }
}

/// A new game from a position, in which the keyboard has the side to move.
fn play_on(game: Option<Game>, against_computer: bool, cx: &Context) -> Next {
    let Some(game) = game else { return Next::Stay };
    let side = game.seat_to_act().map(Side::against);
    let setup = Setup {
        clock: None,
        computer: side.filter(|_| against_computer),
        brain: None,
        ..cx.settings.setup.clone()
    };
    Next::Play(Box::new(game), setup)
}
