//! The board that the search plays on.
//!
//! For every empty point it knows what a stone of either colour would make on
//! each line ([`Pattern`]) and in all ([`Threat`]), and it keeps the points of
//! each threat in sets. A move updates at most 32 neighbours (40 where a five
//! must be exact) by table and logs them, so that undoing it is a copy.
//!
//! It does not know when a game is over: a move on a [`Threat::Five`] point wins.

mod cell;
mod defence;
mod foul;
mod lines;
mod pattern;
#[cfg(test)]
mod tests;
mod update;

pub(crate) use cell::{Axis, CELLS, Cell, CellSet};
pub(crate) use lines::{LineTable, Shape, Slot};
pub(crate) use pattern::{Pattern, Threat};

use crate::engine::{Board, Color, Rule, Size};
use lines::LineEntry;
use update::{Frame, Neighbours, ThreatSets};

/// The four lines through a cell. While a stone is on it they stay as they were,
/// which is right again once that stone is taken back.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
struct Spot {
    codes: [u32; 4],
    lines: [LineEntry; 4],
}

/// What is on a cell and, while that is nothing, what each colour would threaten there.
#[derive(Clone, Copy, Default)]
#[repr(C, align(4))]
struct Mark {
    threats: [Threat; 2],
    slot: Slot,
}

/// A position with its patterns and threats kept up to date. See the [module](self).
#[derive(Clone)]
pub(crate) struct FastBoard {
    table: &'static LineTable,
    neighbours: Neighbours,
    rule: Rule,
    size: Size,
    spots: Box<[Spot; CELLS]>,
    marks: Box<[Mark; CELLS]>,
    /// For each axis and line, a bit for every empty point.
    free: [[u64; 64]; 4],
    area: CellSet,
    stones: CellSet,
    threats: ThreatSets,
    /// One for each move so far, and spare ones beyond `height`.
    frames: Vec<Frame>,
    height: usize,
    empty_points: usize,
    to_move: Color,
    hash: u64,
}

impl FastBoard {
    /// An empty board with Black to move.
    pub(crate) fn empty(size: Size, rule: Rule) -> Self {
        Self::with_table(size, rule, LineTable::of(rule))
    }

    /// An empty board for the Caro in which six or more in a row also win.
    pub(crate) fn caro_with_overlines(size: Size) -> Self {
        Self::with_table(size, Rule::Caro, LineTable::caro_with_overlines())
    }

    fn with_table(size: Size, rule: Rule, table: &'static LineTable) -> Self {
        let mut board = Self {
            table,
            neighbours: Neighbours::new(table),
            rule,
            size,
            spots: Box::new([Spot::default(); CELLS]),
            marks: Box::new([Mark::default(); CELLS]),
            free: [[0; 64]; 4],
            area: CellSet::default(),
            stones: CellSet::default(),
            threats: ThreatSets::default(),
            frames: Vec::new(),
            height: 0,
            empty_points: 0,
            to_move: Color::Black,
            hash: 0,
        };
        for point in size.points() {
            board.area.insert(point.into());
        }
        for point in size.points() {
            board.open(point.into());
        }
        board
    }

    /// The engine's position. Its stones count as moves, made in no particular order.
    pub(crate) fn new(position: &Board, rule: Rule, to_move: Color) -> Self {
        let mut board = Self::empty(position.size(), rule);
        for (point, color) in position.stones() {
            board.set_to_move(color);
            board.make(point.into());
        }
        board.set_to_move(to_move);
        board
    }

    /// Sets up a cell of the empty board.
    fn open(&mut self, cell: Cell) {
        let codes = self.empty_board_codes(cell);
        let lines = codes.map(|code| self.table.lines[code as usize]);
        self.spots[cell.index()] = Spot { codes, lines };
        self.marks[cell.index()].slot = Slot::Empty;
        self.toggle_free(cell);
        self.empty_points += 1;
    }

    /// The codes of a point's lines on the empty board, which depend only on its distance from the edges.
    fn empty_board_codes(&self, cell: Cell) -> [u32; 4] {
        let (left, down) = (cell.column(), cell.row());
        let right = usize::from(self.size.columns()) - 1 - left;
        let up = usize::from(self.size.rows()) - 1 - down;
        let rooms = [
            (left, right),
            (down, up),
            (left.min(down), right.min(up)),
            (right.min(down), left.min(up)),
        ];
        rooms.map(|(before, after)| self.table.empty_code(before, after))
    }

