//! Decks, sittings and the schedule.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::schedule::ScheduleError;
use super::*;
use crate::engine::{Color, Point};
use crate::puzzle::Day;
use crate::record::{Overrides, to_moves};
use crate::study::{Collection, Document};

/// Black has five positions. The last line is the first again, mirrored and in another order.
const TREE: &str = "(;SZ[15];B[hh]\
    (;W[hg];B[ig]C[Kagetsu](;W[gi];B[if])(;W[ii];B[jf]))\
    (;W[ig];B[ii]))\
    (;SZ[15];B[hh];W[hg];B[gg];W[ii];B[gf]C[Again])";
const LINE: &str = "(;SZ[15];B[hh];W[hg];B[ig];W[gi];B[if])";
const SAMPLE: &str = include_str!("../../tests/formats/drills-v1.txt");

fn deck(sgf: &str, side: Color) -> Deck {
    let games = Collection::read(sgf.as_bytes(), Overrides::default()).unwrap();
    Deck::of_document(&Document::new(Arc::new(games)).unwrap(), side)
}

struct Sitting<'a> {
    practice: Practice,
    schedule: &'a mut Schedule,
    today: Day,
}

impl<'a> Sitting<'a> {
    /// Black's side of a file, as `gomoku drill` starts it.
    fn start(sgf: &str, schedule: &'a mut Schedule, day: u32, seed: u64) -> Self {
        let (deck, today) = (deck(sgf, Color::Black), Day(day));
        let repertoire = Repertoire {
            file: "a.sgf".into(),
            side: Color::Black,
            overrides: Overrides::default(),
        };
        schedule.apply(&deck.as_contents_of(repertoire.clone()));
        let mut practice = Practice::new(deck, Some(repertoire), seed).unwrap();
        practice.start(schedule, today, true);
        Self {
            practice,
            schedule,
            today,
        }
    }

    fn play(&mut self, point: Option<Point>) {
        if let Some(update) = self.practice.play(point, self.schedule, self.today) {
            self.schedule.apply(&update);
        }
    }

    fn play_right(&mut self) {
        self.play(self.practice.answers().last().unwrap().step.point);
    }

    /// Returns how many positions were found at the first try.
    fn finish(&mut self) -> usize {
        for _ in 0..500 {
            match self.practice.stage {
                Stage::Asking | Stage::Missed => self.play_right(),
                Stage::LineOver => self.practice.next_line(),
                Stage::Done => return self.practice.found,
            }
        }
        panic!("the sitting does not end");
    }
}

#[test]
fn each_position_is_asked_for_once_however_the_file_turns_or_reaches_it() {
    for seed in 0..20 {
        let mut schedule = Schedule::default();
        assert_eq!(Sitting::start(TREE, &mut schedule, 100, seed).finish(), 5);
        assert_eq!([100, 101].map(|day| schedule.due_count(Day(day))), [0, 5]);
    }
}

#[test]
fn a_line_comes_under_all_eight_symmetries() {
    let shown = |seed| {
        let mut schedule = Schedule::default();
        let mut sitting = Sitting::start("(;AB[aa][ba]AW[hh]PL[B];B[cc])", &mut schedule, 1, seed);
        let board = format!("{:?}", sitting.practice.game().board());
        assert_eq!(sitting.finish(), 1);
        board
    };
    assert_eq!(BTreeSet::from_iter((0..60).map(shown)).len(), 8);

    let reply = |seed| {
        let mut schedule = Schedule::default();
        let mut sitting = Sitting::start("(;;B[hh];W[ie];B[aa])", &mut schedule, 1, seed);
        sitting.play_right();
        to_moves(sitting.practice.game())
    };
    assert_eq!(BTreeSet::from_iter((0..60).map(reply)).len(), 8);
}

#[test]
fn a_miss_shows_the_move_and_its_comment_and_is_asked_again() {
    let mut schedule = Schedule::default();
    let sgf = "(;;B[hh];W[hg]LB[ig:A];B[ig]C[Kagetsu])";
    let mut sitting = Sitting::start(sgf, &mut schedule, 100, 1);
    sitting.play_right();
    for _ in 0..2 {
        sitting.play("a1".parse().ok());
        assert_eq!(sitting.practice.stage, Stage::Missed);
    }
    let answer = sitting.practice.answers().remove(0);
    assert_eq!(
        (answer.label.unwrap(), answer.comment),
        ("A".into(), "Kagetsu".into())
    );
    sitting.play_right();
    assert_eq!(sitting.practice.stage, Stage::LineOver);
    assert_eq!(sitting.schedule.due_count(Day(100)), 1);
    assert_eq!((sitting.finish(), sitting.practice.missed), (1, 1));
    assert_eq!([100, 101].map(|day| schedule.due_count(Day(day))), [0, 2]);
}

#[test]
fn any_of_several_moves_is_right_but_not_one_that_is_marked_bad() {
    let sgf = "(;(;B[hh];W[hg];B[ig])(;B[aa];W[bb];B[cc])(;B[ab]BM[1]))";
    for (point, is_right) in [("h8", true), ("a15", true), ("o1", true), ("a14", false)] {
        let mut schedule = Schedule::default();
        let mut sitting = Sitting::start(sgf, &mut schedule, 1, 1);
        sitting.play(point.parse().ok());
        assert_eq!(sitting.practice.missed == 0, is_right, "{point}");
        assert_eq!(sitting.finish() + sitting.practice.missed, 3);
    }
}

