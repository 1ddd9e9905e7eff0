//! A game: rules, a starting position and a log of actions.

use super::{
    Action, Board, Choice, Color, Foul, Move, MoveError, Opening, Outcome, Phase, Point, Reason,
    Rule, Rules, Seat,
};

/// A game in progress or finished. [`apply`](Self::apply) is its one step forward, and
/// [`undo`](Self::undo) its one step back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    board: Board,
    phase: Phase,
    /// Who has Black.
    black: Seat,
    log: Vec<Step>,
}

/// An action, with the state that it replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    action: Action,
    phase: Phase,
    black: Seat,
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

    /// Who must place or choose; `None` once the game is over.
    pub const fn seat_to_act(&self) -> Option<Seat> {
        match self.phase {
            Phase::Place { seat, .. } | Phase::Choose { seat, .. } => Some(seat),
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

    /// Who has a colour. During a Swap2 opening this can still change.
    pub const fn seat_of(&self, color: Color) -> Seat {
        match color {
            Color::Black => self.black,
            Color::White => self.black.other(),
        }
    }

    /// The colour that a player has. During a Swap2 opening this can still change.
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
        self.check_legal(action)?;
        if let Action::Place(point) = action
            && let Some(foul) = self.foul_at(point)
        {
            return Err(MoveError::Forbidden(point, foul));
        }
        Ok(())
    }

    /// Takes one step. A foul is accepted, as in a record, and loses.
    pub fn apply(&mut self, action: Action) -> Result<(), MoveError> {
        self.check_legal(action)?;
        let step = Step {
            action,
            phase: self.phase,
            black: self.black,
        };
        self.phase = match (action, self.phase) {
            (Action::Place(point), Phase::Place { seat, color }) => self.place(point, seat, color),
            (Action::Pass, Phase::Place { color, .. }) => self.pass(color),
            (Action::Choose(choice), Phase::Choose { seat, .. }) => self.choose(choice, seat),
            (Action::Resign(seat), _) => Phase::lost_by(self.color_of(seat), Reason::Resignation),
            (Action::Timeout(seat), _) => Phase::lost_by(self.color_of(seat), Reason::Timeout),
            (Action::AgreeDraw, _) => Phase::drawn_by(Reason::Agreement),
            (Action::Place(_) | Action::Pass, _) => return Err(MoveError::MustChoose),
            (Action::Choose(_), _) => return Err(MoveError::NoSuchChoice),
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

    /// Whether the opening still has stones to place or a colour to choose.
    pub(crate) fn in_opening(&self) -> bool {
        let picked = |action| matches!(action, Action::Choose(Choice::Black | Choice::White));
        match self.rules.opening() {
            Opening::None => false,
            Opening::Pro | Opening::LongPro => self.board.stone_count() < 3,
            Opening::Swap2 => self.board.stone_count() <= 5 && !self.actions().any(picked),
        }
    }

    /// Whether Swap2 has yet to say who has which colour.
    pub(crate) fn colors_undecided(&self) -> bool {
        self.rules.opening() == Opening::Swap2 && self.in_opening()
    }

    /// Whether the opening lets the next stone go on this point.
    pub(crate) fn check_opening(&self, point: Point) -> Result<(), MoveError> {
        let centre = self.rules.size().centre();
        match (
            self.rules.opening().third_stone_distance(),
            self.board.stone_count(),
        ) {
            (Some(_), 0) if point != centre => Err(MoveError::NotCentre(centre)),
            (Some(lines), 2) if point.distance(centre) < lines => Err(MoveError::TooClose(lines)),
            _ => Ok(()),
        }
    }

    fn check_legal(&self, action: Action) -> Result<(), MoveError> {
        match (action, self.phase) {
            (_, Phase::Over(_)) => Err(MoveError::GameOver),
            (Action::Place(_) | Action::Pass, Phase::Choose { .. }) => Err(MoveError::MustChoose),
            (Action::Place(point), _) => self
                .board
                .check_free(point)
                .and_then(|()| self.check_opening(point)),
            (Action::Pass, _) if self.rules.rule() != Rule::Renju => Err(MoveError::NoPassing),
            (Action::Pass, _) if self.in_opening() => Err(MoveError::PassInOpening),
            (Action::Choose(_), Phase::Place { .. })
            | (
                Action::Choose(Choice::PlaceTwo),
                Phase::Choose {
                    may_place_two: false,
                    ..
                },
            ) => Err(MoveError::NoSuchChoice),
            _ => Ok(()),
        }
    }

    fn place(&mut self, point: Point, seat: Seat, color: Color) -> Phase {
        let foul = self.foul_at(point);
        self.board.put(point, color);
        if let Some(line) = self.board.win_through(point, self.rules.rule()) {
            Phase::won_by(line)
        } else if let Some(foul) = foul {
            Phase::lost_by(color, Reason::Foul(foul))
        } else if self.board.is_full() {
            Phase::drawn_by(Reason::FullBoard)
        } else if self.colors_undecided() {
            self.next_in_swap2(seat, color)
        } else {
            self.turn_of(color.other())
        }
    }

    /// One player goes on placing until the board offers three stones, or five.
    fn next_in_swap2(&self, seat: Seat, placed: Color) -> Phase {
        match self.board.stone_count() {
            stones @ (3 | 5) => Phase::Choose {
                seat: seat.other(),
                may_place_two: stones == 3,
            },
            _ => Phase::Place {
                seat,
                color: placed.other(),
            },
        }
    }

    fn pass(&self, color: Color) -> Phase {
        match self.actions().next_back() {
            Some(Action::Pass) => Phase::drawn_by(Reason::TwoPasses),
            _ => self.turn_of(color.other()),
        }
    }

    /// Stones alternate in colour throughout, so a white one follows every choice.
    fn choose(&mut self, choice: Choice, seat: Seat) -> Phase {
        self.black = match choice {
            Choice::Black => seat,
            Choice::White => seat.other(),
            Choice::PlaceTwo => {
                return Phase::Place {
                    seat,
                    color: Color::White,
                };
            }
        };
        self.turn_of(Color::White)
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
        self.fouls_apply().then(|| self.board.foul_at(point))?
    }
}
