//! The embedded puzzles, one a line: `task grade rule | moves | solution`.

use std::sync::LazyLock;

use super::{Id, Kind, Lesson, Puzzle};
use crate::engine::{Rules, Size};
use crate::record;

pub(super) const FILES: [&str; 2] = [include_str!("lessons.txt"), include_str!("mined.txt")];

impl Puzzle {
    /// The lessons in order, and then the rest from easy to hard. It is never empty.
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> =
            LazyLock::new(|| lines().filter_map(Puzzle::parse).collect());
        &ALL
    }

    /// Its place in [`Puzzle::all`], from 1.
    pub(crate) fn number(&self) -> usize {
        Self::all()
            .iter()
            .take_while(|other| other.id != self.id)
            .count()
            + 1
    }

    pub(crate) fn parse(line: &str) -> Option<Self> {
        let [heading, moves, solution] = fields(line, '|')?;
        let [task, grade, rule] = fields(heading, ' ')?;
        let rules = Rules::without_opening(Size::default(), rule.parse().ok()?);
        let replay = |moves: &str| {
            Some(record::from_moves(moves, rules)).filter(|record| record.fault.is_none())
        };
        let game = replay(moves)?.game;
        let solved = replay(&format!("{moves} {solution}"))?.game;
        let solution: Vec<_> = solved.moves().skip(game.moves().count()).collect();
        let win = Kind::Win {
            moves: solution.len().div_ceil(2),
        };
        let (kind, lesson) = match task {
            "win" => (win, None),
            "defend" => (Kind::Defend, None),
            "five" => (win, Some(Lesson::Five)),
            "block-four" => (Kind::Defend, Some(Lesson::BlockFour)),
            "open-three" => (win, Some(Lesson::OpenThree)),
            "four-three" => (win, Some(Lesson::FourThree)),
            "double-three" => (win, Some(Lesson::DoubleThree)),
            _ => return None,
        };
        let (id, grade) = (Id::of(&game), grade.parse().ok()?);
        Some(Self {
            id,
            kind,
            lesson,
            grade,
            game,
            solution,
        })
    }
}

pub(super) fn lines() -> impl Iterator<Item = &'static str> {
    FILES
        .into_iter()
        .flat_map(str::lines)
        .filter(|line| !line.starts_with('#'))
}

fn fields(text: &str, separator: char) -> Option<[&str; 3]> {
    let fields: Vec<_> = text.split(separator).map(str::trim).collect();
    fields.try_into().ok()
}

/// A mined puzzle's line.
#[cfg(feature = "tools")]
impl std::fmt::Display for Puzzle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let task = if self.kind == Kind::Defend {
            "defend"
        } else {
            "win"
        };
        let (rule, moves) = (self.game.rules().rule(), record::to_moves(&self.game));
        write!(f, "{task} {} {rule} | {moves} |", self.grade)?;
        self.solution
            .iter()
            .try_for_each(|step| write!(f, " {step}"))
    }
}
