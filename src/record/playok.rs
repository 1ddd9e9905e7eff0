//! PlayOK's and Kurnik's moves, which fill two columns by seat and not by colour.

use super::moves::tokens::{Kind, Token};
use super::moves::{MoveLists, Placed, ending};
use super::replay::{by_seat, fault_at};
use super::sink::Found;
use super::tags::Tags;
use super::{Cause, Fault, Overrides, Record, Sink};
use crate::engine::{Action, Choice, Game, MoveError, Opening, Rule, Rules, Seat};

/// The game of a link that holds a whole record.
pub(super) fn from_link(text: &str, overrides: Overrides) -> Record {
    let mut first = None;
    let mut take = |found: Found| {
        if let Found::Game(entry) = found {
            first = Some(entry.record);
        }
        first.is_none()
    };
    let (mut sink, mut lists) = (Sink::new(overrides, &mut take), MoveLists::new(overrides));
    lists
        .read(text, &mut sink)
        .and_then(|()| lists.finish(&mut sink))
        .ok();
    first.unwrap_or_else(|| Record {
        fault: Some(Fault::new("", Cause::LinkWithoutMoves)),
        ..Record::new(Game::new(overrides.over(None, None)))
    })
}

/// The rules of a game whose moves are in columns, as a colour word among them shows.
pub(super) fn rules(tokens: &[Token], tags: &Tags, overrides: Overrides) -> Option<Rules> {
    tokens.first()?.number()?;
    let places: Vec<_> = tokens
        .iter()
        .filter(|token| token.number().is_none())
        .map(|token| token.kind)
        .take(8)
        .collect();
    let choice = places
        .iter()
        .position(|kind| matches!(kind, Kind::Color(_)));
    let is_filler = |at: usize| places.get(at) == Some(&Kind::Move(None));
    // A colour at the very end could also be the winner's.
    let chooses_at = |at: usize| {
        choice == Some(at)
            && places.get(at + 1).map_or(tags.are_playoks(), |next| {
                matches!(next, Kind::Move(_) | Kind::Result(_))
            })
    };
    let ends_before_choice = tags.are_playoks()
        && is_filler(5)
        && places
            .iter()
            .skip(6)
            .all(|kind| !matches!(kind, Kind::Move(_)));
    let (rule, opening) = if is_filler(1) && (chooses_at(5) || tags.are_playoks()) {
        (Rule::Renju, Opening::Rif)
    } else if chooses_at(3) || is_filler(5) && chooses_at(6) || ends_before_choice {
        (Rule::Standard, Opening::Swap2)
    } else {
        return None;
    };
    let (size, rule) = (
        tags.rules(overrides).ok()?.size(),
        overrides.rule.or(tags.rule()).unwrap_or(rule),
    );
    Rules::new(size, rule, opening).ok()
}

pub(super) fn replay(record: &mut Record, rules: Rules, tokens: &[Token]) -> Result<(), Placed> {
    record.game = Game::new(rules);
    let (game, mut seat) = (&mut record.game, Seat::First);
    for (index, token) in tokens
        .iter()
        .enumerate()
        .filter(|(_, token)| token.number().is_none())
    {
        let fault = |game: &Game, cause: Cause| (fault_at(game, token.text, cause), token.at);
        let is_own_turn = game.seat_to_act().is_none_or(|due| due == seat);
        let action = match token.kind {
            Kind::Move(None) if game.in_opening() || !is_own_turn || game.outcome().is_some() => {
                None
            }
            Kind::Move(None) => Some(Action::Pass),
            Kind::Move(Some(point)) => {
                game.apply(Action::Choose(Choice::PlaceTwo)).ok();
                Some(game.action_at(point))
            }
            Kind::Color(_) if !is_own_turn && game.in_opening() => {
                return Err(fault(game, MoveError::NoSuchChoice.into()));
            }
            Kind::Color(color) if game.colors_undecided() => {
                Some(Action::Choose(Choice::of(color)))
            }
            Kind::FarPoint => return Err(fault(game, Cause::OffBoard(rules.size()))),
            _ => {
                let is_last = !tokens[index..].iter().any(Token::is_move);
                let claim = ending(&tokens[index..], game.next_color())
                    .filter(|_| is_last)
                    .ok_or_else(|| fault(game, Cause::NotAMove))?;
                let is_score = token.text.starts_with(['0', '1']);
                record.recorded = claim.map(|claim| {
                    if is_score {
                        by_seat(claim, game)
                    } else {
                        claim
                    }
                });
                return Ok(());
            }
        };
        if action.is_some() && !is_own_turn && !game.in_opening() {
            return Err(fault(game, Cause::OutOfTurn(game.next_color())));
        }
        action
            .map_or(Ok(()), |action| game.apply(action))
            .map_err(|error| fault(game, error.into()))?;
        seat = seat.other();
    }
    Ok(())
}
