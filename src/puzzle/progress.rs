//! Which puzzles have been tried, and which should come next.
//!
//! The text form is a heading with the version, and then `id outcome turn first` for each puzzle tried.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::file::{ProgressError, lines_after};
use super::{Among, Attempt, Day, Id, Lesson, Missed, Pick, Puzzle, Theme};
use crate::engine::Rule;
use crate::rating::expected_score;

const HEADING: &str = "gomoku puzzles";
const VERSION: u32 = 2;
const FIRST_RATING: f64 = 650.0;
const LOWEST_RATING: f64 = 100.0;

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
    /// The turn of its first try, which is the only one that is rated.
    first: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Outcome {
    Unsolved,
    Helped,
    Clean,
}

impl Progress {
    /// Notes an attempt when it is solved or given up. Noting it again does no harm.
    pub(crate) fn record(&mut self, attempt: &Attempt) {
        // Only a first try can be clean.
        let is_first = !self.tried.contains_key(&attempt.puzzle().id);
        let outcome = match (attempt.is_solved(), attempt.is_clean() && is_first) {
            (false, _) => Outcome::Unsolved,
            (true, false) => Outcome::Helped,
            (true, true) => Outcome::Clean,
        };
        let last = self.tried.values().map(|entry| entry.turn).max();
        let turn = last.unwrap_or(0).saturating_add(1);
        self.note(
            attempt.puzzle().id,
            Entry {
                outcome,
                turn,
                first: turn,
            },
        );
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
        entry.first = entry.first.min(new.first);
    }

