//! Judges each move from the positions before and after it.

use super::position::{Depth, HOLDS, Position};
use super::{ReviewedMove, ShownLine};
use crate::ai::solver::Verdict;
use crate::coach::Why;
use crate::engine::{Color, Move, Point, Reason};

/// The loss of winning chance that makes a move a mistake.
pub(super) const MISTAKE: f32 = 0.25;
/// A slide is of at most so many moves of one side, and the one to blame gives away this much.
const LONGEST_SLIDE: usize = 4;
const SLIP: f32 = 0.07;
/// Further on, the search's line is a guess.
const EXPECTED_MOVES: usize = 9;
/// A win counts as missed once the chance of winning falls below this.
const STILL_WINNING: f32 = 0.9;
/// A win of at most so many moves counts as missed unless another is in sight.
pub(super) const PLAIN_WIN: usize = 3;

/// The coach's opinion of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Label {
    /// A stone of an opening, which is judged with its swaps or not at all.
    Opening,
    /// The coach's own choice, or a win as quick.
    Best,
    Good,
    /// The game was lost whatever was played.
    AlreadyLost,
    /// Gave away a good part of the winning chances, or allowed a win that only the search sees.
    Mistake,
    /// Allowed a proved win, or in a lost game a far quicker one, but is not the move that lost.
    Blunder,
    /// Let a proved win go.
    MissedWin,
    /// The move after which the game could not be saved.
    LostGame,
}

impl Label {
    /// Whether the move is one to mark and to jump to.
    pub(crate) const fn is_error(self) -> bool {
        matches!(
            self,
            Self::Mistake | Self::Blunder | Self::MissedWin | Self::LostGame
        )
    }

