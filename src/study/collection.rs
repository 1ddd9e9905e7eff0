//! Many games, held compactly: each as SGF text, with its main line ready to be searched.

use std::ops::Range;

use crate::engine::{Color, Move, Rules};
use crate::record::{
    self, Claim, Entry, Fault, Found, MAX_GAMES, Overrides, ReadError, Sink, Tree,
};

/// The most SGF that the games may come to.
const MAX_TEXT: usize = 512 << 20;

#[derive(Debug, Default)]
pub(crate) struct Collection {
    games: Vec<Listed>,
    sgf: String,
    moves: Vec<Move>,
    /// What could not be read, or not surely, fit to show.
    pub(crate) warnings: Vec<String>,
}

/// What a list shows of a game.
#[derive(Debug)]
pub(crate) struct Listed {
    sgf: Range<u32>,
    /// Any set-up stones, and then the moves.
    moves: Range<u32>,
    pub(crate) set_up: u16,
    pub(crate) rules: Rules,
    /// Black's, then White's.
    pub(crate) names: [Option<Box<str>>; 2],
    pub(crate) date: Option<Box<str>>,
    pub(crate) result: Option<Claim>,
    /// Whether the game itself has ended, and the result is not just the file's word.
    pub(crate) is_over: bool,
    /// The first move of its main line that is illegal or unreadable.
    pub(crate) fault: Option<Box<Fault>>,
    /// Whether the tree has nothing from that move on, as with any format but SGF.
    pub(crate) is_cut: bool,
}

impl Collection {
    /// The games of a text or a file's bytes.
    pub(crate) fn read(bytes: &[u8], overrides: Overrides) -> Result<Self, ReadError> {
        let (mut games, mut added) = (Self::default(), Ok(()));
        let mut take = |found: Found| {
            added = games.take(found);
            added.is_ok()
        };
        record::read_into(bytes, &mut Sink::new(overrides, &mut take))?;
        added?;
        if games.is_empty() {
            Err(ReadError::Empty)
        } else {
            Ok(games)
        }
    }

    pub(crate) fn take(&mut self, found: Found) -> Result<(), ReadError> {
        match found {
            Found::Game(entry) => self.add(&entry)?,
            Found::Doubt(doubt) => self.warnings.push(doubt.to_string()),
        }
        Ok(())
    }

    fn add(&mut self, entry: &Entry) -> Result<(), ReadError> {
        if self.games.len() == MAX_GAMES || self.sgf.len() > MAX_TEXT {
            return Err(ReadError::TooManyGames);
        }
        let (record, game) = (&entry.record, &entry.record.game);
        let starts = (self.sgf.len() as u32, self.moves.len() as u32);
        self.sgf += &entry.sgf();
        if !game.starts_empty() {
            let start = game.rewound(0);
            self.moves
                .extend(start.board().stones().map(|(point, color)| Move {
                    color,
                    point: Some(point),
                }));
        }
        let set_up = (self.moves.len() as u32 - starts.1) as u16;
        self.moves.extend(game.moves());
        self.games.push(Listed {
            sgf: starts.0..self.sgf.len() as u32,
            moves: starts.1..self.moves.len() as u32,
            set_up,
            rules: game.rules(),
            names: [Color::Black, Color::White].map(|color| record.name_of(color).map(Box::from)),
            date: record.date.as_deref().map(Box::from),
            result: record.result(),
            is_over: game.outcome().is_some(),
            fault: record.fault.clone().map(Box::new),
            is_cut: record.fault.is_some() && !entry.is_tree(),
        });
        Ok(())
    }

    pub(crate) fn games(&self) -> &[Listed] {
        &self.games
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    pub(crate) const fn has_stones(&self) -> bool {
        !self.moves.is_empty()
    }

    /// The game's set-up stones, and then its main line.
    pub(crate) fn moves(&self, game: &Listed) -> &[Move] {
        &self.moves[game.moves.start as usize..game.moves.end as usize]
    }

    pub(crate) fn sgf(&self, game: &Listed) -> &str {
        &self.sgf[game.sgf.start as usize..game.sgf.end as usize]
    }

    pub(crate) fn tree(&self, index: usize) -> Tree {
        Tree::parse(self.sgf(&self.games[index]))
    }
}
