//! What the network's weights are and where each lies in one flat list.
//!
//! The trainer and the player share this file, so they cannot disagree.

use std::ops::Range;

use crate::ai::board::{CELLS, Cell, Pattern, Shape, Slot};
use crate::engine::{Color, Rule};

/// Numbers that describe a point as one colour sees it.
pub(crate) const VIEW: usize = 32;
/// Both colours' views, side by side.
pub(crate) const WIDTH: usize = 2 * VIEW;
/// The sum of all tiles and then that of all regions, each with the mover's view first.
pub(crate) const INPUTS: usize = 2 * WIDTH;
/// The units of the first dense layer, which value and policy share.
pub(crate) const HIDDEN: usize = 32;
/// The units of the second, which only the value uses.
pub(crate) const DEEP: usize = 32;
/// The most that one point, or one region, adds to one channel.
pub(crate) const CEILING: f32 = 4.0;
/// Tiles are scaled by this on their way into a region or the hidden layer.
pub(crate) const TILE_GAIN: f32 = 0.125;
/// Regions are scaled by this on their way into the hidden layer.
pub(crate) const REGION_GAIN: f32 = 0.5;

/// The ways in which the rules treat a colour: one for each rule, and two for Renju. Each has its own head.
pub(crate) const ROLES: usize = 5;
/// Distinct offsets from a recent move: up to five each way, ignoring symmetry.
pub(crate) const OFFSETS: usize = 36;
/// How many of the last moves the policy measures a move's distance from.
pub(crate) const RECENT: usize = 2;

/// The states of four neighbours on one side, edges included.
const SIDES: usize = 121;
/// The same, as far as they matter to one colour: up to the first obstacle.
const RUNS: usize = 31;
const CLASSES: usize = Pattern::COUNT * Pattern::COUNT;

// A line's vector is the sum of one row from each of these groups (two for
// sides and runs). The coarse groups let a rare line learn from common ones.
const EXACT_ROWS: Range<usize> = 0..pairs(SIDES);
const SIDE_ROWS: Range<usize> = after(EXACT_ROWS, 2 * SIDES);
const RUN_ROWS: Range<usize> = after(SIDE_ROWS, 2 * pairs(RUNS));
const CLASS_ROWS: Range<usize> = after(RUN_ROWS, 2 * CLASSES);
const ROLE_ROWS: Range<usize> = after(CLASS_ROWS, ROLES * CLASSES);

/// Rows of [`VIEW`] weights; see [`rows_of`].
pub(crate) const LINES: Range<usize> = 0..ROLE_ROWS.end * VIEW;
/// The rows that many lines have in common, which are all that training starts from.
#[cfg(feature = "tools")]
pub(crate) const SHARED_LINES: Range<usize> = EXACT_ROWS.end * VIEW..CLASS_ROWS.end * VIEW;
/// A row of [`VIEW`]: how much of each channel a region needs before it counts.
pub(crate) const THRESHOLDS: Range<usize> = after(LINES, VIEW);
/// The layers after the sums, for each [`role`] of the side to move; see [`head`].
pub(crate) const HEADS: Range<usize> = after(THRESHOLDS, ROLES * HEAD);
pub(crate) const WEIGHTS: usize = HEADS.end;

// The groups of one head, counted from its start.

/// [`INPUTS`] rows of [`HIDDEN`].
pub(crate) const HIDDEN_WEIGHTS: Range<usize> = 0..INPUTS * HIDDEN;
pub(crate) const HIDDEN_BIASES: Range<usize> = after(HIDDEN_WEIGHTS, HIDDEN);
/// [`HIDDEN`] rows of [`DEEP`].
pub(crate) const DEEP_WEIGHTS: Range<usize> = after(HIDDEN_BIASES, HIDDEN * DEEP);
pub(crate) const DEEP_BIASES: Range<usize> = after(DEEP_WEIGHTS, DEEP);
/// The value is the sum of a dot product with each of the two layers.
pub(crate) const VALUE_WEIGHTS: Range<usize> = after(DEEP_BIASES, HIDDEN);
pub(crate) const DEEP_VALUE_WEIGHTS: Range<usize> = after(VALUE_WEIGHTS, DEEP);
/// [`HIDDEN`] rows of [`WIDTH`]: from the hidden layer to the policy's query, whose dot product
/// with a point's vector is that move's logit.
pub(crate) const POLICY_WEIGHTS: Range<usize> = after(DEEP_VALUE_WEIGHTS, HIDDEN * WIDTH);
pub(crate) const POLICY_BIASES: Range<usize> = after(POLICY_WEIGHTS, WIDTH);
/// [`RECENT`] rows of [`OFFSETS`]: a bias on a move's logit, by its [`offset`] from a recent move.
pub(crate) const OFFSET_BIASES: Range<usize> = after(POLICY_BIASES, RECENT * OFFSETS);
/// A row of [`WIDTH`]: multiplied channel by channel with the sum of the four regions around a
/// tile, and added to the query for the moves in that tile.
pub(crate) const TILE_QUERY_WEIGHTS: Range<usize> = after(OFFSET_BIASES, WIDTH);
/// A row of [`WIDTH`]: its dot product with that same sum is added to those moves' logits.
pub(crate) const TILE_BIAS_WEIGHTS: Range<usize> = after(TILE_QUERY_WEIGHTS, WIDTH);
pub(crate) const HEAD: usize = TILE_BIAS_WEIGHTS.end;

