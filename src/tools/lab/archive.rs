//! The file of training games: one line of JSON a game.

use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::ai::board::Cell;
use crate::ai::score::Score;
use crate::engine::{Point, Rule, Size, Symmetry};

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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Turn {
    pub(super) played: Scored,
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

    pub(super) fn parse(line: &[u8]) -> Result<Self> {
        let game: Self = serde_json::from_slice(line)?;
        let version = game.version;
        ensure!(version == VERSION, "version {version} is not {VERSION}");
        game.check_points()?;
        Ok(game)
    }

    /// The same game, turned or flipped.
    pub(super) fn transform(&mut self, symmetry: Symmetry) {
        let size = self.size.0;
        let in_turns = self.turns.iter_mut().flat_map(|turn| {
            let detour = (turn.detour.iter_mut()).flat_map(|(to, reply)| [to, &mut reply.0]);
            detour.chain([&mut turn.played.0])
        });
        for Typed(point) in in_turns.chain(&mut self.opening) {
            *point = symmetry.apply(*point, size);
        }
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
            for Typed(point) in detour {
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

/// Files of games, read a game at a time and in any order.
pub(super) struct Dataset {
    files: Vec<File>,
}

/// Where on a [`Dataset`] a game's line is.
#[derive(Clone, Copy, Debug)]
pub(super) struct GameLocation {
    pub(super) rule: Rule,
    file: usize,
    start: u64,
    length: usize,
}

impl Dataset {
    /// Checks every game, and keeps only its place. A malformed line is an error that names it.
    pub(super) fn open(paths: &[PathBuf]) -> Result<(Self, Vec<GameLocation>)> {
        let mut files = Vec::new();
        let mut places = Vec::new();
        for path in paths {
            let name = path.display();
            let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
            let mut start = 0;
            for (line, number) in BufReader::new(&file).split(b'\n').zip(1u64..) {
                let line = line.with_context(|| format!("cannot read {name}"))?;
                if !line.trim_ascii().is_empty() {
                    let game = TrainingGame::parse(&line)
                        .with_context(|| format!("{name}, line {number}"))?;
                    places.push(GameLocation {
                        rule: game.rule.0,
                        file: files.len(),
                        start,
                        length: line.len(),
                    });
                }
                start += line.len() as u64 + 1;
            }
            files.push(file);
        }
        Ok((Self { files }, places))
    }

    /// A game's line, for [`TrainingGame::parse`].
    pub(super) fn line(&mut self, place: GameLocation) -> Result<Vec<u8>> {
        let file = &mut self.files[place.file];
        let mut line = vec![0; place.length];
        file.seek(SeekFrom::Start(place.start))?;
        file.read_exact(&mut line)
            .context("a file of games has changed")?;
        Ok(line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: &str = r#"{"version":2,"size":"20x20","rule":"caro","opening":["t20"],"turns":[{"played":["h8",12],"detour":["a1",["h8",250]]}],"result":0.5}"#;

    #[test]
    fn a_game_is_written_as_it_was_read() {
        let game = TrainingGame::parse(LINE.as_bytes()).unwrap();
        assert_eq!(serde_json::to_string(&game).unwrap(), LINE);
    }

    #[test]
    fn blank_lines_and_carriage_returns_change_nothing() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, format!("\n{LINE}\r\n\r\n{LINE}")).unwrap();
        let (mut dataset, places) = Dataset::open(&[file.path().into()]).unwrap();
        let read = |place| TrainingGame::parse(&dataset.line(place).unwrap()).unwrap();
        let games: Vec<_> = places.into_iter().map(read).collect();
        assert_eq!(
            games,
            vec![TrainingGame::parse(LINE.as_bytes()).unwrap(); 2]
        );
    }

    #[test]
    fn a_malformed_line_is_named() {
        for (right, wrong, cause) in [
            (":2,", ":3,", "version 3"),
            ("20x20", "15x15", "t20 is off the 15x15 board"),
            ("a1", "t20", "t20 is not a free point"),
            ("0.5}", "0.5", "EOF"),
        ] {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, format!("{LINE}\n{}\n", LINE.replace(right, wrong))).unwrap();
            let error = format!("{:#}", Dataset::open(&[file.path().into()]).err().unwrap());
            assert!(error.contains("line 2") && error.contains(cause), "{error}");
        }
    }
}
