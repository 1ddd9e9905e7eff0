//! The help screen: the rules in force, and the keys of the screen under it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::App;
use crate::app::keys::Use;
use crate::app::overlays::Help;
use crate::app::screens::Screen;
use crate::text::{Coaching, Guide, Linking};
use crate::ui::layout;
use crate::ui::theme::{BOLD, Theme};
use crate::ui::widgets::footer;
use crate::ui::words::{draw_lines, pad, wrap};

const WIDTH: u16 = 76;
const COLUMN: usize = 38;

pub fn draw(
    app: &App,
    help: &Help,
    theme: &Theme,
    area: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let width = WIDTH.min(area.width);
    let mut lines: Vec<_> = paragraphs(app, theme)
        .iter()
        .flat_map(|text| wrap(text, width))
        .map(Line::from)
        .collect();
    lines.push(Line::default());
    lines.extend(key_lines(app, theme, width));
    let (page, below) = layout::page(area, WIDTH, lines.len() as u16);
    // Scrolling counts key rows, which are fewer than the lines of a narrow window.
    let hidden = lines.len().saturating_sub(page.height.into());
    let step = hidden.div_ceil(help.steps);
    draw_lines(&lines[(help.scroll * step).min(hidden)..], page, buffer);
    footer::draw(app, &[], theme, below, area.y, buffer)
}

fn paragraphs(app: &App, theme: &Theme) -> Vec<String> {
    let (rules, extra) = match app.screen() {
        Screen::Games(_) | Screen::Joining(_) => return Vec::new(),
        Screen::Replay(replay) => {
            let legend = replay
                .review
                .iter()
                .flat_map(|_| [Coaching::Terms, Coaching::ReviewLegend]);
            (
                replay.shown.rules(),
                legend.map(|text| theme.say(&text)).collect(),
            )
        }
        Screen::Puzzles(puzzles) => (puzzles.game().rules(), vec![theme.say(&Coaching::Terms)]),
        Screen::Play(play) => {
            let code = play.link().host().map(|host| host.codes.watch.to_string());
            let invitation = code.map(|code| theme.say(&Linking::InviteWatchers { code }));
            (play.game().rules(), Vec::from_iter(invitation))
        }
    };
    let titled = |title: String, guide: Guide| {
        theme.say(&Guide::Titled {
            title,
            text: theme.say(&guide),
        })
    };
    let rule = titled(theme.say(&rules.rule()), Guide::rule(rules.rule()));
    let opening =
        Guide::opening(rules.opening()).map(|guide| titled(theme.say(&rules.opening()), guide));
    [rule].into_iter().chain(opening).chain(extra).collect()
}

fn key_lines(app: &App, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let usable = app
        .screen_keys()
        .into_iter()
        .filter(|hint| hint.usage > Use::Never);
    let entries: Vec<_> = usable
        .map(|hint| (theme.keys(hint.shown), theme.say(&hint.caption)))
        .collect();
    let rows = entries.len().div_ceil(if width >= WIDTH { 2 } else { 1 });
    let mut lines = vec![Line::default(); rows];
    for column in entries.chunks(rows.max(1)) {
        let key_width = column
            .iter()
            .map(|(keys, _)| keys.width() + 2)
            .max()
            .unwrap_or(0);
        for (line, (keys, label)) in lines.iter_mut().zip(column) {
            line.extend([
                Span::styled(pad(keys, key_width), BOLD),
                Span::raw(pad(label, COLUMN + 3 - key_width)),
            ]);
        }
    }
    lines
}
