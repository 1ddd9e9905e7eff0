//! When each move of a repertoire is to be asked for again. See docs/saving.md.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::engine::Color;
use crate::puzzle::Day;
use crate::record::{Overrides, encoding_named};
use crate::study::Document;

const HEADING: &str = "gomoku drills ";
const VERSION: u32 = 1;
/// The days until a move comes back, by how many times running it has been found.
const WAITS: [u32; 8] = [0, 1, 3, 7, 16, 35, 80, 180];

/// Names a position and a right move in it. No edit, turn or move of a file changes that.
pub(crate) type CardId = u64;

/// One side of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Repertoire {
    pub(crate) file: Arc<str>,
    pub(crate) side: Color,
    /// What the file is read with. Read otherwise, it may hold other positions.
    pub(crate) overrides: Overrides,
}

impl Repertoire {
    /// `None` if the document has no file.
    pub(crate) fn of(document: &Document, side: Color) -> Option<Self> {
        Some(Self {
            file: document.file()?.into(),
            side,
            overrides: document.overrides(),
        })
    }

    fn order(&self) -> (&str, &str, String) {
        (&self.file, self.side.name(), self.flags())
    }

    /// The overrides as they are stored, each after a space.
    fn flags(&self) -> String {
        let Overrides {
            size,
            rule,
            encoding,
            one_game,
            ..
        } = self.overrides;
        let flags = [
            size.map(|size| format!(" size={size}")),
            rule.map(|rule| format!(" rule={rule}")),
            encoding.map(|encoding| format!(" encoding={}", encoding.name())),
            one_game.then(|| " one-game".into()),
        ];
        flags.into_iter().flatten().collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Card {
    streak: usize,
    due: u32,
    /// Where it was last seen. Without one it is remembered, but not counted as due.
    repertoire: Option<Repertoire>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Schedule(BTreeMap<CardId, Card>);

/// A change, which is made to the schedule as it is on disk, so that two windows lose nothing.
#[derive(Clone, Debug)]
pub(crate) enum Update {
    Answered {
        card: CardId,
        is_right: bool,
        today: Day,
        repertoire: Option<Repertoire>,
    },
    /// A repertoire now has just these positions, each as the cards of its right moves.
    Holds(Repertoire, Vec<Vec<CardId>>),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ScheduleError {
    #[error("a newer release wrote this schedule (format {0}); upgrade to use it")]
    Newer(u32),
    #[error("line {0} is damaged; mend or remove it")]
    Damaged(usize),
}

impl Schedule {
    /// `None` for a card that has never been asked.
    pub(super) fn due_day(&self, card: CardId) -> Option<u32> {
        self.0.get(&card).map(|card| card.due)
    }

    /// Of the cards of a position's right moves, the one that stands for it: whichever is due last.
    /// So one more answer changes nothing, but a position whose answers have all been replaced is new.
    pub(super) fn pick(&self, cards: &[CardId]) -> CardId {
        let cards = cards.iter().copied().rev();
        (cards.max_by_key(|&card| self.due_day(card))).unwrap_or_default()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn apply(&mut self, update: &Update) {
        match update {
            Update::Answered {
                card,
                is_right,
                today,
                repertoire,
            } => {
                let card = self.0.entry(*card).or_default();
                // Finding a move early proves little, but missing it does.
                if !is_right || card.due <= today.0 {
                    let streak = if *is_right { card.streak + 1 } else { 0 };
                    card.streak = streak.min(WAITS.len() - 1);
                    card.due = today.0 + WAITS[card.streak];
                }
                if repertoire.is_some() {
                    card.repertoire.clone_from(repertoire);
                }
            }
            Update::Holds(repertoire, positions) => {
                let held: BTreeSet<_> = positions.iter().map(|cards| self.pick(cards)).collect();
                for (id, card) in &mut self.0 {
                    if held.contains(id) {
                        card.repertoire = Some(repertoire.clone());
                    } else {
                        card.repertoire.take_if(|own| own == repertoire);
                    }
                }
            }
        }
    }

    fn due_in(&self, today: Day) -> impl Iterator<Item = &Repertoire> {
        let due = self.0.values().filter(move |card| card.due <= today.0);
        due.filter_map(|card| card.repertoire.as_ref())
    }

    pub(crate) fn due_count(&self, today: Day) -> usize {
        self.due_in(today).count()
    }

    /// The repertoire with the most cards due.
    pub(crate) fn most_due(&self, today: Day) -> Option<Repertoire> {
        let mut due: Vec<_> = self.due_in(today).collect();
        due.sort_by_cached_key(|repertoire| repertoire.order());
        let most = due.chunk_by(|a, b| a == b).max_by_key(|same| same.len())?;
        Some(most[0].clone())
    }

    /// Whether that side of the file has been drilled, however it was read.
    pub(crate) fn knows(&self, repertoire: &Repertoire) -> bool {
        let mut known = self.0.values().filter_map(|card| card.repertoire.as_ref());
        known.any(|it| it.file == repertoire.file && it.side == repertoire.side)
    }
}

impl fmt::Display for Schedule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}{VERSION}")?;
        let mut cards: Vec<_> = self.0.iter().collect();
        cards.sort_by_cached_key(|(_, card)| card.repertoire.as_ref().map(Repertoire::order));
        let mut heading = None;
        for (id, card) in cards {
            if let Some(repertoire) = &card.repertoire
                && heading.replace(repertoire) != Some(repertoire)
            {
                let file = serde_json::Value::from(&*repertoire.file);
                writeln!(f, "{} {file}{}", repertoire.side.name(), repertoire.flags())?;
            }
            writeln!(f, "{id:016x} {} {}", card.streak, card.due)?;
        }
        Ok(())
    }
}

impl FromStr for Schedule {
    type Err = ScheduleError;

    fn from_str(text: &str) -> Result<Self, ScheduleError> {
        let lines = (1..).zip(text.lines().map(str::trim));
        let mut lines = lines.filter(|(_, line)| !line.is_empty());
        if let Some((number, heading)) = lines.next() {
            match heading.strip_prefix(HEADING).map(str::parse) {
                Some(Ok(VERSION)) => {}
                Some(Ok(newer)) if newer > VERSION => return Err(ScheduleError::Newer(newer)),
                _ => return Err(ScheduleError::Damaged(number)),
            }
        }
        let (mut schedule, mut repertoire) = (Self::default(), None);
        for (number, line) in lines {
            if let Some(next) = read_repertoire(line) {
                repertoire = Some(next);
                continue;
            }
            let (id, mut card) = read_card(line).ok_or(ScheduleError::Damaged(number))?;
            card.repertoire.clone_from(&repertoire);
            schedule.0.insert(id, card);
        }
        Ok(schedule)
    }
}

fn read_repertoire(line: &str) -> Option<Repertoire> {
    let (side, rest) = line.split_once(' ')?;
    let (file, flags) = rest.split_at(rest.rfind('"')? + 1);
    let mut colors = [Color::Black, Color::White].into_iter();
    Some(Repertoire {
        side: colors.find(|color| color.name() == side)?,
        file: serde_json::from_str::<String>(file).ok()?.into(),
        overrides: read_flags(flags)?,
    })
}

fn read_flags(flags: &str) -> Option<Overrides> {
    let mut overrides = Overrides::default();
    for flag in flags.split_whitespace() {
        match flag.split_once('=') {
            Some(("size", size)) => overrides.size = Some(size.parse().ok()?),
            Some(("rule", rule)) => overrides.rule = Some(rule.parse().ok()?),
            Some(("encoding", label)) => overrides.encoding = Some(encoding_named(label)?),
            None if flag == "one-game" => overrides.one_game = true,
            _ => return None,
        }
    }
    Some(overrides)
}

fn read_card(line: &str) -> Option<(CardId, Card)> {
    let words: Vec<_> = line.split_whitespace().collect();
    let [id, streak, due] = words[..] else {
        return None;
    };
    let card = Card {
        streak: streak.parse().ok().filter(|&it| it < WAITS.len())?,
        due: due.parse().ok()?,
        repertoire: None,
    };
    let number = CardId::from_str_radix(id, 16).ok()?;
    (id.len() == 16).then_some((number, card))
}
