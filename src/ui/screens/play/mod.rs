//! The game screen.

mod cards;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::Context;
use crate::app::screens::Play;
use crate::engine::{Game, MoveError, Point, Seat};
use crate::session::Scoreboard;
use crate::text::{Guide, Linking, Status, Topic, Word};
use crate::ui::picture::Mark;
use crate::ui::theme::{BOLD, DIM, Theme};
use crate::ui::widgets::Scene;
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::moves::MoveList;
use crate::ui::widgets::panel::{Pane, Panel, Part};

pub fn scene<'a>(play: &'a Play, cx: &Context, theme: &Theme) -> Scene<'a> {
    let celebration = play.celebration_frame(cx.now);
    let mut board = board(play);
    board.celebration = celebration;
    Scene {
        board,
        panel: panel(play, cx, celebration, theme),
        standing: play.standing_lines(cx),
    }
}

fn board(play: &Play) -> BoardView<'_> {
    let game = play.game();
    let mut view = BoardView::of(game);
    // Someone who only watches has no cursor until they move it, so the view follows the play.
    let has_moved = play.cursor != game.rules().size().centre();
    view.cursor = (play.table().own_seat().is_some() || has_moved).then_some(play.cursor);
    // After the end it would only spoil the stones.
    view.cursor
        .take_if(|at| play.table().is_over() && !game.board().is_free(*at));
    view.marks.extend(
        closed_points(game)
            .into_iter()
            .map(|point| (point, Mark::Closed)),
    );
    view.mark_offers(game);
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
    view.marks
        .extend(play.hinted.map(|point| (point, Mark::Hint)));
    if play.numbers {
        view.number_moves(game);
    }
    view
}

/// The points that an opening keeps the next stone off. Around a square, its border says enough.
fn closed_points(game: &Game) -> Vec<Point> {
    let (size, centre) = (game.rules().size(), game.rules().size().centre());
    let is_closed = |&point: &Point| match game.check(game.action_at(point)) {
        Err(MoveError::TooClose(_) | MoveError::MirrorsOffer(..)) => true,
        Err(MoveError::OutsideSquare(side)) => point.distance(centre) == side / 2 + 1,
        _ => false,
    };
    size.points()
        .filter(|_| game.in_opening())
        .filter(is_closed)
        .collect()
}

fn panel(play: &Play, cx: &Context, celebration: Option<u32>, theme: &Theme) -> Panel {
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

    let mut parts =
        Vec::from(Seat::BOTH.map(|seat| player(play, seat, &names[seat.index()], theme)));
    let is_first_sight = play.table().is_empty()
        && play.link().is_local()
        && play.table().score() == Scoreboard::default();
    parts.extend((!is_first_sight).then(|| score(play, theme)));
    parts.extend([Part::Gap, Part::row(status, cursor)]);
    parts.extend((!play.table().is_empty() || play.table().is_over()).then(|| detail(play, theme)));
    parts.extend(Part::named_opening(game, theme));
    parts.extend(
        play.news(theme.lang)
            .map(|news| Part::Guide(theme.say(&news))),
    );

    let is_ours = play.table().own_seat() == game.seat_to_act();
    let steps = Guide::step(game).into_iter().filter(|_| is_ours);
    let mut panes = vec![
        Pane::new(&Word::Gomoku, parts, theme).with_rules(game.rules(), theme),
        Pane::new(
            &Topic::Opening,
            steps.map(|step| Part::Guide(theme.say(&step))).collect(),
            theme,
        ),
        Pane::new(&Topic::Moves, vec![Part::Moves(MoveList::of(game))], theme),
    ];
    if let Some(card) = cards::result(play, cx, theme) {
        panes.insert(1, card);
    } else if play.table().is_empty() && play.link().is_local() {
        panes.push(cards::welcome(play, cx, theme));
    }
    Panel {
        summary,
        panes,
        height: 17,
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
    Span::styled(theme.say(&status) + sparkles, BOLD)
}

/// Why the game ended, or else the last move.
fn detail(play: &Play, theme: &Theme) -> Part {
    let game = play.game();
    if let Some(outcome) = game.outcome() {
        return Part::row(theme.say(&Status::reason(outcome)), "");
    }
    let last = game
        .moves()
        .next_back()
        .map(|entry| theme.say(&Status::Last { entry }));
    let thinking = (play.table().is_machines_turn() && play.is_waiting())
        .then(|| theme.say(&Status::Thinking));
    Part::row(
        Span::styled(last.unwrap_or_default(), DIM),
        Span::styled(thinking.unwrap_or_default(), DIM),
    )
}

fn player(play: &Play, seat: Seat, name: &str, theme: &Theme) -> Part {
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
    let stone = (!game.colors_undecided()).then(|| game.color_of(seat));
    let turn = if to_act {
        theme.glyph(" ◂", " <")
    } else {
        ""
    };
    let right = Span::styled(right, if is_short { theme.problem() } else { style });
    Part::player(
        stone,
        Span::styled(format!("{name}{turn}"), style),
        right,
        theme,
    )
}

fn score(play: &Play, theme: &Theme) -> Part {
    let (score, count) = (play.table().score(), play.link().watchers());
    let mut text = theme.say(&Status::Score {
        first: score.wins[0],
        second: score.wins[1],
    });
    text.extend((score.draws > 0).then(|| theme.say(&Status::Draws { count: score.draws })));
    let watchers = (count > 0).then(|| theme.say(&Linking::Watching { count }));
    Part::row(
        Span::styled(text, DIM),
        Span::styled(watchers.unwrap_or_default(), DIM),
    )
}
