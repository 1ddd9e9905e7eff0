//! The inner loops in plain Rust, which the compiler vectorises as it can.

use std::array::from_fn;

use super::Edit;
use crate::ai::net::layout::WIDTH;
use crate::ai::net::{Dense, Row, Sums, TOP};

fn clip(channel: i16) -> i16 {
    channel.clamp(0, TOP)
}

pub(super) fn apply<'a>(
    before: &[Row],
    filled: usize,
    edits: impl Iterator<Item = Edit<'a>>,
    after: &mut [Row],
    sums: &mut Sums,
) {
    // At most 41 clipped values are added, which fits.
    let mut total = before[filled].0.map(|channel| -clip(channel));
    for (Edit { point, old, new }, after) in edits.zip(after) {
        let before = &before[point].0;
        for at in 0..WIDTH {
            after.0[at] = before[at].wrapping_add(new.0[at].wrapping_sub(old.0[at]));
            total[at] += clip(after.0[at]) - clip(before[at]);
        }
    }
    for (sum, total) in sums.0.iter_mut().zip(total) {
        *sum += i32::from(total);
    }
}

pub(super) fn dense<const IN: usize, const OUT: usize>(
    layer: &Dense<IN, OUT>,
    inputs: &[[i16; 2]; IN],
    shift: i32,
) -> [i16; OUT] {
    let mut sums = layer.biases;
    for (row, inputs) in layer.weights.iter().zip(inputs) {
        for (sum, weights) in sums.iter_mut().zip(row) {
            let [first, second] = from_fn(|at| i32::from(weights[at]) * i32::from(inputs[at]));
            *sum = sum.wrapping_add(first.wrapping_add(second));
        }
    }
    sums.map(|sum| (sum >> shift).clamp(i16::MIN.into(), i16::MAX.into()) as i16)
}

pub(super) fn dots<'a>(taste: &Row, points: impl Iterator<Item = (&'a Row, impl FnOnce(i32))>) {
    for (point, found) in points {
        let terms = point.0.iter().zip(&taste.0);
        let product = |(&channel, &weight)| i32::from(clip(channel)) * i32::from(weight);
        found(terms.map(product).sum());
    }
}
