//! The ratings of the computer's levels, and of the strengths between them.

use crate::ai::Level;

/// Strengths in hundredths of a level, and their ratings, as `gomoku-lab ratings` prints them.
/// Both rise. Only the first rating is chosen: the rest are measured from it.
#[rustfmt::skip]
pub const RATINGS: [(u16, i32); 23] = [
    (100, 400), (125, 470), (150, 550), (175, 650),
    (200, 780), (225, 830), (250, 900), (275, 970),
    (300, 1030), (325, 1120), (350, 1230), (375, 1350),
    (400, 1510), (425, 1540), (450, 1570), (475, 1640),
    (500, 1820), (550, 2000),
    (600, 2190), (650, 2410),
    (700, 2630), (750, 2970),
    (800, 3300),
];

/// The mean result, a draw counting half, of a player who is rated so much above the other.
pub fn expected_score(lead: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-lead / 400.0))
}

pub fn rating_of(level: Level) -> i32 {
    let points = RATINGS.map(|(hundredths, rating)| (hundredths.into(), rating));
    interpolate(&points, level.hundredths().into())
}

/// The strength whose rating is nearest to this.
pub(super) fn level_at(rating: i32) -> Level {
    let points = RATINGS.map(|(hundredths, rating)| (rating, hundredths.into()));
    Level::matching(interpolate(&points, rating) as u16).unwrap_or(Level::AUTO)
}

/// The height at `x` of the straight lines between the points. Beyond their ends it is flat.
fn interpolate(points: &[(i32, i32)], x: i32) -> i32 {
    let after = points
        .partition_point(|&(at, _)| at < x)
        .clamp(1, points.len() - 1);
    let (left, low) = points[after - 1];
    let (right, high) = points[after];
    let share = f64::from(x - left) / f64::from(right - left);
    low + (f64::from(high - low) * share.clamp(0.0, 1.0)).round() as i32
}
