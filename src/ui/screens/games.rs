//! The list of games.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::screens::Games;
use crate::app::{App, Listing};
use crate::settings::Lang;
use crate::text::{Caption, Filing, Say, Word};
use crate::ui::layout;
use crate::ui::theme::{DIM, REVERSED, Theme};
use crate::ui::widgets::{footer, frame, scroll};
use crate::ui::words::{draw_lines, fit, pad, wrap};

const WIDTH: u16 = 80;
const WIDTHS: [usize; 6] = [16, 17, 17, 9, 5, 10];
/// The same within a frame at 80 columns.
const FRAMED: [usize; 6] = [16, 14, 14, 9, 5, 10];

/// A game as one line of columns, or their headings. Cells are cut only to fit a `width`.
pub fn columns(listing: Option<&Listing>, lang: Lang, width: Option<u16>) -> String {
    let cells = match listing.map(|listing| (listing, &listing.summary)) {
        None => {
            let [date, moves, result] =
                [Filing::Date, Filing::Moves, Filing::Result].map(|heading| heading.say(lang));
            [
                date,
                Word::Black.say(lang),
                Word::White.say(lang),
                Caption::Rule.say(lang),
                moves,
                result,
            ]
        }
        Some((listing, Err(_))) => {
            return listing
                .damage()
                .iter()
                .map(|report| report.say(lang))
                .collect();
        }
        Some((_, Ok(summary))) => {
            let [black, white] = summary.names(lang);
            [
                summary.date.clone(),
                black,
                white,
                summary.rules.rule().say(lang),
                format!("{:>5}", summary.moves),
                summary.status().say(lang),
            ]
        }
    };
    let size = if width.is_some() { fit } else { pad };
    cells
        .iter()
        .zip(widths(width.unwrap_or(WIDTH)))
        .filter(|&(_, width)| width > 0)
        .map(|(cell, width)| size(cell, width))
        .collect::<Vec<_>>()
        .join(" ")
        .trim_end()
        .to_owned()
}

/// A narrow window gives up the time of day, the rule and the moves, to keep the result.
fn widths(width: u16) -> [usize; 6] {
    let name = usize::from(width.saturating_sub(23) / 2).min(WIDTHS[1]);
    if width >= WIDTH {
        WIDTHS
    } else if width >= 73 {
        FRAMED
    } else {
        [10, name, name, 0, 0, 10]
    }
}

pub fn draw(
    app: &App,
    games: &Games,
    theme: &Theme,
    area: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let (page, below) = layout::page(
        area,
        (WIDTH + frame::SIDES).min(area.width.max(62) - 2),
        area.height.max(12) - 4,
        3,
    );
    let count = games.listings.len();
    let title = if games.is_of_file() {
        Filing::GamesInFile { count }
    } else {
        Filing::PastGames { count }
    };
    let page = frame::draw(&theme.say(&title), "", theme, page, buffer);
    let mut lines = heading(games, theme, page.width);
    lines.truncate(usize::from(page.height / 2));
    let visible = usize::from(page.height) - lines.len();
    let first = scroll(games.selected, visible, games.listings.len());
    let cursor = Position::new(
        page.x,
        page.y + (lines.len() + games.selected.saturating_sub(first)) as u16,
    );
    for (index, listing) in games.listings.iter().enumerate().skip(first).take(visible) {
        let style = if index == games.selected {
            REVERSED
        } else {
            Style::new()
        };
        lines.push(Line::styled(
            columns(Some(listing), theme.lang, Some(page.width)),
            style,
        ));
    }
    if games.listings.is_empty() && !games.is_loading() {
        lines.push(Line::from(theme.say(&Filing::NoGames)));
    }
    draw_lines(&lines, page, buffer);
    // The whole of a damaged file's message, which its row may cut.
    let damaged = games
        .listings
        .get(games.selected)
        .filter(|listing| listing.summary.is_err());
    footer::draw(
        app,
        damaged
            .map(|listing| columns(Some(listing), theme.lang, None))
            .as_slice(),
        theme,
        below,
        area.y,
        buffer,
    );
    Some(cursor)
}

fn heading(games: &Games, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    let record = Listing::record_by_level(&games.listings, theme.lang);
    lines.extend(
        record
            .iter()
            .flat_map(|text| wrap(text, width))
            .map(Line::from),
    );
    lines.push(Line::styled(columns(None, theme.lang, Some(width)), DIM));
    lines
}
