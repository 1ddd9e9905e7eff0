use std::collections::HashSet;
use std::time::Duration;

use super::file::ProgressError;
use strum::VariantNames;

use super::*;
use crate::ai::solver::checker::confirms;
use crate::ai::solver::{Allowance, Goal, Solver, Verdict};
use crate::ai::testing::{GO_ON, played};
use crate::coach::Why;
use crate::engine::Rule;

fn starter(index: usize) -> Attempt {
    Attempt::new(&Puzzle::starters()[index])
}

fn next(progress: &Progress) -> Puzzle {
    progress
        .next(Pick::default(), &Missed::default(), &[])
        .unwrap()
        .clone()
}

fn play(attempt: &mut Attempt, point: &str) -> Judgement {
    attempt.play(point.parse().unwrap(), &GO_ON)
}

fn solved(puzzle: &Puzzle) -> Attempt {
    let mut attempt = Attempt::new(puzzle);
    for step in puzzle.solution.iter().step_by(2) {
        attempt.play(step.point.unwrap(), &GO_ON);
    }
    attempt
}

#[test]
fn every_line_is_a_different_puzzle_that_its_solution_solves() {
    let ids: HashSet<_> = Puzzle::all().iter().map(|puzzle| puzzle.id).collect();
    assert_eq!(ids.len(), set::lines().count());
    for puzzle in Puzzle::all() {
        let attempt = solved(puzzle);
        assert!(attempt.is_solved() && attempt.is_clean());
        let winner = attempt.game().outcome().and_then(|end| end.winner);
        assert_eq!(
            winner,
            if puzzle.kind == Kind::Defend {
                None
            } else {
                puzzle.game.color_to_move()
            }
        );
    }
}

#[test]
fn the_set_has_every_grade_rule_and_theme() {
    let count = |words: &str| {
        let pick: Pick = words.parse().unwrap();
        Puzzle::all()
            .iter()
            .filter(|puzzle| pick.fits(puzzle))
            .take(400)
            .count()
    };
    assert!(Puzzle::all().len() >= 2000);
    assert!((1..=Puzzle::TOP_GRADE).all(|grade| count(&format!("Grade {grade}")) >= 40));
    assert!(
        ["freestyle", "standard", "renju"]
            .iter()
            .all(|rule| count(rule) == 400)
    );
    assert!(Theme::VARIANTS.iter().all(|theme| count(theme) > 0));
    assert_eq!(count("standard, foul-trap"), 0);
    assert!(
        ["grade 9", "0", "99999", "sudoku"]
            .iter()
            .all(|words| words.parse::<Pick>().is_err())
    );
}

#[test]
fn the_solver_checks_every_position_of_the_course() {
    let positions: Vec<_> = Lesson::all()
        .iter()
        .flat_map(|lesson| &lesson.puzzles)
        .collect();
    assert_eq!(
        positions.len(),
        course::TEXT
            .lines()
            .filter(|line| line.contains('|'))
            .count()
    );
    assert!(
        Lesson::all().len() >= 25 && Lesson::all().iter().all(|lesson| lesson.puzzles.len() > 1)
    );
    for puzzle in positions {
        assert!(
            solved(puzzle).is_solved()
                && !Story::of(puzzle, &puzzle.solution)
                    .turning_points
                    .is_empty(),
            "{puzzle}"
        );
        if matches!(puzzle.kind, Kind::Win { .. } | Kind::Defend) {
            prove_again([puzzle].into_iter(), 2);
            continue;
        }
        // With a corner for its solution, the real one is judged as any player's answer is.
        let corner = Move {
            point: "a15".parse().ok(),
            ..puzzle.solution[0]
        };
        let mut attempt = Attempt::new(&Puzzle {
            solution: vec![corner],
            ..puzzle.clone()
        });
        assert_eq!(
            attempt.play(puzzle.solution[0].point.unwrap(), &GO_ON),
            Judgement::Solved,
            "{puzzle}"
        );
        assert!(
            matches!(
                play(&mut Attempt::new(puzzle), "o15"),
                Judgement::Wrong { .. }
            ),
            "{puzzle}"
        );
        let proof = Solver::new(puzzle.game.rules(), Duration::ZERO, &GO_ON).try_for(
            &[Verdict::Win],
            attempt.game(),
            Allowance::nodes(20_000),
        );
        assert!(proof.line.is_empty(), "{puzzle}");
    }
}

#[test]
fn a_streak_lasts_until_a_day_is_missed() {
    let mut progress = Progress::default();
    for day in [7, 9, 10] {
        progress.record_day(Day(day));
    }
    let progress: Progress = progress.to_string().parse().unwrap();
    assert_eq!([10, 11, 12].map(|day| progress.streak(Day(day))), [2, 2, 0]);
}

