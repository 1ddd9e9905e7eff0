//! The first layer, updated incrementally: each empty point's vector, and their sums by tile.
//!
//! It catches up with the board's moves only when asked. A move never overwrites a point's vector:
//! it pushes a new one and points the cell at it. Taking the move back only resets those pointers.

use super::grid::Grid;
use super::layout::WIDTH;
use super::simd::Simd;
use super::{Layers, Row, TOP};
use crate::ai::board::{CELLS, Cell, FastBoard};
use crate::ai::prefetch::prefetch;

/// The state after one move of the line being searched.
#[derive(Clone, Copy)]
struct Step {
    /// The stones that this is true of.
    hash: u64,
    /// How many of the vectors are in use.
    len: usize,
}

#[derive(Default)]
pub(super) struct Accumulator {
    grid: Grid,
    /// The board's height at the first step.
    first: usize,
    /// One for the position that was worked out whole, and one for each move since.
    steps: Vec<Step>,
    /// A grid for each step. A tile is its points' clipped vectors added up, less those of the
    /// empty board. Counting from there makes the board's size all but irrelevant.
    tiles: Vec<Row>,
    /// Each is a point's four lines added up, before clipping.
    vectors: Vec<Row>,
    /// For each vector, its cell and the vector that the cell had before.
    replaced: Vec<(Cell, u16)>,
    /// Where each empty point's vector is. The largest board has under 28,000 in a game.
    current: Vec<u16>,
}

impl Accumulator {
    pub(super) fn grid(&self) -> Grid {
        self.grid
    }

    /// Those of the position that was last caught up with.
    pub(super) fn tiles(&self) -> &[Row] {
        &self.tiles[self.tiles.len() - self.grid.tiles()..]
    }

    #[inline(always)]
    pub(super) fn vector(&self, cell: Cell) -> &Row {
        &self.vectors[usize::from(self.current[cell.index()])]
    }

    /// Goes back to the last position that is shared with the board, and replays its log.
    #[inline(always)]
    pub(super) fn catch_up<S: Simd>(&mut self, simd: S, layers: &Layers, board: &FastBoard) {
        let is_shared = |&at: &usize| self.steps[at].hash == board.stones_hash(self.first + at);
        let known = (board.height() + 1).saturating_sub(self.first);
        match (0..known.min(self.steps.len())).rev().find(is_shared) {
            Some(shared) => self.go_back(shared),
            None => self.start(simd, layers, board),
        }
        for height in self.first + self.steps.len() - 1..board.height() {
            self.replay(simd, layers, board, height);
        }
    }

    #[inline(always)]
    fn go_back(&mut self, step: usize) {
        let undone = self.steps[step].len..self.steps[self.steps.len() - 1].len;
        for &(cell, vector) in self.replaced[undone].iter().rev() {
            self.current[cell.index()] = vector;
        }
        self.steps.truncate(step + 1);
        self.tiles.truncate((step + 1) * self.grid.tiles());
    }

    /// Works out the board's position from nothing.
    #[inline(always)]
    fn start<S: Simd>(&mut self, simd: S, layers: &Layers, board: &FastBoard) {
        /// Growing the lists would cost a short search more than its moves do.
        const USUAL_DEPTH: usize = 32;
        let grid = Grid::new(board.size());
        *self = Self {
            grid,
            first: board.height(),
            tiles: Vec::with_capacity(USUAL_DEPTH * grid.tiles()),
            vectors: Vec::with_capacity(USUAL_DEPTH * 32 + board.empty_points()),
            current: vec![0; CELLS],
            ..Self::default()
        };
        self.tiles.resize(grid.tiles(), Row::ZERO);
        for cell in board.all_cells() {
            let mut vector = Row::ZERO;
            if board.is_empty(cell) {
                vector = layers.point(simd, board.shapes(cell));
                self.current[cell.index()] = self.vectors.len() as u16;
                self.vectors.push(vector);
                self.replaced.push((cell, 0));
            }
            let on_empty_board = layers.point(simd, board.empty_board_shapes(cell));
            exchange(
                simd,
                &mut self.tiles[grid.tile(cell)],
                &on_empty_board,
                &vector,
            );
        }
        let hash = board.stones_hash(self.first);
        let len = self.vectors.len();
        self.steps.push(Step { hash, len });
    }

    #[inline(always)]
    fn replay<S: Simd>(&mut self, simd: S, layers: &Layers, board: &FastBoard, height: usize) {
        let (stone, changes) = board.changes(height);
        // Waiting for rows is the network's largest cost, so all are sent for at once.
        for change in changes {
            prefetch(layers.row(change.shapes()[1], change.axis()));
        }
        let start = self.steps[self.steps.len() - 1].len;
        let grid = self.grid;
        let hash = board.stones_hash(height + 1);
        let len = start + changes.len();
        self.steps.push(Step { hash, len });
        let end = self.tiles.len();
        self.tiles.extend_from_within(end - grid.tiles()..);
        let Some(stone) = stone else { return };
        if self.vectors.len() < len {
            self.vectors.resize(len, Row::ZERO);
            self.replaced.resize(len, (stone, 0));
        }
        let tiles = &mut self.tiles[end..];
        let current = &mut self.current[..CELLS];
        let (before, after) = self.vectors.split_at_mut(start);
        let filled = &before[usize::from(current[stone.index()])];
        exchange(simd, &mut tiles[grid.tile(stone)], filled, &Row::ZERO);
        let after = &mut after[..changes.len()];
        let replaced = &mut self.replaced[start..len];
        for (index, change) in changes.iter().enumerate() {
            let after = &mut after[index];
            let was = std::mem::replace(&mut current[change.cell.index()], (start + index) as u16);
            replaced[index] = (change.cell, was);
            let was = &before[usize::from(was)];
            let [old, new] = change.shapes();
            let (old, new) = (
                layers.row(old, change.axis()),
                layers.row(new, change.axis()),
            );
            let tile = &mut tiles[grid.tile(change.cell)];
            for part in 0..WIDTH / S::LANES {
                let was = simd.load(&was.0, part);
                let is = simd.add(
                    was,
                    simd.sub(simd.load(&new.0, part), simd.load(&old.0, part)),
                );
                simd.store(&mut after.0, part, is);
                exchange_part(simd, tile, part, was, is);
            }
        }
    }
}

/// Counts one vector into a tile in place of another.
#[inline(always)]
fn exchange<S: Simd>(simd: S, tile: &mut Row, was: &Row, is: &Row) {
    for part in 0..WIDTH / S::LANES {
        exchange_part(
            simd,
            tile,
            part,
            simd.load(&was.0, part),
            simd.load(&is.0, part),
        );
    }
}

#[inline(always)]
fn exchange_part<S: Simd>(simd: S, tile: &mut Row, part: usize, was: S::Shorts, is: S::Shorts) {
    let step = simd.sub(simd.clip(is, TOP), simd.clip(was, TOP));
    let sum = simd.add(simd.load(&tile.0, part), step);
    simd.store(&mut tile.0, part, sum);
}
