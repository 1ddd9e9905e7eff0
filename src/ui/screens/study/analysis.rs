//! Live analysis: the bar, the lines, and their first moves on the board.

use ratatui::text::Span;

use crate::app::screens::Study;
use crate::app::screens::study::Analysis;
use crate::coach::{Question, Variation};
use crate::engine::{Color, Point};
use crate::text::Studying;
use crate::ui::picture::{Mark, Tag};
use crate::ui::theme::{BOLD, DIM, REVERSED, Theme};
use crate::ui::widgets::panel::{Pane, Part, Row};
use crate::ui::words::pad;

const ROWS: usize = 8;

/// The moves of a proved win, or of the opponent's in a proved loss.
fn proof(line: &Variation) -> Option<(bool, u32)> {
    let win = line.score.win_in().map(|plies| (true, plies.div_ceil(2)));
    win.or(line.score.loss_in().map(|plies| (false, plies / 2)))
        .filter(|_| line.is_proved)
}

/// The best comes last, so that a small window scrolls to it.
pub fn marks(analysis: &Analysis) -> impl Iterator<Item = (Point, Mark)> {
    analysis
        .findings
        .lines
        .iter()
        .enumerate()
        .rev()
        .filter_map(|(rank, line)| {
            let text = proof(line).map_or_else(
                || line.score.estimate().to_string(),
                |(wins, _)| if wins { "W" } else { "L" }.into(),
            );
            Some((
                line.moves.first()?.point?,
                Mark::Chance {
                    tag: Tag::new(&text),
                    is_best: rank == 0,
                },
            ))
        })
}

pub fn pane(study: &Study, analysis: &Analysis, theme: &Theme) -> Pane {
    let findings = &analysis.findings;
    let title = match analysis.question {
        Question::Best => Studying::Best,
        Question::Threat => Studying::Threat {
            color: study.shown.next_color(),
        },
        Question::Defences => Studying::Defences,
        Question::Balance(1) => Studying::EvenMove,
        Question::Balance(_) => Studying::EvenPair,
    };
    let remark = match (findings.lines.is_empty(), findings.is_threatened) {
        _ if study.is_reviewing() => Some(Studying::AfterReview),
        _ if analysis.is_waiting() => Some(Studying::Waiting),
        (true, Some(true)) => Some(Studying::NoDefence),
        (true, _) if findings.is_done => Some(Studying::Waiting),
        (true, _) => Some(Studying::Thinking),
        (false, Some(false)) => Some(Studying::NotThreatened),
        (false, _) => None,
    };
    let mut parts = Vec::from_iter(findings.lines.first().and_then(bar));
    parts.extend(remark.map(|remark| Part::Styled(theme.say(&remark), DIM)));
    parts.extend(
        findings
            .lines
            .iter()
            .take(ROWS)
            .zip(1..)
            .map(|(line, key)| row(key, line, analysis, theme)),
    );
    let count = findings.lines.len().saturating_sub(ROWS);
    parts.extend((count > 0).then(|| Part::Styled(theme.say(&Studying::Others { count }), DIM)));
    // Rows that came and went would make the tree under them jump at every step.
    let rows = 1 + analysis.lines;
    parts.extend((parts.len()..rows).map(|_| Part::row("", "")));
    let depth = findings.depth;
    let note = (depth > 0).then(|| {
        theme.say(&if findings.is_done {
            Studying::Stopped { depth }
        } else {
            Studying::Depth { depth }
        })
    });
    Pane::new(&title, parts, theme).with_note(note.unwrap_or_default())
}

fn bar(line: &Variation) -> Option<Part> {
    let own = proof(line).map_or(line.score.estimate(), |(wins, _)| 100 * u8::from(wins));
    Some(Part::Bar(if line.moves.first()?.color == Color::Black {
        own
    } else {
        100 - own
    }))
}

fn row(key: usize, line: &Variation, analysis: &Analysis, theme: &Theme) -> Part {
    let verdict = match proof(line) {
        Some((true, moves)) => Span::styled(theme.say(&Studying::Wins { moves }), theme.accent()),
        Some((false, moves)) => {
            Span::styled(theme.say(&Studying::Loses { moves }), theme.problem())
        }
        None => Span::raw(format!("{:>2}%", line.score.estimate())),
    };
    let stones = if let Question::Balance(stones) = analysis.question {
        stones
    } else {
        1
    };
    let words: Vec<_> = line.moves.iter().map(ToString::to_string).collect();
    let (first, rest) = words.split_at(stones.min(words.len()));
    let is_on_show = analysis.preview.as_ref().is_some_and(|preview| {
        preview
            .moves
            .iter()
            .take(stones)
            .eq(line.moves.iter().take(stones))
    });
    let first = Span::styled(
        pad(&first.join(" "), 4 * stones - 1),
        if is_on_show { REVERSED } else { BOLD },
    );
    let lead = vec![
        Span::styled(format!("{key} "), DIM),
        first,
        Span::raw(" "),
        verdict,
        Span::raw(" "),
    ];
    Part::Words(Row {
        lead,
        left: Span::styled(rest.join(" "), DIM),
        ..Row::default()
    })
}
