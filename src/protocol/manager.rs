//! The manager's side of the Gomocup protocol: what we say to a brain, and what it says back.

use std::time::Duration;

use super::gomocup::Xy;
use crate::engine::{Action, Color, Game, Point, Rule, Rules, Size};
use crate::sanitize::clean;

/// What a brain may use. It is Gomocup's own allowance.
const MEMORY: u64 = 350 << 20;

/// How a brain let us down. Any text is already cleaned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BrainError {
    Missing(String),
    Refused(String),
    Ended,
    Silent(Duration),
    Flooded,
    /// It named this column and row.
    OffBoard(i64, i64),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Ok,
    /// A column and a row from the top left, which need not be on the board.
    Move(i64, i64),
    /// A move that the brain makes only when it is told to, by [`play`].
    Suggestion(i64, i64),
    /// `ERROR` or `UNKNOWN`, with its cleaned text.
    Refusal(String),
    /// A banner, a message, or anything else that asks nothing of us.
    Chatter,
}

impl Reply {
    pub fn parse(line: &str) -> Self {
        let line = line.trim();
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let pair = |text: &str| {
            let (x, y) = text.split_once(',')?;
            Some((x.trim().parse().ok()?, y.trim().parse().ok()?))
        };
        match word.to_ascii_uppercase().as_str() {
            "OK" => Self::Ok,
            "ERROR" | "UNKNOWN" => Self::Refusal(clean(line).chars().take(80).collect()),
            "SUGGEST" => pair(rest).map_or(Self::Chatter, |(x, y)| Self::Suggestion(x, y)),
            _ => pair(line).map_or(Self::Chatter, |(x, y)| Self::Move(x, y)),
        }
    }
}

pub fn point(x: i64, y: i64, size: Size) -> Option<Point> {
    format!("{x},{y}").parse::<Xy>().ok()?.point(size)
}

pub fn start(size: Size) -> String {
    match (size.columns(), size.rows()) {
        (columns, rows) if columns == rows => format!("START {columns}\n"),
        (columns, rows) => format!("RECTSTART {columns},{rows}\n"),
    }
}

pub fn settings(rules: Rules) -> String {
    let rule = match rules.rule() {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::Caro => 9,
    };
    format!("INFO rule {rule}\nINFO max_memory {MEMORY}\nINFO game_type 0\n")
}

/// The time for the next move, and what is left of the game's if it has a clock.
pub fn times(turn: Duration, left: Option<Duration>) -> String {
    let (whole, left) = left.map_or((0, i32::MAX as u128), |left| {
        (left.as_millis().max(1), left.as_millis())
    });
    format!(
        "INFO timeout_turn {}\nINFO timeout_match {whole}\nINFO time_left {left}\n",
        turn.as_millis()
    )
}

/// Asks for a move, if the brain knows all of the game but its last stone.
pub fn turn(known: &Game, game: &Game) -> Option<String> {
    let mut before = game.clone();
    match before.undo()? {
        Action::Place(point) if before == *known => {
            Some(format!("TURN {}\n", Xy::of(point, game.rules().size())))
        }
        _ => None,
    }
}

pub fn play(x: i64, y: i64) -> String {
    format!("PLAY {x},{y}\n")
}

/// Whether a brain could tell its colour, where that matters. The protocol has no pass and no
/// colours, so it goes by the number of stones.
pub fn shows_color(game: &Game) -> bool {
    let [black, white] = stones_in_order(game).map(|stones| stones.len());
    game.rules().rule() != Rule::Renju || black == white + game.next_color() as usize
}

/// Black's stones and White's, each in the order of play.
fn stones_in_order(game: &Game) -> [Vec<Point>; 2] {
    let played = (game.moves()).filter_map(|entry| Some((entry.point?, entry.color)));
    let mut stones = [Vec::new(), Vec::new()];
    for (point, color) in game.rewound(0).board().stones().chain(played) {
        stones[color as usize].push(point);
    }
    stones
}

/// Asks a brain that has just been started for a move. The stones alternate from a black one,
/// since some brains take the first for Black.
pub fn position(game: &Game) -> String {
    if game.board().stone_count() == 0 {
        return "BEGIN\n".into();
    }
    let stones = stones_in_order(game);
    let line = |index: usize, color: Color| {
        let xy = Xy::of(*stones[color as usize].get(index)?, game.rules().size());
        let owner = if color == game.next_color() { 1 } else { 2 };
        Some(format!("{xy},{owner}\n"))
    };
    let pairs = (0..game.board().stone_count())
        .flat_map(|index| [Color::Black, Color::White].map(|color| line(index, color)));
    format!("BOARD\n{}DONE\n", pairs.flatten().collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::from_moves;

    #[test]
    fn rows_count_from_the_top_and_stones_by_owner() {
        let rules = Rules::without_opening(Size::new(20, 15).unwrap(), Rule::Freestyle);
        let game = from_moves("a15 t1 b15", rules).game;
        assert_eq!(position(&game), "BOARD\n0,0,2\n19,14,1\n1,0,2\nDONE\n");
        assert_eq!(turn(&game.rewound(2), &game).as_deref(), Some("TURN 1,0\n"));
        assert_eq!(turn(&game.rewound(1), &game), None);
        assert_eq!(point(19, 14, rules.size()), "t1".parse().ok());
        assert_eq!(
            [(20, 0), (0, 15), (-1, 0), (256, 0)].map(|(x, y)| point(x, y, rules.size())),
            [None; 4]
        );
    }

    #[test]
    fn replies_are_told_from_chatter() {
        assert_eq!(Reply::parse(" 7, 8 \r"), Reply::Move(7, 8));
        assert_eq!(Reply::parse("MESSAGE 7,8"), Reply::Chatter);
        assert_eq!(Reply::parse("ok - fine"), Reply::Ok);
        assert_eq!(
            Reply::parse("ERROR \x1b[2Jno"),
            Reply::Refusal("ERROR [2Jno".into())
        );
    }
}
