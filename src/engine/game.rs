//! A game: rules, a starting position and a log of actions.

use super::opening::{Stage, Turn};
use super::{
    Action, Board, Choice, Color, Foul, Move, MoveError, Outcome, Phase, Point, Reason, Rule,
    Rules, Seat,
};

/// A game in progress or finished. [`apply`](Self::apply) is its one step forward, and
/// [`undo`](Self::undo) its one step back.
///
/// ```
/// use gomoku::engine::{Action, Color, Game, Rules};
///
/// let mut game = Game::new(Rules::default());
/// let centre = Action::Place("h8".parse()?);
/// game.apply(centre)?;
/// assert_eq!(game.color_to_move(), Some(Color::White));
/// assert!(game.apply(centre).is_err());
/// assert_eq!(game.undo(), Some(centre));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    board: Board,
    phase: Phase,
    /// Who has Black.
    black: Seat,
    /// `None` in ordinary play.
    stage: Option<Stage>,
    log: Vec<Step>,
}

/// An action, with the state that it replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    action: Action,
    phase: Phase,
    black: Seat,
    stage: Option<Stage>,
}

/// Why a position cannot start a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// No game can reach such a position, and nothing says who was first.
    #[error("both Black and White have a winning row")]
    BothWin,
}

impl Game {
    /// A game on an empty board.
    pub const fn new(rules: Rules) -> Self {
        let phase = Phase::Place {
            seat: Seat::First,
            color: Color::Black,
        };
        Self {
            rules,
            board: Board::new(rules.size()),
            phase,
            black: Seat::First,
            stage: Stage::first(rules.opening()),
            log: Vec::new(),
        }
    }

    /// A game that starts from stones with no move order, and so has no opening.
    /// The whole-board scan says whether it is already over.
    pub fn from_position(board: Board, rule: Rule, to_move: Color) -> Result<Self, SetupError> {
        let row_of = |color| board.scan(rule).find(|line| line.color() == color);
        let mut game = Self::new(Rules::without_opening(board.size(), rule));
        game.phase = match (row_of(Color::Black), row_of(Color::White)) {
            (Some(_), Some(_)) => return Err(SetupError::BothWin),
            (Some(line), None) | (None, Some(line)) => Phase::won_by(line),
            _ if rule == Rule::Renju && board.black_overline().is_some() => {
                Phase::lost_by(Color::Black, Reason::Foul(Foul::Overline))
            }
            _ if board.is_full() => Phase::drawn_by(Reason::FullBoard),
            _ => game.turn_of(to_move),
        };
        game.board = board;
        Ok(game)
    }

    /// The size, rule and opening.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The stones as they stand.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// What the game is waiting for.
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// How the game ended, once it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// Who must act; `None` once the game is over.
    pub const fn seat_to_act(&self) -> Option<Seat> {
        match self.phase {
            Phase::Place { seat, .. }
            | Phase::Choose { seat, .. }
            | Phase::Declare { seat }
            | Phase::Offer { seat } => Some(seat),
            Phase::Over(_) => None,
        }
    }

    /// The colour of the stone to be placed now, if one is.
    pub const fn color_to_move(&self) -> Option<Color> {
        match self.phase {
            Phase::Place { color, .. } => Some(color),
            _ => None,
        }
    }

    /// Who has a colour. During an opening this can still change.
    pub const fn seat_of(&self, color: Color) -> Seat {
        match color {
            Color::Black => self.black,
            Color::White => self.black.other(),
        }
    }

