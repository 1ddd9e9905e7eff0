//! What the study board shows on its points.

use super::analysis;
use crate::app::screens::Study;
use crate::ui::picture::{Mark, Tag};
use crate::ui::widgets::board::BoardView;

pub fn board(study: &Study) -> BoardView<'_> {
    if let Some((start, line, steps)) = study.line_on_show() {
        let mut view = BoardView::of(start);
        view.imagine(&line[..steps]);
        return view;
    }
    let (mut view, game) = (BoardView::of(&study.shown), &study.shown);
    if let Some(preview) = study
        .analysis
        .as_ref()
        .and_then(|live| live.preview.as_ref())
    {
        view.imagine(&preview.moves);
        return view;
    }
    view.cursor = study.cursor;
    let (tree, node) = (study.tree(), study.node());
    view.marks.extend(
        game.forbidden_points()
            .into_iter()
            .map(|(point, _)| (point, Mark::Forbidden)),
    );
    view.marks.extend(
        tree.properties(node)
            .marks(game.rules().size())
            .map(|(point, sign)| (point, Mark::Label(Tag::new(sign)))),
    );
    // A game with no variations does not give its next move away.
    let next = tree
        .children(node)
        .filter(|_| study.line.has_forks())
        .filter_map(|child| tree.move_at(child));
    let next = next.filter_map(|step| {
        Some((
            step.point.filter(|&point| game.board().is_free(point))?,
            Mark::Next(step.color),
        ))
    });
    view.marks.extend(next);
    view.mark_offers(game);
    // Labels are often numbers, and would be taken for chances.
    let is_quiet = study.analysis.is_none() && !study.explorer.is_shown;
    view.marks.extend(
        tree.labels(node)
            .into_iter()
            .filter(|label| is_quiet && !label.1.trim().is_empty())
            .map(|(point, text)| (point, Mark::Label(Tag::new(&text)))),
    );
    if study.numbers {
        view.number_moves(game);
    }
    let played = study
        .explorer
        .explored()
        .filter(|_| study.analysis.is_none())
        .into_iter()
        .flat_map(|found| found.next.iter().zip(1..=8));
    view.marks.extend(played.filter_map(|((step, _), rank)| {
        Some((
            step.point?,
            Mark::Chance {
                tag: Tag::new(&rank.to_string()),
                is_best: rank == 1,
            },
        ))
    }));
    view.marks.extend(
        study
            .verdict()
            .and_then(|entry| entry.better)
            .map(|hint| (hint.point, Mark::Hint)),
    );
    view.marks
        .extend(study.analysis.iter().flat_map(analysis::marks));
    view
}