    pub(crate) fn rule(&self) -> Rule {
        self.rule
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn to_move(&self) -> Color {
        self.to_move
    }

    /// Gives the move to `color` without a record in the history.
    pub(crate) fn set_to_move(&mut self, color: Color) {
        self.to_move = color;
    }

    /// Identifies the stones and the side to move, but not the rule or size.
    pub(crate) fn hash(&self) -> u64 {
        self.hash ^ (self.to_move as u64).wrapping_neg()
    }

    /// The number of moves and passes that [`FastBoard::unmake`] can take back.
    pub(crate) fn height(&self) -> usize {
        self.height
    }

    pub(crate) fn empty_points(&self) -> usize {
        self.empty_points
    }

    /// The stone placed `back` moves before the last, unless that was a pass.
    pub(crate) fn recent_move(&self, back: usize) -> Option<Cell> {
        self.frames.get(self.height.checked_sub(back + 1)?)?.cell
    }

    /// What is on a cell; [`Slot::Edge`] off the board.
    pub(crate) fn slot(&self, cell: Cell) -> Slot {
        self.marks[cell.index()].slot
    }

    /// Whether the cell is on the board and has no stone.
    pub(crate) fn is_empty(&self, cell: Cell) -> bool {
        self.slot(cell) == Slot::Empty
    }

    /// Every point, empty or not.
    pub(crate) fn all_cells(&self) -> impl Iterator<Item = Cell> {
        self.area.iter()
    }

    /// Every empty point.
    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.area.iter().filter(|&cell| self.is_empty(cell))
    }

    /// The empty points within two of a stone, or three along a line.
    pub(crate) fn near_stones(&self) -> CellSet {
        self.stones.surroundings(&self.area)
    }

    /// The empty points within two of a stone along a line. They are three quarters of
    /// [`FastBoard::near_stones`], and hold the best move in all but one position in 250.
    pub(crate) fn close_to_stones(&self) -> CellSet {
        self.stones.star(&self.area)
    }

    /// What `color` would make on an empty point, in the order of [`Axis::ALL`].
    #[inline]
    pub(crate) fn patterns(&self, cell: Cell, color: Color) -> [Pattern; 4] {
        let [a, b, c, d] = self.spots[cell.index()].lines;
        [
            a.pattern(color),
            b.pattern(color),
            c.pattern(color),
            d.pattern(color),
        ]
    }

    /// What `color` would threaten on an empty point.
    pub(crate) fn threat(&self, cell: Cell, color: Color) -> Threat {
        self.marks[cell.index()].threats[color as usize]
    }

    /// The lines through an empty point, as indices into [`LineTable::shapes`].
    pub(crate) fn shapes(&self, cell: Cell) -> [u16; 4] {
        self.spots[cell.index()].lines.map(LineEntry::shape)
    }

    /// The same on the empty board, for any point.
    pub(crate) fn empty_board_shapes(&self, cell: Cell) -> [u16; 4] {
        (self.empty_board_codes(cell)).map(|code| self.table.lines[code as usize].shape())
    }

    /// How many empty points have exactly this threat, which is not `None`.
    pub(crate) fn count(&self, color: Color, threat: Threat) -> usize {
        self.threats.counts[color as usize][threat as usize].into()
    }

    /// The empty points that have exactly this threat, which is not `None`.
    pub(crate) fn cells(&self, color: Color, threat: Threat) -> &CellSet {
        &self.threats.cells[color as usize][threat as usize]
    }

    /// The first point with exactly this threat that is not a foul.
    #[inline]
    pub(crate) fn find(&self, color: Color, threat: Threat) -> Option<Cell> {
        if self.count(color, threat) == 0 {
            return None;
        }
        self.first_legal(color, threat)
    }

    fn first_legal(&self, color: Color, threat: Threat) -> Option<Cell> {
        self.cells(color, threat)
            .iter()
            .find(|&cell| !self.is_foul(cell, color))
    }

    /// Whether `color` has a point that makes a four. It may be a foul.
    #[inline]
    pub(crate) fn can_make_four(&self, color: Color) -> bool {
        let [open, double, plain] = Threat::FOURS;
        self.count(color, open) + self.count(color, double) + self.count(color, plain) > 0
    }

    /// What `color` would make on one line of an empty point, were these stones added first.
    fn pattern_with(
        &self,
        cell: Cell,
        axis: Axis,
        color: Color,
        stones: impl Iterator<Item = (Cell, Color)>,
    ) -> Pattern {
        let added = stones.map(|(stone, owner)| match cell.line_to(stone) {
            Some((line, steps)) if line == axis => self.table.increment(owner, steps),
            _ => 0,
        });
        let code = self.spots[cell.index()].codes[axis as usize] + added.sum::<u32>();
        self.table.pattern(code, color)
    }
}
