//! The study board.

mod analysis;
mod explorer;
mod marks;
mod review;
mod tree;

use ratatui::text::{Line, Span};

use crate::app::Context;
use crate::app::commands::Command;
use crate::app::screens::{Study, study};
use crate::engine::{Action, Color, Seat};
use crate::text::{
    Coaching, Filing, Say, Status, Studying, Topic, Word, announcement, stored_name,
};
use crate::ui::theme::{BOLD, DIM, Theme};
use crate::ui::widgets::Scene;
use crate::ui::widgets::panel::{Pane, Panel, Part};

pub fn scene<'a>(study: &'a Study, cx: &Context, theme: &Theme) -> Scene<'a> {
    Scene {
        board: marks::board(study),
        panel: panel(study, cx, theme),
        standing: standing(study, cx, theme),
    }
}

fn panel(study: &Study, cx: &Context, theme: &Theme) -> Panel {
    let number = study.branch.number(study.branch.at());
    let count = study.branch.moves();
    let position = Span::styled(theme.say(&Filing::MoveOf { number, count }), BOLD);
    let result = Span::styled(result(study, theme), DIM);
    let is_crowded = !matches!(study.pane, study::Pane::Moves);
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
    match &study.pane {
        study::Pane::Moves => panes.extend(review::chances(study, theme)),
        study::Pane::Analysis(analysis) => panes.push(analysis::pane(study, analysis, theme)),
        study::Pane::Explorer(explorer) => panes.push(explorer::pane(explorer, theme)),
    }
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
    let comment = study.comment_on_show();
    let rows = if is_crowded || study.coach.is_some() {
        2
    } else {
        6
    };
    let comment = (!comment.trim().is_empty()).then(|| {
        Part::Excerpt(
            comment,
            rows,
            theme.say(&Studying::More {
                how: cx.how_to_run(Command::Notes),
            }),
        )
    });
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
    let listed = study.document.listed();
    let count = study.document.games().games().len();
    let player = |color: Color| {
        let name = listed.names[color as usize]
            .as_deref()
            .map_or_else(|| theme.say(&color), |name| stored_name(name, theme.lang));
        Part::player(Some(color), Span::raw(name), Span::raw(""), theme)
    };
    let mut parts = Vec::new();
    if listed.names != [None, None] {
        parts.extend([Color::Black, Color::White].map(player));
    }
    let place = (count > 1).then(|| {
        theme.say(&Filing::GameOf {
            number: study.document.index() + 1,
            count,
        })
    });
    let place = place.or_else(|| study.file_name());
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

/// How the game ended, on its own line. Anywhere else, whose turn it is.
fn result(study: &Study, theme: &Theme) -> String {
    let listed = study.document.listed();
    let is_as_played = !study.branch.has_forks() && !study.document.editor().can_undo();
    let recorded = if is_as_played { listed.result } else { None };
    let status = match (study.shown.outcome(), recorded) {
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
    let is_blank = study.is_blank() && matches!(study.pane, study::Pane::Moves);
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
    let mut game = study.shown.clone();
    let mut lines = Vec::new();
    if !study.tree().has_decision(study.node()) {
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
        if is_new && let Some(notice) = announcement(&game, action, &names) {
            lines.push(notice.say(theme.lang));
        }
    }
    lines.reverse();
    lines
}

fn standing(study: &Study, cx: &Context, theme: &Theme) -> Vec<String> {
    let mut lines = study.draft_lines(cx);
    lines.extend(study.fault_line(cx));
    lines.extend(study.browsing_line(cx));
    let warnings = study.warnings(cx);
    match &warnings[..] {
        [] => {}
        [only] => lines.push(only.clone()),
        [first, ..] => lines.push(theme.say(&Studying::Warnings {
            first: first.clone(),
            count: warnings.len(),
        })),
    }
    lines.extend(review::progress(study, theme));
    lines
}
