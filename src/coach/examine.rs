//! One position, looked at by both the search and the solver.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::why::fast_board;
use super::{Hint, Why};
use crate::ai::board::{Cell, Threat};
use crate::ai::solver::{Allowance, Solution, Solver, Verdict, can_draw_by_passing, free_mover};
use crate::ai::{Analysis, Computer, Limit, Score};
use crate::engine::{Action, Game, Point, Rules};

/// How hard to look. Nodes alone give the same answer on every machine, however busy it is.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// For the search, and again for the solver.
    pub(super) nodes: u64,
    /// For each of the two, where a player is waiting for the answer.
    time: Option<Duration>,
}

impl Effort {
    pub(super) const fn nodes(nodes: u64) -> Self {
        Self { nodes, time: None }
    }

    pub(super) const fn timed(nodes: u64, milliseconds: u64) -> Self {
        Self {
            nodes,
            time: Some(Duration::from_millis(milliseconds)),
        }
    }

    pub(super) const fn times(self, factor: u64) -> Self {
        Self {
            nodes: self.nodes * factor,
            ..self
        }
    }

    pub(super) const fn share(self, parts: u64) -> Self {
        Self {
            nodes: self.nodes / parts,
            ..self
        }
    }

    pub(super) const fn limit(self) -> Limit {
        Limit {
            nodes: Some(self.nodes),
            time: self.time,
        }
    }

    fn allowance(self) -> Allowance {
        let allowance = Allowance::nodes(self.nodes);
        self.time.map_or(allowance, |time| allowance.at_most(time))
    }
}

/// What is known of a position, for the side to move.
#[derive(Clone, Debug, Default)]
pub(super) struct Finding {
    pub(super) score: Score,
    pub(super) proof: Solution,
    pub(super) best: Option<Hint>,
    /// The play that the search expects.
    pub(super) expected: Vec<Point>,
}

pub(super) struct Examiner<'a> {
    solver: Solver<'a>,
    computer: &'a mut Computer,
    stop: &'a AtomicBool,
}

impl<'a> Examiner<'a> {
    pub(super) fn new(rules: Rules, computer: &'a mut Computer, stop: &'a AtomicBool) -> Self {
        let solver = Solver::new(rules, Duration::from_secs(1), stop);
        Self {
            solver,
            computer,
            stop,
        }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.solver.is_stopped()
    }

    pub(super) fn search(&mut self, game: &Game, effort: Effort) -> Analysis {
        self.computer.analyse(game, effort.limit(), self.stop)
    }

    /// The best of the legal moves other than these.
    pub(super) fn search_without(
        &mut self,
        game: &Game,
        left_out: &[Point],
        effort: Effort,
    ) -> Analysis {
        let is_near = |point: Point| {
            game.board().stone_count() == 0
                || game
                    .board()
                    .stones()
                    .any(|(stone, _)| stone.distance(point) <= 4)
        };
        let points = game.rules().size().points().filter(|&point| {
            !left_out.contains(&point) && is_near(point) && game.check(Action::Place(point)).is_ok()
        });
        let ranked = self.computer.rank(
            game,
            Some(&Vec::from_iter(points)),
            1,
            effort.limit(),
            self.stop,
            &mut |_| {},
        );
        ranked.into_iter().next().unwrap_or_default()
    }

    /// Looks for a win for the side to move, however unlikely the search finds it.
    pub(super) fn refute(&mut self, game: &Game, effort: Effort) -> Finding {
        let Analysis { score, line, .. } = self.search(game, effort);
        let nodes = match score.winning_chance() {
            ..0.5 => effort.nodes / 8,
            ..0.97 => effort.nodes / 2,
            _ => 0,
        };
        let proof = self.prove_win(game, Effort { nodes, ..effort });
        Finding {
            score,
            proof,
            best: None,
            expected: line,
        }
    }

    /// Why this very point is good.
    pub(super) fn reason(&mut self, game: &Game, point: Point) -> Hint {
        let hint = self.explain(game, point, Allowance::nodes(24_000));
        if hint.point == point {
            hint
        } else {
            plain_hint(game, point)
        }
    }

    pub(super) fn prove_win(&mut self, game: &Game, effort: Effort) -> Solution {
        self.solver
            .try_for(&[Verdict::Win], game, effort.allowance())
    }

    pub(super) fn verdict(&mut self, game: &Game, estimate: Score, effort: Effort) -> Solution {
        self.solver.verdict(game, estimate, effort.allowance())
    }

    /// The best move, checked against any forced win of the opponent's.
    pub(super) fn advise(&mut self, game: &Game, effort: Effort) -> Option<Hint> {
        let finding = self.assess(game, effort);
        finding.best.map(|best| match finding.proof.verdict {
            Verdict::Unknown => self.explain(game, best.point, effort.allowance()),
            _ => best,
        })
    }

    pub(super) fn assess(&mut self, game: &Game, effort: Effort) -> Finding {
        let Analysis {
            best, score, line, ..
        } = self.search(game, effort);
        let proof = self.verdict(game, score, effort);
        let best = match proof.verdict {
            Verdict::Unknown => best.map(|point| plain_hint(game, point)),
            _ => Hint::of_proof(game, &proof),
        };
        Finding {
            score,
            proof,
            best,
            expected: line,
        }
    }

    /// The reason for the search's move, or for a safer one if that is proved to lose.
    fn explain(&mut self, game: &Game, point: Point, allowance: Allowance) -> Hint {
        let (point, defence) = self
            .defence(game, point, allowance)
            .unwrap_or((point, None));
        let board = fast_board(game);
        let why = match (Why::of_block(&board, point.into()), defence) {
            (Some(why @ (Why::BlocksFour | Why::BlocksOpenThree)), _) => why,
            (_, Some(Why::OnlyDefence)) => Why::OnlyDefence,
            (Some(why), _) | (_, Some(why)) => why,
            (None, None) => Why::of_shape(&board, point.into()),
        };
        Hint {
            point,
            why,
            wins_in: None,
        }
    }

    /// Against a threat to win by force, a move that is not proved to lose: `first` if it will do.
    fn defence(
        &mut self,
        game: &Game,
        first: Point,
        allowance: Allowance,
    ) -> Option<(Point, Option<Why>)> {
        let mover = free_mover(game)?;
        let each = allowance.with_nodes(allowance.most_nodes() / 8);
        self.solver.set_position(game.board(), mover);
        self.solver.allow(each);
        let mut cells = self.solver.answers_to_threat().ok()??;
        cells.sort_by_key(|&cell| cell != first.into());
        let mut safe = cells
            .into_iter()
            .filter(|&cell| !self.solver.loses(cell, each));
        let cell: Cell = safe.next()?;
        let is_only = safe.next().is_none() && !can_draw_by_passing(game);
        // A four or a three may only put the threat off.
        let is_quiet = self.solver.board().threat(cell, mover) == Threat::None;
        let why = if is_only {
            Some(Why::OnlyDefence)
        } else {
            is_quiet.then_some(Why::StopsForcedWin)
        };
        Some((cell.point()?, why))
    }
}

/// A point, with the reason that its shape gives.
fn plain_hint(game: &Game, point: Point) -> Hint {
    let board = fast_board(game);
    let why =
        Why::of_block(&board, point.into()).unwrap_or_else(|| Why::of_shape(&board, point.into()));
    Hint {
        point,
        why,
        wins_in: None,
    }
}
