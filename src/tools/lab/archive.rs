//! The file of training games: one line of JSON a game.

use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::ai::board::Cell;
use crate::ai::score::Score;
use crate::engine::{Point, Rule, Size};

/// Version 1 had no version, size or runners-up, and cannot be read.
const VERSION: u32 = 2;

/// A value that is stored as a player would type it: `h8`, `20x20`, `renju`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Typed<T>(pub(super) T);

impl<T: std::fmt::Display> Serialize for Typed<T> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&self.0)
    }
}

impl<'de, T: std::str::FromStr<Err: std::fmt::Display>> Deserialize<'de> for Typed<T> {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = <&str>::deserialize(from)?;
        text.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

/// A move, and the search's score of it for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Scored(pub(super) Typed<Point>, pub(super) i16);

impl Scored {
    pub(super) fn cell(self) -> Cell {
        self.0.0.into()
    }

    pub(super) fn score(self) -> Score {
        Score(self.1.into())
    }
}

/// One position of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Turn {
    pub(super) played: Scored,
    /// The next best moves, where they were searched.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) others: Vec<Scored>,
    /// Another move and the best reply to it. This shows the network the poorer
    /// positions that a search spends most of its time in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) detour: Option<(Typed<Point>, Scored)>,
}

/// One game, with what the search thought of each position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct TrainingGame {
    version: u32,
    pub(super) size: Typed<Size>,
    pub(super) rule: Typed<Rule>,
    pub(super) opening: Vec<Typed<Point>>,
    pub(super) turns: Vec<Turn>,
    /// 1 if Black won, 0 if White did, and a half for a draw.
    pub(super) result: f32,
}

impl TrainingGame {
    /// A drawn game of no turns.
    pub(super) fn new(size: Size, rule: Rule, opening: impl Iterator<Item = Point>) -> Self {
        Self {
            version: VERSION,
            size: Typed(size),
            rule: Typed(rule),
            opening: opening.map(Typed).collect(),
            turns: Vec::new(),
            result: 0.5,
        }
    }

    fn parse(line: &str) -> Result<Self> {
        let game: Self = serde_json::from_str(line)?;
        let version = game.version;
        ensure!(version == VERSION, "version {version} is not {VERSION}");
        game.check_points()?;
        Ok(game)
    }

    /// The search's board trusts its caller, so every stone must go on a free point.
    fn check_points(&self) -> Result<()> {
        let mut board = crate::engine::Board::new(self.size.0);
        let color = crate::engine::Color::Black;
        for point in &self.opening {
            board.place(point.0, color)?;
        }
        for turn in &self.turns {
            let detour = turn.detour.iter().flat_map(|(to, reply)| [*to, reply.0]);
            for Typed(point) in turn.others.iter().map(|other| other.0).chain(detour) {
                ensure!(board.is_free(point), "{point} is not a free point");
            }
            board.place(turn.played.0.0, color)?;
        }
        Ok(())
    }
}

/// A file that games are added to, or nowhere.
pub(super) struct Archive(Option<File>);

impl Archive {
    pub(super) fn open(path: Option<&Path>) -> Result<Self> {
        let open = |path| OpenOptions::new().create(true).append(true).open(path);
        let file = path.map(open).transpose();
        Ok(Self(file.context("cannot open the file for games")?))
    }

    pub(super) fn keeps_games(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn add(&mut self, game: &TrainingGame) -> Result<()> {
        if let Some(file) = &mut self.0 {
            file.write_all((serde_json::to_string(game)? + "\n").as_bytes())?;
        }
        Ok(())
    }
}

/// The games of a file. A malformed line is an error that names it.
pub(super) fn read(path: &Path) -> Result<Vec<TrainingGame>> {
    let name = path.display();
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    let lines = BufReader::new(file).lines().zip(1u64..);
    let games = lines.map(|(line, number)| {
        let game = line
            .map_err(Into::into)
            .and_then(|line| TrainingGame::parse(&line));
        game.with_context(|| format!("{name}, line {number}"))
    });
    games.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: &str = r#"{"version":2,"size":"20x20","rule":"caro","opening":["t20"],"turns":[{"played":["h8",12],"others":[["h9",-3]],"detour":["a1",["h8",250]]}],"result":0.5}"#;

    #[test]
    fn a_game_is_written_as_it_was_read() {
        let game = TrainingGame::parse(LINE).unwrap();
        assert_eq!(serde_json::to_string(&game).unwrap(), LINE);
    }

    #[test]
    fn a_malformed_line_is_named() {
        for (right, wrong, cause) in [
            (":2,", ":3,", "version 3"),
            ("20x20", "15x15", "t20 is off the 15x15 board"),
            ("h9", "t20", "t20 is not a free point"),
            ("0.5}", "0.5", "EOF"),
        ] {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, format!("{LINE}\n{}\n", LINE.replace(right, wrong))).unwrap();
            let error = format!("{:#}", read(file.path()).unwrap_err());
            assert!(error.contains("line 2") && error.contains(cause), "{error}");
        }
    }
}
