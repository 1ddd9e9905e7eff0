//! Runs the network on a board: from its tiles to a value, and to a score for each move.

use super::accumulator::Accumulator;
use super::layout::{self, CEILING, HIDDEN, INPUTS, REGION_GAIN, TILE_GAIN, WIDTH};
use super::simd::{Set, Simd, with_simd};
use super::{FILE_UNIT, Layers, Network, Row, TOP, sum_of_four, unit};
use crate::ai::board::{Cell, FastBoard};
use crate::engine::Rule;

const REGION_TOP: i16 = (CEILING * unit::REGION) as i16;
const TILE_TO_INPUT: i16 = (TILE_GAIN * unit::INPUT / unit::POINT * unit::FACTOR) as i16;
const REGION_TO_INPUT: i16 = (REGION_GAIN * unit::INPUT / unit::REGION * unit::FACTOR) as i16;
const BIAS_PER_LOGIT: i32 = (unit::REGION * FILE_UNIT / unit::LOGIT) as i32;

/// The network and its sums for the line being searched. Good for one rule and size.
pub(crate) struct Evaluator<'a> {
    layers: &'a Layers,
    set: Set,
    accumulator: Accumulator,
    /// The position that the regions and the hidden layer are those of. A search
    /// often asks for its value and then for its moves.
    hash: Option<u64>,
    regions: Vec<Row>,
    hidden: [i16; HIDDEN],
    /// For each tile that has a move in it.
    tile_policies: Vec<TilePolicy>,
}

/// The policy within one tile: a move's logit is `query · point + bias`.
#[derive(Clone, Copy)]
struct TilePolicy {
    query: Row,
    bias: i32,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(network: &'a Network, rule: Rule) -> Self {
        Self {
            layers: network.layers(rule),
            set: Set::best(),
            accumulator: Accumulator::default(),
            hash: None,
            regions: Vec::new(),
            hidden: [0; HIDDEN],
            tile_policies: Vec::new(),
        }
    }

    /// The log-odds that the side to move wins, a draw counting half.
    pub(crate) fn value(&mut self, board: &FastBoard) -> f32 {
        self.refresh(board);
        with_simd!(self.set, |simd| self.value_head(simd, board))
    }

    /// Writes, for each empty point, the log of how likely it is to be the best
    /// move, give or take a constant.
    pub(crate) fn policy(&mut self, board: &FastBoard, cells: &[Cell], logits: &mut [f32]) {
        self.refresh(board);
        with_simd!(self.set, |simd| self
            .policy_head(simd, board, cells, logits));
    }

    /// Whether each unit of the two dense layers is above zero in this position.
    #[cfg(feature = "tools")]
    pub(crate) fn active_units(&mut self, board: &FastBoard) -> Vec<bool> {
        self.refresh(board);
        let layer = &self.layers.head(board.to_move()).deep;
        let deep = with_simd!(self.set, |simd| layer.apply(
            simd,
            &self.hidden,
            unit::INPUT,
            0
        ));
        let units = self.hidden.iter().chain(&deep);
        units.map(|&unit| unit > 0).collect()
    }

    /// Brings the hidden layer up to date, unless it is this position's already.
    fn refresh(&mut self, board: &FastBoard) {
        if self.hash != Some(board.hash()) {
            self.hash = Some(board.hash());
            with_simd!(self.set, |simd| self.hidden_layer(simd, board));
        }
    }

    #[inline(always)]
    fn hidden_layer<S: Simd>(&mut self, simd: S, board: &FastBoard) {
        self.accumulator.catch_up(simd, self.layers, board);
        let mut inputs = [0; INPUTS];
        let [tiles, regions] = self.pool(simd);
        inputs[..WIDTH].copy_from_slice(&tiles.turned(board.to_move()).0);
        inputs[WIDTH..].copy_from_slice(&regions.turned(board.to_move()).0);
        let head = self.layers.head(board.to_move());
        self.hidden = head.hidden.apply(simd, &inputs, unit::INPUT, 0);
    }

