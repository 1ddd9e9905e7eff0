//! Points as indices into a padded grid, and sets of them.

use crate::engine::Point;

/// Cells from one row to the next. The widest board leaves six between rows,
/// so a step of up to [`MARGIN`] off one side never lands on the other.
const STRIDE: usize = 32;
/// The furthest that anything looks along a line.
pub(super) const MARGIN: usize = 5;
/// The index of a1, which leaves room for a step down and to the left.
const ORIGIN: usize = MARGIN * STRIDE + STRIDE;
/// A power of two, so that a mask can stand in for a bounds check.
pub(crate) const CELLS: usize = 2048;

/// One of the four lines through a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
    Rising,
    Falling,
}

impl Axis {
    pub(crate) const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];

    /// The difference in index between neighbours on this line.
    pub(super) const fn stride(self) -> i16 {
        const UP: i16 = STRIDE as i16;
        [1, UP, UP + 1, UP - 1][self as usize]
    }

    pub(crate) const fn is_diagonal(self) -> bool {
        matches!(self, Self::Rising | Self::Falling)
    }
}

/// A point of the board or of the margin around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(u16);

impl Cell {
    pub(crate) const fn new(column: usize, row: usize) -> Self {
        Self((ORIGIN + row * STRIDE + column) as u16)
    }

    /// The inverse of [`Cell::index`].
    pub(crate) const fn from_index(index: usize) -> Self {
        Self((index % CELLS) as u16)
    }

    /// Below [`CELLS`], and never zero on a board.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    pub(crate) const fn column(self) -> usize {
        self.0 as usize % STRIDE
    }

    pub(crate) const fn row(self) -> usize {
        (self.0 as usize).wrapping_sub(ORIGIN) / STRIDE % STRIDE
    }

    /// The engine's name for this cell, unless it lies beyond the largest board.
    pub(crate) fn point(self) -> Option<Point> {
        Point::new(self.column() as u8, self.row() as u8)
    }

    /// The cell `steps` along a line. Up to five steps from a point of the board
    /// give either the right point or a cell that is off the board.
    pub(crate) const fn step(self, axis: Axis, steps: i16) -> Self {
        self.offset(axis.stride() * steps)
    }

    pub(super) const fn offset(self, by: i16) -> Self {
        Self(self.0.wrapping_add_signed(by))
    }

    /// How many king's moves apart two cells are.
    pub(crate) fn distance(self, other: Self) -> usize {
        let columns = self.column().abs_diff(other.column());
        columns.max(self.row().abs_diff(other.row()))
    }

    /// The line that two different cells share, and the steps from `self` to `other`.
    pub(crate) fn line_to(self, other: Self) -> Option<(Axis, i16)> {
        let columns = other.column() as i16 - self.column() as i16;
        let rows = other.row() as i16 - self.row() as i16;
        match (columns, rows) {
            (0, 0) => None,
            (_, 0) => Some((Axis::Row, columns)),
            (0, _) => Some((Axis::Column, rows)),
            _ if columns == rows => Some((Axis::Rising, rows)),
            _ if columns == -rows => Some((Axis::Falling, rows)),
            _ => None,
        }
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::new(point.column().into(), point.row().into())
    }
}

const ROW_BITS: [u32; STRIDE] = {
    let mut bits = [0; STRIDE];
    let mut row = 0;
    while row < STRIDE {
        bits[row] = 1 << row;
        row += 1;
    }
    bits
};

/// For each byte, the places of its set bits and their number.
static SET_BITS: [([u16; 8], u16); 256] = {
    let mut table = [([0; 8], 0); 256];
    let mut index = 0;
    while index < 8 * table.len() {
        let (byte, bit) = (index / 8, index % 8);
        if byte >> bit & 1 == 1 {
            let (places, count) = &mut table[byte];
            places[*count as usize] = bit as u16;
            *count += 1;
        }
        index += 1;
    }
    table
};

/// A set of points, one bit each and one word a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet([u32; STRIDE]);

