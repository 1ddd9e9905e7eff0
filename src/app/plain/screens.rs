//! Lessons, puzzles and replays, line by line. A word stands for a key of the screen, and the
//! screen is told in sentences, of which only the new ones are said.

use super::{listed, stones};
use crate::app::keys::{Key, Way};
use crate::app::screens::puzzles::Attempted;
use crate::app::screens::study::ToStudy;
use crate::app::screens::{Item, Puzzles, Screen, Study};
use crate::app::{App, Context, Next, cursor};
use crate::engine::{Color, Game};
use crate::record::{diagram_lines, to_moves};
use crate::text::{Coaching, Filing, Puzzling, Spoken, Status};

impl App {
    /// Whether the answer to the last line is still to come.
    pub fn is_answering(&self) -> bool {
        match self.screen() {
            Screen::Play(play) => play.is_waiting(),
            Screen::Puzzles(puzzles) => matches!(puzzles.stage, Attempted::Checking(_)),
            Screen::Study(study) => study.is_reviewing(),
            Screen::Joining(_) => true,
            Screen::Games(_) | Screen::SetUp(_) | Screen::Stats(_) | Screen::Learn(_) => false,
        }
    }
}

fn key_named(screen: &Screen, word: &str) -> Option<Key> {
    let letter = match (screen, word) {
        (Screen::Puzzles(_), "hint" | "t") => 't',
        (Screen::Puzzles(_), "retry" | "r") => 'r',
        (Screen::Puzzles(_), "solution" | "s") => 's',
        (Screen::Puzzles(_), "next" | "n") => 'n',
        (Screen::Puzzles(_), "back" | "previous") => 'N',
        (Screen::Study(_), "next" | "n" | "") => '.',
        (Screen::Study(_), "back" | "previous") => ',',
        (Screen::Study(_), "first") => '<',
        (Screen::Study(_), "last") => '>',
        (Screen::Study(_), "other") => 'n',
        (Screen::Study(_), "undo") => 'u',
        (Screen::Study(_), "review") => 'v',
        (Screen::Study(study), "mistake") if study.coach.is_some() => {
            return Some(Key::Arrow(Way::Down));
        }
        _ => return None,
    };
    Some(Key::Char(letter))
}

fn commands(screen: &Screen) -> Spoken {
    match screen {
        Screen::Puzzles(_) => Spoken::PuzzleCommands,
        Screen::Study(_) => Spoken::ReplayCommands,
        _ => Spoken::CourseCommands,
    }
}

pub(super) fn read_word(app: &mut App, word: &str) -> Next {
    if let Some(key) = key_named(app.screen(), word) {
        return app.press(key);
    }
    let (screen, cx) = (app.opened.last_mut().unwrap_or(&mut app.home), &mut app.cx);
    let game = match &*screen {
        Screen::Puzzles(puzzles) => Some(puzzles.game().clone()),
        other => other.study().map(|study| study.shown.clone()),
    };
    let is_menu = game.is_none();
    match (word, word.parse::<usize>(), game, screen) {
        ("", ..) => {}
        ("leave", ..) => return Next::Back,
        ("help" | "?", .., screen) => cx.tell(&commands(screen)),
        ("board", _, Some(game), _) => cx.tell(&diagram_lines(game.board()).join("\n")),
        ("stones", _, Some(game), _) => cx.tell(&position(&game, cx).join("\n")),
        ("moves", _, Some(game), _) => cx.tell(&to_moves(&game)),
        (_, Ok(number), _, Screen::Learn(learn)) if (1..=Item::all().len()).contains(&number) => {
            learn.selected = number - 1;
            return app.press(Key::Enter);
        }
        (_, Ok(number), _, Screen::Study(study)) => study.go_to_move(number),
        (.., Screen::Study(study)) if word.starts_with("game ") => {
            match word[5..].trim().parse::<usize>() {
                Ok(number @ 1..) if number <= study.document.games().games().len() => {
                    study.hear(ToStudy::TurnTo(number - 1), cx)
                }
                _ => cx.warn(&Spoken::NotNow { word: word.into() }),
            }
        }
        (.., Screen::Puzzles(puzzles)) if word.starts_with("pick ") => puzzles.pick(&word[5..], cx),
        (_, _, game, _) => match cursor::typed_point(word).ok().zip(game) {
            Some((point, _)) => {
                // After a wrong move, another point is another try.
                if matches!(app.screen(), Screen::Puzzles(puzzles) if matches!(puzzles.stage, Attempted::Refuted(..) | Attempted::Revealed(_)))
                {
                    app.press(Key::Char('r'));
                }
                return Next::Place(point);
            }
            None if is_menu => cx.warn(&Spoken::CourseCommands),
            None => cx.warn(&Spoken::Unknown { text: word.into() }),
        },
    }
    Next::Stay
}

