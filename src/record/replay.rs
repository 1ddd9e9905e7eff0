//! What the formats share in turning their moves into a `Game`.

use super::{Cause, Claim, Fault};
use crate::engine::{Action, Board, Color, Game, Move, Phase, Point, Rule, Seat, Size};

/// Plays a stone, or a pass, for the side to move.
pub(super) fn play(game: &mut Game, point: Option<Point>) -> Result<(), Fault> {
    let before = game.actions().len();
    // Most formats cannot hold swaps or offers: nobody swaps, and the stone was the one offer.
    for _ in 0..3 {
        let implied = match game.phase() {
            Phase::Declare { .. } => Some(Action::Declare(1)),
            Phase::Offer { .. } => point.map(Action::Offer),
            Phase::Choose { .. } => game.choice_of_no_swap().map(Action::Choose),
            Phase::Place { .. } | Phase::Over(_) => break,
        };
        implied.and_then(|action| game.apply(action).ok());
    }
    game.apply(point.map_or(Action::Pass, Action::Place))
        .map_err(|error| {
            *game = game.rewound(before);
            let color = Color::Black;
            fault_at(game, &Move { color, point }.to_string(), error)
        })
}

/// The result by colour, from one in which Black stands for the first seat.
pub(super) fn by_seat(claim: Claim, game: &Game) -> Claim {
    match claim {
        Claim::Black => Some(game.color_of(Seat::First)).into(),
        Claim::White => Some(game.color_of(Seat::Second)).into(),
        Claim::Draw => claim,
    }
}

/// Whose turn a position is likely to be, when nothing says.
pub(super) fn side_to_move(board: &Board) -> Color {
    let black = board.stones().filter(|&(_, color)| color == Color::Black);
    if black.count() * 2 > board.stone_count() {
        Color::White
    } else {
        Color::Black
    }
}

/// A fault in what would have been the next move.
pub(super) fn fault_at(game: &Game, text: &str, cause: impl Into<Cause>) -> Fault {
    Fault {
        number: Some(game.moves().count() + 1),
        ..Fault::new(text, cause)
    }
}

/// The point in a column and a row that is counted from the top, as SGF and PSQ count it.
pub(super) fn from_top(size: Size, column: u8, row: u8) -> Option<Point> {
    Point::new(column, (size.rows() - 1).checked_sub(row)?).filter(|&point| size.contains(point))
}

/// A point's row, counted from 0 at the top.
pub(super) fn row_from_top(size: Size, point: Point) -> u8 {
    size.rows() - 1 - point.row()
}

/// The rule that another program means by a name, a Gomocup league or a Gomocup code.
pub(super) fn rule_named(name: &str) -> Option<Rule> {
    const WORDS: &[(Rule, &[&str])] = &[
        (Rule::Freestyle, &["free", "fast", "无禁", "無禁"]),
        (Rule::Caro, &["caro"]),
        (Rule::Renju, &["renju", "连珠", "連珠", "有禁"]),
        // Openings that are played only under Renju.
        (Rule::Renju, &["soosyrv", "soosõrv", "soosorv", "taraguchi"]),
        (Rule::Renju, &["yamaguchi", "sakata", "tarannikov", "rif"]),
        (Rule::Standard, &["standard", "exact"]),
    ];
    match name.trim().to_lowercase().as_str() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" => Some(Rule::Renju),
        "8" | "9" => Some(Rule::Caro),
        name => WORDS
            .iter()
            .find(|(_, words)| words.iter().any(|word| name.contains(word)))
            .map(|&(rule, _)| rule),
    }
}