    /// The name that JSON uses.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

/// Judges every move that has been examined.
pub(super) fn judge_all(
    moves: &[Move],
    positions: &[Position],
    losing_move: Option<usize>,
) -> Vec<ReviewedMove> {
    let judge = |(at, (&step, [before, after])): (usize, (&Move, &[Position; 2]))| {
        let is_examined = before.depth >= Depth::Examined && after.depth >= Depth::Examined;
        let is_late =
            losing_move.is_some_and(|losing| at > losing && moves[losing].color == step.color);
        let label = if losing_move == Some(at) {
            Label::LostGame
        } else {
            label(step, before, after, is_late)
        };
        describe(step, before, after, is_examined.then_some(label))
    };
    let mut judged: Vec<_> = moves
        .iter()
        .zip(positions.array_windows())
        .enumerate()
        .map(judge)
        .collect();
    for color in [Color::Black, Color::White] {
        mark_slides(color, &mut judged, positions);
    }
    judged
}

/// Where sound-looking moves together give away as much as a mistake, the worst of them is one.
fn mark_slides(color: Color, judged: &mut [ReviewedMove], positions: &[Position]) {
    let percent = |position: &Position| (100.0 * position.chance_for(color)).round() as u8;
    let mut run: Vec<usize> = Vec::new();
    for at in (0..judged.len()).filter(|&at| positions[at].mover == color) {
        if !matches!(judged[at].label, Some(Label::Good | Label::Best)) {
            run.clear();
            continue;
        }
        run.push(at);
        let peak = run
            .iter()
            .rev()
            .take(LONGEST_SLIDE)
            .copied()
            .max_by_key(|&start| percent(&positions[start]))
            .unwrap_or(at);
        let (from, to) = (percent(&positions[peak]), percent(&positions[at + 1]));
        let is_own_error = |step: &usize| {
            *step >= peak
                && judged[*step].label == Some(Label::Good)
                && judged[*step].cost >= Some(SLIP)
        };
        let worst = run
            .iter()
            .copied()
            .filter(is_own_error)
            .max_by_key(|&step| judged[step].cost.map(f32::to_bits));
        if let Some(worst) = worst
            && f32::from(from.saturating_sub(to)) >= 100.0 * MISTAKE
        {
            let step = Move {
                color,
                point: judged[worst].point,
            };
            judged[worst] = ReviewedMove {
                slide: Some((from, to)),
                ..describe(
                    step,
                    &positions[worst],
                    &positions[worst + 1],
                    Some(Label::Mistake),
                )
            };
            run.clear();
        }
    }
}

fn describe(step: Move, before: &Position, after: &Position, label: Option<Label>) -> ReviewedMove {
    let is_error = label.is_some_and(Label::is_error);
    let better = before
        .finding
        .best
        .filter(|best| is_error && Some(best.point) != step.point);
    let [was, is] = [before, after].map(|position| position.chance_for(step.color));
    let counts = was >= HOLDS && !matches!(label, None | Some(Label::Opening | Label::AlreadyLost));
    let proved = [after, before].into_iter().find(|position| {
        position.finding.proof.verdict == Verdict::Win && !position.finding.proof.line.is_empty()
    });
    ReviewedMove {
        color: step.color,
        point: step.point,
        actions_before: before.game.actions().len(),
        score: (after.depth > Depth::Unseen).then(|| after.score_for(Color::Black)),
        cost: counts.then(|| {
            if label == Some(Label::Best) {
                0.0
            } else {
                (was - is).max(0.0)
            }
        }),
        label,
        slide: None,
        better,
        better_line: better
            .map(|best| line_from(before, Some(best.point)))
            .unwrap_or_default(),
        allowed: after
            .finding
            .best
            .filter(|answer| is_error && answer.why != Why::BlocksFour),
        foul: after.game.outcome().and_then(|end| match end.reason {
            Reason::Foul(foul) => Some(foul),
            _ => None,
        }),
        line: is_error
            .then(|| shown_line(proved.unwrap_or(after), proved.is_some()))
            .filter(|line| !line.moves.is_empty()),
    }
}

fn label(step: Move, before: &Position, after: &Position, is_late: bool) -> Label {
    let [was, is] = [before, after].map(|position| position.score_for(step.color));
    let had_win = before.finding.proof.verdict == Verdict::Win;
    let is_as_quick = had_win && after.finding.proof.verdict == Verdict::Loss && is > was;
    let keeps_win = after.finding.proof.verdict == Verdict::Loss || is.win_in().is_some();
    let drops_plain_win = before.finding.proof.moves <= PLAIN_WIN && !keeps_win;
    let is_choice = before
        .finding
        .best
        .is_some_and(|best| Some(best.point) == step.point);
    if before.game.in_opening() {
        Label::Opening
    } else if is_late || before.is_lost_for(step.color) {
        if !is_choice && hastens_loss(before, after) {
            Label::Blunder
        } else {
            Label::AlreadyLost
        }
    } else if is_as_quick || is_choice {
        Label::Best
    } else if had_win && (drops_plain_win || is.winning_chance() < STILL_WINNING) {
        Label::MissedWin
    } else if after.finding.proof.verdict == Verdict::Win {
        Label::Blunder
    } else if after.is_lost_for(step.color) || was.winning_chance() - is.winning_chance() >= MISTAKE
    {
        Label::Mistake
    } else {
        Label::Good
    }
}

/// Whether a move in a lost position overlooks a plain threat that could have been met. People
/// miss long wins, so that is an error worth showing.
fn hastens_loss(before: &Position, after: &Position) -> bool {
    let could_last = before.score().loss_in().map_or(u32::MAX, |plies| plies / 2);
    let proof = &after.finding.proof;
    proof.verdict == Verdict::Win
        && match proof.moves {
            0 | 1 => could_last > 1,
            2 => could_last > 3,
            3 => could_last > 5,
            _ => false,
        }
}

fn shown_line(position: &Position, is_proved: bool) -> ShownLine {
    ShownLine {
        actions_before: position.game.actions().len(),
        moves: line_from(position, None),
        is_proved,
    }
}

/// The proved play, or else the start of what is expected. It is only `first`, if it starts otherwise.
fn line_from(position: &Position, first: Option<Point>) -> Vec<Move> {
    let mover = position.mover;
    let finding = &position.finding;
    let expected = [mover, mover.other()]
        .into_iter()
        .cycle()
        .zip(&finding.expected)
        .take(EXPECTED_MOVES);
    let line = if position.is_proved() {
        finding.proof.line.clone()
    } else {
        expected
            .map(|(color, &point)| Move {
                color,
                point: Some(point),
            })
            .collect()
    };
    match first {
        Some(_) if line.first().map(|step| step.point) != Some(first) => vec![Move {
            color: mover,
            point: first,
        }],
        _ => line,
    }
}
