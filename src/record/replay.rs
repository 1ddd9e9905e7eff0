//! What the formats share in turning their moves into a `Game`.

use super::error::{Cause, Fault};
use crate::engine::{Action, Board, Color, Game, Move, Phase, Point, Rule, Size};

/// Plays a stone, or a pass, for the side to move. A record may pass under any rule.
pub(super) fn play(game: &mut Game, point: Option<Point>) -> Result<(), Fault> {
    let before = game.actions().len();
    // Most formats cannot hold swaps or offers: nobody swaps, and the stone was the one offer.
    while let Some(action) = implied_decision(game, point) {
        if game.apply(action).is_err() {
            break;
        }
    }
    let played = game.apply_recorded(point.map_or(Action::Pass, Action::Place));
    played.map_err(|error| {
        *game = game.rewound(before);
        let color = game.next_color();
        fault_at(game, &Move { color, point }.to_string(), error)
    })
}

fn implied_decision(game: &Game, point: Option<Point>) -> Option<Action> {
    match game.phase() {
        Phase::Declare { .. } => Some(Action::Declare(1)),
        Phase::Offer { .. } => point.map(Action::Offer),
        Phase::Choose { .. } => game.choice_of_no_swap().map(Action::Choose),
        Phase::Place { .. } | Phase::Over(_) => None,
    }
}

/// Lets one colour move twice, by a pass for the other. Returns whether it could: an opening
/// has no passes, and under Renju a second in a row would end the game.
pub(super) fn skip_turn(game: &mut Game) -> bool {
    !game.pass_would_draw() && game.apply_recorded(Action::Pass).is_ok()
}

/// For a Caro in which overlines win, which no `Game` can show. If one decided the game, this takes
/// the game back to just before it, and returns the fault that says so.
pub(super) fn stop_before_overline(game: &mut Game) -> Option<Fault> {
    let has_overline = |game: &Game| {
        let mut rows = game.board().scan(Rule::Freestyle);
        rows.any(|row| row.points().count() > 5)
    };
    if !has_overline(game) {
        return None;
    }
    let counts: Vec<_> = (0..=game.actions().len()).collect();
    let count = counts.partition_point(|&count| !has_overline(&game.rewound(count)));
    let decided = game.rewound(count);
    // The same stone may have made a five too.
    if decided.outcome().is_some_and(|end| end.winner.is_some()) {
        return None;
    }
    *game = game.rewound(count.saturating_sub(1));
    Some(match decided.moves().last() {
        Some(last) => fault_at(game, &last.to_string(), Cause::WinningOverline),
        None => Fault::new("", Cause::WinningOverline),
    })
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
