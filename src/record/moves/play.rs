//! From the tokens of a move string to a game, and from a game to a move string.

use super::scanner::tokens;
use super::token::{Kind, Token};
use crate::engine::{Action, Color, Game, MoveError, Point, Rule, Rules};
use crate::record::error::{Cause, Fault};
use crate::record::main_line::{Claim, Record};
use crate::record::replay::{fault_at, play, skip_turn};
use crate::record::text::narrow;

/// The moves of a game, like `h8 i9 -- j8`. Set-up stones, swaps and offers are left out.
pub fn to_moves(game: &Game) -> String {
    let moves: Vec<_> = game.moves().map(|step| step.to_string()).collect();
    moves.join(" ")
}

/// The game that one move string gives, which may run over several lines.
///
/// A move string has no swaps: when a stone follows an offer, the players keep their colours.
/// The game is one to go on with, so unlike a file it may pass only under Renju.
///
/// ```
/// use gomoku::{engine::Rules, record};
///
/// let record = record::from_moves("1. H8 I9 2. j10", Rules::default());
/// assert_eq!(record::to_moves(&record.game), "h8 i9 j10");
/// assert_eq!(record.fault, None);
/// ```
pub fn from_moves(text: &str, rules: Rules) -> Record {
    let mut record = read_moves(text, Game::new(rules));
    let first_pass = record
        .game
        .actions()
        .position(|action| action == Action::Pass);
    if let Some(before) = first_pass
        && rules.rule() != Rule::Renju
    {
        record.game = record.game.rewound(before);
        record.fault = Some(fault_at(&record.game, "--", MoveError::NoPassing));
        record.recorded = None;
    }
    record
}

/// The record of a game that goes on with the moves of a text.
pub(in crate::record) fn read_moves(text: &str, start: Game) -> Record {
    let mut record = Record::new(start);
    if let Err((fault, _)) = replay(&mut record, &tokens(&narrow(text))) {
        record.fault = Some(fault);
    }
    record
}

/// The first stone of a narrow text, if a label or the dots of `1... e5` say whose it is.
pub(in crate::record) fn first_mover(text: &str) -> Option<(Color, Point)> {
    let tokens = tokens(text);
    let index = tokens.iter().position(Token::is_move)?;
    let Kind::Move(Some(point)) = tokens[index].kind else {
        return None;
    };
    let before = text[..tokens[index].at].trim_end();
    if before.ends_with("..") || before.ends_with('…') {
        return Some((Color::White, point));
    }
    let color = tokens[..index].iter().rev().find_map(Token::color)?;
    has_labels(&tokens).then_some((color, point))
}

/// A fault, and the offset of its token in the text.
pub(super) type FaultAt = (Fault, usize);

pub(super) fn replay(record: &mut Record, tokens: &[Token]) -> Result<(), FaultAt> {
    let game = &mut record.game;
    let has_labels = has_labels(tokens);
    let last_move = tokens.iter().rposition(Token::is_move);
    game.reserve(tokens.len().min(game.rules().size().area()));
    for (index, token) in tokens.iter().enumerate() {
        if let Kind::Move(point) = token.kind {
            play(game, point).map_err(|fault| (fault, token.at))?;
            continue;
        }
        let rest = &tokens[index..];
        if last_move.is_none_or(|last| index > last)
            && let Some(claim) = ending(rest, game.next_color())
        {
            record.recorded = claim;
            break;
        }
        let fault = |game: &Game, cause| (fault_at(game, token.text, cause), token.at);
        let is_first = game.actions().len() == 0;
        let is_before_number = matches!(
            rest.get(1),
            Some(Token {
                kind: Kind::Number(_),
                ..
            })
        );
        match token.kind {
            Kind::Color(color) | Kind::Label(color) if has_labels => {
                let is_due = color == game.next_color() || game.outcome().is_some();
                if !is_due && (is_first || !skip_turn(game)) {
                    return Err(fault(game, Cause::OutOfTurn(game.next_color())));
                }
            }
            Kind::Color(color) | Kind::Label(color) if is_first => {
                record.recorded = Some(Some(color).into());
            }
            Kind::Result(claim) if is_first => record.recorded = claim,
            Kind::Wins if is_first && record.recorded.is_some() => {}
            Kind::Numbering(_) => {}
            // Any other bare number is more likely a point that has lost its letter.
            Kind::Number(number) if rest.len() > 1 && is_next(number, game.moves().count()) => {}
            Kind::Number(_) if is_before_number => return Err(fault(game, Cause::BadPoint)),
            Kind::BadPoint => return Err(fault(game, Cause::BadPoint)),
            Kind::FarPoint => return Err(fault(game, Cause::OffBoard(game.rules().size()))),
            _ => return Err(fault(game, Cause::NotAMove)),
        }
    }
    Ok(())
}

/// Whether colours say whose each move is. One at the start of a line says who won.
pub(super) fn has_labels(tokens: &[Token]) -> bool {
    let starts_with_label = matches!(
        tokens,
        [
            Token {
                kind: Kind::Label(_),
                ..
            },
            ..
        ]
    );
    if !starts_with_label && tokens.iter().skip(1).all(|token| token.color().is_none()) {
        return false;
    }
    // A label may be followed by the move's number, as in `黑1 h8`.
    let tokens: &[Token] = &Vec::from_iter(
        tokens
            .iter()
            .copied()
            .filter(|token| !matches!(token.kind, Kind::Number(_))),
    );
    let is_label = |[word, next]: &[Token; 2]| word.color().is_some() && next.is_move();
    let first = tokens.array_windows().position(is_label);
    let is_alone = |at: usize| {
        matches!(tokens[at].kind, Kind::Label(_))
            && tokens.iter().filter(|token| token.is_move()).count() == 1
    };
    first.is_some_and(|at| at > 0 || is_alone(at) || tokens[1..].array_windows().any(is_label))
}

/// The result in words like `1-0`, `White resigns` or `Black wins by five`.
pub(super) fn ending(tokens: &[Token], to_move: Color) -> Option<Option<Claim>> {
    let won = |color| Some(Some(Claim::from(Some(color))));
    let (first, rest) = tokens.split_first()?;
    let said = rest
        .iter()
        .map(|token| token.kind)
        .find(|kind| !matches!(kind, Kind::Other));
    match (first.kind, first.color(), said) {
        (Kind::Result(claim), ..) => Some(claim),
        (Kind::Loses, ..) => won(to_move.other()),
        (_, Some(color), Some(Kind::Loses)) => won(color.other()),
        (_, Some(color), Some(Kind::Wins)) => won(color),
        (_, Some(color), _) if rest.is_empty() => won(color),
        _ => None,
    }
}

/// Whether a number is that of the next move, counting stones or pairs of them.
pub(super) const fn is_next(number: usize, played: usize) -> bool {
    number == played + 1 || number == played / 2 + 1
}
