//! A program that uses every public item as it was released in cefa106.
//!
//! It is a promise: a later release adds a file like it, and never edits this one.
#![cfg(test)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::process::ExitCode;

use gomoku::engine::{
    Action, Board, Choice, Color, Foul, Game, Line, Move, MoveError, Opening, Outcome, Phase,
    Point, PointError, Reason, Rule, Rules, RulesError, Seat, SetupError, Size, SizeError,
};
use gomoku::record::{self, Cause, Claim, Fault, Overrides, ReadError, Record, WriteError};

/// Compiles only if each of the types has all of the traits.
macro_rules! implements {
    ($first:ident $(+ $more:ident)*: $($kind:ty),*) => {{
        const fn check<T: $first $(+ $more)* + Clone + Debug + Eq + Send + Sync>() {}
        $(check::<$kind>();)*
    }};
}

const _: () = {
    implements!(Copy + Hash: Action, Choice, Claim, Color, Foul, Line, Move, Opening);
    implements!(Copy + Hash: Point, Rule, Rules, Seat, Size);
    implements!(Copy: Outcome, Overrides, Phase, Reason);
    implements!(Copy + Error: MoveError, PointError, RulesError, SetupError, SizeError);
    implements!(Copy + Error: Cause, ReadError, WriteError);
    implements!(Display: Foul, Move, Opening, Point, Rule, Size);
    implements!(Default: Opening, Overrides, Rule, Rules, Size);
    implements!(Ord: Point);
    implements!(Hash: Board);
    implements!(Error: Fault);
    implements!(Sized: Game, Record);
};

const _: fn() -> ExitCode = gomoku::run;

/// Compiles only while these are `const fn`.
#[allow(clippy::type_complexity, reason = "the types are what is promised")]
const fn constant(game: &Game, line: Line, point: Point, size: Size) -> impl Sized + use<> {
    let (rules, board): (Rules, &Board) = (game.rules(), game.board());
    let _: (Phase, Option<Outcome>) = (game.phase(), game.outcome());
    let _: (Option<Seat>, Option<Color>) = (game.seat_to_act(), game.color_to_move());
    let _: (Size, Rule, Opening) = (rules.size(), rules.rule(), rules.opening());
    let _: (Size, usize, bool) = (board.size(), board.stone_count(), board.is_full());
    let _: [u8; 4] = [size.columns(), size.rows(), point.column(), point.row()];
    let _: (usize, bool, Point) = (size.area(), size.contains(point), size.centre());
    let _: (Color, usize) = (
        line.color().other(),
        game.seat_of(Color::Black).other().index(),
    );
    let _: (Option<Point>, Overrides) = (Point::new(0, 0), Overrides::new(Some(size), None));
    let _: [&str; 3] = [Color::Black.name(), Rule::Caro.name(), Opening::Pro.name()];
    let _: [&str; 3] = [
        Foul::Overline.name(),
        Reason::Five.name(),
        Claim::Draw.name(),
    ];
    let game = Game::new(Rules::without_opening(size, Rule::Renju));
    (Board::new(size), Record::new(game))
}

fn point(text: &str) -> Point {
    text.parse::<Point>().map_err(|_: PointError| text).unwrap()
}

#[test]
fn names_and_sizes() {
    let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];
    for (rule, name) in rules
        .into_iter()
        .zip(["freestyle", "standard", "renju", "caro"])
    {
        assert!(Rule::ALL.contains(&rule) && name.parse() == Ok(rule) && rule.to_string() == name);
    }
    let openings = [
        Opening::None,
        Opening::Pro,
        Opening::LongPro,
        Opening::Swap2,
    ];
    for (opening, name) in openings
        .into_iter()
        .zip(["none", "pro", "long-pro", "swap2"])
    {
        assert!(Opening::ALL.contains(&opening) && name.parse() == Ok(opening));
    }
    let reasons = [
        Reason::Five,
        Reason::Foul(Foul::Overline),
        Reason::Foul(Foul::DoubleFour),
        Reason::Foul(Foul::DoubleThree),
        Reason::FullBoard,
        Reason::TwoPasses,
        Reason::Resignation,
        Reason::Agreement,
        Reason::Timeout,
    ];
    assert_eq!(
        reasons.map(Reason::name).join(" "),
        "five overline double-four double-three full-board two-passes resignation agreement timeout"
    );
    assert_eq!("x".parse::<Rule>(), Err(RulesError::UnknownRule));
    assert_eq!("x".parse::<Opening>(), Err(RulesError::UnknownOpening));
    let small: Result<Size, SizeError> = Size::new(Size::MIN_SIDE, Size::MIN_SIDE);
    let (size, opening) = (small.unwrap(), Opening::Pro);
    assert_eq!(
        ("5x5".parse(), size.points().count(), Size::MAX_SIDE),
        (Ok(size), 25, 26)
    );
    assert_eq!(
        Rules::new(size, Rule::Caro, opening),
        Err(RulesError::TooSmall { size, opening })
    );
    // These three are exhaustive, so they may gain no variant.
    let ([Seat::First | Seat::Second, _], Color::Black | Color::White) = (Seat::BOTH, Color::White);
    let (Claim::Black | Claim::White | Claim::Draw) = Claim::from(Some(Color::Black));
    let (Foul::Overline | Foul::DoubleFour | Foul::DoubleThree) = Foul::Overline;
}

