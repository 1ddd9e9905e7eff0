//! The puzzle screen.

use ratatui::text::{Line, Span};

use crate::app::screens::{Attempted, Puzzles};
use crate::engine::Move;
use crate::puzzle::Puzzle;
use crate::text::{Coaching, Topic};
use crate::ui::picture::Mark;
use crate::ui::theme::{BOLD, DIM, Theme};
use crate::ui::widgets::Scene;
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::panel::{Pane, Panel, Part};

pub fn scene<'a>(puzzles: &'a Puzzles, theme: &Theme) -> Scene<'a> {
    Scene {
        board: board(puzzles),
        panel: panel(puzzles, theme),
        standing: explanation(&puzzles.stage)
            .iter()
            .map(|sentence| theme.say(sentence))
            .collect(),
    }
}

fn board(puzzles: &Puzzles) -> BoardView<'_> {
    let mut view = BoardView::of(puzzles.game());
    match &puzzles.stage {
        Attempted::Solving => {
            view.cursor = Some(puzzles.cursor);
            view.marks
                .extend(puzzles.hinted.map(|point| (point, Mark::Hint)));
            view.marks.extend(
                puzzles
                    .game()
                    .forbidden_points()
                    .into_iter()
                    .map(|(point, _)| (point, Mark::Forbidden)),
            );
        }
        Attempted::Checking(played) => view.imagine(&[*played]),
        Attempted::Refuted(line, _) | Attempted::Revealed(line) => view.imagine(line),
        Attempted::Solved => {}
    }
    view
}

fn panel(puzzles: &Puzzles, theme: &Theme) -> Panel {
    let (puzzle, color) = (puzzles.attempt.puzzle(), puzzles.color());
    let you = theme.say(&Coaching::YouAre { color });
    let task = match puzzles.stage {
        Attempted::Solving | Attempted::Revealed(_) => {
            Span::styled(theme.say(&Coaching::task(puzzles.attempt.task())), BOLD)
        }
        Attempted::Checking(_) => Span::styled(theme.say(&Coaching::Checking), DIM),
        Attempted::Refuted(..) => Span::styled(theme.say(&Coaching::Wrong), theme.problem()),
        Attempted::Solved => Span::styled(theme.say(&Coaching::Solved), theme.accent()),
    };
    let grade = theme.say(&Coaching::Grade {
        grade: puzzle.grade,
        top: Puzzle::TOP_GRADE,
    });
    let solved = theme.say(&Coaching::SolvedCount {
        solved: puzzles.progress.solved(),
        count: Puzzle::all().len(),
    });
    let number = puzzle.number();
    let about = vec![
        Part::player(Some(color), Span::raw(you.clone()), Span::raw(""), theme),
        Part::row(Span::styled(grade, DIM), Span::styled(solved, DIM)),
        Part::Gap,
        Part::row(task.clone(), Span::styled(puzzles.cursor.to_string(), DIM)),
    ];
    let lesson = match puzzle.lesson {
        Some(lesson) => Pane::new(
            &Topic::Lesson,
            vec![Part::Guide(theme.say(&Coaching::lesson(lesson)))],
            theme,
        ),
        None => Pane::new(
            &Topic::Terms,
            vec![Part::Text(theme.say(&Coaching::Terms))],
            theme,
        ),
    };
    let first = Pane::new(&Coaching::PuzzleTitle { number }, about, theme);
    Panel {
        summary: Line::from(vec![Span::raw(you + "  "), task]),
        panes: vec![first.with_rules(puzzle.game.rules(), theme), lesson],
        height: 17,
    }
}

fn explanation(stage: &Attempted) -> Option<Coaching> {
    match stage {
        Attempted::Refuted(line, cost) => Coaching::refutation(line, *cost),
        Attempted::Revealed(line) => Some(Coaching::Solution {
            moves: line
                .iter()
                .map(Move::to_string)
                .collect::<Vec<_>>()
                .join(" "),
        }),
        Attempted::Solving | Attempted::Checking(_) | Attempted::Solved => None,
    }
}
