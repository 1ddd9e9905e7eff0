//! Judges the swaps, offers and stones of an opening.

use std::sync::atomic::AtomicBool;

use crate::ai::{Computer, Decision, Limit, Score};
use crate::engine::{Action, Game, Seat};

const EFFORT: Limit = Limit {
    nodes: Some(40_000),
    time: None,
};
/// The loss of winning chance that makes a decision an error.
const ERROR: f32 = 0.15;
/// A player with less than that to lose errs by keeping under a quarter of it, if it was this much.
const SLIM: f32 = 0.05;

/// A step of an opening, as it was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct JudgedDecision {
    /// How many moves have been made once it is taken.
    pub(crate) number: usize,
    pub(crate) seat: Seat,
    pub(crate) action: Action,
    /// For the player who took it.
    pub(crate) worth: Score,
    /// For an error, what to do instead.
    pub(crate) better: Option<Decision>,
}

pub(super) fn judge_decisions(
    game: &Game,
    computer: &mut Computer,
    stop: &AtomicBool,
) -> Vec<JudgedDecision> {
    let mut before = game.rewound(0);
    let mut judged = Vec::new();
    for action in game
        .actions()
        .take_while(|action| action.is_move() || action.is_decision())
    {
        let weighed = computer
            .weigh(&before, action, EFFORT, stop)
            .zip(before.seat_to_act());
        before.apply_recorded(action).ok();
        if let Some(((worth, best), seat)) = weighed {
            let [could, did] = [best.worth, worth].map(Score::winning_chance);
            let is_costly = could - did >= ERROR || could >= SLIM && did < could / 4.0;
            let is_error = best.action != action && is_costly;
            judged.push(JudgedDecision {
                number: before.moves().count(),
                seat,
                action,
                worth,
                better: is_error.then_some(best),
            });
        }
    }
    judged
}
