//! The replay screen, and the review on it.

use ratatui::text::{Line, Span};

use crate::app::screens::Replay;
use crate::coach::Label;
use crate::engine::Color;
use crate::text::{Coaching, Filing, Status, Topic};
use crate::ui::picture::Mark;
use crate::ui::theme::{BOLD, DIM, Theme};
use crate::ui::widgets::Scene;
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::graph::Graph;
use crate::ui::widgets::moves::MoveList;
use crate::ui::widgets::panel::{Pane, Panel, Part};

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
            .map(|hint| (hint.point, Mark::Hint)),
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

    let player = |color| {
        let name = record
            .name_of(color)
            .map_or_else(|| theme.say(&color), str::to_owned);
        Part::player(Some(color), Span::raw(name), Span::raw(""), theme)
    };
    let mut parts = Vec::from([Color::Black, Color::White].map(player));
    let place = (replay.place).map(|(number, count)| theme.say(&Filing::GameOf { number, count }));
    if replay.review.is_none() && (place.is_some() || record.date.is_some()) {
        let [place, date] = [place, record.date.clone()].map(Option::unwrap_or_default);
        parts.push(Part::row(Span::styled(place, DIM), Span::styled(date, DIM)));
    }
    parts.push(Part::row(position.clone(), result.clone()));
    let mut panes = vec![Pane::new(&title, parts, theme).with_rules(record.game.rules(), theme)];
    panes.extend(chances(replay, theme));
    let guide = guide(replay, theme).into_iter().map(Part::Guide).collect();
    let topic = if replay.review.is_some() {
        Topic::Coach
    } else {
        Topic::Game
    };
    panes.push(Pane::new(&topic, guide, theme));
    panes.push(Pane::new(
        &Topic::Moves,
        vec![Part::Moves(moves(replay, theme))],
        theme,
    ));
    Panel {
        summary: Line::from(vec![position, Span::raw("  "), result]),
        panes,
        height: if replay.review.is_some() { 20 } else { 17 },
    }
}

fn chances(replay: &Replay, theme: &Theme) -> Option<Pane> {
    let graph = Part::Graph(Graph::of(replay.review.as_ref()?, replay.at));
    let score = replay.verdict().and_then(|entry| entry.score);
    let percent = score.map(|score| (100.0 * score.winning_chance()).round() as u8);
    let note = percent.map(|percent| theme.say(&Coaching::BlacksChance { percent }));
    Some(Pane::new(&Topic::Chances, vec![graph], theme).with_note(note.unwrap_or_default()))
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

fn moves(replay: &Replay, theme: &Theme) -> MoveList {
    let mut list = MoveList {
        shown: Some(replay.at),
        ..MoveList::of(&replay.record.game)
    };
    for ((_, mark), reviewed) in list
        .entries
        .iter_mut()
        .zip(replay.review.iter().flat_map(|review| &review.moves))
    {
        *mark = match reviewed.label {
            Some(Label::LostGame) => theme.say(&Coaching::LosingMark),
            label => Coaching::mark(label).to_owned(),
        };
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
