//! The new-game dialog.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::App;
use crate::app::overlays::NewGame;
use crate::settings::Setting;
use crate::text::{Caption, about};
use crate::ui::layout;
use crate::ui::theme::{BOLD, DIM, Theme};
use crate::ui::widgets::{footer, frame, scroll};
use crate::ui::words::{draw_lines, end_of, fit};

const WIDTH: u16 = 70;
const LABEL_WIDTH: usize = 13;

pub fn draw(
    app: &App,
    dialog: &NewGame,
    theme: &Theme,
    area: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let (page, below) = layout::page(area, WIDTH, NewGame::ROWS.len() as u16 + 2, 3);
    let page = frame::draw(&theme.say(&Caption::NewGameTitle), "", theme, page, buffer);
    let (mut lines, visible) = (Vec::new(), usize::from(page.height));
    let selected = NewGame::ROWS.iter().position(|&row| row == dialog.selected);
    let mut cursor = None;
    for &row in
        NewGame::ROWS
            .iter()
            .skip(scroll(selected.unwrap_or(0), visible, NewGame::ROWS.len()))
    {
        let mut line = row_line(dialog, row, theme, page.width);
        if row == dialog.selected {
            cursor = Some(Position::new(
                page.x + line.width() as u16,
                page.y + lines.len() as u16,
            ));
            line.extend(NewGame::has_presets(row).then(|| Span::styled(" >", DIM)));
        }
        lines.push(line);
    }
    draw_lines(&lines, page, buffer);
    footer::draw(
        app,
        &[about(dialog.selected, &dialog.draft, theme.lang)],
        theme,
        below,
        area.y,
        buffer,
    );
    cursor
}

fn row_line(dialog: &NewGame, row: Setting, theme: &Theme, width: u16) -> Line<'static> {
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
        Span::styled(fit(&theme.say(&row), LABEL_WIDTH), style),
        Span::styled(
            if selected && NewGame::has_presets(row) {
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