    /// The colour that a player has. During an opening this can still change.
    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.black {
            Color::Black
        } else {
            Color::White
        }
    }

    /// Every action so far.
    pub fn actions(&self) -> impl DoubleEndedIterator<Item = Action> + ExactSizeIterator {
        self.log.iter().map(|step| step.action)
    }

    /// The stones and passes so far, without the other actions.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.log
            .iter()
            .filter_map(|step| match (step.action, step.phase) {
                (Action::Place(point), Phase::Place { color, .. }) => Some(Move {
                    color,
                    point: Some(point),
                }),
                (Action::Pass, Phase::Place { color, .. }) => Some(Move { color, point: None }),
                _ => None,
            })
    }

    /// The game as it was after its first `actions` actions; with 0, its starting position.
    pub fn rewound(&self, actions: usize) -> Self {
        let mut game = self.clone();
        while game.log.len() > actions {
            game.undo();
        }
        game
    }

    /// Black's forbidden points when Black is to move under Renju; otherwise none.
    pub fn forbidden_points(&self) -> Vec<(Point, Foul)> {
        if self.fouls_apply() {
            self.board.forbidden_points().collect()
        } else {
            Vec::new()
        }
    }

    /// Whether a player at the board may do this: what [`apply`](Self::apply) accepts, less fouls.
    pub fn check(&self, action: Action) -> Result<(), MoveError> {
        self.check_pass(action)?;
        self.plan(action)?;
        if let Action::Place(point) = action
            && let Some(foul) = self.foul_at(point)
        {
            return Err(MoveError::Forbidden(point, foul));
        }
        Ok(())
    }

    /// Takes one step. A foul is accepted, as in a record, and loses.
    pub fn apply(&mut self, action: Action) -> Result<(), MoveError> {
        self.check_pass(action)?;
        self.apply_recorded(action)
    }

    /// Takes a step that has been played already. Some sites allow a pass under any rule.
    pub(crate) fn apply_recorded(&mut self, action: Action) -> Result<(), MoveError> {
        let (stage, seat, turn) = self.plan(action)?;
        let step = Step {
            action,
            phase: self.phase,
            black: self.black,
            stage: std::mem::replace(&mut self.stage, stage),
        };
        let color = self.next_color();
        self.phase = match action {
            Action::Place(point) => {
                let end = self.place(point, color);
                end.unwrap_or_else(|| self.hand_over(turn, seat, color.other()))
            }
            Action::Pass if self.pass_would_draw() => Phase::drawn_by(Reason::TwoPasses),
            Action::Pass => self.hand_over(turn, seat, color.other()),
            Action::Choose(_) | Action::Declare(_) | Action::Offer(_) => {
                self.hand_over(turn, seat, color)
            }
            Action::Resign(seat) => Phase::lost_by(self.color_of(seat), Reason::Resignation),
            Action::Timeout(seat) => Phase::lost_by(self.color_of(seat), Reason::Timeout),
            Action::AgreeDraw => Phase::drawn_by(Reason::Agreement),
        };
        self.log.push(step);
        Ok(())
    }

    /// Takes back the last action and returns it; `None` at the start.
    pub fn undo(&mut self) -> Option<Action> {
        let step = self.log.pop()?;
        if let Action::Place(point) = step.action {
            self.board.remove(point);
        }
        self.phase = step.phase;
        self.black = step.black;
        self.stage = step.stage;
        Some(step.action)
    }

    /// The game without a resignation, timeout or agreed draw, none of which the board shows.
    pub(crate) fn on_the_board(&self) -> Self {
        let mut game = self.clone();
        if let Some(Action::Resign(_) | Action::Timeout(_) | Action::AgreeDraw) =
            self.actions().next_back()
        {
            game.undo();
        }
        game
    }

    /// Whether it began on an empty board with Black to move, so that its moves say it all.
    pub(crate) fn starts_empty(&self) -> bool {
        let stones = self.moves().filter(|step| step.point.is_some()).count();
        let first = self
            .moves()
            .next()
            .map_or_else(|| self.on_the_board().next_color(), |step| step.color);
        stones == self.board.stone_count() && first == Color::Black
    }

    /// The position alone, if an opening still has a say in it.
    pub(crate) fn without_opening(&self) -> Self {
        if !self.in_opening() {
            return self.clone();
        }
        Self::from_position(self.board.clone(), self.rules.rule(), self.next_color())
            .unwrap_or_else(|_| self.clone())
    }

    /// The fifth moves that are on offer, until one is kept.
    pub(crate) fn offers(&self) -> Vec<Point> {
        let offer = |action| {
            if let Action::Offer(point) = action {
                Some(point)
            } else {
                None
            }
        };
        let mut offers: Vec<_> = self.actions().rev().map_while(offer).collect();
        offers.reverse();
        offers
    }

    /// Whether a point is what is awaited.
    pub(crate) const fn takes_point(&self) -> bool {
        matches!(self.phase, Phase::Place { .. } | Phase::Offer { .. })
    }

    /// What it means to pick a point now: an offer or a stone.
    pub(crate) const fn action_at(&self, point: Point) -> Action {
        match self.phase {
            Phase::Offer { .. } => Action::Offer(point),
            _ => Action::Place(point),
        }
    }

    /// What the opening is waiting for, until it is complete.
    pub(crate) const fn stage(&self) -> Option<Stage> {
        self.stage
    }

    /// Whether the opening still has stones to place or a colour to choose.
    pub(crate) const fn in_opening(&self) -> bool {
        self.stage.is_some()
    }

    /// Whether the opening has yet to say who has which colour.
    pub(crate) fn colors_undecided(&self) -> bool {
        self.stage.is_some_and(Stage::may_swap)
    }

    /// The colour of the next stone, even while a choice comes first.
    pub(crate) fn next_color(&self) -> Color {
        let after_last = || Some(self.moves().next_back()?.color.other());
        self.color_to_move()
            .or_else(after_last)
            .unwrap_or(Color::Black)
    }

    /// The answer that leaves both players their colours, if a choice is awaited.
    pub(crate) fn choice_of_no_swap(&self) -> Option<Choice> {
        match self.phase {
            Phase::Choose { seat, .. } if seat == self.black => Some(Choice::Black),
            Phase::Choose { .. } => Some(Choice::White),
            Phase::Place { .. } | Phase::Declare { .. } | Phase::Offer { .. } | Phase::Over(_) => {
                None
            }
        }
    }

    /// Makes room for so many more actions.
    pub(crate) fn reserve(&mut self, actions: usize) {
        self.log.reserve(actions);
    }

    /// Under Renju the second pass in a row draws. No other rule says so, but a record may not go
    /// on for ever.
    pub(crate) fn pass_would_draw(&self) -> bool {
        let allowed = if self.rules.rule() == Rule::Renju {
            1
        } else {
            20
        };
        let passes = self
            .actions()
            .rev()
            .take_while(|&action| action == Action::Pass);
        passes.count() >= allowed
    }

    fn check_pass(&self, action: Action) -> Result<(), MoveError> {
        let is_placing = self.color_to_move().is_some();
        if action == Action::Pass && is_placing && self.rules.rule() != Rule::Renju {
            return Err(MoveError::NoPassing);
        }
        Ok(())
    }

    /// Refuses an action, or gives the stage after it, who acts, and who is next.
    #[inline(always)] // It saves `gomoku judge` 4% of its instructions.
    fn plan(&self, action: Action) -> Result<(Option<Stage>, Seat, Turn), MoveError> {
        let seat = self.seat_to_act().ok_or(MoveError::GameOver)?;
        let is_placing = self.color_to_move().is_some();
        match action {
            Action::Resign(_) | Action::Timeout(_) | Action::AgreeDraw => {
                return Ok((self.stage, seat, Turn::Owner));
            }
            Action::Place(point) if is_placing => self.board.check_free(point)?,
            _ if is_placing && action.is_decision() => return Err(MoveError::NoSuchChoice),
            Action::Place(_)
            | Action::Pass
            | Action::Choose(_)
            | Action::Declare(_)
            | Action::Offer(_) => {}
        }
        let (stage, turn) = match self.stage {
            Some(stage) => stage.step(action, &self.board, &self.offers())?,
            None => (None, Turn::Owner),
        };
        Ok((stage, seat, turn))
    }

    /// Puts down a stone, and gives the end of the game if this is it.
    fn place(&mut self, point: Point, color: Color) -> Option<Phase> {
        let foul = self.foul_at(point);
        self.board.put(point, color);
        if let Some(line) = self.board.win_through(point, self.rules.rule()) {
            Some(Phase::won_by(line))
        } else if let Some(foul) = foul {
            Some(Phase::lost_by(color, Reason::Foul(foul)))
        } else {
            self.board
                .is_full()
                .then_some(Phase::drawn_by(Reason::FullBoard))
        }
    }

    /// What follows `seat`'s action, when the next stone is to be of this colour.
    fn hand_over(&mut self, turn: Turn, seat: Seat, color: Color) -> Phase {
        if let Turn::Takes(taken) | Turn::TakesAndOffers(taken) = turn {
            self.black = if taken == Color::Black {
                seat
            } else {
                seat.other()
            };
        }
        match turn {
            Turn::Owner | Turn::Takes(_) => self.turn_of(color),
            Turn::Again => Phase::Place { seat, color },
            Turn::Opponent => Phase::Place {
                seat: seat.other(),
                color,
            },
            Turn::OpponentChooses { may_place_two } => Phase::Choose {
                seat: seat.other(),
                may_place_two,
            },
            Turn::Declares => Phase::Declare { seat },
            Turn::Offers | Turn::TakesAndOffers(_) => Phase::Offer { seat: self.black },
        }
    }

    const fn turn_of(&self, color: Color) -> Phase {
        Phase::Place {
            seat: self.seat_of(color),
            color,
        }
    }

    fn fouls_apply(&self) -> bool {
        self.rules.rule() == Rule::Renju && self.color_to_move() == Some(Color::Black)
    }

    fn foul_at(&self, point: Point) -> Option<Foul> {
        if self.fouls_apply() {
            self.board.foul_at(point)
        } else {
            None
        }
    }
}
