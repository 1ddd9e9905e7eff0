//! The line-by-line game: the same `App`, with words for keys and sentences for a screen.

mod narrator;
mod screens;

pub use narrator::Narrator;

use super::keys::{Controls, Use};
use super::overlays::Overlay;
use super::screens::play::Command;
use super::screens::{Play, Screen, Study};
use super::{App, Destination, Next, cursor};
use crate::engine::{Action, Choice, Color, Game, Phase, Point, Seat};
use crate::puzzle::{Among, Pick};
use crate::record::{diagram_lines, to_moves};
use crate::sanitize::clean;
use crate::session::{Link, Scoreboard};
use crate::settings::Lang;
use crate::text::{Filing, Guide, Linking, Say, Spoken, Status, career_lines};

fn command_named(word: &str) -> Option<Command> {
    Some(match word {
        "undo" | "u" => Command::Undo,
        "redo" | "r" => Command::Redo,
        "pass" | "--" => Command::Pass,
        "black" | "b" => Command::Choose(Choice::Black),
        "white" | "w" => Command::Choose(Choice::White),
        "two" | "2" => Command::Choose(Choice::PlaceTwo),
        "ten" | "0" => Command::Choose(Choice::OfferTen),
        "pause" => Command::Pause,
        "continue" | "p" => Command::Continue,
        "resign" => Command::Resign,
        "draw" => Command::OfferDraw,
        "yes" | "y" => Command::Answer(true),
        "no" | "n" => Command::Answer(false),
        "new" => Command::New,
        "rematch" => Command::Rematch,
        "next" => Command::NextLevel,
        "computer" | "c" => Command::PlayComputer,
        "hint" | "t" => Command::Hint,
        "review" => Command::Review,
        "learn" => Command::Learn(Destination::Course),
        "puzzles" => Command::Learn(Destination::Puzzles(Pick::default())),
        "daily" => Command::Learn(Destination::Puzzles(Pick::among(Among::Daily))),
        _ => return None,
    })
}

pub(super) fn read_line(app: &mut App, line: &str) -> Next {
    app.lines_read += 1;
    let word = clean(line).trim().to_lowercase();
    if ["quit", "exit", "q"].contains(&&*word) {
        return Next::Quit;
    } else if !matches!(app.screen(), Screen::Play(_)) {
        return screens::read_word(app, &word);
    }
    let is_local = app.play().is_some_and(|play| play.link().is_local());
    let command = match command_named(&word) {
        Some(Command::Rematch) if is_local => Some(Command::SwapAndPlay),
        named => named,
    };
    // Anything but a plain yes or no drops an open question, and is then read as usual.
    if let (Some(Overlay::Confirm(confirm)), Some(Command::Answer(is_yes))) =
        (&app.overlay, command)
    {
        return confirm.answer(is_yes, &mut app.cx);
    }
    app.overlay = None;
    let (Screen::Play(play), cx) = (&mut app.home, &mut app.cx) else {
        return Next::Stay;
    };
    if let (Phase::Declare { .. }, Ok(count)) = (play.game().phase(), word.parse::<u64>()) {
        cx.report(
            play.session
                .take_turn(Action::Declare(count.try_into().unwrap_or(0))),
        );
        return Next::Stay;
    }
    // The refusal of a pass says more than that it is not possible.
    let is_pass = command == Some(Command::Pass) && play.table().own_seat().is_some();
    match (
        command,
        cursor::typed_point(&word),
        look(play, &word, cx.lang()),
    ) {
        _ if word.is_empty() => {}

        _ if word == "stats" && is_local => {
            cx.tell(&career_lines(&cx.history, cx.lang()).join("\n"))
        }
        (Some(command), ..) if play.usage(command) < Use::Allowed && !is_pass => {
            cx.warn(&Spoken::NotNow { word })
        }
        (Some(Command::New), ..) => {
            let game = Box::new(Game::new(play.game().rules()));
            return Next::Play(game, cx.settings.setup.clone());
        }
        (Some(command), ..) => return play.run(command, cx),
        (None, Ok(point), _) => return Next::Place(point),
        (None, _, Some(text)) => cx.tell(&text),
        (None, ..) => cx.warn(&Spoken::Unknown { text: word }),
    }
    Next::Stay
}