#[test]
fn the_daily_puzzle_fits_the_player_is_never_renju_and_does_not_soon_repeat() {
    assert_eq!(
        Difficulty::fitting(Progress::default().rating()),
        Difficulty::Easy
    );
    for difficulty in Difficulty::ALL {
        let puzzles: Vec<_> = (20_000..20_250)
            .map(|day| Day(day).puzzle(difficulty))
            .collect();
        assert!(
            puzzles
                .iter()
                .all(|puzzle| puzzle.game.rules().rule() != Rule::Renju)
        );
        assert_eq!(
            puzzles
                .iter()
                .map(|puzzle| puzzle.id)
                .collect::<HashSet<_>>()
                .len(),
            250
        );
        let mean = puzzles.iter().map(|puzzle| puzzle.rating()).sum::<i32>() / 250;
        assert_eq!(Difficulty::fitting(mean), difficulty);
    }
}

#[test]
fn renju_comes_only_to_those_who_have_met_it_or_ask_for_it() {
    let is_renju = |puzzle: &Puzzle| puzzle.game.rules().rule() == Rule::Renju;
    let rules_offered = |progress: &Progress, pick: &str| {
        let mut seen = Vec::new();
        for _ in 0..30 {
            let puzzle = progress
                .next(pick.parse().unwrap(), &Missed::default(), &seen)
                .cloned();
            seen.extend(puzzle);
        }
        seen.iter().filter(|puzzle| is_renju(puzzle)).count()
    };
    let mut progress = Progress::default();
    assert_eq!(rules_offered(&progress, ""), 0);
    assert_eq!(rules_offered(&progress, "grade 3"), 0);
    assert_eq!(rules_offered(&progress, "renju"), 30);
    assert!(rules_offered(&progress, "foul-trap") > 0);
    let mut lessons = Lesson::all().iter().flat_map(|lesson| &lesson.puzzles);
    progress.record(&solved(lessons.find(|puzzle| is_renju(puzzle)).unwrap()));
    assert!(rules_offered(&progress, "") > 0);
}

#[test]
fn staying_close_takes_exactly_the_points_next_to_a_black_stone() {
    let lesson = Lesson::all()
        .iter()
        .find(|lesson| lesson.name == "stay-close");
    let puzzle = &lesson.unwrap().puzzles[1];
    for point in "c3 c4 c5 d3 d5 e3 e4 f3 f5 g3 g4 g5".split(' ') {
        assert_eq!(play(&mut Attempt::new(puzzle), point), Judgement::Solved);
    }
    assert!(matches!(
        play(&mut Attempt::new(puzzle), "h7"),
        Judgement::Wrong { cost: Cost::Far { left, best }, .. } if left < best
    ));
}

#[test]
fn missed_wins_of_version_1_are_read_and_written() {
    let sample = include_str!("../../tests/formats/missed-wins-v1.txt");
    let missed: Missed = sample.parse().unwrap();
    assert_eq!(
        (missed.to_string().as_str(), missed.0[0].theme()),
        (sample, Theme::OpenFour)
    );
}

/// Proves each win afresh in its stated length, and that each other defence loses.
fn prove_again(puzzles: impl Iterator<Item = &'static Puzzle>, checked_up_to: usize) {
    for puzzle in puzzles {
        let game = &puzzle.game;
        let number = puzzle.to_string();
        let mover = game.color_to_move().unwrap();
        let mut solver = Solver::new(game.rules(), Duration::from_millis(200), &GO_ON);
        solver.set_position(game.board(), mover);
        if let Kind::Win { moves } = puzzle.kind {
            let goal = Goal::by_threats(mover).within(moves as u8);
            assert_eq!(solver.prove(goal), Ok(Some(goal.length)), "{number}");
            assert!(
                moves > checked_up_to || confirms(&mut solver, game, goal),
                "{number}"
            );
        } else {
            let mut answers = solver.answers_to_threat().unwrap().unwrap();
            answers.retain(|&cell| !solver.loses(cell, Allowance::nodes(3_000_000)));
            assert_eq!(
                answers,
                [puzzle.solution[0].point.unwrap().into()],
                "{number}"
            );
        }
    }
}

#[test]
fn a_sample_is_proved_again() {
    prove_again(Puzzle::all()[..5].iter(), 3);
    prove_again(Puzzle::all().iter().step_by(80), 2);
}

#[test]
#[ignore = "takes minutes"]
fn every_puzzle_is_proved_again() {
    prove_again(Puzzle::all().iter(), 3);
}

#[test]
fn the_next_puzzle_follows_how_the_player_does_and_a_failure_can_be_retried() {
    let mut progress = Progress::default();
    let none = Missed::default();
    for _ in 0..5 + 9 {
        progress.record(&solved(&next(&progress)));
    }
    assert_eq!((progress.solved(), next(&progress).grade), (14, 4));
    let failed = next(&progress);
    for _ in 0..4 {
        progress.record(&Attempt::new(&next(&progress)));
    }
    assert_eq!((progress.failures(), next(&progress).grade), (4, 3));
    assert_eq!(
        progress.next(Pick::among(Among::Failed), &none, &[]),
        Some(&failed)
    );
}