    pub(crate) fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.tried
            .get(&puzzle.id)
            .is_some_and(|entry| entry.outcome > Outcome::Unsolved)
    }

    pub(crate) fn has_finished(&self, lesson: &Lesson) -> bool {
        lesson.puzzles.iter().all(|puzzle| self.is_solved(puzzle))
    }

    /// Whether a lesson's position or a puzzle under Renju's rule has been solved.
    fn has_met_renju(&self) -> bool {
        let lessons = Lesson::all().iter().flat_map(|lesson| &lesson.puzzles);
        let mut puzzles = lessons.chain(Puzzle::all());
        puzzles.any(|puzzle| puzzle.game.rules().rule() == Rule::Renju && self.is_solved(puzzle))
    }

    /// How many of [`Puzzle::all`] are solved.
    pub(crate) fn solved(&self) -> usize {
        Puzzle::all()
            .iter()
            .filter(|puzzle| self.is_solved(puzzle))
            .count()
    }

    pub(crate) fn finished_lessons(&self) -> usize {
        let lessons = Lesson::all().iter();
        lessons.filter(|lesson| self.has_finished(lesson)).count()
    }

    pub(crate) fn record_day(&mut self, day: Day) {
        self.note(
            Id::of_day(day),
            Entry {
                outcome: Outcome::Clean,
                turn: 0,
                first: 0,
            },
        );
    }

    pub(crate) fn has_solved_day(&self, day: Day) -> bool {
        self.tried.contains_key(&Id::of_day(day))
    }

    /// The daily puzzles solved in a row. Today's is not missed until the day is over.
    pub(crate) fn streak(&self, today: Day) -> u32 {
        let earlier = (0..today.0)
            .rev()
            .take_while(|&day| self.has_solved_day(Day(day)));
        earlier.count() as u32 + u32::from(self.has_solved_day(today))
    }

    pub(crate) fn failures(&self) -> usize {
        self.among(Among::Failed, &Missed::default()).count()
    }

    pub(crate) fn among<'a>(
        &self,
        among: Among,
        missed: &'a Missed,
    ) -> impl Iterator<Item = &'a Puzzle> {
        let puzzles = if among == Among::Missed {
            &missed.0
        } else {
            Puzzle::all()
        };
        puzzles.iter().filter(move |puzzle| {
            among != Among::Failed || self.tried.contains_key(&puzzle.id) && !self.is_solved(puzzle)
        })
    }

    /// Of those that fit and have not been `seen`: the starters, the player's own missed wins, a new one
    /// near their rating, and last the one that was tried longest ago, the unsolved first.
    pub(crate) fn next<'a>(
        &self,
        pick: Pick,
        missed: &'a Missed,
        seen: &[Puzzle],
    ) -> Option<&'a Puzzle> {
        let rating = self.rating();
        let is_past_starters = Puzzle::all()[Puzzle::starters().len()..]
            .iter()
            .any(|puzzle| self.is_solved(puzzle));
        let starters = Puzzle::starters()
            .iter()
            .filter(|puzzle| !is_past_starters && !self.is_solved(puzzle));
        let untried_missed = missed
            .0
            .iter()
            .filter(|puzzle| !self.tried.contains_key(&puzzle.id));
        let mut first = Vec::new();
        if pick == Pick::default() {
            first.extend(starters.chain(untried_missed));
        }
        let mut rest: Vec<_> = self.among(pick.among, missed).collect();
        let asks_for_renju = pick.rule == Some(Rule::Renju) || pick.theme == Some(Theme::FoulTrap);
        if matches!(pick.among, Among::All | Among::Daily)
            && !asks_for_renju
            && !self.has_met_renju()
        {
            rest.retain(|puzzle| puzzle.game.rules().rule() != Rule::Renju);
        }
        rest.sort_by_key(|puzzle| match self.tried.get(&puzzle.id) {
            None => (None, puzzle.rating().abs_diff(rating)),
            Some(entry) => (Some(entry.outcome), entry.turn),
        });
        first
            .into_iter()
            .chain(rest)
            .find(|puzzle| seen.iter().all(|shown| shown.id != puzzle.id) && pick.fits(puzzle))
    }

    /// Elo's, from a game against each puzzle that only an unaided first try wins. The first results
    /// move it most.
    pub(crate) fn rating(&self) -> i32 {
        let rated = &Puzzle::all()[Puzzle::starters().len()..];
        let mut results: Vec<_> = rated
            .iter()
            .filter_map(|puzzle| Some((self.tried.get(&puzzle.id)?, f64::from(puzzle.rating()))))
            .collect();
        results.sort_by_key(|(entry, _)| entry.first);
        let mut own = FIRST_RATING;
        for (count, (entry, theirs)) in results.into_iter().enumerate() {
            let score = f64::from(entry.outcome == Outcome::Clean);
            let k_factor = (2000.0 / (10 + count) as f64).max(40.0);
            own += (score - expected_score(own - theirs)) * k_factor;
            own = own.max(LOWEST_RATING);
        }
        own.round() as i32
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING} {VERSION}")?;
        for (id, entry) in &self.tried {
            writeln!(f, "{id} {} {} {}", entry.outcome, entry.turn, entry.first)?;
        }
        Ok(())
    }
}

impl FromStr for Progress {
    type Err = ProgressError;

    fn from_str(text: &str) -> Result<Self, ProgressError> {
        let mut progress = Self::default();
        for (number, line) in lines_after(HEADING, VERSION, text)? {
            let (id, entry) = parse_entry(line).ok_or(ProgressError::Damaged(number))?;
            progress.note(id, entry);
        }
        Ok(progress)
    }
}

fn parse_entry(line: &str) -> Option<(Id, Entry)> {
    let words: Vec<_> = line.split_whitespace().collect();
    let [id, outcome, turn, first] = match words[..] {
        [id, outcome, turn, first] => [id, outcome, turn, first],
        // Version 1 kept only the last turn.
        [id, outcome, turn] => [id, outcome, turn, turn],
        _ => return None,
    };
    let entry = Entry {
        outcome: outcome.parse().ok()?,
        turn: turn.parse().ok()?,
        first: first.parse().ok()?,
    };
    Some((id.parse().ok()?, entry))
}