impl CellSet {
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row()] >> cell.column() & 1 != 0
    }

    pub(crate) fn insert(&mut self, cell: Cell) {
        self.0[cell.row()] |= 1 << cell.column();
    }

    pub(super) fn toggle(&mut self, cell: Cell) {
        self.0[cell.row()] ^= 1 << cell.column();
    }

    /// A bit for each row that has members.
    #[inline]
    fn rows(&self) -> u32 {
        let mut rows = 0;
        for (row, &bits) in self.0.iter().enumerate() {
            // A mask from a table compiles to vector code, where a shift by `row` does not.
            rows |= if bits == 0 { 0 } else { ROW_BITS[row] };
        }
        rows
    }

    /// The cells in order, from a1 along each row. The set is borrowed, not copied.
    pub(crate) fn iter(&self) -> Cells<'_> {
        Cells {
            set: self,
            rows: self.rows(),
            row: 0,
            bits: 0,
        }
    }

    /// Appends the cells to a list, in that same order. It takes eight columns at a time, which for
    /// a large set is several times as fast as the iterator and its unpredictable branches.
    pub(crate) fn add_to(&self, list: &mut Vec<Cell>) {
        let mut rows = self.rows();
        let mut len = list.len();
        list.resize(len + STRIDE * rows.count_ones() as usize, Cell::default());
        while rows != 0 {
            let row = rows.trailing_zeros() as usize;
            rows &= rows - 1;
            for (byte, &bits) in self.0[row].to_le_bytes().iter().enumerate() {
                let (columns, count) = &SET_BITS[usize::from(bits)];
                let first = Cell::new(8 * byte, row).0;
                for (index, cell) in list[len..len + 8].iter_mut().enumerate() {
                    *cell = Cell(first + columns[index]);
                }
                len += usize::from(*count);
            }
        }
        list.truncate(len);
    }

    /// The members of `within` that are at most two points along a line from one of these cells,
    /// and are not one of them.
    pub(super) fn star(&self, within: &Self) -> Self {
        const PAD: usize = 2;
        let mut rows = [0; STRIDE + 2 * PAD];
        rows[PAD..PAD + STRIDE].copy_from_slice(&self.0);
        let mut around = Self::default();
        for row in 0..STRIDE {
            let at = |offset: usize| rows[row + offset];
            let (one, two) = (at(1) | at(2) | at(3), at(0) | at(2) | at(4));
            let star = one | one << 1 | one >> 1 | two | two << 2 | two >> 2;
            around.0[row] = star & within.0[row] & !at(2);
        }
        around
    }

    /// The members of `within` that are at most two points from one of these
    /// cells, or three along a line, and are not one of them.
    pub(super) fn surroundings(&self, within: &Self) -> Self {
        const PAD: usize = 3;
        let mut rows = [0; STRIDE + 2 * PAD];
        rows[PAD..PAD + STRIDE].copy_from_slice(&self.0);
        let mut around = Self::default();
        for row in 0..STRIDE {
            let at = |offset: usize| rows[row + offset];
            let near = at(1) | at(2) | at(3) | at(4) | at(5);
            let square = near | near << 1 | near >> 1 | near << 2 | near >> 2;
            let ends = at(0) | at(6);
            let star = ends | (ends | at(3)) << 3 | (ends | at(3)) >> 3;
            around.0[row] = (square | star) & within.0[row] & !at(3);
        }
        around
    }
}

/// The members of a [`CellSet`].
pub(crate) struct Cells<'a> {
    set: &'a CellSet,
    /// One bit for each row that has members and has not been started.
    rows: u32,
    row: usize,
    bits: u32,
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.bits == 0 {
            if self.rows == 0 {
                return None;
            }
            self.row = self.rows.trailing_zeros() as usize;
            self.rows &= self.rows - 1;
            self.bits = self.set.0[self.row];
        }
        let column = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(Cell::new(column, self.row))
    }
}
