//! Shares out the window, down to a single cell.

use ratatui::layout::Rect;

use super::theme::Theme;
use super::widgets::board::Scale;
use crate::engine::Size;

const GAP: u16 = 2;
const PANEL_WIDTH: u16 = 40;
/// With less room than this, the panel gives way to one line above the board.
const SMALLEST_PANEL: (u16, u16) = (22, 6);
/// A board grows only if that leaves the panel this much beside it, or under it.
const ROOMY_PANEL: (u16, u16) = (32, 10);
/// Two rows for messages and one for keys.
const BELOW: u16 = 3;

pub struct Layout {
    pub scale: Scale,
    pub board: Rect,
    pub panel: Option<Rect>,
    /// Empty when there is a panel.
    pub header: Rect,
    /// From under the board to the foot of the window.
    pub below: Rect,
}

/// What must fit besides the board, in rows.
#[derive(Clone, Copy)]
pub struct Needs {
    /// Messages that must not cover the board.
    pub messages: u16,
    /// What the panel would like, beside a small board.
    pub panel: u16,
}

impl Layout {
    pub fn new(area: Rect, size: Size, needs: Needs, theme: &Theme) -> Option<Self> {
        let below = BELOW.max(needs.messages + 1);
        let is_roomy = |scale: &Scale| {
            let (width, height) = scale.extent(size);
            let fits = |more_width, more_height| {
                area.width >= width + more_width && area.height >= height + below + more_height
            };
            scale.down == 1 || fits(GAP + ROOMY_PANEL.0, 0) || fits(0, ROOMY_PANEL.1)
        };
        let scale = Scale::all(theme).find(is_roomy)?;
        let (width, height) = scale.extent(size);
        let beside = area.width.saturating_sub(width + 1).min(PANEL_WIDTH);
        let under = area.height.saturating_sub(height + below);
        Some(if beside >= ROOMY_PANEL.0 && area.height >= 12 {
            Self::side_by_side(area, scale, size, needs, beside)
        } else if under >= SMALLEST_PANEL.1 && area.width >= SMALLEST_PANEL.0 {
            Self::stacked(
                area,
                scale,
                size,
                below,
                (under - u16::from(under > 8)).min(needs.panel),
            )
        } else if beside >= SMALLEST_PANEL.0 && area.height >= 12 {
            Self::side_by_side(area, scale, size, needs, beside)
        } else {
            Self::board_alone(area, scale, size, needs)
        })
    }

    fn side_by_side(area: Rect, scale: Scale, size: Size, needs: Needs, panel_width: u16) -> Self {
        let (width, height) = scale.extent(size);
        let below = rows_below(area, height, needs.messages);
        let body = height.max(needs.panel).min(area.height - below);
        let whole = centred(area, width + GAP + panel_width, body, below);
        Self {
            scale,
            board: Rect::new(whole.x, whole.y, width, height.min(body)),
            panel: Some(Rect::new(
                whole.right() - panel_width,
                whole.y,
                panel_width,
                body,
            )),
            header: Rect::default(),
            below: rest_below(area, whole),
        }
    }

    fn stacked(area: Rect, scale: Scale, size: Size, below: u16, panel_height: u16) -> Self {
        let (width, height) = scale.extent(size);
        let whole = centred(
            area,
            width.max(PANEL_WIDTH + 1),
            height + panel_height,
            below,
        );
        Self {
            scale,
            board: Rect {
                y: whole.y,
                ..centred(area, width, height, 0)
            },
            panel: Some(Rect::new(
                whole.x,
                whole.y + height,
                whole.width,
                panel_height,
            )),
            header: Rect::default(),
            below: rest_below(area, whole),
        }
    }

    fn board_alone(area: Rect, scale: Scale, size: Size, needs: Needs) -> Self {
        let (width, height) = scale.extent(size);
        let header = u16::from(area.height >= 3);
        let below = rows_below(area, header + height, needs.messages);
        let whole = centred(area, area.width, header + height, below);
        Self {
            scale,
            board: Rect {
                y: whole.y + header,
                ..centred(area, width, whole.height - header, 0)
            },
            panel: None,
            header: Rect {
                height: header,
                ..whole
            },
            below: rest_below(area, whole),
        }
    }
}

/// The rows for messages and keys, under a body that would like so many.
fn rows_below(area: Rect, body: u16, messages: u16) -> u16 {
    let lasting = (messages + 1).min(area.height / 2);
    match area.height {
        ..4 => 0,
        4..8 => 1,
        // A row of messages is given up sooner than a row of the board.
        rows if rows < body + BELOW => lasting.max(BELOW - 1),
        _ => lasting.max(BELOW),
    }
}

/// As much of a size as fits, in the middle together with so many rows under it. Those count as
/// no more than usual, so that a longer message moves the board only if it has to.
fn centred(area: Rect, width: u16, height: u16, below: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height - below));
    let top = (area.height - height - below.min(BELOW))
        .div_ceil(2)
        .min(area.height - height - below);
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + top,
        width,
        height,
    )
}

fn rest_below(area: Rect, body: Rect) -> Rect {
    Rect::new(
        body.x,
        body.bottom(),
        area.right() - body.x,
        area.bottom() - body.bottom(),
    )
}

/// A centred page for screens without a board, and the rows under it.
pub fn page(area: Rect, width: u16, height: u16, below: u16) -> (Rect, Rect) {
    let page = centred(area, width, height, below.min(area.height / 4));
    (page, rest_below(area, page))
}
