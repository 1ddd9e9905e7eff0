//! `gomoku games`: a list to browse, or plain text where there is no screen.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use super::batch::finish;
use super::launch;
use crate::app::screens::Games;
use crate::app::{App, Listing};
use crate::runtime::{Services, store};
use crate::settings::{Lang, Settings};
use crate::text::{Filing, Say};
use crate::ui::game_columns;

pub fn run(settings: Settings) -> anyhow::Result<ExitCode> {
    if settings.look.plain || !launch::has_terminal() {
        return finish(print(settings.look.lang), false);
    }
    let mut cx = launch::context(settings)?;
    let games = Games::past(&mut cx);
    launch::run(App::new(games.into(), cx), Services::new())
}

fn print(lang: Lang) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut listings = Vec::new();
    for listing in store::listings() {
        if listings.is_empty() {
            writeln!(out, "{}", game_columns(None, lang, None))?;
        }
        writeln!(out, "{}", game_columns(Some(&listing), lang, None))?;
        listings.push(listing);
    }
    if listings.is_empty() {
        writeln!(out, "{}", Filing::NoGames.say(lang))?;
    }
    if let Some(record) = Listing::record_by_level(&listings, lang) {
        writeln!(out, "\n{record}")?;
    }
    out.flush()
}