/// All that is true of the screen on show, in passages that are said whole when they are new.
pub(super) fn passages(app: &App) -> Vec<String> {
    let cx = &app.cx;
    let mut passages = vec![cx.say(&commands(app.screen()))];
    passages.extend(match app.screen() {
        Screen::Learn(_) => {
            let line = |(item, number): (Item, usize)| {
                format!(
                    "{number}. {}: {} ({})",
                    item.chapter(cx),
                    item.name(cx),
                    item.standing(cx).0
                )
            };
            Item::all().into_iter().zip(1..).map(line).collect()
        }
        Screen::Puzzles(puzzles) => puzzle(puzzles, cx),
        Screen::Study(study) => replay(study, cx),
        _ => return Vec::new(),
    });
    passages.retain(|passage| !passage.is_empty());
    passages
}

fn position(game: &Game, cx: &Context) -> Vec<String> {
    [Color::Black, Color::White]
        .map(|color| cx.say(&stones(game, color)))
        .into()
}

fn puzzle(puzzles: &Puzzles, cx: &Context) -> Vec<String> {
    let (start, game) = (&puzzles.attempt.puzzle().game, puzzles.game());
    let heading = format!(
        "{}, {}. {}.",
        puzzles.title(cx),
        cx.say(&start.rules().rule()),
        cx.say(&Puzzling::YouAre {
            color: puzzles.color()
        })
    );
    let setting = [heading]
        .into_iter()
        .chain(position(start, cx))
        .collect::<Vec<_>>()
        .join("\n");
    let fouls = listed(
        game.forbidden_points()
            .into_iter()
            .map(|foul| foul.0)
            .filter(|_| puzzles.marks_fouls()),
    );
    let mut passages = Vec::from_iter(puzzles.teaching(cx));
    passages.extend([
        setting,
        if fouls.is_empty() {
            fouls
        } else {
            cx.say(&Spoken::Forbidden { points: fouls })
        },
        cx.say(&puzzles.task()),
    ]);
    passages.extend(puzzles.explanation(cx));
    if let Attempted::Refuted(line, _) = &puzzles.stage {
        passages.push(listed(
            line.iter()
                .filter_map(|step| step.point)
                .filter(|_| line.len() > 2),
        ));
    }
    passages.extend(
        puzzles
            .facts(cx)
            .into_iter()
            .filter(|_| puzzles.stage == Attempted::Solved)
            .map(|pair| pair.join(", ").trim_end_matches(", ").to_owned()),
    );
    passages
}

fn replay(study: &Study, cx: &Context) -> Vec<String> {
    let (tree, node, games) = (study.tree(), study.node(), study.document.games());
    let names = study
        .document
        .listed()
        .names
        .iter()
        .flatten()
        .map(|name| &**name)
        .collect::<Vec<_>>();
    let place = (games.games().len() > 1).then(|| {
        cx.say(&Filing::GameOf {
            number: study.document.index() + 1,
            count: games.games().len(),
        })
    });
    let mut passages = [place.unwrap_or_default(), names.join(" - ")]
        .into_iter()
        .chain(games.warnings.clone())
        .collect::<Vec<_>>();
    passages.extend(study.document.listed().fault.as_deref().map(|fault| {
        cx.say(&Filing::StopsAt {
            fault: fault.clone(),
        })
    }));
    if study.is_reviewing() {
        return passages;
    }
    passages.extend(
        study
            .coach
            .iter()
            .flat_map(|coach| Coaching::summary(&coach.review))
            .map(|sentence| cx.say(&sentence)),
    );
    let mut here = vec![cx.say(&Filing::MoveOf {
        number: study.line.number(study.line.at()),
        count: study.line.moves(),
    })];
    here.extend(
        tree.move_at(node)
            .map(|entry| format!("{} {entry}", cx.say(&entry.color))),
    );
    here = vec![here.join(": "), tree.comment(node)];
    here.extend(
        study
            .verdict()
            .into_iter()
            .flat_map(|verdict| {
                Coaching::about(verdict)
                    .into_iter()
                    .chain(verdict.line.iter().map(Coaching::line))
            })
            .map(|sentence| cx.say(&sentence)),
    );
    let next = listed(
        tree.children(node)
            .filter_map(|child| tree.move_at(child)?.point),
    );
    here.extend(
        tree.is_fork(node)
            .then(|| cx.say(&Spoken::Continuations { points: next })),
    );
    here.extend(study.fault.iter().map(|fault| cx.say(fault)));
    here.extend(
        study
            .shown
            .outcome()
            .map(|outcome| cx.say(&Status::result(outcome.winner))),
    );
    here.retain(|line| !line.is_empty());
    passages.push(here.join("\n"));
    passages
}
