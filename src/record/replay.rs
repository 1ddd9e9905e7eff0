//! What the formats share in turning their moves into a `Game`.

use super::{Cause, Fault};
use crate::engine::{Action, Color, Game, Move, Point, Rule, Size};

/// Plays a stone, or a pass, for the side to move.
pub(super) fn play(game: &mut Game, point: Option<Point>) -> Result<(), Fault> {
    // Most formats cannot hold a choice of colours.
    let choice = game.choice_of_no_swap();
    let chose = choice.is_some_and(|choice| game.apply(Action::Choose(choice)).is_ok());
    let result = game.apply(point.map_or(Action::Pass, Action::Place));
    result.map_err(|error| {
        if chose {
            game.undo();
        }
        let color = Color::Black;
        fault_at(game, &Move { color, point }.to_string(), error)
    })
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

/// Whether the game began on an empty board with Black to move, so that its moves say it all.
pub(crate) fn starts_empty(game: &Game) -> bool {
    game.rewound(0) == Game::new(game.rules())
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