#[test]
fn a_board() {
    let mut board = Board::new(Size::default());
    for stone in ["a1", "a2", "a3", "a4", "a6", "a5"] {
        let foul = (stone == "a5").then_some(Foul::Overline);
        assert_eq!(board.foul_at(point(stone)), foul);
        assert_eq!(
            board.forbidden_points().next(),
            foul.map(|foul| (point("a5"), foul))
        );
        assert_eq!(board.place(point(stone), Color::Black), Ok(()));
    }
    assert_eq!(board.remove(point("a6")), Some(Color::Black));
    assert!(board.is_free(point("a6")) && board.get(point("a6")).is_none());
    let line: Line = board.win_through(point("a1"), Rule::Standard).unwrap();
    assert!(line.points().eq(board.stones().map(|(point, _)| point)));
    assert_eq!(board.scan(Rule::Standard).next(), Some(line));
    let game: Result<Game, SetupError> = Game::from_position(board, Rule::Renju, Color::White);
    let game = game.unwrap();
    let Some(Outcome {
        winner,
        reason,
        line: Some(row),
        ..
    }) = game.outcome()
    else {
        panic!()
    };
    assert_eq!(
        (winner, reason, row),
        (Some(Color::Black), Reason::Five, line)
    );
    assert_eq!(Some(game.phase()), game.outcome().map(Phase::Over));
    constant(&game, line, point("a1"), Size::default());
}

#[test]
fn a_game() {
    let rules = Rules::new(Size::default(), Rule::Renju, Opening::Swap2).unwrap();
    let mut game = record::from_moves("h8 h9 a1", rules).game;
    let (seat, color) = (Seat::Second, Color::White);
    assert_eq!(
        game.phase(),
        Phase::Choose {
            seat,
            may_place_two: true
        }
    );
    for action in [
        Action::Choose(Choice::Black),
        Action::Choose(Choice::PlaceTwo),
        Action::Resign(seat),
        Action::Timeout(seat),
        Action::AgreeDraw,
    ] {
        assert_eq!((game.apply(action), game.undo()), (Ok(()), Some(action)));
    }
    assert_eq!(
        game.check(Action::Place(point("c3"))),
        Err(MoveError::MustChoose)
    );
    game.apply(Action::Choose(Choice::White)).unwrap();
    assert_eq!(
        (game.phase(), game.color_of(seat)),
        (Phase::Place { seat, color }, color)
    );
    game.apply(Action::Pass).unwrap();
    assert_eq!(game.moves().next_back(), Some(Move { color, point: None }));
    assert_eq!(
        (game.actions().len(), game.actions().next_back()),
        (5, Some(Action::Pass))
    );
    assert_eq!(game.forbidden_points(), Vec::<(Point, Foul)>::new());
    assert_eq!(game.rewound(0), Game::new(rules));
    assert_eq!(record::to_psq(&Record::new(game)), Err(WriteError::Pass));
}

#[test]
fn records() {
    let mut overrides = Overrides::default();
    (overrides.size, overrides.rule) = (None, Some(Rule::Caro));
    let sgf = b"(;PB[Ann]DT[2026]RE[B+];B[hh];W[hh])";
    let records: Vec<Record> = record::read(sgf, overrides).unwrap();
    let Record {
        game,
        names,
        date,
        recorded,
        fault,
        ..
    } = records[0].clone();
    assert_eq!(
        (record::to_moves(&game), names),
        ("h8".into(), [Some("Ann".to_owned()), None])
    );
    assert_eq!(
        (date, recorded),
        (Some("2026".to_owned()), Some(Claim::Black))
    );
    assert_eq!(records[0].name_of(Color::Black), Some("Ann"));
    assert!(record::to_sgf(&records[0]).contains("RU[caro]"));
    let Some(Fault {
        number,
        line,
        text,
        cause,
        ..
    }) = fault
    else {
        panic!()
    };
    let _: (Option<usize>, String) = (line, text);
    assert_eq!(
        (number, cause),
        (Some(2), MoveError::Occupied(point("h8")).into())
    );
    assert_eq!(record::read(b"", overrides), Err(ReadError::Empty));
}

#[test]
fn every_error_has_words_of_its_own() {
    let (at, size) = (point("h8"), Size::default());
    let errors: [&dyn Error; 27] = [
        &MoveError::GameOver,
        &MoveError::OffBoard(at, size),
        &MoveError::Forbidden(at, Foul::Overline),
        &MoveError::NotCentre(at),
        &MoveError::TooClose(3u8),
        &MoveError::NoPassing,
        &MoveError::PassInOpening,
        &MoveError::NoSuchChoice,
        &ReadError::NotText,
        &ReadError::TooLarge,
        &ReadError::TooManyGames,
        &ReadError::TooDeep,
        &WriteError::Setup,
        &Cause::Illegal(MoveError::MustChoose),
        &Cause::NotAMove,
        &Cause::OffBoard(size),
        &Cause::OutOfTurn(Color::Black),
        &Cause::BadSize,
        &Cause::Rules(RulesError::UnknownRule),
        &Cause::from(RulesError::UnknownOpening),
        &Cause::Setup(SetupError::BothWin),
        &Cause::LateSetup,
        &Cause::BadSyntax,
        &Cause::Truncated,
        &Cause::BadRow,
        &ReadError::Empty,
        &WriteError::Pass,
    ];
    let words: std::collections::BTreeSet<_> = errors.iter().map(ToString::to_string).collect();
    assert_eq!(words.len(), errors.len());
    assert_eq!(
        Cause::from(SetupError::BothWin),
        Cause::Setup(SetupError::BothWin)
    );
}
