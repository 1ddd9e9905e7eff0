use std::collections::HashSet;
use std::time::Duration;

use super::progress::ProgressError;
use super::*;
use crate::coach::Why;
use crate::coach::solver::checker::confirms;
use crate::coach::solver::{Allowance, Goal, Solver};
use crate::coach::testing::{GO_ON, played};
use crate::engine::Rule;

fn lesson(lesson: Lesson) -> Attempt {
    Attempt::new(
        Puzzle::all()
            .iter()
            .find(|puzzle| puzzle.lesson == Some(lesson))
            .unwrap(),
    )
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
            puzzle
                .game
                .color_to_move()
                .filter(|_| puzzle.kind != Kind::Defend)
        );
    }
}

#[test]
fn the_set_has_every_grade_and_sort() {
    let count =
        |wanted: &dyn Fn(&Puzzle) -> bool| Puzzle::all().iter().filter(|p| wanted(p)).count();
    assert!(Puzzle::all().len() >= 300);
    assert!((1..=Puzzle::TOP_GRADE).all(|grade| count(&|p| p.grade == grade) >= 20));
    assert!(count(&|p| p.kind == Kind::Defend) >= 30);
    assert!(count(&|p| p.game.rules().rule() == Rule::Renju) >= 30);
}

/// Proves each win afresh in its stated length, and that each other defence loses.
fn prove_again(puzzles: impl Iterator<Item = &'static Puzzle>, checked_up_to: usize) {
    for puzzle in puzzles {
        let (game, number) = (&puzzle.game, puzzle.number());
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
    prove_again(Puzzle::all().iter().step_by(12), 2);
}

#[test]
#[ignore = "takes minutes"]
fn every_puzzle_is_proved_again() {
    prove_again(Puzzle::all().iter(), 3);
}

#[test]
fn the_next_puzzle_follows_how_the_player_does() {
    let mut progress = Progress::default();
    for _ in 0..5 + 9 {
        progress.record(&solved(progress.next()));
    }
    assert_eq!((progress.solved(), progress.next().grade), (14, 4));
    for _ in 0..4 {
        progress.record(&Attempt::new(progress.next()));
    }
    assert_eq!((progress.solved(), progress.next().grade), (14, 2));
}

#[test]
fn each_lesson_shows_its_shape() {
    for (name, why) in [
        (Lesson::Five, Why::MakesFive),
        (Lesson::BlockFour, Why::BlocksFour),
        (Lesson::OpenThree, Why::MakesOpenFour),
        (Lesson::FourThree, Why::MakesFourThree),
        (Lesson::DoubleThree, Why::MakesDoubleThree),
    ] {
        let mut attempt = lesson(name);
        assert_eq!(attempt.hint().unwrap().why, why);
        assert!(!attempt.is_clean());
    }
}

#[test]
fn another_winning_move_is_right() {
    let mut attempt = lesson(Lesson::OpenThree);
    assert!(matches!(play(&mut attempt, "g8"), Judgement::Right { .. }));
    let five = attempt.hint().unwrap().point;
    assert_eq!(attempt.play(five, &GO_ON), Judgement::Solved);
    assert_eq!(play(&mut attempt, "a1"), Judgement::Ignored);
}

#[test]
fn a_wrong_move_is_refuted_and_taken_back() {
    let mut attempt = lesson(Lesson::BlockFour);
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
    assert_eq!(progress.to_string(), sample);
    assert_eq!((progress.solved(), progress.next().number()), (1, 2));
    for (text, error) in [
        ("gomoku puzzles 2\n", ProgressError::Newer),
        ("gomoku puzzles 1\n\n01 clean", ProgressError::Damaged(3)),
    ] {
        assert_eq!(text.parse::<Progress>(), Err(error));
    }
}

#[test]
fn merging_keeps_the_best_of_both() {
    let (mut one, mut two) = (Progress::default(), Progress::default());
    one.record(&solved(&Puzzle::all()[0]));
    two.record(&Attempt::new(&Puzzle::all()[0]));
    two.record(&solved(&Puzzle::all()[1]));
    let before = one.clone();
    one.merge(&two);
    two.merge(&before);
    assert_eq!((one.solved(), &one), (2, &two));
}
