//! The trainer against the player, and its gradient against its losses.

use fastrand::Rng;

use super::lines::LineEmbeddings;
use super::losses::Losses;
use super::optimiser::Optimiser;
use super::pass::Pass;
use super::policy::POLICY_LOSS_WEIGHT;
use super::samples::Group;
use crate::ai::board::{Cell, FastBoard};
use crate::ai::net::layout::*;
use crate::ai::net::{Evaluator, Network};
use crate::ai::search::{Danger, Moves};
use crate::engine::Color;
use crate::tools::lab::archive::TrainingGame;

/// White, to move, plays j9 and is sure to win.
const GAME: &str = r#"{"version":2,"size":"19x15","rule":"renju","opening":["h8","i9","j6","i7","i8","j8","c2"],"turns":[{"played":["j9",29990]}],"result":0}"#;

fn game() -> TrainingGame {
    TrainingGame::parse(GAME.as_bytes()).unwrap()
}

fn losses_and_gradients(weights: &[f32], lines: &mut LineEmbeddings) -> (Losses, Vec<f32>) {
    let game = game();
    let size = game.size.0;
    let rule = game.rule.0;
    let mut group = Group::new(size, rule);
    group.add(&game);
    let (mut losses, mut gradients) = (Losses::default(), vec![0.0; WEIGHTS]);
    let mut pass = Pass::new(&group, weights, lines, &mut gradients, &mut losses);
    pass.learn(&group.samples[0]);
    pass.finish();
    lines.finish(&mut gradients);
    (losses, gradients)
}

#[test]
fn the_player_computes_what_was_trained() {
    let game = game();
    let network = Network::shipped();
    let weights = Optimiser::from_network(network).weights;
    let (losses, _) = losses_and_gradients(&weights, &mut LineEmbeddings::new(game.rule.0));

    let mut board = FastBoard::empty(game.size.0, game.rule.0);
    for stone in &game.opening {
        board.make(stone.0.into());
    }
    let mut evaluator = Evaluator::new(network, game.rule.0);
    let value_loss = (-evaluator.value(&board)).exp().ln_1p();
    assert!(
        (f64::from(value_loss) - losses.value).abs() < 0.1,
        "{value_loss} {losses}"
    );

    let cells: Vec<Cell> = Moves::default().generate(&board, Danger::of(&board)).into();
    let mut logits = vec![0.0; cells.len()];
    evaluator.policy(&board, &cells, &mut logits);
    let played = cells
        .iter()
        .position(|&cell| cell == game.turns[0].played.cell());
    let policy_loss =
        logits.iter().map(|logit| logit.exp()).sum::<f32>().ln() - logits[played.unwrap()];
    assert!(
        (f64::from(policy_loss) - losses.policy).abs() < 0.1,
        "{policy_loss} {losses}"
    );
}

#[test]
fn the_gradient_of_each_group_of_weights_is_the_slope_of_the_losses() {
    let weights = Optimiser::from_network(Network::shipped()).weights;
    let mut lines = LineEmbeddings::new(game().rule.0);
    let (_, gradients) = losses_and_gradients(&weights, &mut lines);
    let mut random = Rng::with_seed(1);
    #[rustfmt::skip]
    let groups = [
        HIDDEN_WEIGHTS, HIDDEN_BIASES, VALUE_WEIGHTS, POLICY_WEIGHTS, POLICY_BIASES, OFFSET_BIASES,
        TILE_QUERY_WEIGHTS, TILE_BIAS_WEIGHTS, DEEP_WEIGHTS, DEEP_BIASES, DEEP_VALUE_WEIGHTS,
    ];
    let first = head(role(game().rule.0, Color::White)).start;
    let groups = groups.map(|group| first + group.start..first + group.end);
    for group in groups.into_iter().chain([LINES, THRESHOLDS]) {
        // Uphill, by uneven steps so that mistakes do not cancel, and too little for a unit to switch on.
        const RISE: f32 = 0.0001;
        let way: Vec<f32> = (gradients[group.clone()].iter())
            .map(|slope| slope * random.f32())
            .collect();
        let slope: f32 = way
            .iter()
            .zip(&gradients[group.clone()])
            .map(|(a, b)| a * b)
            .sum();
        assert!(slope > 0.0, "{group:?}");
        let [higher, lower] = [RISE, -RISE].map(|rise| {
            let mut moved = weights.clone();
            for (weight, step) in moved[group.clone()].iter_mut().zip(&way) {
                *weight += rise / slope * step;
            }
            let (losses, _) = losses_and_gradients(&moved, &mut lines);
            losses.value as f32 + POLICY_LOSS_WEIGHT * losses.policy as f32
        });
        let ratio = (higher - lower) / (2.0 * RISE);
        assert!((0.9..1.1).contains(&ratio), "{group:?} {ratio}");
    }
}
