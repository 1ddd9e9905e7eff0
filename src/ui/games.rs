//! The list of games.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::theme::{BOLD, DIM, REVERSED, Theme};
use super::words::{draw_lines, fit, pad, wrap};
use super::{footer, layout};
use crate::app::{App, Games, Listing};
use crate::text::{Filing, Label, Lang, Say, Word};

const WIDTH: u16 = 80;
const WIDTHS: [usize; 6] = [16, 17, 17, 9, 5, 10];

/// A game as one line of columns, or their headings. Long names are cut only if `cut` is set.
pub fn columns(listing: Option<&Listing>, lang: Lang, cut: bool) -> String {
    let cells = match listing.map(|listing| (listing, &listing.summary)) {
        None => {
            let [date, moves, result] =
                [Filing::Date, Filing::Moves, Filing::Result].map(|heading| heading.say(lang));
            [
                date,
                Word::Black.say(lang),
                Word::White.say(lang),
                Label::Rule.say(lang),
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
    let size = if cut { fit } else { pad };
    cells
        .iter()
        .zip(WIDTHS)
        .map(|(cell, width)| size(cell, width))
        .collect::<Vec<_>>()
        .join(" ")
        .trim_end()
        .to_owned()
}

pub fn draw(
    app: &App,
    games: &Games,
    theme: &Theme,
    area: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let (page, below) = layout::page(area, WIDTH, area.height);
    let mut lines = heading(games, theme, page.width);
    lines.truncate(usize::from(page.height / 2));
    let visible = usize::from(page.height) - lines.len();
    let first = layout::scroll(games.selected, visible, games.listings.len());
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
            columns(Some(listing), theme.lang, true),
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
            .map(|listing| columns(Some(listing), theme.lang, false))
            .as_slice(),
        theme,
        below,
        area.y,
        buffer,
    );
    Some(cursor)
}

fn heading(games: &Games, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let count = games.listings.len();
    let title = if games.is_of_file() {
        Filing::GamesInFile { count }
    } else {
        Filing::PastGames { count }
    };
    let mut lines = vec![Line::styled(theme.say(&title), BOLD)];
    let record = Listing::record_by_level(&games.listings, theme.lang);
    lines.extend(
        record
            .iter()
            .flat_map(|text| wrap(text, width))
            .map(Line::from),
    );
    lines.extend([
        Line::default(),
        Line::styled(columns(None, theme.lang, true), DIM),
    ]);
    lines
}