const fn after(previous: Range<usize>, length: usize) -> Range<usize> {
    previous.end..previous.end + length
}

/// The number of unordered pairs of `n` things, repeats allowed.
const fn pairs(n: usize) -> usize {
    n * (n + 1) / 2
}

fn pair([a, b]: [usize; 2]) -> usize {
    pairs(a.max(b)) + a.min(b)
}

pub(crate) fn role(rule: Rule, color: Color) -> usize {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2 + color as usize,
        Rule::Caro => 4,
    }
}

/// Where a role's head is among all the weights.
pub(crate) const fn head(role: usize) -> Range<usize> {
    let start = HEADS.start + role * HEAD;
    start..start + HEAD
}

/// The index, below [`OFFSETS`], of a move's place relative to an earlier one.
/// The default cell, which is far from every point, stands for no earlier move.
#[inline(always)]
pub(crate) fn offset(cell: Cell, earlier: Cell) -> usize {
    const FAR: usize = 5;
    static BY_DIFFERENCE: [u8; CELLS] = {
        let mut table = [(OFFSETS - 1) as u8; CELLS];
        let middle = Cell::new(FAR, FAR).index();
        let mut place = 0;
        while place < (2 * FAR + 1).pow(2) {
            let cell = Cell::new(place % (2 * FAR + 1), place / (2 * FAR + 1));
            let (a, b) = (cell.column().abs_diff(FAR), cell.row().abs_diff(FAR));
            let (long, short) = if a > b { (a, b) } else { (b, a) };
            table[cell.index().wrapping_sub(middle) % CELLS] = ((FAR + 1) * long + short) as u8;
            place += 1;
        }
        table
    };
    BY_DIFFERENCE[cell.index().wrapping_sub(earlier.index()) % CELLS].into()
}

/// The rows of [`LINES`] that add up to a line as `viewer` sees it.
pub(crate) fn rows_of(shape: &Shape, diagonal: bool, rule: Rule, viewer: Color) -> [usize; 7] {
    let sides = [[3, 2, 1, 0], [4, 5, 6, 7]].map(|side| side.map(|at| shape.neighbours[at]));
    let codes = sides.map(|side| side_code(side, viewer));
    let runs = |color| pair(sides.map(|side| run_code(side, color)));
    let pattern = |color: Color| shape.patterns[color as usize] as usize;
    let class = pattern(viewer) * Pattern::COUNT + pattern(viewer.other());
    let diagonal = usize::from(diagonal);
    [
        EXACT_ROWS.start + pair(codes),
        SIDE_ROWS.start + diagonal * SIDES + codes[0],
        SIDE_ROWS.start + diagonal * SIDES + codes[1],
        RUN_ROWS.start + runs(viewer),
        RUN_ROWS.start + pairs(RUNS) + runs(viewer.other()),
        CLASS_ROWS.start + diagonal * CLASSES + class,
        ROLE_ROWS.start + role(rule, viewer) * CLASSES + class,
    ]
}

/// Numbers the sides from 0 to 120, in bijective base three.
fn side_code(side: [Slot; 4], viewer: Color) -> usize {
    let on_board = side.into_iter().take_while(|&slot| slot != Slot::Edge);
    on_board.fold(0, |code, slot| match slot {
        Slot::Empty => 3 * code + 1,
        _ if slot == viewer.into() => 3 * code + 2,
        _ => 3 * code + 3,
    })
}

/// Numbers the unobstructed runs from 0 to 30, in bijective base two.
fn run_code(side: [Slot; 4], color: Color) -> usize {
    let usable = side
        .into_iter()
        .take_while(|&slot| slot == Slot::Empty || slot == color.into());
    usable.fold(0, |code, slot| {
        2 * code + 1 + usize::from(slot != Slot::Empty)
    })
}
