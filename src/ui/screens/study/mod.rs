//! The study board.

mod analysis;
mod explorer;
mod marks;
mod review;
mod tree;

use std::path::Path;

use ratatui::text::{Line, Span};

use crate::app::screens::Study;
use crate::app::screens::play::announcement;
use crate::engine::{Action, Color, Seat};
use crate::sanitize::clean;
use crate::text::{Coaching, Filing, Say, Status, Studying, Topic, Word};
use crate::ui::theme::{BOLD, DIM, Theme};
use crate::ui::widgets::Scene;
use crate::ui::widgets::panel::{Pane, Panel, Part};

pub fn scene<'a>(study: &'a Study, theme: &Theme) -> Scene<'a> {
    Scene {
        board: marks::board(study),
        panel: panel(study, theme),
        standing: standing(study, theme),
    }
}

fn panel(study: &Study, theme: &Theme) -> Panel {
    let (number, count) = (study.line.number(study.line.at()), study.line.moves());
    let position = Span::styled(theme.say(&Filing::MoveOf { number, count }), BOLD);
    let result = Span::styled(result(study, theme), DIM);
    let is_crowded = study.analysis.is_some() || study.explorer.is_shown;
    let mut parts = if is_crowded {
        Vec::new()
    } else {
        heading(study, theme)
    };
    parts.push(Part::row(position.clone(), result.clone()));
    parts.extend(Part::named_opening(&study.shown, theme));
    let title = match study.coach {
        Some(_) => theme.say(&Coaching::ReviewTitle),
        None => theme.say(&Studying::Title),
    } + if study.document.has_unsaved_changes() {
        " *"
    } else {
        ""
    };
    let mut panes = vec![Pane::new(&title, parts, theme).with_rules(study.shown.rules(), theme)];
    panes.extend(
        study
            .analysis
            .as_ref()
            .map(|live| analysis::pane(study, live, theme)),
    );
    panes.extend(
        study
            .explorer
            .is_shown
            .then(|| explorer::pane(&study.explorer, theme)),
    );
    panes.extend(review::chances(study, theme).filter(|_| !is_crowded));
    let topic = if study.coach.is_some() {
        Topic::Coach
    } else {
        Topic::Game
    };
    panes.push(Pane::new(
        &topic,
        guide(study, theme).into_iter().map(Part::Guide).collect(),
        theme,
    ));
    let comment = study.tree().comment(study.node());
    let rows = if is_crowded || study.coach.is_some() {
        2
    } else {
        6
    };
    let comment = (!comment.trim().is_empty())
        .then(|| Part::Excerpt(comment, rows, theme.say(&Studying::More)));
    panes.push(Pane::new(
        &Studying::Comment,
        Vec::from_iter(comment),
        theme,
    ));
    panes.push(tree::pane(study, theme));
    Panel {
        summary: Line::from(vec![position, Span::raw("  "), result]),
        panes,
        height: 21,
    }
}

/// The players, and which game of which file this is.
fn heading(study: &Study, theme: &Theme) -> Vec<Part> {
    let (listed, count) = (
        study.document.listed(),
        study.document.games().games().len(),
    );
    let player = |color: Color| {
        let name = listed.names[color as usize]
            .as_deref()
            .map_or_else(|| theme.say(&color), str::to_owned);
        Part::player(Some(color), Span::raw(name), Span::raw(""), theme)
    };
    let players = [Color::Black, Color::White]
        .into_iter()
        .filter(|_| listed.names != [None, None]);
    let mut parts: Vec<_> = players.map(player).collect();
    let place = (count > 1).then(|| {
        theme.say(&Filing::GameOf {
            number: study.document.index() + 1,
            count,
        })
    });
    let place = place.or_else(|| study.document.file.as_deref().map(file_name));
    if study.coach.is_none() && (place.is_some() || listed.date.is_some()) {
        let date = listed.date.as_deref().unwrap_or_default().to_owned();
        parts.push(Part::player(
            None,
            Span::styled(place.unwrap_or_default(), DIM),
            Span::styled(date, DIM),
            theme,
        ));
    }
    parts
}

