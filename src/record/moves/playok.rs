//! PlayOK's and Kurnik's moves, which fill two columns by seat and not by colour.

use super::play::{FaultAt, ending};
use super::tags::{Tags, by_seat};
use super::token::{Kind, Token};
use crate::engine::{Action, Choice, Color, Game, MoveError, Opening, Rule, Rules, Seat};
use crate::record::error::Cause;
use crate::record::main_line::Record;
use crate::record::overrides::Overrides;
use crate::record::replay::{fault_at, play};

/// A game whose moves are in columns, while it is being read.
pub(super) struct Columns {
    /// What the opening is read under.
    rules: Rules,
    /// What the game is judged by. A flag may name one that the opening does not go with.
    rule: Rule,
    /// The seats of the game are the other way round from the columns.
    is_reversed: bool,
    /// The offset of the first stone after a five, which PlayOK can overlook if it follows a pass.
    pub(super) played_on_at: Option<usize>,
}

/// `None` unless a colour word among the moves shows that they are in columns.
pub(super) fn columns(tokens: &[Token], tags: &Tags, overrides: Overrides) -> Option<Columns> {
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
    let (usual_rule, opening) = if is_filler(1) && (chooses_at(5) || tags.are_playoks()) {
        (Rule::Renju, Opening::Rif)
    } else if chooses_at(3) || is_filler(5) && chooses_at(6) || ends_before_choice {
        (Rule::Standard, Opening::Swap2)
    } else {
        return None;
    };
    let size = tags.rules(overrides).ok()?.size();
    let rule = overrides.rule.or(tags.rule()).unwrap_or(usual_rule);
    let rules = Rules::new(size, rule, opening).or(Rules::new(size, usual_rule, opening));
    Some(Columns {
        rules: rules.ok()?,
        rule,
        is_reversed: false,
        played_on_at: None,
    })
}

impl Columns {
    /// The colour of whoever has the first column.
    pub(super) fn first_color(&self, game: &Game) -> Color {
        game.color_of(self.seat_of_column(0))
    }

    const fn seat_of_column(&self, column: usize) -> Seat {
        Seat::BOTH[(column + self.is_reversed as usize) % 2]
    }

    pub(super) fn replay(&mut self, record: &mut Record, tokens: &[Token]) -> Result<(), FaultAt> {
        record.game = Game::new(self.rules);
        let replayed = self.replay_cells(record, tokens);
        self.leave_opening(&mut record.game);
        replayed
    }

    fn replay_cells(&mut self, record: &mut Record, tokens: &[Token]) -> Result<(), FaultAt> {
        let game = &mut record.game;
        let cells = tokens.iter().enumerate();
        let cells = cells.filter(|(_, token)| token.number().is_none());
        for (column, (index, token)) in cells.enumerate() {
            if !game.in_opening() {
                self.leave_opening(game);
            }
            let fault = |game: &Game, cause: Cause| (fault_at(game, token.text, cause), token.at);
            let seat = self.seat_of_column(column);
            let is_own_turn = game.seat_to_act().is_none_or(|due| due == seat);
            let may_pass = is_own_turn && !game.in_opening() && game.outcome().is_none();
            let action = match token.kind {
                Kind::Move(None) if may_pass => Action::Pass,
                // It only fills its column.
                Kind::Move(None) => continue,
                Kind::Move(Some(_)) if is_won_after_pass(game) => {
                    self.played_on_at.get_or_insert(token.at);
                    continue;
                }
                Kind::Move(Some(point)) => {
                    // In Swap2, a stone in the place of a choice is the first of two more.
                    game.apply(Action::Choose(Choice::PlaceTwo)).ok();
                    game.action_at(point)
                }
                Kind::Color(_) if !is_own_turn && game.in_opening() => {
                    return Err(fault(game, MoveError::NoSuchChoice.into()));
                }
                Kind::Color(color) if game.colors_undecided() => Action::Choose(Choice::of(color)),
                Kind::FarPoint => return Err(fault(game, Cause::OffBoard(self.rules.size()))),
                _ => {
                    let rest = &tokens[index..];
                    let claim = match ending(rest, game.next_color()) {
                        Some(claim) if !rest.iter().any(Token::is_move) => claim,
                        _ => return Err(fault(game, Cause::NotAMove)),
                    };
                    let is_score = token.text.starts_with(['0', '1']);
                    let first = if is_score {
                        self.first_color(game)
                    } else {
                        Color::Black
                    };
                    record.recorded = claim.map(|claim| by_seat(claim, first));
                    return Ok(());
                }
            };
            if !is_own_turn && !game.in_opening() {
                return Err(fault(game, Cause::OutOfTurn(game.next_color())));
            }
            game.apply_recorded(action)
                .map_err(|error| fault(game, error.into()))?;
        }
        Ok(())
    }

    /// Plays the stones again under the rule that the game is judged by, if that is another.
    fn leave_opening(&mut self, game: &mut Game) {
        if game.rules().rule() == self.rule {
            return;
        }
        self.is_reversed = game.seat_of(Color::Black) == Seat::Second;
        let mut plain = Game::new(Rules::without_opening(self.rules.size(), self.rule));
        for step in game.moves() {
            // The few stones of an opening are legal under every rule.
            play(&mut plain, step.point).ok();
        }
        *game = plain;
    }
}

fn is_won_after_pass(game: &Game) -> bool {
    game.outcome().is_some() && game.actions().nth_back(1) == Some(Action::Pass)
}
