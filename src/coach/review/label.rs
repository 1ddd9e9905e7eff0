//! Judges one move from the positions before and after it.

use super::{Depth, ForcedLine, Position, ReviewedMove};
use crate::coach::{Verdict, Why};
use crate::engine::{Color, Move, Reason};

/// The loss of winning chance that makes a move a mistake.
const MISTAKE: f32 = 0.25;
/// A win counts as missed once the chance of winning falls below this.
const STILL_WINNING: f32 = 0.9;

/// The coach's opinion of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    /// A stone of a Pro or Swap2 opening, which is not judged.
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
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::Best => "best",
            Self::Good => "good",
            Self::AlreadyLost => "already-lost",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
            Self::MissedWin => "missed-win",
            Self::LostGame => "lost-game",
        }
    }
}

pub(super) fn judge(
    step: Move,
    before: &Position,
    after: &Position,
    lost_game: bool,
) -> ReviewedMove {
    let is_examined = before.depth >= Depth::Examined && after.depth >= Depth::Examined;
    let label = is_examined.then(|| {
        if lost_game {
            Label::LostGame
        } else {
            label(step, before, after)
        }
    });
    let is_error = label.is_some_and(Label::is_error);
    ReviewedMove {
        color: step.color,
        point: step.point,
        actions_before: before.game.actions().len(),
        score: (after.depth > Depth::Unseen).then(|| after.score_for(Color::Black)),
        label,
        better: before
            .finding
            .best
            .filter(|best| is_error && Some(best.point) != step.point),
        allowed: after
            .finding
            .best
            .filter(|answer| is_error && answer.why != Why::BlocksFour),
        foul: after.game.outcome().and_then(|end| match end.reason {
            Reason::Foul(foul) => Some(foul),
            _ => None,
        }),
        line: [after, before]
            .into_iter()
            .filter(|_| is_error)
            .find_map(forced_line),
    }
}

fn label(step: Move, before: &Position, after: &Position) -> Label {
    let [was, is] = [before, after].map(|position| position.score_for(step.color));
    let had_win = before.finding.proof.verdict == Verdict::Win;
    let is_as_quick = had_win && after.finding.proof.verdict == Verdict::Loss && is > was;
    let is_choice = before
        .finding
        .best
        .is_some_and(|best| Some(best.point) == step.point);
    if before.game.in_opening() {
        Label::Opening
    } else if before.is_lost_for(step.color) {
        if !is_choice && hastens_loss(before, after) {
            Label::Blunder
        } else {
            Label::AlreadyLost
        }
    } else if is_as_quick || is_choice {
        Label::Best
    } else if had_win && is.winning_chance() < STILL_WINNING {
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
    let could_last = before.score().loss_in().map_or(0, |plies| plies / 2);
    let proof = &after.finding.proof;
    proof.verdict == Verdict::Win
        && match proof.moves {
            0 | 1 => could_last > 1,
            2 => could_last > 3,
            3 => could_last > 5,
            _ => false,
        }
}

fn forced_line(position: &Position) -> Option<ForcedLine> {
    let proof = &position.finding.proof;
    (proof.verdict == Verdict::Win && !proof.line.is_empty()).then(|| ForcedLine {
        actions_before: position.game.actions().len(),
        moves: proof.line.clone(),
    })
}
