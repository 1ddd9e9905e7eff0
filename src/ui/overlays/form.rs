//! The new-game dialog, and the settings.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::App;
use crate::app::overlays::{Form, FormKind};
use crate::settings::Setting;
use crate::text::{Caption, Topic, about};
use crate::ui::theme::{BOLD, DIM, Theme};
use crate::ui::widgets::{footer, frame, scroll};
use crate::ui::words::{draw_lines, end_of, fit, styled};
use crate::ui::{Drawn, layout, screens};

const WIDTH: u16 = 56;
const LABEL_WIDTH: usize = 12;
/// Kept for the selected row's description, so that the frame does not jump.
const ABOUT_ROWS: u16 = 4;

pub fn draw(app: &App, form: &Form, theme: &Theme, area: Rect, buffer: &mut Buffer) -> Drawn {
    let height = form.rows().len() as u16 + 3 + ABOUT_ROWS;
    // Settings stand in for the panel, so that their effect on the board shows at once.
    let beside = screens::scene(app, theme).filter(|_| form.kind == FormKind::Settings);
    let beside = beside.and_then(|scene| scene.draw_board_beside(height, theme, area, buffer));
    let ((page, below), tiles) =
        beside.unwrap_or_else(|| (layout::page(area, WIDTH, height, 3), Vec::new()));
    let title = match form.kind {
        FormKind::NewGame => theme.say(&Caption::NewGameTitle),
        FormKind::Settings => theme.say(&Topic::Settings),
    };
    let inside = frame::draw(&title, "", theme, page, buffer);
    let about_rows = if inside.height > 2 * ABOUT_ROWS {
        ABOUT_ROWS + 1
    } else {
        0
    };
    let list = Rect {
        height: (inside.height - about_rows).min(form.rows().len() as u16),
        ..inside
    };
    let cursor = draw_rows(form, theme, list, buffer);
    if about_rows > 0 && inside != page {
        frame::divide(
            "",
            "",
            theme,
            Rect::new(list.x, list.bottom(), list.width, 1),
            buffer,
        );
        let text = (form.selected).map_or_else(
            || theme.say(&Caption::AboutMore),
            |row| about(row, &form.draft, theme.lang),
        );
        let rest = Rect::new(
            list.x,
            list.bottom() + 1,
            list.width,
            inside.height - list.height - 1,
        );
        draw_lines(&styled(&text, Style::new(), rest.width), rest, buffer);
    }
    footer::draw(app, &[], theme, below, area.y, buffer);
    Drawn {
        cursor,
        hides_cursor: form.selected.is_none_or(Form::has_presets),
        tiles,
    }
}

/// Returns the end of the selected row's value.
fn draw_rows(
    form: &Form,
    theme: &Theme,
    area: Rect,
    buffer: &mut Buffer,
) -> Option<ratatui::layout::Position> {
    let rows = form.rows();
    let selected = rows.iter().position(|&row| row == form.selected)?;
    let first = scroll(selected, area.height.into(), rows.len());
    let mut lines: Vec<_> = rows
        .iter()
        .map(|&row| line(form, row, theme, area.width))
        .collect();
    let cursor = (
        area.x + lines[selected].width() as u16,
        area.y + selected.saturating_sub(first) as u16,
    );
    lines[selected].extend(
        (form.selected.is_some_and(Form::has_presets)).then(|| Span::styled(" >", theme.accent())),
    );
    draw_lines(&lines[first..], area, buffer);
    Some(cursor.into())
}

fn line(form: &Form, row: Option<Setting>, theme: &Theme, width: u16) -> Line<'static> {
    let is_selected = row == form.selected;
    let style = match (is_selected, row.is_some_and(|row| form.matters(row))) {
        (true, _) => BOLD,
        (false, true) => Style::new(),
        (false, false) => DIM,
    };
    let pointer = Span::styled(
        if is_selected {
            theme.glyph("▸ ", "> ")
        } else {
            "  "
        },
        theme.accent(),
    );
    let Some(row) = row else {
        let caption = if form.is_unfolded {
            Caption::Fewer
        } else {
            Caption::More
        };
        return pointer + Span::styled(theme.say(&caption), style);
    };
    let (value, room) = (
        form.shown(row, theme.lang),
        usize::from(width).saturating_sub(LABEL_WIDTH + 6),
    );
    Line::from(vec![
        pointer,
        Span::styled(fit(&theme.say(&row), LABEL_WIDTH), style),
        Span::styled(
            if is_selected && Form::has_presets(row) {
                "< "
            } else {
                "  "
            },
            theme.accent(),
        ),
        Span::styled(end_of(&value, room).to_owned(), style),
    ])
}
