//! The replay screen, and the review on it.

use ratatui::text::{Line, Span};

use crate::app::screens::Replay;
use crate::engine::Color;
use crate::text::{Coaching, Filing, Status};
use crate::ui::theme::{BOLD, DIM, Theme};
use crate::ui::widgets::Scene;
use crate::ui::widgets::board::{BoardView, Mark};
use crate::ui::widgets::graph::Graph;
use crate::ui::widgets::panel::{MoveList, Panel, Row};

pub fn scene<'a>(replay: &'a Replay, theme: &Theme) -> Scene<'a> {
    Scene {
        board: board(replay),
        panel: panel(replay, theme),
        standing: standing(replay, theme),
    }
}

fn board(replay: &Replay) -> BoardView<'_> {
    let mut view = BoardView::of(&replay.shown);
    if let Some((line, steps)) = replay.win_on_show() {
        view.imagine(&line[..steps]);
        return view;
    }
    if replay.numbers {
        view.number_moves(&replay.shown);
    }
    view.marks.extend(
        replay
            .verdict()
            .and_then(|entry| entry.better)
            .map(|hint| (hint.point, Mark::Better)),
    );
    view
}

fn panel(replay: &Replay, theme: &Theme) -> Panel {
    let record = &replay.record;
    let title = theme.say(&if replay.review.is_some() {
        Coaching::ReviewTitle
    } else {
        Coaching::ReplayTitle
    });
    let position = Span::styled(
        theme.say(&Filing::MoveOf {
            number: replay.at,
            count: replay.length(),
        }),
        BOLD,
    );
    let result = Span::styled(result(replay, theme), DIM);

    let mut rows = vec![Row::title(title, record.game.rules(), theme)];
    if replay.review.is_none() {
        let place = replay
            .place
            .map(|(number, count)| theme.say(&Filing::GameOf { number, count }));
        let date = record.date.clone().unwrap_or_default();
        rows.push(Row::new(
            Span::styled(place.unwrap_or_default(), DIM),
            Span::styled(date, DIM),
        ));
    }
    rows.extend([Color::Black, Color::White].map(|color| {
        let name = record
            .name_of(color)
            .map_or_else(|| theme.say(&color), str::to_owned);
        Row {
            stone: Some(color),
            ..Row::new(name, "")
        }
    }));
    rows.push(Row::new(position.clone(), result.clone()));

    Panel {
        summary: Line::from(vec![position, Span::raw("  "), result]),
        rows,
        guide: guide(replay, theme),
        graph: replay
            .review
            .as_ref()
            .map(|review| Graph::of(review, replay.at)),
        moves: moves(replay),
    }
}

fn result(replay: &Replay, theme: &Theme) -> String {
    match (replay.record.game.outcome(), replay.record.recorded) {
        (Some(outcome), _) => theme.say(&Status::result(outcome.winner)),
        (None, None) => theme.say(&Status::Unfinished),
        (None, claim) => theme.say(&Filing::Recorded {
            result: Status::claim(claim),
        }),
    }
}

fn guide(replay: &Replay, theme: &Theme) -> Vec<String> {
    if let Some((line, step)) = replay.win_on_show() {
        return vec![theme.say(&Coaching::WinOnShow {
            color: line[0].color,
            step,
            count: line.len(),
        })];
    }
    match replay.verdict() {
        Some(reviewed) => Coaching::about(reviewed)
            .iter()
            .map(|sentence| theme.say(sentence))
            .collect(),
        None => replay
            .shown
            .outcome()
            .iter()
            .map(|outcome| theme.say(outcome))
            .collect(),
    }
}

fn moves(replay: &Replay) -> MoveList {
    let mut list = MoveList {
        shown: Some(replay.at),
        ..MoveList::of(&replay.record.game)
    };
    for ((_, mark), reviewed) in list
        .entries
        .iter_mut()
        .zip(replay.review.iter().flat_map(|review| &review.moves))
    {
        *mark = Coaching::mark(reviewed.label);
    }
    list
}

fn standing(replay: &Replay, theme: &Theme) -> Vec<String> {
    let fault = replay.record.fault.clone().map(|fault| {
        let text = theme.say(&Filing::StopsAt { fault });
        replay.file.clone().map_or(text.clone(), |file| {
            theme.say(&Filing::InFile { file, text })
        })
    });
    let review =
        replay
            .review
            .as_ref()
            .map(|review| match (review.is_done(), replay.is_reviewing()) {
                (true, _) => Coaching::conclusion(review),
                (false, true) => Coaching::Reviewing {
                    percent: review.percent(),
                },
                (false, false) => Coaching::Stopped,
            });
    fault
        .into_iter()
        .chain(review.map(|sentence| theme.say(&sentence)))
        .collect()
}
