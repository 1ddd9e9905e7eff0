//! The new-game dialog.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::theme::{BOLD, DIM, Theme};
use super::words::{draw_lines, end_of, fit};
use super::{footer, layout};
use crate::app::{App, Dialog, Row};
use crate::text::Caption;

const WIDTH: u16 = 70;
const LABEL_WIDTH: usize = 13;

pub fn draw(
    app: &App,
    dialog: &Dialog,
    theme: &Theme,
    area: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let (page, below) = layout::page(area, WIDTH, Row::ALL.len() as u16 + 2);
    let mut lines = vec![
        Line::styled(theme.say(&Caption::NewGameTitle), BOLD),
        Line::default(),
    ];
    lines.truncate(usize::from(page.height / 4));
    let visible = usize::from(page.height) - lines.len();
    let mut cursor = None;
    for &row in Row::ALL.iter().skip(layout::scroll(
        dialog.selected as usize,
        visible,
        Row::ALL.len(),
    )) {
        let mut line = row_line(dialog, row, theme, page.width);
        if row == dialog.selected {
            cursor = Some(Position::new(
                page.x + line.width() as u16,
                page.y + lines.len() as u16,
            ));
            line.extend(row.has_presets().then(|| Span::styled(" >", DIM)));
        }
        lines.push(line);
    }
    draw_lines(&lines, page, buffer);
    footer::draw(
        app,
        &[dialog.about(dialog.selected, theme.lang)],
        theme,
        below,
        area.y,
        buffer,
    );
    cursor
}

fn row_line(dialog: &Dialog, row: Row, theme: &Theme, width: u16) -> Line<'static> {
    let selected = row == dialog.selected;
    let style = match (selected, dialog.matters(row)) {
        (true, _) => BOLD,
        (false, true) => Style::new(),
        (false, false) => DIM,
    };
    let value = dialog.shown(row, theme.lang);
    Line::from(vec![
        Span::raw(if selected {
            theme.glyph("▸ ", "> ")
        } else {
            "  "
        }),
        Span::styled(fit(&theme.say(&row.label()), LABEL_WIDTH), style),
        Span::styled(
            if selected && row.has_presets() {
                "< "
            } else {
                "  "
            },
            DIM,
        ),
        Span::styled(
            end_of(&value, usize::from(width).saturating_sub(LABEL_WIDTH + 6)).to_owned(),
            style,
        ),
    ])
}
