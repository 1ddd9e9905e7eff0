//! The panes before the first stone and after the last, each with the next steps.

use crate::app::commands::{Availability, Command};
use crate::app::key_hints::KeyHint;
use crate::app::screens::Play;
use crate::app::{App, Learner};
use crate::session::Controller;
use crate::text::{Career, Guide, Menus, Topic};
use crate::ui::keys;
use crate::ui::theme::{BOLD, DIM, Theme};
use crate::ui::widgets::panel::{Pane, Part};
use crate::ui::words::pad;

pub fn welcome(app: &App, theme: &Theme) -> Pane {
    let mut menu_key = keys::name(app.menu_key(), theme);
    // Whoever drills knows how to win, and a small window has no room for both.
    let mut parts = match app.cx.learner.due_drills() {
        0 => vec![Part::Text(theme.say(&Guide::HowToWin)), Part::Gap],
        count => {
            let how = app.cx.how_to_run(Command::DueDrills);
            menu_key = pad(&menu_key, how.len());
            let due = match count {
                1 => Menus::DrillIsDue,
                _ => Menus::DrillsAreDue { count },
            };
            vec![Part::Key(how, theme.say(&due))]
        }
    };
    let computer = Command::PlayComputer;
    if let (Some(key), Availability::Suggested) = (computer.key(), app.availability(computer)) {
        let key = pad(&keys::name(key, theme), menu_key.len());
        parts.push(Part::Key(key, theme.say(&KeyHint::Command(computer))));
    }
    let contents = match app.cx.club {
        Some(_) => Menus::HasTheClub,
        None => Menus::HasEverything,
    };
    parts.push(Part::Key(menu_key, theme.say(&contents)));
    // A terminal that is misjudged shows all but the pictures.
    if theme.cell.is_some() {
        let how = app.cx.how_to_run(Command::Graphics);
        parts.push(Part::Gap);
        parts.push(Part::Styled(theme.say(&Menus::NoBoard { how }), DIM));
    }
    let pane = Pane::new(&Topic::Welcome, parts, theme);
    let history = &app.cx.history;
    if history.games().is_empty() {
        return pane;
    }
    pane.with_note(theme.say(&Career::short_rating(history)))
}

/// What waits under "Train" in the menu.
pub fn today(learner: &Learner, theme: &Theme) -> Pane {
    let mut rows = Vec::new();
    if let Some((number, lesson)) = learner.next_lesson() {
        rows.push(Menus::TodaysLesson {
            number,
            title: theme.say(lesson),
        });
    }
    rows.push(if learner.progress.has_solved_day(learner.today) {
        Menus::DailyDone
    } else {
        Menus::DailyWaits
    });
    match learner.waiting_wins() {
        0 => {}
        1 => rows.push(Menus::WinWaits),
        count => rows.push(Menus::WinsWait { count }),
    }
    let parts = rows.iter().map(|row| Part::Text(theme.say(row))).collect();
    let pane = Pane::new(&Topic::Today, parts, theme);
    match learner.progress.streak(learner.today) {
        0 => pane,
        days => pane.with_note(theme.say(&Menus::Run { days })),
    }
}

pub fn result(play: &Play, app: &App, theme: &Theme) -> Option<Pane> {
    let table = play.table();
    let game = play.game();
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
    parts.extend(
        Career::rating_news(table, &app.cx.history).map(|news| Part::Text(theme.say(&news))),
    );
    parts.extend(play.club_result(&app.cx).into_iter().map(Part::Text));
    if play.sheet().is_some() && table.own_seat().is_some()
        || app.availability(Command::Rematch).can_run()
    {
        parts.push(Part::Gap);
        parts.push(Part::Key(
            keys::name(app.menu_key(), theme),
            theme.say(&match play.billing() {
                Some(_) => Menus::OpensInTournament,
                None => Menus::Opens,
            }),
        ));
    }
    Some(Pane::new(&Topic::Result, parts, theme))
}
