//! The game screen.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::Context;
use crate::app::screens::Play;
use crate::engine::{Action, MoveError, Seat};
use crate::text::{Guide, Linking, Status};
use crate::ui::theme::{BOLD, DIM, Theme};
use crate::ui::widgets::Scene;
use crate::ui::widgets::board::{BoardView, Mark};
use crate::ui::widgets::panel::{Job, MoveList, Panel, Row};

pub fn scene<'a>(play: &'a Play, cx: &Context, theme: &Theme) -> Scene<'a> {
    let celebration = play.celebration_frame(cx.now);
    let board = BoardView {
        celebration,
        ..board(play)
    };
    Scene {
        board,
        panel: panel(play, celebration, theme),
        standing: play.standing_lines(cx),
    }
}

fn board(play: &Play) -> BoardView<'_> {
    let game = play.game();
    let mut view = BoardView::of(game);
    // Someone who only watches has no cursor until they move it, so the view follows the play.
    let has_moved = play.cursor != game.rules().size().centre();
    view.cursor = (play.table().own_seat().is_some() || has_moved).then_some(play.cursor);
    if game.in_opening() {
        let free = game
            .rules()
            .size()
            .points()
            .filter(|&point| game.board().is_free(point));
        let closed = free.filter(|&point| {
            matches!(
                game.check(Action::Place(point)),
                Err(MoveError::TooClose(_))
            )
        });
        view.marks.extend(closed.map(|point| (point, Mark::Closed)));
    }
    // The most urgent is drawn last, over any other on its point.
    let threats = play.threats.iter().flatten().rev();
    view.marks.extend(threats.map(|threat| {
        (
            threat.point,
            Mark::Threat {
                color: threat.color,
                five: threat.is_five(),
            },
        )
    }));
    view.marks.extend(
        play.forbidden
            .iter()
            .map(|&(point, _)| (point, Mark::Forbidden)),
    );
    if play.numbers {
        view.number_moves(game);
    }
    view
}

fn panel(play: &Play, celebration: Option<u32>, theme: &Theme) -> Panel {
    let (game, names) = (play.game(), play.names(theme.lang));
    let status = status(play, &names, celebration, theme);
    let cursor = Span::styled(play.cursor.to_string(), DIM);
    let clocks = play
        .table()
        .clock()
        .map(|clock| format!("{} {}  ", clock.face(Seat::First), clock.face(Seat::Second)));
    let summary = Line::from(vec![
        Span::raw(clocks.unwrap_or_default()),
        status.clone(),
        Span::raw("  "),
        cursor.clone(),
    ]);

    let mut rows = vec![Row::game_title(game.rules(), theme), Row::default()];
    rows.extend(Seat::BOTH.map(|seat| player(play, seat, &names[seat.index()], theme)));
    rows.extend([
        score(play, theme),
        Row::default(),
        Row::new(status, cursor),
        detail(play, theme),
    ]);

    let mut guide: Vec<_> = play
        .news(theme.lang)
        .iter()
        .map(|news| theme.say(news))
        .collect();
    if play.table().own_seat() == game.seat_to_act() {
        guide.extend(Guide::step(game).iter().map(|step| theme.say(step)));
    }
    Panel {
        summary,
        rows,
        guide,
        graph: None,
        moves: MoveList::of(game),
    }
}

fn status(
    play: &Play,
    names: &[String; 2],
    celebration: Option<u32>,
    theme: &Theme,
) -> Span<'static> {
    let status = if play.session.is_paused() {
        Status::Paused
    } else {
        Status::of(play.game(), names)
    };
    let sparkles = celebration.map_or("", |frame| [" *", " * *", " * * *"][frame as usize % 3]);
    Span::styled(
        theme.say(&status) + sparkles,
        if play.table().is_over() {
            theme.good()
        } else {
            BOLD
        },
    )
}

/// Why the game ended, or else the last move.
fn detail(play: &Play, theme: &Theme) -> Row {
    let game = play.game();
    if let Some(outcome) = game.outcome() {
        return Row::new(theme.say(&Status::reason(outcome)), "");
    }
    let last = game
        .moves()
        .next_back()
        .map(|entry| theme.say(&Status::Last { entry }));
    let thinking = (play.table().is_machines_turn() && play.is_waiting())
        .then(|| theme.say(&Status::Thinking));
    Row::new(
        Span::styled(last.unwrap_or_default(), DIM),
        Span::styled(thinking.unwrap_or_default(), DIM),
    )
}

fn player(play: &Play, seat: Seat, name: &str, theme: &Theme) -> Row {
    let game = play.game();
    let to_act = game.seat_to_act() == Some(seat);
    let style = if to_act { BOLD } else { Style::new() };
    let presence = play.session.is_connected(seat).map(|here| {
        theme.say(&if here {
            Linking::Connected
        } else {
            Linking::Away
        })
    });
    let clock = play.table().clock().map(|clock| clock.face(seat));
    let is_short = play
        .table()
        .clock()
        .is_some_and(|clock| clock.left[seat.index()].as_secs() < 10);
    let right = [presence, clock]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ");
    Row {
        job: Job::Player,
        pointed_at: to_act,
        stone: (!game.colors_undecided()).then(|| game.color_of(seat)),
        left: Span::styled(name.to_owned(), style),
        right: Span::styled(right, if is_short { theme.problem() } else { style }),
    }
}

fn score(play: &Play, theme: &Theme) -> Row {
    let (score, count) = (play.table().score(), play.link().watchers());
    let mut text = theme.say(&Status::Score {
        first: score.wins[0],
        second: score.wins[1],
    });
    text.extend((score.draws > 0).then(|| theme.say(&Status::Draws { count: score.draws })));
    let watchers = (count > 0).then(|| theme.say(&Linking::Watching { count }));
    Row::new(
        Span::styled(text, DIM),
        Span::styled(watchers.unwrap_or_default(), DIM),
    )
}
