//! `gomoku stats`: the rating and the ladder, as text or as JSON.

use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::{Value, json};

use super::batch::finish;
use crate::ai::Level;
use crate::rating::{History, rating_of};
use crate::runtime::store;
use crate::settings::Lang;
use crate::text::{Career, Say, Word, career_lines};

/// The most ratings of the curve that the text lists.
const RECENT: usize = 12;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, lang: Lang) -> anyhow::Result<ExitCode> {
    let history = store::load_history()?;
    let text = if args.json {
        report(&history).to_string()
    } else {
        text(&history, lang)
    };
    finish(writeln!(io::stdout(), "{text}"), false)
}

fn text(history: &History, lang: Lang) -> String {
    let (mut lines, curve) = (career_lines(history, lang), history.curve());
    let recent: Vec<_> = curve[curve.len().saturating_sub(RECENT)..]
        .iter()
        .map(i32::to_string)
        .collect();
    if recent.len() > 1 {
        lines.insert(
            1,
            Career::Recent {
                ratings: recent.join(" "),
            }
            .say(lang),
        );
    }
    lines.join("\n")
}

fn report(history: &History) -> Value {
    let rung = |level: Level| {
        let [won, lost, drawn] = history.against(level);
        json!({
            "level": level.get(),
            "name": Word::level(level).say(Lang::English),
            "rating": rating_of(level),
            "won": won,
            "lost": lost,
            "drawn": drawn,
            "beaten": won > 0,
        })
    };
    let [streak, best_streak] = history.streaks();
    json!({
        "rating": history.rating(),
        "games": history.games().len(),
        "levels": Level::all().map(rung).collect::<Vec<_>>(),
        "streak": streak,
        "best_streak": best_streak,
        "curve": history.curve(),
    })
}
