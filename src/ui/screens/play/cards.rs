//! The panes before the first stone and after the last, each with the next steps.

use ratatui::text::Span;

use crate::app::Context;
use crate::app::keys::{Controls, Use};
use crate::app::screens::Play;
use crate::session::Controller;
use crate::text::{Caption, Career, Guide, Topic};
use crate::ui::theme::{BOLD, Theme};
use crate::ui::widgets::panel::{Pane, Part, Row};

pub fn welcome(play: &Play, cx: &Context, theme: &Theme) -> Pane {
    #[rustfmt::skip]
    let captions = [Caption::Resume, Caption::PlayComputer, Caption::Learn, Caption::Daily, Caption::Friend, Caption::Games, Caption::Progress, Caption::Settings];
    let mut parts = vec![Part::Text(theme.say(&Guide::HowToWin)), Part::Gap];
    parts.extend(offers(play, &captions, theme));
    let rating = cx.history.rating();
    let note = (!cx.history.games().is_empty()).then(|| theme.say(&Career::ShortRating { rating }));
    Pane::new(&Topic::Welcome, parts, theme).with_note(note.unwrap_or_default())
}

pub fn result(play: &Play, cx: &Context, theme: &Theme) -> Option<Pane> {
    let (table, game) = (play.table(), play.game());
    let headline = theme.say(&Career::result(table, theme.lang)?);
    let winner = game
        .outcome()?
        .winner
        .map(|color| table.controller(game.seat_of(color)));
    let style = match winner {
        Some(Controller::Keyboard) => theme.accent(),
        Some(_) if table.own_seat().is_some() => theme.problem(),
        _ => BOLD,
    };
    let mut parts = vec![Part::Styled(headline, style)];
    parts.extend(Career::rating_news(table, &cx.history).map(|news| Part::Text(theme.say(&news))));
    parts.push(Part::Gap);
    parts.extend(offers(
        play,
        &[
            Caption::SwapAndPlay,
            Caption::Rematch,
            Caption::NextLevel,
            Caption::Review,
        ],
        theme,
    ));
    Some(Pane::new(&Topic::Result, parts, theme))
}

/// Those of the keys with these captions that work now.
fn offers(play: &Play, captions: &[Caption], theme: &Theme) -> Vec<Part> {
    let hints = play.hints();
    let offer = |caption: &Caption| {
        let hint = hints
            .iter()
            .find(|hint| hint.caption == *caption && hint.usage >= Use::Allowed)?;
        Some(Part::Row(Row {
            lead: vec![Span::styled(format!("{}  ", hint.shown), theme.accent())],
            left: Span::raw(theme.say(caption)),
            ..Row::default()
        }))
    };
    captions.iter().filter_map(offer).collect()
}
