use std::sync::atomic::Ordering::Relaxed;

use super::*;
use crate::ai::testing::{GO_ON, WIN_IN_SIX, drawn, played};
use crate::coach::Why;
use crate::engine::{Action, Choice, Opening, Rule, Rules, Seat, Size};

fn reviewed(game: &Game) -> Review {
    let review = review(game, Care::Usual, &mut Computer::new(), &GO_ON, &mut |_| {});
    assert!(review.is_done());
    assert_eq!(review.moves.len(), game.moves().count());
    assert!(
        review
            .moves
            .iter()
            .all(|step| step.score.is_some() && step.label.is_some())
    );
    review
}

fn go_on(mut game: Game, moves: &str) -> Game {
    for name in moves.split(' ') {
        game.apply(name.parse().map_or(Action::Pass, Action::Place))
            .unwrap();
    }
    game
}

/// White to move against an open three on the fifth row, which `c5` and `g5` block.
fn open_three(rule: Rule) -> Game {
    let rows = ".........\n.........\n.........\n....O....\n...XXX...\n....O....\n.........\n.........\n.........";
    drawn(rule, Color::White, rows)
}

#[test]
fn an_ignored_three_loses_the_game() {
    let game = go_on(open_three(Rule::Freestyle), "a1 c5 b5 g5");
    let review = reviewed(&game);
    assert_eq!(review.decisive, Some(1));
    let labels: Vec<_> = review.moves.iter().filter_map(|step| step.label).collect();
    assert_eq!(
        labels,
        [
            Label::LostGame,
            Label::Best,
            Label::AlreadyLost,
            Label::Best
        ]
    );
    let error = &review.moves[0];
    assert_eq!(error.better.unwrap().why, Why::BlocksOpenThree);
    assert_eq!(error.allowed.unwrap().why, Why::MakesOpenFour);
    let line = error.line.as_ref().unwrap();
    assert_eq!((line.actions_before, line.moves.len()), (1, 3));
}

#[test]
fn a_win_that_was_let_go_does_not_decide() {
    let review = reviewed(&go_on(open_three(Rule::Renju), "a1 -- i9 c5 b5 g5"));
    assert_eq!(review.decisive, Some(3));
    assert_eq!(review.moves[0].label, Some(Label::Blunder));
    assert_eq!(review.moves[1].label, Some(Label::MissedWin));
    assert_eq!(review.moves[1].better.unwrap().wins_in, Some(2));
}

#[test]
fn an_ignored_four_is_a_blunder_even_in_a_lost_game() {
    let start = played(Rule::Freestyle, "h8 g8 i8 a1 j8 a15 k11 o1 k10 o15 k8");
    let start = Game::from_position(start.board().clone(), Rule::Freestyle, Color::White);
    let review = reviewed(&go_on(start.unwrap(), "a8 l8"));
    assert_eq!(review.decisive, None);
    assert_eq!(review.moves[0].label, Some(Label::Blunder));
    assert_eq!(review.moves[0].better.unwrap().why, Why::BlocksFour);
}

#[test]
fn a_better_move_that_wins_says_so() {
    // White has an open three, and so has Black.
    let review = reviewed(&played(
        Rule::Freestyle,
        "h8 h10 i8 i10 a1 j10 j8 o1 k8 l8 g8",
    ));
    assert_eq!(review.decisive, Some(8));
    assert_eq!(review.moves[7].better.unwrap().wins_in, Some(2));
}

#[test]
fn a_better_move_that_only_the_search_liked_is_put_to_the_solver() {
    let game = played(Rule::Freestyle, &format!("{WIN_IN_SIX} a1"));
    let mut positions = Position::all_of(&game);
    for position in &mut positions {
        position.depth = Depth::Examined;
    }
    let (point, why) = ("i7".parse().unwrap(), Why::MakesOpenThree);
    positions[8].finding.score = Score(600);
    positions[8].finding.best = Some(Hint {
        point,
        why,
        wins_in: None,
    });
    let mut computer = Computer::new();
    let mut reviewer = Reviewer {
        examiner: Examiner::new(game.rules(), &mut computer, &GO_ON),
        care: Care::Usual,
        spent: 0,
        moves: game.moves().collect(),
        positions,
        report: &mut |_| {},
        review: Review::default(),
    };
    reviewer.prove_better_moves(None).unwrap();
    let judged = &label::judge_all(&reviewer.moves, &reviewer.positions, None)[8];
    assert_eq!(judged.label, Some(Label::MissedWin));
    assert_eq!(judged.better.unwrap().wins_in, Some(6));
}

