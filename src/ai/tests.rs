//! The computer as a player meets it.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::*;
use crate::engine::{
    Action, Board, Choice, Color, Game, Opening, Point, Reason, Rule, Rules, Size, Symmetry,
};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn request(level: u8, seed: u64) -> Request {
    // Only the top level is limited by time; the others must never meet the cap.
    let think = Duration::from_millis(if level == 8 { 2 } else { 600_000 });
    Request {
        level: Level::new(level).unwrap(),
        think,
        clock: None,
        threads: 1,
        seed,
    }
}

fn game_of(rule: Rule, opening: Opening, moves: &str) -> Game {
    let mut game = Game::new(Rules::new(Size::default(), rule, opening).unwrap());
    for point in moves.split_whitespace() {
        game.apply(place(point)).unwrap();
    }
    game
}

fn place(point: &str) -> Action {
    Action::Place(point.parse().unwrap())
}

fn answer(game: &Game, level: u8) -> Action {
    Computer::new()
        .act(game, &request(level, 1), &GO_ON)
        .unwrap()
}

fn analyse(game: &Game, nodes: u64) -> Analysis {
    Computer::new().analyse(
        game,
        Limit {
            nodes: Some(nodes),
            time: None,
        },
        &GO_ON,
    )
}

/// Plays on for at most so many actions, checking each. A level for each seat.
fn play(mut game: Game, levels: [u8; 2], seed: u64, actions: usize) -> Game {
    let mut computer = Computer::new();
    for _ in 0..actions {
        let Some(seat) = game.seat_to_act() else {
            break;
        };
        let action = computer
            .act(&game, &request(levels[seat.index()], seed), &GO_ON)
            .unwrap();
        assert_eq!(game.check(action), Ok(()), "{action:?} {:?}", game.board());
        game.apply(action).unwrap();
    }
    game
}

#[test]
fn every_rule_size_and_opening_is_played_legally_to_the_end() {
    let mut pairings = [[1, 5], [8, 2], [4, 8], [3, 1], [5, 4]]
        .into_iter()
        .cycle()
        .zip(0..);
    for size in ["5", "8x5", "9", "6x26"] {
        for (&rule, &opening) in Rule::ALL
            .iter()
            .flat_map(|rule| Opening::ALL.iter().map(move |opening| (rule, opening)))
        {
            let Ok(rules) = Rules::new(size.parse().unwrap(), rule, opening) else {
                continue;
            };
            // These weigh many positions, so each is played only under Renju, on the square boards.
            let is_slow = opening.needs_renju() || opening == Opening::Swap;
            if is_slow && (rule != Rule::Renju || size.len() > 1) {
                continue;
            }
            let (levels, seed) = pairings.next().unwrap();
            let game = play(Game::new(rules), levels, seed, 200);
            assert!(!matches!(game.outcome().unwrap().reason, Reason::Foul(_)));
            assert_eq!(Computer::new().act(&game, &request(8, 0), &GO_ON), None);
        }
    }
}

