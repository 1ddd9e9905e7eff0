//! How a board is cut into tiles, and tiles are joined into regions.

use crate::ai::board::Cell;
use crate::engine::Size;

/// The points along a tile's side.
const TILE: usize = 4;

/// A board's tiles, row by row, in a frame of tiles that stay empty. The frame's left side serves
/// as its right side too. A region is any square of four tiles, so regions overlap and
/// neighbouring points always share one. It has the number of its first tile.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grid {
    stride: usize,
    rows: usize,
}

impl Grid {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            stride: usize::from(size.columns()).div_ceil(TILE) + 1,
            rows: usize::from(size.rows()).div_ceil(TILE),
        }
    }

    pub(crate) fn regions(self) -> usize {
        (self.rows + 1) * self.stride
    }

    /// The frame included.
    pub(crate) fn tiles(self) -> usize {
        self.regions() + self.stride + 1
    }

    #[inline(always)]
    pub(crate) fn tile(self, cell: Cell) -> usize {
        (cell.row() / TILE + 1) * self.stride + cell.column() / TILE + 1
    }

    #[inline(always)]
    pub(crate) fn tiles_of(self, region: usize) -> [usize; 4] {
        let above = region + self.stride;
        [region, region + 1, above, above + 1]
    }

    /// The regions that a tile of the board is in.
    #[inline(always)]
    pub(crate) fn regions_of(self, tile: usize) -> [usize; 4] {
        self.tiles_of(tile - self.stride - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_points_share_a_region_and_far_ones_do_not() {
        for size in ["5", "15", "16x9", "6x26", "26"] {
            let size: Size = size.parse().unwrap();
            let grid = Grid::new(size);
            let regions = |point| grid.regions_of(grid.tile(Cell::from(point)));
            for a in size.points() {
                assert!(regions(a).iter().all(|&region| region < grid.regions()));
                for b in size.points() {
                    let shares = regions(a).iter().any(|region| regions(b).contains(region));
                    let distance = Cell::from(a).distance(b.into());
                    assert!(if shares {
                        distance < 2 * TILE
                    } else {
                        distance > TILE
                    });
                }
            }
        }
    }
}