fn file_name(path: &str) -> String {
    clean(
        &Path::new(path)
            .file_name()
            .unwrap_or_default()
            .to_string_lossy(),
    )
}

/// How the game ended, on its own line. Anywhere else, whose turn it is.
fn result(study: &Study, theme: &Theme) -> String {
    let listed = study.document.listed();
    let is_as_played = !study.line.has_forks() && !study.document.editor().can_undo();
    let status = match (
        study.shown.outcome(),
        listed.result.filter(|_| is_as_played),
    ) {
        (Some(outcome), _) => Status::result(outcome.winner),
        (None, Some(claim)) if !listed.is_over => {
            return theme.say(&Filing::Recorded {
                result: Status::claim(Some(claim)),
            });
        }
        (None, Some(claim)) => Status::claim(Some(claim)),
        (None, None) => Status::ToMove {
            color: study.shown.next_color(),
        },
    };
    theme.say(&status)
        + &study
            .cursor
            .map(|point| format!("  {point}"))
            .unwrap_or_default()
}

fn guide(study: &Study, theme: &Theme) -> Vec<String> {
    let is_blank = study.line.last() == 0
        && study.shown.board().stone_count() == 0
        && study.analysis.is_none()
        && !study.explorer.is_shown;
    let mut lines = decisions(study, theme);
    match review::guide(study, theme) {
        Some(said) => lines.extend(said),
        None if is_blank => lines.push(theme.say(&Studying::Start)),
        None => lines.extend(study.shown.outcome().map(|outcome| theme.say(&outcome))),
    }
    lines
}

/// The swaps and offers that the record states since the last stone.
fn decisions(study: &Study, theme: &Theme) -> Vec<String> {
    let (mut game, mut lines) = (study.shown.clone(), Vec::new());
    if !study.tree().properties(study.node()).has_decision() {
        return lines;
    }
    // The file names the players by the colours that they ended with.
    let end = study
        .tree()
        .line_from(study.tree().root())
        .last()
        .map(|node| study.tree().replay(node).0);
    let names = Seat::BOTH.map(|seat| {
        let color = end.as_ref().unwrap_or(&game).color_of(seat);
        let name = study.document.listed().names[color as usize].as_deref();
        name.map_or_else(
            || {
                theme.say(&Word::Player {
                    number: seat.index() + 1,
                })
            },
            str::to_owned,
        )
    });
    let is_offering = !game.offers().is_empty();
    while let Some(action) = game.undo().filter(|action| action.is_decision()) {
        let is_new = !is_offering || lines.is_empty() || !matches!(action, Action::Offer(_));
        lines.extend(
            announcement(&game, action, &names)
                .filter(|_| is_new)
                .map(|news| news.say(theme.lang)),
        );
    }
    lines.reverse();
    lines
}

fn standing(study: &Study, theme: &Theme) -> Vec<String> {
    let (document, mut lines) = (&study.document, Vec::new());
    if let Some(offer) = study.draft_on_offer() {
        let date = offer.date.clone();
        lines.push(theme.say(&match offer.file.as_deref() {
            Some(file) => Studying::DraftOfFile {
                file: file_name(file),
                date,
            },
            None => Studying::DraftOffer { date },
        }));
        lines.extend(
            offer
                .is_behind_file
                .then(|| theme.say(&Studying::DraftIsBehind)),
        );
    }
    let stop = document
        .listed()
        .fault
        .as_deref()
        .filter(|_| !document.editor().can_undo() || document.listed().is_cut);
    let fault = match (&study.fault, stop) {
        (Some(fault), _) => Some(theme.say(&Studying::Spoiled {
            fault: theme.say(fault),
        })),
        (None, stop) => stop.map(|fault| {
            theme.say(&Filing::StopsAt {
                fault: fault.clone(),
            })
        }),
    };
    lines.extend(fault.map(|text| match document.file.as_deref() {
        Some(file) => theme.say(&Filing::InFile {
            file: file_name(file),
            text,
        }),
        None => text,
    }));
    let warnings = &document.games().warnings;
    lines.extend(warnings.first().map(|first| {
        theme.say(&Studying::Warnings {
            first: first.clone(),
            count: warnings.len(),
        })
    }));
    lines.extend(review::progress(study, theme));
    lines
}
