//! Advice during a game: where to play, and whether to take a draw.

use std::sync::atomic::AtomicBool;

use super::Hint;
use super::examine::{Effort, Examiner};
use crate::ai::{Computer, Decision, awaits_decision};
use crate::engine::{Action, Game, Point};

const HINT: Effort = Effort::timed(400_000, 600);
const DECISION: Effort = Effort::timed(700_000, 2_000);
const DRAW: Effort = Effort::timed(100_000, 300);
/// Before this share of the board is full, an even game is still worth playing.
const PLAYED_OUT: f32 = 0.25;

/// What to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Move(Hint),
    Opening(Decision),
}

impl Advice {
    pub(crate) const fn point(self) -> Option<Point> {
        match self {
            Self::Move(Hint { point, .. })
            | Self::Opening(Decision {
                action: Action::Place(point) | Action::Offer(point),
                ..
            }) => Some(point),
            Self::Opening(_) => None,
        }
    }
}

/// The best that about a second can find. `None` if the game is over, or only fouls are left.
pub(crate) fn hint(game: &Game, computer: &mut Computer, stop: &AtomicBool) -> Option<Advice> {
    if awaits_decision(game) {
        return computer
            .decide(game, DECISION.limit(), 0, stop)
            .map(Advice::Opening);
    }
    game.color_to_move()?;
    let mut examiner = Examiner::new(game.rules(), computer, stop);
    examiner.advise(game, HINT).map(Advice::Move)
}

/// Whether the computer takes a draw that the side to move offers: when it stands worse, or
/// stands even in a long game.
pub(crate) fn accepts_draw(game: &Game, computer: &mut Computer, stop: &AtomicBool) -> bool {
    let chance = (-computer.analyse(game, DRAW.limit(), stop).score).winning_chance();
    let fullness = game.board().stone_count() as f32 / game.rules().size().area() as f32;
    // Black's advantage at the start is no reason not to play.
    let has_begun = game.board().stone_count() >= 10;
    let least_to_play_on = if fullness < PLAYED_OUT { 0.35 } else { 0.55 };
    has_begun && chance < least_to_play_on
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::testing::{GO_ON, played};
    use crate::coach::Why;
    use crate::engine::{Choice, Opening, Rule, Rules, Size};

    fn advice(rule: Rule, moves: &str) -> (String, Why) {
        let Some(Advice::Move(hint)) = hint(&played(rule, moves), &mut Computer::new(), &GO_ON)
        else {
            panic!("{moves}")
        };
        (hint.point.to_string(), hint.why)
    }

    #[test]
    fn hints_name_the_shape() {
        for (moves, points, why) in [
            ("", "h8", Why::TakesCentre),
            ("h8 g8 i8 a1 j8 a3 k8 a5", "l8", Why::MakesFive),
            ("h8 g8 i8 h9 j8 i9 k8", "l8", Why::BlocksFour),
            ("h8 h9 i8 i9 j8", "g8 k8", Why::BlocksOpenThree),
            ("h8 a1 i8 a3 j8 a5", "g8 k8", Why::MakesOpenFour),
            (
                "h8 g8 i8 a1 j8 a15 k11 o1 k10 o15",
                "k8",
                Why::MakesFourThree,
            ),
            ("h8 a1 i8 a15 k11 o1 k10 o15", "k8", Why::MakesDoubleThree),
        ] {
            let (point, given) = advice(Rule::Freestyle, moves);
            assert!(points.contains(&point), "{moves}: {point}");
            assert_eq!(given, why, "{moves}");
        }
    }

    #[test]
    fn a_hint_names_a_win_by_a_foul() {
        let moves = "h8 g3 f6 g5 f7 g4 h7 a15 g2";
        assert_eq!(advice(Rule::Renju, moves), ("g6".into(), Why::ForcesFoul));
    }

    #[test]
    fn hints_lead_through_swap2_to_an_even_game_and_the_review_blames_a_gift() {
        let mut game =
            Game::new(Rules::new(Size::default(), Rule::Freestyle, Opening::Swap2).unwrap());
        let mut gift = game.clone();
        for (number, point) in ["h8", "a1", "i8", "a3"].into_iter().enumerate() {
            let Some(Advice::Opening(decision)) = hint(&game, &mut Computer::new(), &GO_ON) else {
                panic!("{game:?}")
            };
            assert!(
                (0.3..0.7).contains(&decision.worth.winning_chance()),
                "{decision:?}"
            );
            game.apply(decision.action).unwrap();
            gift.apply(if number < 3 {
                Action::Place(point.parse().unwrap())
            } else {
                Action::Choose(Choice::White)
            })
            .unwrap();
        }
        let judged = crate::coach::decisions::judge_decisions(&gift, &mut Computer::new(), &GO_ON);
        assert_eq!(
            judged[3].better.map(|better| better.action),
            Some(Action::Choose(Choice::Black))
        );
    }

    #[test]
    fn a_finished_game_has_no_hint() {
        let game = played(Rule::Freestyle, "h8 a1 i8 a2 j8 a3 k8 a4 l8");
        assert_eq!(hint(&game, &mut Computer::new(), &GO_ON), None);
    }

    #[test]
    fn a_draw_is_taken_only_when_it_suits() {
        let accepts = |moves| {
            accepts_draw(
                &played(Rule::Freestyle, moves),
                &mut Computer::new(),
                &GO_ON,
            )
        };
        assert!(!accepts(""));
        assert!(accepts("h8 a1 i8 a3 j8 a5 o1 a15 o15 c15"));
        assert!(!accepts("a1 h8 a3 i8 a5 j8 a15 k8 c15 o15"));
    }
}
