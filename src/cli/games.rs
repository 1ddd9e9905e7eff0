//! `gomoku games`: a list to browse, or plain text where there is no screen.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use super::Look;
use super::batch::finish;
use super::sitting::{Sitting, has_terminal};
use crate::app::{Games, Listing, Screen, Setup};
use crate::runtime::store;
use crate::text::{Filing, Lang, Say};
use crate::ui::game_columns;

pub fn run(look: &Look) -> anyhow::Result<ExitCode> {
    if look.is_plain() || !has_terminal() {
        return finish(print(look.lang()), false);
    }
    let mut sitting = Sitting::new(look)?;
    let play = sitting.blank_play(Setup::default());
    sitting.run_with(play, |app| {
        let games = Games::past(&mut app.cx);
        app.start_at(Screen::Games(games));
    })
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
