//! Making and unmaking moves: the hottest code in the program.
//!
//! The loops avoid branches that depend on the position. The empty neighbours
//! on all four lines are gathered into one bit mask and visited in one loop,
//! and the few whose threats may have changed are visited in a second.

use super::cell::MARGIN;
use super::{Axis, Cell, CellSet, FastBoard, LineEntry, LineTable, Slot, Threat};
use crate::engine::Color;

/// Bits of the neighbour mask for each axis; the stone itself is bit [`MARGIN`].
const LANE: usize = 16;
const MOST_CHANGES: usize = 8 * MARGIN;

/// How far along its line a bit of the neighbour mask is from the stone.
const fn steps(bit: usize) -> i16 {
    (bit % LANE) as i16 - MARGIN as i16
}

/// From the stone's index to that of each bit's cell.
const OFFSETS: [i16; 4 * LANE] = {
    let mut offsets = [0; 4 * LANE];
    let mut bit = 0;
    while bit < offsets.len() {
        offsets[bit] = Axis::ALL[bit / LANE].stride() * steps(bit);
        bit += 1;
    }
    offsets
};

/// What the neighbour mask means under one rule.
#[derive(Clone)]
pub(super) struct Neighbours {
    /// The bits of one lane that are within the rule's reach.
    window: u64,
    /// What a stone of each colour adds to that neighbour's code.
    increments: [[u32; 4 * LANE]; 2],
}

impl Neighbours {
    pub(super) fn new(table: &LineTable) -> Self {
        Self {
            window: ((1 << (2 * table.reach + 1)) - 1) << (MARGIN - table.reach),
            increments: [Color::Black, Color::White]
                .map(|color| std::array::from_fn(|bit| table.increment(color, -steps(bit)))),
        }
    }
}

/// How one move changed one line of one empty point.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    /// The line's code before the move.
    code: u32,
    before: LineEntry,
    after: LineEntry,
    pub(crate) cell: Cell,
    axis: u8,
}

impl Change {
    /// Which line changed, as an index into [`Axis::ALL`].
    pub(crate) fn axis(&self) -> usize {
        usize::from(self.axis) % 4
    }

    /// The line's shape before the move and after it.
    pub(crate) fn shapes(&self) -> [u16; 2] {
        [self.before.shape(), self.after.shape()]
    }
}

/// Everything needed to take one move back.
#[derive(Clone)]
pub(super) struct Frame {
    /// `None` for a pass.
    pub(super) cell: Option<Cell>,
    color: Color,
    /// The hash of the stones before the move.
    hash: u64,
    /// A bit for each change that may have altered a threat.
    altered: u64,
    len: usize,
    changes: [Change; MOST_CHANGES],
    /// For each change in `altered`, the point's threats before the move.
    threats: [[Threat; 2]; MOST_CHANGES],
}

/// The empty points of each colour and threat. What is kept for `None` means nothing.
#[derive(Clone, Default)]
pub(super) struct ThreatSets {
    pub(super) cells: [[CellSet; Threat::COUNT]; 2],
    pub(super) counts: [[u16; Threat::COUNT]; 2],
}

impl ThreatSets {
    #[inline(always)]
    fn replace(&mut self, cell: Cell, old: [Threat; 2], new: [Threat; 2]) {
        for color in 0..2 {
            let (old, new) = (old[color] as usize, new[color] as usize);
            self.cells[color][old].toggle(cell);
            self.cells[color][new].toggle(cell);
            let counts = &mut self.counts[color];
            counts[old] = counts[old].wrapping_sub(1);
            counts[new] = counts[new].wrapping_add(1);
        }
    }
}

impl FastBoard {
    /// Places a stone for the side to move on an empty point.
    pub(crate) fn make(&mut self, cell: Cell) {
        debug_assert!(self.is_empty(cell));
        let color = self.to_move;
        self.push_frame(Some(cell));
        self.hash ^= stone_key(cell, color);
        self.empty_points -= 1;
        self.stones.toggle(cell);
        self.toggle_free(cell);
        let mark = &mut self.marks[cell.index()];
        mark.slot = color.into();
        self.threats.replace(cell, mark.threats, [Threat::None; 2]);
        self.update_lines(cell, color);
        self.update_threats();
    }

    /// Gives the move to the other side, as a move that can be taken back.
    pub(crate) fn pass(&mut self) {
        self.push_frame(None);
    }

    /// Takes back the last move or pass, if there is one.
    pub(crate) fn unmake(&mut self) {
        let Some(height) = self.height.checked_sub(1) else {
            return;
        };
        self.height = height;
        let frame = &self.frames[height];
        self.to_move = frame.color;
        self.hash = frame.hash;
        let Some(cell) = frame.cell else { return };
        for index in bits(frame.altered) {
            let (cell, threats) = (frame.changes[index].cell, frame.threats[index]);
            let current = std::mem::replace(&mut self.marks[cell.index()].threats, threats);
            self.threats.replace(cell, current, threats);
        }
        for change in &frame.changes[..frame.len] {
            let spot = &mut self.spots[change.cell.index()];
            spot.codes[change.axis()] = change.code;
            spot.lines[change.axis()] = change.before;
        }
        let mark = &mut self.marks[cell.index()];
        mark.slot = Slot::Empty;
        self.threats.replace(cell, [Threat::None; 2], mark.threats);
        self.toggle_free(cell);
        self.stones.toggle(cell);
        self.empty_points += 1;
    }

