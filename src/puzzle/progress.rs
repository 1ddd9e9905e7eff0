//! Which puzzles have been tried, and which should come next.
//!
//! The text form is a heading with the version, and then `id outcome turn` for each puzzle tried.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::{Attempt, Id, Puzzle};

const HEADING: &str = "gomoku puzzles";
const VERSION: &str = "1";

/// The player's results. Ids that are not in today's set are kept, for the version that has them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    tried: BTreeMap<Id, Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    /// The best so far.
    outcome: Outcome,
    /// Puts the puzzles in the order in which they were last tried.
    turn: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Unsolved,
    Helped,
    Clean,
}

impl Outcome {
    const ALL: [Self; 3] = [Self::Unsolved, Self::Helped, Self::Clean];

    const fn name(self) -> &'static str {
        match self {
            Self::Unsolved => "unsolved",
            Self::Helped => "helped",
            Self::Clean => "clean",
        }
    }

    /// How far it moves the grade that the player is given.
    const fn step(self) -> f32 {
        match self {
            Self::Unsolved => -0.5,
            Self::Helped => -0.25,
            Self::Clean => 0.34,
        }
    }
}

/// Why a text is not progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ProgressError {
    #[error("this is not a file of puzzle progress")]
    NotProgress,
    #[error("this progress was saved by a newer version of gomoku")]
    Newer,
    #[error("line {0} is damaged")]
    Damaged(usize),
}

impl Progress {
    /// Notes an attempt when it is solved or given up. Noting it again does no harm.
    pub(crate) fn record(&mut self, attempt: &Attempt) {
        let outcome = match (attempt.is_solved(), attempt.is_clean()) {
            (false, _) => Outcome::Unsolved,
            (true, false) => Outcome::Helped,
            (true, true) => Outcome::Clean,
        };
        let last = self.tried.values().map(|entry| entry.turn).max();
        let turn = last.unwrap_or(0).saturating_add(1);
        self.note(attempt.puzzle().id, Entry { outcome, turn });
    }

    /// Adds what another window has saved. The order of merging does not matter.
    pub(crate) fn merge(&mut self, other: &Self) {
        for (&id, &entry) in &other.tried {
            self.note(id, entry);
        }
    }

    fn note(&mut self, id: Id, new: Entry) {
        let entry = self.tried.entry(id).or_insert(new);
        entry.outcome = entry.outcome.max(new.outcome);
        entry.turn = entry.turn.max(new.turn);
    }

    pub(crate) fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.tried
            .get(&puzzle.id)
            .is_some_and(|entry| entry.outcome > Outcome::Unsolved)
    }

    /// How many of [`Puzzle::all`] are solved.
    pub(crate) fn solved(&self) -> usize {
        Puzzle::all()
            .iter()
            .filter(|puzzle| self.is_solved(puzzle))
            .count()
    }

    /// The puzzle that a sitting starts with. Until the player is past the lessons, one that was
    /// missed comes back.
    pub(crate) fn first(&self) -> &'static Puzzle {
        let (lessons, graded): (Vec<_>, Vec<_>) = Puzzle::all()
            .iter()
            .partition(|puzzle| puzzle.lesson.is_some());
        let is_past = graded.iter().any(|puzzle| self.is_solved(puzzle));
        let missed = lessons
            .into_iter()
            .find(|lesson| !is_past && !self.is_solved(lesson));
        missed.unwrap_or_else(|| self.next())
    }

    /// The lessons, then a new puzzle near the player's grade, and when none is new, the one that
    /// was tried longest ago, the unsolved first.
    pub(crate) fn next(&self) -> &'static Puzzle {
        let (all, grade) = (Puzzle::all(), self.grade());
        let latest = self.tried.values().map(|entry| entry.turn).max();
        let rank = |puzzle: &&Puzzle| match self.tried.get(&puzzle.id) {
            None if puzzle.lesson.is_some() => (0, 0),
            None => (1, puzzle.grade.abs_diff(grade).into()),
            Some(entry) if entry.outcome == Outcome::Unsolved && Some(entry.turn) != latest => {
                (2, entry.turn)
            }
            Some(entry) => (3, entry.turn),
        };
        all.iter().min_by_key(rank).unwrap_or(&all[0])
    }

    /// Three clean solutions raise it by one; two failures, or four with help, lower it by one.
    fn grade(&self) -> u8 {
        let graded = Puzzle::all()
            .iter()
            .filter(|puzzle| puzzle.lesson.is_none());
        let mut entries: Vec<_> = graded
            .filter_map(|puzzle| self.tried.get(&puzzle.id))
            .collect();
        entries.sort_by_key(|entry| entry.turn);
        let top = f32::from(Puzzle::TOP_GRADE) + 0.9;
        let step = |grade: f32, entry: &Entry| (grade + entry.outcome.step()).clamp(1.0, top);
        entries.into_iter().fold(1.0, step) as u8
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING} {VERSION}")?;
        for (id, entry) in &self.tried {
            writeln!(f, "{id} {} {}", entry.outcome.name(), entry.turn)?;
        }
        Ok(())
    }
}

impl FromStr for Progress {
    type Err = ProgressError;

    fn from_str(text: &str) -> Result<Self, ProgressError> {
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
        let mut lines = lines.filter(|(_, line)| !line.is_empty());
        let Some((_, heading)) = lines.next() else {
            return Ok(Self::default());
        };
        match heading.strip_prefix(HEADING).map(str::trim) {
            Some(VERSION) => {}
            Some(other) if other.parse::<u32>().is_ok_and(|n| n > 1) => {
                return Err(ProgressError::Newer);
            }
            _ => return Err(ProgressError::NotProgress),
        }
        let mut progress = Self::default();
        for (number, line) in lines {
            let (id, entry) = parse_entry(line).ok_or(ProgressError::Damaged(number))?;
            progress.note(id, entry);
        }
        Ok(progress)
    }
}

fn parse_entry(line: &str) -> Option<(Id, Entry)> {
    let words: Vec<_> = line.split_whitespace().collect();
    let [id, outcome, turn] = words[..] else {
        return None;
    };
    let outcome = Outcome::ALL
        .into_iter()
        .find(|known| known.name() == outcome)?;
    Some((
        id.parse().ok()?,
        Entry {
            outcome,
            turn: turn.parse().ok()?,
        },
    ))
}