#[test]
fn the_corners_of_the_largest_board_are_played() {
    let mut game = Game::new(Rules::without_opening("26".parse().unwrap(), Rule::Renju));
    for point in ["z26", "a1", "a26", "z1"] {
        game.apply(place(point)).unwrap();
    }
    assert!(play(game, [5, 2], 1, 700).outcome().is_some());
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_vary_it() {
    let start = || Game::new(Rules::default());
    for level in 1..=8 {
        let game = |seed| {
            play(start(), [level; 2], seed, 4)
                .actions()
                .collect::<Vec<_>>()
        };
        assert!(level == 8 || game(0) == game(0), "level {level}");
        assert!(
            (0..5).map(game).collect::<HashSet<_>>().len() >= 3,
            "level {level}"
        );
    }
}

#[test]
fn a_repeatable_top_level_does_not_depend_on_what_it_searched_before() {
    let game = game_of(Rule::Freestyle, Opening::None, "h8 h7 i7 g9 h6 g5");
    let request = Request {
        think: Duration::from_secs(600),
        threads: 2,
        ..request(8, 3)
    };
    let won = game_of(Rule::Freestyle, Opening::None, "h8 a1 i8 a15 h9 o1");
    let mut computer = Computer::repeatable();
    computer.limit_memory(0);
    computer.act(&won, &request, &GO_ON);
    let first = computer.last_search().cloned();
    computer.act(&game, &request, &AtomicBool::new(true));
    computer.act(&won, &request, &GO_ON);
    assert!(first.as_ref().unwrap().nodes > 0);
    assert_eq!(computer.last_search(), first.as_ref());
}

#[test]
fn a_raised_stop_flag_ends_an_endless_search_with_a_legal_move() {
    let game = game_of(Rule::Freestyle, Opening::None, "h8 h7 i7 g9");
    let request = Request {
        think: Duration::MAX,
        threads: 3,
        ..request(8, 1)
    };
    let action = Computer::new()
        .act(&game, &request, &AtomicBool::new(true))
        .unwrap();
    assert_eq!(game.check(action), Ok(()));
}

#[test]
fn nested_fouls_get_a_legal_answer() {
    let game = game_of(Rule::Renju, Opening::None, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    for level in 1..=8 {
        assert_eq!(game.check(answer(&game, level)), Ok(()));
    }
}

#[test]
fn a_four_is_blocked() {
    let moves = "h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10";
    let game = game_of(Rule::Freestyle, Opening::None, moves);
    for level in 3..=8 {
        assert_eq!(answer(&game, level), place("e7"), "level {level}");
    }
}

#[test]
fn the_default_level_never_overlooks_a_four() {
    let game = game_of(Rule::Freestyle, Opening::None, "h8 g7 i9 a1 k11 a15 l12");
    for seed in 0..200 {
        let action = Computer::new().act(&game, &request(Level::default().get(), seed), &GO_ON);
        assert_eq!(action, Some(place("j10")), "seed {seed}");
    }
}

/// A board with no five on it, and stones everywhere but the given points.
fn crowded(rule: Rule, free: &str, black: &str) -> Game {
    let mut board = Board::new(Size::default());
    let among = |list: &str, point: Point| list.split(' ').any(|name| name == point.to_string());
    for point in Size::default()
        .points()
        .filter(|&point| !among(free, point))
    {
        let is_black = (point.column() + 2 * point.row()) % 4 < 2 || among(black, point);
        board
            .place(point, if is_black { Color::Black } else { Color::White })
            .unwrap();
    }
    Game::from_position(board, rule, Color::Black).unwrap()
}

#[test]
fn a_nearly_full_board_is_filled() {
    for level in 1..=8 {
        let game = play(crowded(Rule::Freestyle, "a1 h8 o15", ""), [level; 2], 1, 3);
        assert_eq!(game.outcome().unwrap().reason, Reason::FullBoard);
    }
}

#[test]
fn black_passes_when_only_a_foul_is_left() {
    let game = crowded(Rule::Renju, "c1", "d1");
    assert_eq!(game.forbidden_points().len(), 1);
    for level in 1..=8 {
        assert_eq!(answer(&game, level), Action::Pass);
    }
}

#[test]
fn the_first_level_stays_near_the_stones_and_sometimes_misses_a_three() {
    let game = game_of(Rule::Freestyle, Opening::None, "h8 h7 i9 a1 k11");
    let answers: Vec<_> = (0..60)
        .map(|seed| Computer::new().act(&game, &request(1, seed), &GO_ON))
        .collect();
    let blocks = answers.iter().filter(|&&action| {
        ["g7", "j10", "l12"]
            .map(|at| Some(place(at)))
            .contains(&action)
    });
    assert!((10..55).contains(&blocks.count()));
    for action in answers {
        let Some(Action::Place(point)) = action else {
            panic!("{action:?}")
        };
        assert!(
            game.board()
                .stones()
                .any(|(stone, _)| stone.distance(point) <= 2)
        );
    }
}

#[test]
fn swap2_takes_the_side_that_is_ahead() {
    let choice = |moves| answer(&game_of(Rule::Standard, Opening::Swap2, moves), 6);
    assert_eq!(choice("h8 a1 h9"), Action::Choose(Choice::Black));
    assert_eq!(choice("a1 h8 o15"), Action::Choose(Choice::White));
}

#[test]
fn swap2_offers_are_nearly_even() {
    for seed in 0..4 {
        let offer = play(game_of(Rule::Standard, Opening::Swap2, ""), [6; 2], seed, 3);
        let chance = analyse(&offer, 10_000).score.winning_chance();
        assert!((0.3..0.7).contains(&chance), "{chance} {:?}", offer.board());
    }
}

#[test]
fn analysis_sees_a_win_from_both_sides_and_its_line_is_legal() {
    let mut game = game_of(Rule::Freestyle, Opening::None, "h8 a1 i8 a15 h9 o1");
    let analysis = analyse(&game, 50_000);
    assert!(analysis.score.win_in().is_some() && analysis.score.winning_chance() > 0.99);
    game.apply(Action::Place(analysis.best.unwrap())).unwrap();
    assert!(analyse(&game, 200_000).score.loss_in().is_some());
    for &point in &analysis.line[1..] {
        game.apply(Action::Place(point)).unwrap();
    }
}

#[test]
fn white_wins_by_forcing_black_onto_a_forbidden_point() {
    // Black's h8 would be a double three, and White's four on the diagonal must be blocked there.
    let game = game_of(Rule::Renju, Opening::None, "f8 i9 g8 j10 h6 k11 h7 a1 m13");
    let analysis = analyse(&game, 5_000);
    assert_eq!(analysis.score.win_in(), Some(3));
}

#[test]
fn the_top_level_plays_the_solvers_win() {
    let game = game_of(Rule::Freestyle, Opening::None, testing::WIN_IN_SIX);
    let request = Request {
        think: Duration::from_secs(600),
        ..request(8, 1)
    };
    let mut computer = Computer::new();
    computer.act(&game, &request, &GO_ON);
    let proof = solver::solve(&game, request.think, &GO_ON);
    let played = computer.last_search().unwrap();
    assert_eq!((played.score.win_in(), played.line.len()), (Some(11), 11));
    assert_eq!(played.best, proof.line[0].point);
}

#[test]
fn the_bench_repeats() {
    assert_eq!(bench::bench_to(6).nodes, bench::bench_to(6).nodes);
}

#[test]
fn the_offers_are_those_that_the_choice_of_colour_counted_on() {
    // The book has the first of these fourth stones, and the second must be searched.
    for fourth in ["g9", "h12"] {
        let mut game = game_of(Rule::Renju, Opening::Soosyrv8, "h8 i9 h7");
        for action in [
            Action::Choose(Choice::White),
            place(fourth),
            Action::Declare(5),
        ] {
            game.apply(action).unwrap();
        }
        let limit = Limit {
            nodes: Some(20_000),
            time: None,
        };
        let black = Action::Choose(Choice::Black);
        let (counted_on, _) = Computer::new().weigh(&game, black, limit, &GO_ON).unwrap();
        game.apply(black).unwrap();
        for _ in 0..5 {
            let offer = Computer::new().decide(&game, limit, 1, &GO_ON).unwrap();
            assert_eq!(offer.worth, counted_on);
            game.apply(offer.action).unwrap();
        }
        assert_eq!(game.offers().len(), 5);
    }
}

#[test]
fn an_opening_is_decided_alike_in_every_image_and_with_any_effort() {
    let size = Size::default();
    let mut worths = HashSet::new();
    for (symmetry, nodes) in Symmetry::all().zip((1..).map(|step| 2_000 * step)) {
        let image = |name: &str| symmetry.apply(name.parse().unwrap(), size);
        let limit = Limit {
            nodes: Some(nodes),
            time: None,
        };
        let mut game = game_of(Rule::Renju, Opening::Rif, "");
        for name in ["h8", "g9", "j9"] {
            game.apply(Action::Place(image(name))).unwrap();
        }
        game.apply(Action::Choose(Choice::White)).unwrap();
        let fourth = Action::Place(image("f9"));
        let (worth, best) = Computer::new().weigh(&game, fourth, limit, &GO_ON).unwrap();
        assert!(best.worth.0 > worth.0 - 30);
        game.apply(fourth).unwrap();
        // Both offers and the choice between them bear out what the fourth stone counted on.
        for sign in [-1, -1, 1] {
            let step = Computer::new().decide(&game, limit, 1, &GO_ON).unwrap();
            assert_eq!(step.worth.0, sign * worth.0);
            game.apply(step.action).unwrap();
        }
        worths.insert(worth.0);
    }
    assert_eq!(worths.len(), 1);
}

#[test]
fn a_fifth_move_that_only_a_long_search_refutes_is_not_offered() {
    let mut game = game_of(Rule::Renju, Opening::Soosyrv8, "h8 i9 h7");
    let steps = [
        Action::Choose(Choice::White),
        place("g9"),
        Action::Declare(5),
    ];
    for action in steps.into_iter().chain([Action::Choose(Choice::Black)]) {
        game.apply(action).unwrap();
    }
    for _ in 0..5 {
        game.apply(answer(&game, 7)).unwrap();
    }
    // After h6 White plays h9, and answers j9 with the quiet i10.
    assert!(!game.offers().contains(&"h6".parse().unwrap()));
}

#[test]
fn the_weakest_offer_is_kept_and_the_opening_varies() {
    let mut game = game_of(Rule::Renju, Opening::Rif, "h8 h9 i9");
    let offer = |point: &str| Action::Offer(point.parse().unwrap());
    for action in [
        Action::Choose(Choice::White),
        place("g7"),
        offer("i10"),
        offer("a1"),
    ] {
        game.apply(action).unwrap();
    }
    assert_eq!(answer(&game, 5), place("a1"));
    let start = |seed| {
        play(
            game_of(Rule::Renju, Opening::Taraguchi10, ""),
            [4, 4],
            seed,
            7,
        )
        .moves()
        .collect::<Vec<_>>()
    };
    assert!((0..4).map(start).collect::<HashSet<_>>().len() > 2);
}