    /// Works out the regions, and gives the sums of all tiles and of all regions.
    #[inline(always)]
    fn pool<S: Simd>(&mut self, simd: S) -> [Row; 2] {
        let grid = self.accumulator.grid();
        let tiles = self.accumulator.tiles();
        self.regions.resize(grid.regions(), Row::ZERO);
        let (mut all_tiles, mut all_regions) = (Row::ZERO, Row::ZERO);
        let [_, second, third, last] = grid.tiles_of(0);
        let count = self.regions.len();
        let (lower, upper) = (&tiles[second..][..count], &tiles[last..][..count]);
        for part in 0..WIDTH / S::LANES {
            let threshold = simd.load(&self.layers.thresholds.0, part);
            let mut of_tiles = simd.splat(0);
            let mut of_regions = simd.splat(0);
            // A region's right pair of tiles is the next region's left.
            let mut left = simd.add(
                simd.load(&tiles[0].0, part),
                simd.load(&tiles[third].0, part),
            );
            for at in 0..count {
                // Every tile of the board is the last of one region.
                let last = simd.load(&upper[at].0, part);
                let right = simd.add(simd.load(&lower[at].0, part), last);
                let region = simd.clip(simd.sub(simd.add(left, right), threshold), REGION_TOP);
                left = right;
                simd.store(&mut self.regions[at].0, part, region);
                of_regions = add_scaled(simd, of_regions, region, REGION_TO_INPUT);
                of_tiles = add_scaled(simd, of_tiles, last, TILE_TO_INPUT);
            }
            simd.store(&mut all_tiles.0, part, of_tiles);
            simd.store(&mut all_regions.0, part, of_regions);
        }
        [all_tiles, all_regions]
    }

    #[inline(always)]
    fn value_head<S: Simd>(&self, simd: S, board: &FastBoard) -> f32 {
        let head = self.layers.head(board.to_move());
        let deep = head.deep.apply(simd, &self.hidden, unit::INPUT, 0);
        let sum = dot(simd, &self.hidden, &head.value) + dot(simd, &deep, &head.deep_value);
        sum as f32 / unit::PRODUCT
    }

    #[inline(always)]
    fn policy_head<S: Simd>(
        &mut self,
        simd: S,
        board: &FastBoard,
        cells: &[Cell],
        logits: &mut [f32],
    ) {
        let grid = self.accumulator.grid();
        let mover = board.to_move();
        let head = self.layers.head(mover);
        let query = Row(head.query.apply(simd, &self.hidden, unit::QUERY, i16::MIN)).turned(mover);
        let query_weights = head.tile_query_weights.turned(mover);
        let bias_weights = head.tile_bias_weights.turned(mover);
        self.tile_policies
            .resize(grid.tiles(), TilePolicy { query, bias: 0 });
        let recent = [board.recent_move(0), board.recent_move(1)];
        // A bit for each tile with a move in it. The largest grid has 73.
        let mut wanted = 0u128;
        for &cell in cells {
            wanted |= 1 << grid.tile(cell);
        }
        while wanted != 0 {
            let tile = wanted.trailing_zeros() as usize;
            wanted &= wanted - 1;
            self.tile_policies[tile] =
                self.tile_policy(simd, tile, [&query, &query_weights, &bias_weights]);
        }
        let logits = &mut logits[..cells.len()];
        for (index, &cell) in cells.iter().enumerate() {
            let tile_policy = &self.tile_policies[grid.tile(cell)];
            let mut point = *self.accumulator.vector(cell);
            for part in 0..WIDTH / S::LANES {
                let clipped = simd.clip(simd.load(&point.0, part), TOP);
                simd.store(&mut point.0, part, clipped);
            }
            let offset_bias = |back: usize| {
                head.offset_bias[back][layout::offset(cell, recent[back].unwrap_or_default())]
            };
            let bonus = tile_policy.bias + offset_bias(0) + offset_bias(1);
            logits[index] =
                (dot(simd, &point.0, &tile_policy.query.0) + bonus) as f32 / unit::LOGIT;
        }
    }