    /// The point that move number `height` (from 0) filled, and what it did to its neighbours.
    pub(crate) fn changes(&self, height: usize) -> (Option<Cell>, &[Change]) {
        let frame = &self.frames[height];
        (frame.cell, &frame.changes[..frame.len])
    }

    /// Identifies the stones that stood after `height` moves.
    pub(crate) fn stones_hash(&self, height: usize) -> u64 {
        if height < self.height {
            self.frames[height].hash
        } else {
            self.hash
        }
    }

    /// What [`FastBoard::hash`] will be after a move, so that its entry can be fetched early.
    pub(crate) fn hash_after(&self, cell: Cell) -> u64 {
        !self.hash() ^ stone_key(cell, self.to_move)
    }

    #[inline(always)]
    fn push_frame(&mut self, cell: Option<Cell>) {
        if self.height == self.frames.len() {
            self.add_frame();
        }
        let frame = &mut self.frames[self.height];
        frame.cell = cell;
        frame.color = self.to_move;
        frame.hash = self.hash;
        frame.len = 0;
        self.height += 1;
        self.to_move = self.to_move.other();
    }

    #[cold]
    fn add_frame(&mut self) {
        self.frames.push(Frame {
            cell: None,
            color: Color::Black,
            hash: 0,
            altered: 0,
            len: 0,
            changes: [Change::default(); MOST_CHANGES],
            threats: [[Threat::None; 2]; MOST_CHANGES],
        });
    }

    #[inline(always)]
    fn update_lines(&mut self, stone: Cell, color: Color) {
        let mask = self.free_neighbours(stone);
        let (table, spots) = (&self.table.lines[..], &mut *self.spots);
        let increments = &self.neighbours.increments[color as usize];
        let frame = &mut self.frames[self.height - 1];
        let (mut len, mut altered) = (0, 0);
        for bit in bits(mask) {
            let change = &mut frame.changes[len];
            let (cell, axis) = (stone.offset(OFFSETS[bit]), bit / LANE);
            let spot = &mut spots[cell.index()];
            let (code, old) = (spot.codes[axis], spot.lines[axis]);
            let line = table[(code + increments[bit]) as usize];
            change.code = code;
            change.before = old;
            change.after = line;
            change.cell = cell;
            change.axis = axis as u8;
            spot.codes[axis] = code + increments[bit];
            spot.lines[axis] = line;
            altered |= u64::from(line.differs_in_force(old)) << len;
            len += 1;
        }
        frame.len = len;
        frame.altered = altered;
    }

    #[inline(always)]
    fn update_threats(&mut self) {
        let frame = &mut self.frames[self.height - 1];
        for index in bits(frame.altered) {
            let change = &frame.changes[index];
            let lines = &self.spots[change.cell.index()].lines;
            let threats = [
                self.table.threat(lines, Color::Black),
                self.table.threat(lines, Color::White),
            ];
            let old = std::mem::replace(&mut self.marks[change.cell.index()].threats, threats);
            frame.threats[index] = old;
            self.threats.replace(change.cell, old, threats);
        }
    }

    #[inline(always)]
    fn free_neighbours(&self, cell: Cell) -> u64 {
        let mut mask = 0;
        for (axis, &(line, place)) in places(cell).iter().enumerate() {
            mask |= (self.free[axis][line] >> place & self.neighbours.window) << (LANE * axis);
        }
        mask
    }

    #[inline(always)]
    pub(super) fn toggle_free(&mut self, cell: Cell) {
        for (axis, &(line, place)) in places(cell).iter().enumerate() {
            self.free[axis][line] ^= 1 << (place + MARGIN);
        }
    }
}

/// For each axis, which line the cell is on and how far along it.
#[inline(always)]
fn places(cell: Cell) -> [(usize, usize); 4] {
    let (column, row) = (cell.column(), cell.row());
    [
        (row, column),
        (column, row),
        (column + 32 - row, row),
        (column + row, row),
    ]
}

/// The positions of the set bits, lowest first.
#[inline(always)]
fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = std::num::NonZeroU64::new(mask)?.trailing_zeros();
        mask &= mask - 1;
        Some(bit as usize)
    })
}

/// The Zobrist key of a stone. Two multiplications cost less than a table's cache misses.
#[inline(always)]
fn stone_key(cell: Cell, color: Color) -> u64 {
    let seed = (2 * cell.index() + color as usize) as u64;
    let mixed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 31).wrapping_mul(0xd6e8_feb8_6659_fd93);
    mixed ^ mixed >> 32
}
