//! Moving the cursor, and naming a point instead.

use super::keys::{Command, Way, half_width};
use crate::engine::{Point, Size};
use crate::text::Notice;

/// From the centre of the usual board, one jump reaches the line of the star points.
const JUMP: i32 = 4;

/// Where a command takes the cursor, if it is one that moves it. The edge stops it.
pub fn moved(cursor: Point, size: Size, command: Command) -> Option<Point> {
    let (way, distance) = match command {
        Command::Step(way) => (way, 1),
        Command::Jump(way) => (way, JUMP),
        Command::Edge(way) => (way, Size::MAX_SIDE.into()),
        _ => return None,
    };
    let (column, row) = (i32::from(cursor.column()), i32::from(cursor.row()));
    Some(match way {
        Way::Left => size.nearest(column - distance, row),
        Way::Right => size.nearest(column + distance, row),
        Way::Down => size.nearest(column, row - distance),
        Way::Up => size.nearest(column, row + distance),
    })
}

pub fn typed_point(text: &str) -> Result<Point, Notice> {
    let text: String = text.trim().chars().map(half_width).collect();
    text.parse().map_err(|_| Notice::NotAPoint { text })
}