#[test]
fn a_move_that_is_proved_to_lose_is_right_only_where_all_moves_lose() {
    for (other, expected) in [("", &["h8"][..]), ("XPR[W+]", &["a15", "h8"])] {
        let sgf = format!("(;(;B[aa]XPR[W+9])(;B[hh]{other}))");
        let mut schedule = Schedule::default();
        let answers = Sitting::start(&sgf, &mut schedule, 1, 1).practice.answers();
        let moves = answers.iter().map(|answer| answer.step.to_string());
        assert_eq!(Vec::from_iter(moves), expected);
    }
}

#[test]
fn the_waits_grow_with_each_find_and_a_miss_starts_them_again() {
    let (mut schedule, mut days) = (Schedule::default(), Vec::new());
    for day in 0..700 {
        if Sitting::start("(;;B[hh])", &mut schedule, day, 1).finish() > 0 {
            days.push(day);
        }
    }
    assert_eq!(days, [0, 1, 4, 11, 27, 62, 142, 322, 502, 682]);

    let before = schedule.clone();
    let mut early = Sitting::start("(;;B[hh])", &mut schedule, 700, 1);
    early.practice.start_more(early.schedule, early.today);
    assert_eq!((early.finish(), &*early.schedule), (1, &before));
    early.practice.start_more(early.schedule, early.today);
    early.play("a1".parse().ok());
    early.finish();
    assert_eq!([700, 701].map(|day| schedule.due_count(Day(day))), [0, 1]);
}

#[test]
fn the_schedule_outlives_edits_and_only_a_new_answer_is_new() {
    let mut schedule = Schedule::default();
    assert_eq!(Sitting::start(LINE, &mut schedule, 100, 1).finish(), 3);
    for (edited, new, due_tomorrow) in [
        ("(;C[Turned];B[hh];W[gh];B[gi];W[ig];B[fi])", 0, 3),
        ("(;;B[hh](;W[aa];B[bb])(;W[hg];B[ig];W[gi];B[if]))", 1, 4),
        ("(;;B[hh];W[hg];B[ig];W[gi](;B[aa])(;B[if]))", 0, 3),
        ("(;;B[hh];W[hg];B[ig];W[gi];B[aa])", 1, 3),
        ("(;;B[hh])", 0, 1),
    ] {
        let mut schedule = schedule.clone();
        let found = Sitting::start(edited, &mut schedule, 100, 1).finish();
        let due = schedule.due_count(Day(101));
        assert_eq!((found, due), (new, due_tomorrow), "{edited}");
        assert_eq!(Sitting::start(LINE, &mut schedule, 100, 1).finish(), 0);
    }
}

#[test]
fn a_large_file_is_taken_on_twenty_positions_at_a_time() {
    let reply = |(x, y)| format!("(;W[{x}{y}];B[oo])");
    let points = ('a'..='g').flat_map(|x| (x..='g').map(move |y| (x, y)));
    let sgf = format!("(;;B[hh]{})", points.map(reply).collect::<String>());
    let mut schedule = Schedule::default();
    let found = [1, 1, 1].map(|day| Sitting::start(&sgf, &mut schedule, day, 1).finish());
    assert_eq!(found, [20, 9, 0]);
}

#[test]
fn a_side_without_moves_has_no_drill() {
    assert!(Practice::new(deck("(;;B[hh])", Color::White), None, 1).is_none());
}

/// This file is a promise: it is never edited, and a new format adds a new one.
#[test]
fn a_schedule_in_format_1_opens_whole_and_still_names_its_positions() {
    let schedule: Schedule = SAMPLE.parse().unwrap();
    assert_eq!(schedule.to_string(), SAMPLE.replace("\r\n", "\n"));
    let days = [20_817, 20_818, 20_819].map(Day);
    assert_eq!(days.map(|day| schedule.due_count(day)), [0, 2, 3]);
    let most = schedule.most_due(days[2]).unwrap();
    assert_eq!(
        (&*most.file, most.side),
        ("/games/花月 \"A\".sgf", Color::Black)
    );

    let deck = deck(LINE, Color::Black);
    let due = (deck.questions.iter()).map(|&id| schedule.due_day(deck.cards(id)[0]));
    assert_eq!(Vec::from_iter(due), [Some(20_819), Some(20_818), None]);
}

#[test]
fn a_damaged_or_newer_schedule_is_refused() {
    let refusal = |from, to| SAMPLE.replace(from, to).parse::<Schedule>().unwrap_err();
    assert_eq!(refusal("drills 1", "drills 2"), ScheduleError::Newer(2));
    assert_eq!(refusal("drills 1", "puzzles 1"), ScheduleError::Damaged(1));
    assert_eq!(refusal(" 7 ", " 8 "), ScheduleError::Damaged(2));
    assert_eq!(refusal("3158b", "3158"), ScheduleError::Damaged(4));
}

#[test]
fn a_schedule_keeps_what_each_file_is_read_with() {
    let sample = include_str!("../../tests/formats/drills-v1-flags.txt");
    let schedule: Schedule = sample.parse().unwrap();
    assert_eq!(schedule.to_string(), sample.replace("\r\n", "\n"));
    let overrides = schedule.most_due(Day(20_818)).unwrap().overrides;
    assert_eq!(overrides.size, "19".parse().ok());
    let damaged = sample.replace("renju", "go").parse::<Schedule>();
    assert_eq!(damaged, Err(ScheduleError::Damaged(2)));
}
