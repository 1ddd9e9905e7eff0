//! The drill screen.

use ratatui::text::{Line, Span};

use crate::app::Context;
use crate::app::commands::Command;
use crate::app::screens::Drill;
use crate::drill::Stage;
use crate::text::{Drilling, Puzzling, Studying, Topic};
use crate::ui::picture::Mark;
use crate::ui::theme::{BOLD, DIM, Theme};
use crate::ui::widgets::Scene;
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::moves::MoveList;
use crate::ui::widgets::panel::{Pane, Panel, Part};

const COMMENT_ROWS: usize = 6;

pub fn scene<'a>(drill: &'a Drill, cx: &Context, theme: &Theme) -> Scene<'a> {
    let mut standing = vec![drill.explanation(cx)];
    standing.retain(|line| !line.is_empty());
    Scene {
        board: board(drill),
        panel: panel(drill, cx, theme),
        standing,
    }
}

fn board(drill: &Drill) -> BoardView<'_> {
    let (practice, game) = (&drill.practice, drill.practice.game());
    let mut view = BoardView::of(game);
    if matches!(practice.stage, Stage::Asking | Stage::Missed) {
        view.cursor = Some(drill.cursor);
        let fouls = game.forbidden_points().into_iter();
        (view.marks).extend(fouls.map(|(point, _)| (point, Mark::Forbidden)));
    }
    if practice.stage == Stage::Missed {
        let answers = practice.answers().into_iter();
        (view.marks).extend(answers.filter_map(|answer| Some((answer.step.point?, Mark::Hint))));
    }
    view
}

fn panel(drill: &Drill, cx: &Context, theme: &Theme) -> Panel {
    let (practice, game) = (&drill.practice, drill.practice.game());
    let color = practice.deck.side;
    let you = theme.say(&Puzzling::YouAre { color });
    let (style, cursor) = match practice.stage {
        Stage::Asking => (BOLD, drill.cursor.to_string()),
        Stage::Missed => (theme.problem(), drill.cursor.to_string()),
        Stage::LineOver | Stage::Done => (theme.accent(), String::new()),
    };
    let task = Span::styled(drill.task(cx), style);
    let dim = |phrase: Drilling| Span::styled(theme.say(&phrase), DIM);
    let (found, missed, count) = (practice.found, practice.missed, practice.left());
    let about = vec![
        Part::player(
            Some(color),
            Span::raw(you.clone()),
            dim(Drilling::Left { count }),
            theme,
        ),
        Part::row(task.clone(), Span::styled(cursor, DIM)),
    ];
    let comment = drill.comment();
    let more = theme.say(&Studying::More {
        how: cx.how_to_run(Command::Notes),
    });
    let comment = (!comment.is_empty()).then_some(Part::Excerpt(comment, COMMENT_ROWS, more));
    let moves = Pane::new(&Topic::Moves, vec![Part::Moves(MoveList::of(game))], theme);
    Panel {
        summary: Line::from(vec![Span::raw(you + "  "), task]),
        panes: vec![
            Pane::new(&Drilling::Title, about, theme)
                .with_note(theme.say(&Drilling::Tally { found, missed })),
            Pane::new(&Studying::Comment, Vec::from_iter(comment), theme),
            moves,
        ],
        height: 17,
    }
}
