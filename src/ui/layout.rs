//! Shares out the window, down to a single cell.

use ratatui::layout::Rect;

use super::widgets::board::Scale;
use crate::engine::Size;

const GAP: u16 = 1;
const PANEL_WIDTH: u16 = 37;
/// Narrower than this, the panel gives way to one line above the board.
const NARROWEST_PANEL: u16 = 22;
/// Beside a small board the panel still needs this many rows.
const PANEL_HEIGHT: u16 = 20;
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

impl Layout {
    /// `messages` is how many rows of them must not cover the board.
    pub fn new(area: Rect, size: Size, messages: u16) -> Self {
        let (large_width, large_height) = Scale::LARGE.extent(size);
        let is_roomy = area.width >= large_width + GAP + PANEL_WIDTH - 5
            && area.height >= large_height + BELOW.max(messages + 1);
        let scale = if is_roomy { Scale::LARGE } else { Scale::SMALL };
        let (width, height) = scale.extent(size);

        let panel_width = area.width.saturating_sub(width + GAP).min(PANEL_WIDTH);
        let has_panel = panel_width >= NARROWEST_PANEL && area.height >= 12;
        let header = u16::from(!has_panel && area.height >= 3);
        let below = match area.height {
            ..4 => 0,
            4..8 => 1,
            // A row of messages is given up sooner than a row of the board.
            rows if rows < header + height + BELOW => BELOW - 1,
            _ => BELOW,
        };
        let below = if area.height < 8 {
            below
        } else {
            below.max((messages + 1).min(area.height / 2))
        };
        let wanted = if has_panel {
            height.max(PANEL_HEIGHT)
        } else {
            height
        };
        let body = wanted.min(area.height - header - below);

        let full_width = if has_panel {
            width + GAP + panel_width
        } else {
            width.min(area.width)
        };
        let x = area.x + (area.width - full_width) / 2;
        let y = area.y + header + (area.height - header - body - below) / 2;
        let text_x = if has_panel { x } else { area.x };
        Self {
            scale,
            board: Rect::new(x, y, width.min(area.width), height.min(body)),
            panel: has_panel.then(|| Rect::new(x + width + GAP, y, panel_width, body)),
            header: Rect::new(area.x, y - header, area.width, header),
            below: Rect::new(
                text_x,
                y + body,
                area.right() - text_x,
                area.bottom() - y - body,
            ),
        }
    }
}

/// A centred page for screens without a board, and the rows under it.
pub fn page(area: Rect, width: u16, height: u16) -> (Rect, Rect) {
    let below = BELOW.min(area.height / 4);
    let (width, height) = (width.min(area.width), height.min(area.height - below));
    let (x, y) = (
        area.x + (area.width - width) / 2,
        area.y + (area.height - below - height) / 2,
    );
    (
        Rect::new(x, y, width, height),
        Rect::new(x, y + height, area.right() - x, area.bottom() - y - height),
    )
}