#[test]
fn each_starter_shows_its_shape() {
    let shapes = [
        Why::MakesFive,
        Why::BlocksFour,
        Why::MakesOpenFour,
        Why::MakesFourThree,
        Why::MakesDoubleThree,
    ];
    for (index, why) in shapes.into_iter().enumerate() {
        let mut attempt = starter(index);
        assert_eq!(attempt.hint().unwrap().why, why);
        assert!(!attempt.is_clean());
    }
}

#[test]
fn another_winning_move_is_right() {
    let mut attempt = starter(2);
    assert!(matches!(play(&mut attempt, "g8"), Judgement::Right { .. }));
    let five = attempt.hint().unwrap().point;
    assert_eq!(attempt.play(five, &GO_ON), Judgement::Solved);
    assert_eq!(play(&mut attempt, "a1"), Judgement::Ignored);
}

#[test]
fn a_wrong_move_is_refuted_and_taken_back() {
    let mut attempt = starter(1);
    assert_eq!(play(&mut attempt, "h8"), Judgement::Ignored);
    let Judgement::Wrong { refutation, cost } = play(&mut attempt, "a1") else {
        panic!("a1 was accepted");
    };
    assert_eq!(
        (refutation[0].to_string(), cost),
        ("l9".into(), Cost::LosesGame)
    );
    assert_eq!(attempt.game(), &attempt.puzzle().game);
    assert_eq!(play(&mut attempt, "l9"), Judgement::Solved);
    assert!(!attempt.is_clean());
}

#[test]
fn an_id_ignores_symmetry_and_move_order_but_not_the_rule() {
    let id = |rule, moves| Id::of(&played(rule, moves));
    let first = id(Rule::Freestyle, "h8 i8 j10");
    assert_eq!(first, id(Rule::Freestyle, "f6 h7 h8"));
    assert_ne!(first, id(Rule::Freestyle, "h8 i8 j9"));
    assert_ne!(first, id(Rule::Renju, "h8 i8 j10"));
}

#[test]
fn progress_of_version_1_is_read_and_written() {
    let sample = include_str!("../../tests/formats/puzzles-v1.txt");
    let progress: Progress = sample.parse().unwrap();
    assert_eq!(
        progress.to_string(),
        "gomoku puzzles 2\n0000000000000001 unsolved 2 2\ne52d63dd41e6944b clean 1 1\n"
    );
    assert_eq!((progress.solved(), next(&progress).number()), (1, Some(2)));
    let sample = include_str!("../../tests/formats/puzzles-v2.txt");
    assert_eq!(sample.parse::<Progress>().unwrap().to_string(), sample);
    for (text, error) in [
        ("gomoku puzzles 3\n", ProgressError::Newer),
        ("gomoku puzzles 1\n\n01 clean", ProgressError::Damaged(3)),
    ] {
        assert_eq!(text.parse::<Progress>(), Err(error));
    }
}

#[test]
fn only_an_unaided_first_try_raises_the_rating() {
    let mut random = fastrand::Rng::with_seed(1);
    let puzzles = random.choose_multiple(&Puzzle::all()[Puzzle::starters().len()..], 30);
    let mut progress = Progress::default();
    let mut tried = HashSet::new();
    for _ in 0..150 {
        let puzzle = *random.choice(&puzzles).unwrap();
        let mut attempt = Attempt::new(puzzle);
        let is_helped = random.bool();
        if is_helped {
            attempt.hint();
        }
        if !is_helped || random.bool() {
            for step in puzzle.solution.iter().step_by(2) {
                attempt.play(step.point.unwrap(), &GO_ON);
            }
            assert!(attempt.is_solved());
        }
        let before = progress.rating();
        progress.record(&attempt);
        let allowed = match (tried.insert(puzzle.id), is_helped) {
            (false, _) => 0..=0,
            (true, true) => -200..=0,
            (true, false) => 0..=200,
        };
        assert!(allowed.contains(&(progress.rating() - before)));
    }
    assert_ne!(progress.rating(), Progress::default().rating());
}

#[test]
fn merging_keeps_the_best_of_both() {
    let mut one = Progress::default();
    let mut two = Progress::default();
    one.record(&solved(&Puzzle::all()[0]));
    two.record(&Attempt::new(&Puzzle::all()[0]));
    two.record(&solved(&Puzzle::all()[1]));
    let before = one.clone();
    one.merge(&two);
    two.merge(&before);
    assert_eq!((one.solved(), &one), (2, &two));
}
