//! Plays one game in the lab, noting what the search thought of each position.

use std::time::Instant;

use fastrand::Rng;

use super::archive::{Scored, TrainingGame, Turn, Typed};
use super::openings;
use super::player::Player;
use crate::ai::board::{Cell, FastBoard};
use crate::ai::net::Evaluator;
use crate::ai::search::{Danger, Found, HashTable, Moves, evident_win};
use crate::engine::{Color, Point};

/// A game that reaches this many stones is called a draw.
const LONGEST_GAME: usize = 140;
/// A game ends once the mover sees five this near. Earlier parts of a win are worth learning.
const PLAIN_WIN: u32 = 7;
/// Beyond this score a position is as good as decided, and only its best move is noted.
const UNDECIDED: i32 = 600;
/// The share of undecided turns that get a detour.
const DETOURS: f32 = 0.3;
/// How many of the network's favourite moves a detour is drawn from.
const DETOUR_CHOICES: usize = 12;

/// Plays on from an opening. With one player, it has both colours and one table.
/// A game `for_training` also notes detours.
pub(super) fn play(
    opening: &FastBoard,
    players: &[Player],
    for_training: bool,
    random: &mut Rng,
) -> TrainingGame {
    let mut board = opening.clone();
    let mut players = players.to_vec();
    let mut tables: Vec<_> = players.iter().map(Player::new_table).collect();
    let mut game = TrainingGame::new(board.size(), board.rule(), openings::points(&board));
    while board.height() < LONGEST_GAME {
        if let Some(block) = forced_block(&board, &game) {
            game.turns.push(block);
            board.make(block.played.cell());
            continue;
        }
        let side = board.to_move() as usize % players.len();
        let player = &mut players[side];
        let table = &mut tables[side];
        let start = Instant::now();
        let found = player.search(&board, table, random.u64(..));
        player.clock = (player.clock).map(|left| left.saturating_sub(start.elapsed()));
        let Some(played) = best_move(&found) else {
            break;
        };
        let mut turn = Turn {
            played,
            detour: None,
        };
        if for_training && found.score.0.abs() < UNDECIDED && random.f32() < DETOURS {
            let cell = random.choice(alternatives(&board, played.cell(), player));
            turn.detour = cell.and_then(|cell| detour(&mut board, cell, player, table));
        }
        game.turns.push(turn);
        if found.score.win_in().is_some_and(|plies| plies <= PLAIN_WIN) {
            game.result = f32::from(board.to_move() == Color::Black);
            break;
        }
        if !for_training && let Some(result) = adjudicate(&game.turns, board.height()) {
            let is_black = board.to_move() == Color::Black;
            game.result = if is_black { result } else { 1.0 - result };
            break;
        }
        board.make(played.cell());
    }
    game
}

/// The result for the player who made the last turn, once the scores of both leave little doubt.
fn adjudicate(turns: &[Turn], stones: usize) -> Option<f32> {
    /// About 98%.
    const WON: i16 = 800;
    const DRAWN: i16 = 30;
    const FEWEST_STONES_OF_A_DRAW: usize = 70;
    let scores = turns.last_chunk::<8>()?.map(|turn| turn.played.1);
    let [.., first, second, third] = scores;
    if first >= WON && second <= -WON && third >= WON {
        return Some(1.0);
    }
    let is_even = scores.iter().all(|score| score.abs() <= DRAWN);
    (is_even && stones >= FEWEST_STONES_OF_A_DRAW).then_some(0.5)
}

/// The only answer to a four. It needs no search, since that of the four saw beyond it.
fn forced_block(board: &FastBoard, game: &TrainingGame) -> Option<Turn> {
    if Danger::of(board) != Danger::Four || evident_win(board).is_some() {
        return None;
    }
    let &[cell] = Moves::default().generate(board, Danger::Four) else {
        return None;
    };
    let score = -game.turns.last()?.played.1;
    let played = Scored(Typed(cell.point()?), score);
    (!board.is_foul(cell, board.to_move())).then_some(Turn {
        played,
        detour: None,
    })
}

pub(super) fn best_move(found: &Found) -> Option<Scored> {
    let point = found.line.first()?.point()?;
    Some(Scored(Typed(point), found.score.0 as i16))
}

/// The legal moves that do not lose at once, other than `best`, in the network's order.
fn alternatives(board: &FastBoard, best: Cell, player: &Player) -> Vec<Cell> {
    let mut moves = Moves::default();
    moves.generate(board, Danger::of(board));
    let mut evaluator = Evaluator::new(player.network, board.rule());
    moves.rank(board, &mut evaluator, |_| 0.0);
    std::iter::from_fn(|| moves.next())
        .map(|(cell, _)| cell)
        .filter(|&cell| cell != best && !board.is_foul(cell, board.to_move()))
        .take(DETOUR_CHOICES)
        .collect()
}

fn detour(
    board: &mut FastBoard,
    cell: Cell,
    player: &Player,
    table: &mut HashTable,
) -> Option<(Typed<Point>, Scored)> {
    board.make(cell);
    let found = player.search(board, table, 0);
    board.unmake();
    Some((Typed(cell.point()?), best_move(&found)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(scores: &[i16], stones: usize) -> Option<f32> {
        let turn = |&score: &i16| Turn {
            played: Scored(Typed("h8".parse().unwrap()), score),
            detour: None,
        };
        adjudicate(&scores.iter().map(turn).collect::<Vec<_>>(), stones)
    }

    #[test]
    fn a_game_is_cut_short_only_if_both_players_agree() {
        assert_eq!(verdict(&[0, 0, 0, 0, 0, 900, -900, 900], 20), Some(1.0));
        assert_eq!(verdict(&[0, 0, 0, 0, 0, 900, -500, 900], 20), None);
        assert_eq!(verdict(&[0; 8], 80), Some(0.5));
        assert_eq!(verdict(&[0; 8], 40), None);
        assert_eq!(verdict(&[0, 0, 0, 90, 0, 0, 0, 0], 80), None);
    }
}
