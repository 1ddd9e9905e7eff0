//! The club's lobby in sentences.

use crate::app::commands::Command;
use crate::app::context::Context;
use crate::app::screens::lobby::is_own;
use crate::app::visit::Visit;
use crate::club::bulletin::Part;
use crate::text::{Competing, Lobbying, Word, about_tournament, stage_in_brief, terms_in_full};

/// What is said unasked: where one is, and each seek and tournament as it comes.
pub(super) fn passages(cx: &Context) -> Vec<String> {
    let Some(visit) = cx.club.as_ref().filter(|visit| visit.has_arrived) else {
        return Vec::new();
    };
    let mut passages = vec![cx.say(&match visit.profile.badge.clone() {
        Some(who) => Lobbying::SpokenLobby { who },
        None => Lobbying::SpokenWelcome,
    })];
    passages.extend(seeks(visit, cx));
    for summary in &visit.lobby.tournaments {
        if visit.part_in(&summary.name) == Some(Part::CouldEnter) {
            let (about, name) = (about_tournament(summary, cx.lang()), summary.name.clone());
            passages.push(format!(
                "{} {}",
                cx.say(&about),
                cx.say(&Competing::ToEnter { name })
            ));
        }
    }
    passages
}

/// The answer to `who` or `ladder`.
pub(in crate::app) fn describe(cx: &Context, command: Command) -> String {
    match &cx.club {
        Some(visit) if command == Command::Ladder => ladder(visit, cx).join("\n"),
        Some(visit) => who(visit, cx).join("\n"),
        None => String::new(),
    }
}

fn who(visit: &Visit, cx: &Context) -> Vec<String> {
    let mut names = Vec::new();
    for person in &visit.lobby.people {
        let who = person.badge.clone();
        names.push(if person.is_playing {
            cx.say(&Lobbying::SpokenPlaying { who })
        } else {
            cx.say(&who)
        });
    }
    let mut lines = vec![cx.say(&match names.len() {
        0 => Lobbying::NoPeople,
        count => Lobbying::SpokenPeople {
            count,
            names: names.join(", "),
        },
    })];
    lines.extend(seeks(visit, cx));
    for summary in &visit.lobby.tournaments {
        let stage = stage_in_brief(summary, cx.club_time(), cx.lang());
        lines.push(format!(
            "{} ({stage})",
            cx.say(&about_tournament(summary, cx.lang()))
        ));
    }
    for game in &visit.lobby.games {
        let [first, second] = game.names.clone();
        lines.push(cx.say(&Lobbying::Pairing {
            first,
            second,
            terms: terms_in_full(game.terms, cx.lang()),
        }));
    }
    lines
}

fn seeks(visit: &Visit, cx: &Context) -> Vec<String> {
    let mut lines = Vec::new();
    for seek in visit
        .lobby
        .seeks
        .iter()
        .filter(|seek| !is_own(&seek.from, visit))
    {
        let offer = Lobbying::Seeking {
            who: seek.from.clone(),
            terms: terms_in_full(seek.terms, cx.lang()),
        };
        let name = seek.from.name.clone();
        lines.push(format!(
            "{} {}",
            cx.say(&offer),
            cx.say(&Lobbying::ToAccept { name })
        ));
    }
    lines
}

fn ladder(visit: &Visit, cx: &Context) -> Vec<String> {
    if visit.lobby.ladder.is_empty() {
        return vec![cx.say(&Lobbying::NoLadder)];
    }
    let mut lines = Vec::new();
    for ((badge, games), rank) in visit.lobby.ladder.iter().zip(1..) {
        lines.push(cx.say(&Lobbying::SpokenRung {
            rank,
            who: badge.clone(),
            games: Word::games(*games as usize),
        }));
    }
    lines
}
