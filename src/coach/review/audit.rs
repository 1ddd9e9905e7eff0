//! Reviews games that the lowest levels lose to level 4, and checks each losing move against a
//! far longer look. `docs/solver.md` has the command and the figures.

use std::time::{Duration, Instant};

use super::*;
use crate::ai::{Level, Request};
use crate::coach::testing::GO_ON;
use crate::engine::{Rule, Rules, Size};

const GAMES: u64 = 32;
const LONG_LOOK: Effort = Effort::new(1_500_000, 60_000);

/// A game between level 4 and a lower one, if the lower one lost it.
fn lost_game(seed: u64) -> Option<(Game, Color)> {
    let rule = if seed % 4 == 3 {
        Rule::Renju
    } else {
        Rule::Freestyle
    };
    let weak = if seed % 8 < 4 {
        Color::Black
    } else {
        Color::White
    };
    let mut game = Game::new(Rules::without_opening(Size::default(), rule));
    while let Some(color) = game.color_to_move() {
        let level = Level::new(if color == weak {
            1 + (seed % 3) as u8
        } else {
            4
        })?;
        let request = Request {
            level,
            think: Duration::from_secs(60),
            clock: None,
            threads: 1,
            seed,
        };
        game.apply(Computer::repeatable().act(&game, &request, &GO_ON)?)
            .ok()?;
    }
    (game.outcome()?.winner? != weak).then_some((game, weak))
}

/// Whether a long look finds that `color` is lost, after a stone on `point` if one is given.
fn is_lost(mut game: Game, point: Option<Point>, color: Color) -> bool {
    if let Some(point) = point {
        game.apply(Action::Place(point)).unwrap();
    }
    let mut position = Position::new(game, color.other());
    if position.depth == Depth::Unseen {
        let mut computer = Computer::new();
        let mut examiner = Examiner::new(position.game.rules(), &mut computer, &GO_ON);
        position.finding = examiner.examine(&position.game, LONG_LOOK);
    }
    position.is_lost_for(color)
}

fn print_errors(review: &Review) {
    for (number, step) in (1..).zip(&review.moves) {
        if let Some(label) = step.label.filter(|label| label.is_error()) {
            let [better, allowed] =
                [step.better, step.allowed].map(|hint| hint.map(|hint| (hint.point, hint.why)));
            println!(
                "  {number} {:?} {label:?}: better {better:?}, allowed {allowed:?}",
                step.point
            );
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_losing_move_stands_up_to_a_longer_look() {
    let (mut lost, mut proved, mut saved) = (0, 0, 0);
    for (game, loser) in (0..).filter_map(lost_game).take(GAMES as usize) {
        let start = Instant::now();
        let review = review(&game, &mut Computer::new(), &GO_ON, &mut |_| {});
        let moves = crate::record::to_moves(&game);
        println!(
            "{} moves in {:.1?}: {moves}",
            review.moves.len(),
            start.elapsed()
        );
        print_errors(&review);
        let step = &review.moves[review.decisive.unwrap() - 1];
        assert_eq!(step.color, loser);
        let before = game.rewound(step.actions_before);
        let is_saved = step
            .better
            .is_some_and(|better| !is_lost(before.clone(), Some(better.point), loser));
        println!("  the better point saves the game: {is_saved}");
        lost += u64::from(is_lost(before, step.point, loser));
        proved += u64::from(step.line.is_some());
        saved += u64::from(is_saved);
    }
    println!(
        "Of {GAMES}: lost after it {lost}, with a proved line {proved}, saved by the better point {saved}"
    );
    assert!(lost.min(saved) * 4 >= GAMES * 3);
}
