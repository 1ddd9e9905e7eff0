//! Games played in the lab, with what the search thought of each position.

use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use anyhow::{Context, Result};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::openings;
use super::player::Player;
use crate::ai::board::{Cell, FastBoard};
use crate::ai::net::Evaluator;
use crate::ai::search::{Danger, Found, Moves, Table};
use crate::engine::Color;

/// A game that reaches this many stones is called a draw.
const LONGEST_GAME: usize = 140;
/// A game ends once the mover sees five this near. Earlier parts of a win are worth learning.
const PLAIN_WIN: u32 = 7;
/// The share of undecided turns that get a detour, in games that are kept.
const DETOURS: f32 = 0.35;
/// How many of the network's favourite moves a detour is drawn from.
const DETOUR_CHOICES: usize = 12;

/// A search's best move, as a cell's index, and its score.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Verdict(pub(super) u16, pub(super) i16);

/// One turn. The best move was played; a detour is another move and the verdict after it,
/// which shows the network the poorer positions that a search spends most of its time in.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Turn(pub(super) Verdict, pub(super) Option<(u16, Verdict)>);

/// One game on 15x15, stored as a line of JSON.
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    /// An index into `Rule::ALL`.
    pub(super) rule: usize,
    pub(super) opening: Vec<u16>,
    pub(super) turns: Vec<Turn>,
    /// 1 if Black won, 0 if White did, and a half for a draw.
    pub(super) result: f32,
}

impl Verdict {
    fn of(found: &Found) -> Option<Self> {
        Some(Self(
            found.line.first()?.index() as u16,
            found.score.0 as i16,
        ))
    }

    pub(super) fn cell(self) -> Cell {
        Cell::from_index(self.0.into())
    }
}

/// Plays on from an opening. With one player, it has both colours and one table.
/// `detours` is the share of turns that get one.
pub(super) fn play(
    opening: &FastBoard,
    players: &[Player],
    detours: f32,
    random: &mut Rng,
) -> Record {
    let mut board = opening.clone();
    let mut tables: Vec<_> = players.iter().map(Player::new_table).collect();
    let stones = openings::points(&board).map(Cell::from);
    let opening = stones.map(|cell| cell.index() as u16).collect();
    let mut record = Record {
        rule: board.rule() as usize,
        opening,
        turns: Vec::new(),
        result: 0.5,
    };
    while board.height() < LONGEST_GAME {
        let side = board.to_move() as usize % players.len();
        let (player, table) = (&players[side], &mut tables[side]);
        let found = player.search(&board, table, random.u64(..));
        let Some(verdict) = Verdict::of(&found) else {
            break;
        };
        let is_open = found.score.0.abs() < 600 && random.f32() < detours;
        let detour = is_open.then(|| detour(&mut board, verdict.cell(), player, table, random));
        record.turns.push(Turn(verdict, detour.flatten()));
        if found.score.win_in().is_some_and(|plies| plies <= PLAIN_WIN) {
            record.result = f32::from(board.to_move() == Color::Black);
            break;
        }
        board.make(verdict.cell());
    }
    record
}

fn detour(
    board: &mut FastBoard,
    best: Cell,
    player: &Player,
    table: &mut Table,
    random: &mut Rng,
) -> Option<(u16, Verdict)> {
    let mut moves = Moves::default();
    moves.generate(board, Danger::of(board));
    moves.rank(
        board,
        &mut Evaluator::new(player.network, board.rule()),
        |_| 0.0,
    );
    let others = std::iter::from_fn(|| moves.next()).map(|(cell, _)| cell);
    let others = others.filter(|&cell| cell != best && !board.is_foul(cell, board.to_move()));
    let cell = random.choice(others.take(DETOUR_CHOICES).collect::<Vec<_>>())?;
    board.make(cell);
    let found = player.search(board, table, 0);
    board.unmake();
    Some((cell.index() as u16, Verdict::of(&found)?))
}

/// A file that games are added to, or nowhere.
pub(super) struct Archive(Option<File>);

impl Archive {
    /// The share of turns that should get a detour: none, unless the games are kept.
    pub(super) fn detours(&self) -> f32 {
        if self.0.is_some() { DETOURS } else { 0.0 }
    }

    pub(super) fn open(path: Option<&Path>) -> Result<Self> {
        let open = |path| OpenOptions::new().create(true).append(true).open(path);
        Ok(Self(
            path.map(open)
                .transpose()
                .context("cannot open the file for games")?,
        ))
    }

    pub(super) fn add(&mut self, record: &Record) -> Result<()> {
        if let Some(file) = &mut self.0 {
            file.write_all((serde_json::to_string(record)? + "\n").as_bytes())?;
        }
        Ok(())
    }
}

/// The games of a file. A line that is still being written is passed over.
pub(super) fn read(path: &Path) -> Result<Vec<Record>> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = BufReader::new(file).lines().map_while(Result::ok);
    Ok(lines
        .filter_map(|line| serde_json::from_str(&line).ok())
        .collect())
}
