//! The study's set-up mode.

use ratatui::text::{Line, Span};

use crate::app::screens::SetUp;
use crate::engine::Rules;
use crate::text::{Status, Studying};
use crate::ui::theme::{BOLD, DIM, Theme};
use crate::ui::widgets::Scene;
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::panel::{Pane, Panel, Part};

pub fn scene<'a>(set_up: &'a SetUp, theme: &Theme) -> Scene<'a> {
    let mut board = BoardView::of_stones(&set_up.board);
    board.cursor = Some(set_up.cursor);
    let status = theme.say(&Status::ToMove {
        color: set_up.to_move,
    });
    let summary = Line::from(format!(
        "{status}  {}  {}",
        theme.say(&set_up.rule),
        set_up.cursor
    ));
    let parts = vec![
        Part::player(
            Some(set_up.to_move),
            Span::styled(status, BOLD),
            Span::styled(set_up.cursor.to_string(), DIM),
            theme,
        ),
        Part::Gap,
        Part::Guide(theme.say(&Studying::SetUpGuide)),
    ];
    let pane = Pane::new(&Studying::SetUpTitle, parts, theme).with_rules(
        Rules::without_opening(set_up.board.size(), set_up.rule),
        theme,
    );
    Scene {
        board,
        panel: Panel {
            summary,
            panes: vec![pane],
            height: 21,
        },
        standing: Vec::new(),
    }
}