/// The answer to a word that only asks about the game.
fn look(play: &Play, word: &str, lang: Lang) -> Option<String> {
    let game = play.game();
    let lines = match word {
        "board" => diagram_lines(game.board()),
        "moves" => vec![to_moves(game)],
        "status" => company(play, lang)
            .into_iter()
            .chain(standing(play, lang))
            .collect(),
        "stones" => [Color::Black, Color::White]
            .map(|color| stones(game, color).say(lang))
            .into(),
        "help" | "?" => {
            let guides = [
                Some(Guide::rule(game.rules().rule())),
                Guide::opening(game.rules().opening()),
            ];
            guides
                .iter()
                .flatten()
                .map(|guide| guide.say(lang))
                .chain([if play.link().is_local() {
                    Spoken::Commands
                } else {
                    Spoken::LinkCommands
                }
                .say(lang)])
                .collect()
        }
        _ => return None,
    };
    Some(lines.join("\n"))
}

fn listed(points: impl Iterator<Item = Point>) -> String {
    points
        .map(|point| point.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

fn stones(game: &Game, color: Color) -> Spoken {
    let own = game.board().stones().filter(|&(_, stone)| stone == color);
    Spoken::Stones {
        color,
        points: listed(own.map(|(point, _)| point)),
    }
}

/// Which colour is ours against another login, for as long as it is connected.
fn company(play: &Play, lang: Lang) -> Option<String> {
    let (seat, game) = (play.table().own_seat()?, play.game());
    let who = play.names(lang)[seat.other().index()].clone();
    let sentence = if game.colors_undecided() {
        Spoken::Connected { who }
    } else {
        Spoken::Against {
            who,
            color: game.color_of(seat),
        }
    };
    play.session
        .is_connected(seat.other())?
        .then(|| sentence.say(lang))
}

/// Whose turn it is and what they need to know, or how the game ended.
fn standing(play: &Play, lang: Lang) -> Vec<String> {
    let (game, names) = (play.game(), play.names(lang));
    if let Some(outcome) = game.outcome() {
        let stones = outcome.line.map(|line| {
            Spoken::WinningStones {
                points: listed(line.points()),
            }
            .say(lang)
        });
        let score = (play.table().earlier != Scoreboard::default()).then(|| {
            let wins = play.table().score().wins;
            Seat::BOTH
                .map(|seat| format!("{} {}", names[seat.index()], wins[seat.index()]))
                .join(", ")
        });
        return [outcome.say(lang)]
            .into_iter()
            .chain(stones)
            .chain(score)
            .collect();
    }
    let mut lines = Vec::new();
    if let Some(clock) = play.table().clock() {
        lines.push(
            Seat::BOTH
                .map(|seat| format!("{} {}", names[seat.index()], clock.face(seat)))
                .join(", "),
        );
    }
    if !play.table().is_machines_turn() {
        lines.extend(Guide::step(game).iter().map(|guide| guide.say(lang)));
        let forbidden = listed(play.forbidden.iter().map(|&(point, _)| point));
        lines.extend(
            (!forbidden.is_empty()).then(|| Spoken::Forbidden { points: forbidden }.say(lang)),
        );
    }
    lines.push(Status::of(game, &names).say(lang));
    lines
}

/// What is left on the normal screen.
pub fn farewell(app: &App) -> Vec<String> {
    let drafts =
        app.studies()
            .filter_map(Study::unsaved_news)
            .map(|news| match app.cx.save_error.clone() {
                Some(cause) => app.cx.say(&Filing::NotSaved { cause }),
                None => app.cx.say(&news),
            });
    drafts.chain(parting_words(app)).collect()
}

/// The game's result, and the moves on their own line.
fn parting_words(app: &App) -> Vec<String> {
    let has_begun = |play: &&Play| !play.table().is_empty() || play.table().is_over();
    let Some(play) = app.play().filter(has_begun) else {
        return Vec::new();
    };
    let (table, game, lang) = (play.table(), play.game(), app.cx.lang());
    let unfinished = || {
        Status::Because {
            result: Status::Unfinished.say(lang),
            reason: Status::of(game, &play.names(lang)).say(lang),
        }
        .say(lang)
    };
    let result = game
        .outcome()
        .map_or_else(unfinished, |outcome| outcome.say(lang));
    let advice = match (play.link(), app.cx.save_error.clone()) {
        (_, Some(cause)) => Some(Filing::NotSaved { cause }.say(lang)),
        (Link::Host(host), None) if host.superseded => Some(Linking::Superseded.say(lang)),
        (link, None) if play.session.is_end_unseen() && !link.is_live() => {
            Some(Linking::EndUnseen.say(lang))
        }
        _ if table.is_over() => None,
        (Link::Guest(_), None) => Some(Linking::RejoinLater.say(lang)),
        (Link::Local | Link::Host(_), None) => Some(Filing::ResumeLater.say(lang)),
    };
    [advice, Some(result), Some(to_moves(game))]
        .into_iter()
        .flatten()
        .collect()
}
