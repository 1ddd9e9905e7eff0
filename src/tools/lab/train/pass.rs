//! One position through the whole network in floating point, and its gradient back.

use super::head::Head;
use super::lines::{LineEmbeddings, Point};
use super::losses::Losses;
use super::policy::Policy;
use super::regions::Regions;
use super::samples::{Group, Sample, Spot};
use super::vector::Vector;
use crate::ai::board::Cell;
use crate::ai::net::grid::Grid;
use crate::ai::net::layout;
use crate::engine::Rule;

/// What the positions of one size share within a batch.
pub(super) struct Pass<'a> {
    rule: Rule,
    weights: &'a [f32],
    gradients: &'a mut [f32],
    losses: &'a mut Losses,
    lines: &'a mut LineEmbeddings,
    /// Tiles count from these, so they have a gradient too.
    on_empty_board: Vec<(Point, Vector)>,
    columns: usize,
    points: Vec<Point>,
    regions: Regions,
    policy: Policy,
}

impl<'a> Pass<'a> {
    pub(super) fn new(
        group: &Group,
        weights: &'a [f32],
        lines: &'a mut LineEmbeddings,
        gradients: &'a mut [f32],
        losses: &'a mut Losses,
    ) -> Self {
        let grid = Grid::new(group.size());
        let mut pass = Self {
            rule: group.rule(),
            weights,
            gradients,
            losses,
            lines,
            on_empty_board: Vec::new(),
            columns: group.size().columns().into(),
            points: Vec::new(),
            regions: Regions::new(grid),
            policy: Policy::new(grid),
        };
        pass.on_empty_board = (group.on_empty_board.iter())
            .map(|spot| (pass.point(spot), Vector::ZERO))
            .collect();
        pass
    }

    #[inline(always)]
    fn point(&mut self, spot: &Spot) -> Point {
        let slots = self.lines.find(self.weights, spot.shapes);
        Point {
            activation: self.lines.forward(slots),
            tile: self.regions.grid.tile(spot.cell),
            slots,
            rest: self.rest(spot.cell),
        }
    }

    fn rest(&self, cell: Cell) -> usize {
        cell.row() * self.columns + cell.column()
    }

    /// Adds the position's errors and gradients to the batch's.
    pub(super) fn learn(&mut self, sample: &Sample) {
        self.fill_tiles(sample);
        let sums = self.regions.forward(self.weights);
        let own = layout::head(layout::role(self.rule, sample.mover));
        let mut head = Head {
            weights: &self.weights[own.clone()],
            gradients: &mut self.gradients[own],
            losses: self.losses,
        };
        let hidden = head.hidden(sums, sample.mover);
        let mut back = head.learn_value(&hidden.units, sample.target);
        let moves = &self.points[..sample.offsets.len()];
        let query = head.query(&hidden);
        let query_gradient =
            (self.policy).learn(&mut head, &mut self.regions, sample, moves, &query);
        head.backward_query(&hidden, query_gradient, &mut back);
        let sum_gradients = head.backward_hidden(&hidden, back);
        self.regions.backward(self.gradients, sum_gradients);
        self.backward_points(sample);
    }

    fn fill_tiles(&mut self, sample: &Sample) {
        self.points.clear();
        self.regions.tiles.fill(Vector::ZERO);
        for spot in &sample.spots {
            let point = self.point(spot);
            let mut change = point.activation;
            change.add(-1.0, &self.on_empty_board[point.rest].0.activation);
            self.regions.tiles[point.tile].add(1.0, &change);
            self.points.push(point);
        }
        for &stone in &sample.stones {
            let (point, _) = &self.on_empty_board[self.rest(stone)];
            self.regions.tiles[point.tile].add(-1.0, &point.activation);
        }
    }

    fn backward_points(&mut self, sample: &Sample) {
        for (index, point) in self.points.iter().enumerate() {
            let mut gradient = self.regions.tile_gradients[point.tile];
            self.on_empty_board[point.rest].1.add(-1.0, &gradient);
            self.policy.add_gradient(index, point.tile, &mut gradient);
            self.lines
                .backward(point.slots, &point.activation, gradient);
        }
        for &stone in &sample.stones {
            let rest = self.rest(stone);
            let (point, gradient) = &mut self.on_empty_board[rest];
            gradient.add(-1.0, &self.regions.tile_gradients[point.tile]);
        }
    }

    pub(super) fn finish(self) {
        for (point, gradient) in self.on_empty_board {
            self.lines
                .backward(point.slots, &point.activation, gradient);
        }
    }
}
