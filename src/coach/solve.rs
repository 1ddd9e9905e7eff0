//! Whether the side to move wins or loses by force.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::solver::{ANY_LENGTH, Allowance, Goal, Length, Solver};
use crate::engine::{Action, Color, Game, Move};

/// Ruling out a shorter win can cost far more than the proof did, and matters less.
const SHORTENING_NODES: u64 = 300_000;

/// What is proved for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Verdict {
    Win,
    Loss,
    #[default]
    Unknown,
}

impl Verdict {
    /// The name that JSON uses.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Unknown => "unknown",
        }
    }
}

/// A verdict and its main line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Solution {
    pub(crate) verdict: Verdict,
    /// Both sides' moves down to the five, the loser holding out as long as is known possible.
    pub(crate) line: Vec<Move>,
    /// The winner needs at most this many moves, the five included.
    pub(crate) moves: usize,
}

/// Tries for up to `time` to prove a win or a loss. A game that is over, or still in its opening,
/// is `Unknown`.
pub(crate) fn solve(game: &Game, time: Duration, stop: &AtomicBool) -> Solution {
    let allowance = Allowance::UNLIMITED.at_most(time);
    let mut solver = Solver::new(game.rules(), time, stop);
    prove(&mut solver, game, &[Verdict::Win, Verdict::Loss], allowance)
}

/// Tries for each of the `wanted` verdicts, and then for a shorter proof of the one that holds.
pub(crate) fn prove(
    solver: &mut Solver,
    game: &Game,
    wanted: &[Verdict],
    allowance: Allowance,
) -> Solution {
    let Some(mover) = free_mover(game) else {
        return Solution::default();
    };
    solver.set_position(game.board(), mover);
    let attacker = |verdict: &Verdict| match verdict {
        Verdict::Win => Some(mover),
        Verdict::Loss if !can_draw_by_passing(game) => Some(mover.other()),
        _ => None,
    };
    let sides: Vec<Color> = wanted.iter().filter_map(attacker).collect();
    let Some((goal, length)) = first_proof(solver, &sides, allowance) else {
        return Solution::default();
    };
    solver.allow(allowance.with_nodes((allowance.most_nodes() / 2).min(SHORTENING_NODES)));
    let moves = solver.shorten(goal, length).into();
    let verdict = if goal.attacker == mover {
        Verdict::Win
    } else {
        Verdict::Loss
    };
    let line = solver.line(goal.attacker);
    line.map_or_else(
        |_| Solution::default(),
        |line| Solution {
            verdict,
            line,
            moves,
        },
    )
}

/// The colour to move, if it may play anywhere and will keep its player.
pub(crate) fn free_mover(game: &Game) -> Option<Color> {
    game.color_to_move().filter(|_| !game.in_opening())
}

/// After a pass, the side to move is never lost: a second pass draws.
pub(super) fn can_draw_by_passing(game: &Game) -> bool {
    game.actions().next_back() == Some(Action::Pass)
}

/// A proved win for one of `sides`. Nothing says which kind of win to look for, so each kind gets
/// a turn, and the turns grow longer.
fn first_proof(
    solver: &mut Solver,
    sides: &[Color],
    allowance: Allowance,
) -> Option<(Goal, Length)> {
    let mover = solver.board().to_move();
    let mut goals: Vec<Goal> = (0..=1)
        .flat_map(|quiet| {
            sides
                .iter()
                .map(move |&side| Goal::by_threats(side).with_quiet_moves(quiet))
        })
        .collect();
    let mut nodes = 5_000;
    let mut left = allowance.most_nodes();
    while !goals.is_empty() && left > 0 && !allowance.is_past_deadline() && !solver.is_stopped() {
        if sides.contains(&mover) {
            solver.allow(allowance.with_nodes(left.min(nodes)));
            if let Ok(Some(win)) = solver.win_by_any_fours(ANY_LENGTH) {
                return Some((Goal::by_threats(mover), win.length));
            }
            left = left.saturating_sub(solver.used());
        }
        let mut open = Vec::new();
        for goal in goals {
            solver.allow(allowance.with_nodes(left.min(nodes)));
            match solver.prove(goal) {
                Ok(Some(length)) => return Some((goal, length)),
                Ok(None) => {}
                Err(_) => open.push(goal),
            }
            left = left.saturating_sub(solver.used());
        }
        goals = open;
        nodes = nodes.saturating_add(nodes / 2);
    }
    None
}