#[test]
fn a_foul_loses_the_game() {
    let review = reviewed(&played(Rule::Renju, "h8 h9 i8 k7 j9 i9 j10 a1 j8"));
    assert_eq!(review.decisive, Some(9));
}

#[test]
fn an_opening_is_not_judged_and_an_early_resignation_has_no_losing_move() {
    let rules = Rules::new(Size::default(), Rule::Standard, Opening::Swap2).unwrap();
    let mut game = go_on(Game::new(rules), "b2 h8 n14");
    game.apply(Action::Choose(Choice::White)).unwrap();
    let mut game = go_on(game, "h9");
    game.apply(Action::Resign(Seat::Second)).unwrap();
    let review = reviewed(&game);
    assert_eq!(review.decisive, None);
    assert_eq!(review.moves[2].label, Some(Label::Opening));
    assert_eq!(review.moves[3].actions_before, 4);
    assert_eq!(reviewed(&Game::new(rules)).decisive, None);
}

#[test]
fn it_fills_in_and_can_be_stopped() {
    let game = played(Rule::Freestyle, "h8 h9 i8 i9");
    let stop = AtomicBool::new(false);
    let mut percents = Vec::new();
    let review = review(
        &game,
        Care::Usual,
        &mut Computer::new(),
        &stop,
        &mut |review| {
            percents.push(review.percent());
            stop.store(review.moves[3].label.is_some(), Relaxed);
        },
    );
    assert!(percents.is_sorted() && !review.is_done());
    assert!(review.moves[0].score.is_some() && review.moves[0].label.is_none());
}

#[test]
fn the_move_that_is_blamed_was_made_with_a_chance_and_its_better_point_holds() {
    let mut game = played(Rule::Freestyle, "h8 i7 i8 g8 g6 h7 j10 g7 e5 f7 k5 e7");
    game.apply(Action::Resign(Seat::First)).ok();
    let review = reviewed(&game);
    assert_eq!(review.decisive, Some(7));
    let blamed = &review.moves[6];
    let mut saved = game.rewound(6);
    saved
        .apply(Action::Place(blamed.better.unwrap().point))
        .unwrap();
    let limit = crate::ai::Limit {
        nodes: Some(300_000),
        time: None,
    };
    assert!(
        Computer::new()
            .analyse(&saved, limit, &GO_ON)
            .score
            .winning_chance()
            < 0.9
    );
    assert!(blamed.line.is_some() && review.accuracy(Color::Black) < review.accuracy(Color::White));
}

#[test]
fn the_worst_move_of_a_slow_slide_is_marked() {
    let game = played(Rule::Freestyle, "a1 c1 e1 g1 i1 k1");
    let mut positions = Position::all_of(&game);
    for (position, black) in positions
        .iter_mut()
        .zip([0, -70, -70, -200, -200, -300, -300])
    {
        position.depth = Depth::Examined;
        position.finding.score = Score(if position.mover == Color::Black {
            black
        } else {
            -black
        });
    }
    let judged = label::judge_all(&Vec::from_iter(game.moves()), &positions, None);
    let marked: Vec<_> = judged.iter().map(|step| step.slide).collect();
    assert_eq!(marked, [None, None, Some((50, 18)), None, None, None]);
}

#[test]
fn a_game_that_was_given_away_in_swap2_is_blamed_on_that_stone() {
    let rules = Rules::new(Size::default(), Rule::Standard, Opening::Swap2).unwrap();
    let mut game = go_on(Game::new(rules), "h8 a1 i8");
    game.apply(Action::Choose(Choice::Black)).unwrap();
    let review = reviewed(&go_on(game, "a3 j8 a5 k8 a7 l8"));
    assert_eq!(
        (review.decisive, review.lost_from_start),
        (Some(3), Some(Color::White))
    );
}

#[test]
fn a_player_who_never_blocks_is_shown_the_open_three_and_is_not_called_accurate() {
    let review = reviewed(&played(Rule::Freestyle, "h8 a1 i8 a3 j8 o15 k8 o13 l8"));
    assert!(review.decisive < Some(6));
    assert_eq!(review.most_instructive(Some(Color::White)), Some(6));
    assert_eq!(review.most_instructive(None), Some(6));
    assert!(review.accuracy(Color::White).unwrap() < 25);
    assert_eq!(review.most_instructive(Some(Color::Black)), None);
}

#[test]
fn no_search_of_a_review_has_a_time_limit() {
    for effort in [super::GLANCE, super::LOOK, super::STUDY] {
        assert_eq!(effort.times(4).share(2).limit().time, None);
    }
}