    /// Adjusts the whole board's query for one tile, and finds its bias, from the four regions around it.
    #[inline(always)]
    fn tile_policy<S: Simd>(
        &self,
        simd: S,
        tile: usize,
        [query, query_weights, bias_weights]: [&Row; 3],
    ) -> TilePolicy {
        let [a, b, c, d] = self.accumulator.grid().regions_of(tile);
        let regions = &self.regions;
        let mut around = Row::ZERO;
        let mut tile_policy = Row::ZERO;
        for part in 0..WIDTH / S::LANES {
            let sum = sum_of_four(
                simd,
                [&regions[a], &regions[b], &regions[c], &regions[d]],
                part,
            );
            simd.store(&mut around.0, part, sum);
            let change = simd.scale(sum, simd.load(&query_weights.0, part));
            let changed = simd.add_saturating(simd.load(&query.0, part), change);
            simd.store(&mut tile_policy.0, part, changed);
        }
        TilePolicy {
            query: tile_policy,
            bias: dot(simd, &around.0, &bias_weights.0) / BIAS_PER_LOGIT,
        }
    }
}

#[inline(always)]
fn add_scaled<S: Simd>(simd: S, sum: S::Shorts, vector: S::Shorts, factor: i16) -> S::Shorts {
    simd.add_saturating(sum, simd.scale(vector, simd.splat(factor)))
}

#[inline(always)]
fn dot<S: Simd, const N: usize>(simd: S, a: &[i16; N], b: &[i16; N]) -> i32 {
    const { assert!(N.is_multiple_of(S::LANES)) };
    let mut sums = simd.load_ints(&[0; N], 0);
    for part in 0..N / S::LANES {
        sums = simd.add_products(sums, simd.load(a, part), simd.load(b, part));
    }
    simd.total(sums)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Size;

    fn outputs(evaluator: &mut Evaluator, board: &FastBoard) -> (f32, Vec<f32>) {
        let cells: Vec<_> = board.near_stones().iter().collect();
        let mut logits = vec![0.0; cells.len()];
        evaluator.policy(board, &cells, &mut logits);
        (evaluator.value(board), logits)
    }

    #[test]
    fn every_instruction_set_and_every_path_to_a_position_agree() {
        let mut random = fastrand::Rng::with_seed(1);
        for (&rule, size) in Rule::ALL.iter().zip(["26", "15", "19x9", "20"]) {
            let mut board = FastBoard::empty(size.parse().unwrap(), rule);
            let mut following = Evaluator::new(Network::shipped(), rule);
            for _ in 0..80 {
                let cells: Vec<_> = board.empty_cells().collect();
                match random.u8(..6) {
                    0 => board.unmake(),
                    1 => board.pass(),
                    _ => board.make(cells[random.usize(..cells.len())]),
                }
                let expected = outputs(&mut following, &board);
                for set in Set::available() {
                    let mut fresh = Evaluator {
                        set,
                        ..Evaluator::new(Network::shipped(), rule)
                    };
                    assert_eq!(outputs(&mut fresh, &board), expected, "{set:?}");
                }
            }
        }
    }

    #[test]
    fn a_mirrored_position_has_the_same_value() {
        let stones = [(7, 7), (8, 8), (6, 8), (8, 6), (2, 9), (8, 7)];
        let value = |place: fn(usize, usize) -> Cell| {
            // Tiles fill this board exactly, so they are mirrored with it.
            let mut board = FastBoard::empty(Size::new(24, 24).unwrap(), Rule::Freestyle);
            for (column, row) in stones {
                board.make(place(column, row));
            }
            Evaluator::new(Network::shipped(), Rule::Freestyle).value(&board)
        };
        assert_eq!(
            value(Cell::new),
            value(|column, row| Cell::new(23 - row, column))
        );
    }
}
