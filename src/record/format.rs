//! Telling the formats apart, and reading whichever it is.

use super::decode::{decode, decode_up_to, is_utf16, lines, narrow};
use super::moves::{Shape, shape};
use super::{MAX_BYTES, MAX_DATABASE_BYTES, MoveLists, Overrides, ReadError, Sink};
use super::{contest, diagram, pos, psq, rec, renlib, rif, sav, sgf};
use crate::engine::Rule;

/// A format is looked for in so many lines, so that a title does not mislead.
const LINES_OF_TITLE: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Sgf,
    Psq,
    Diagram,
    Contest,
    Database,
    Sav,
    Rec,
    RenLib,
    Pos,
    /// Move strings, PlayOK's records, links and Gomocup's openings, which go line by line.
    Lines,
}

impl Format {
    /// The format of a file that starts so, or `None` if more of it is needed to tell.
    /// The name matters only where the content cannot say.
    pub(crate) fn of(start: &[u8], name: &str) -> Result<Option<Self>, ReadError> {
        let name = name.to_lowercase();
        if start.starts_with(renlib::MAGIC) || name.ends_with(".lib") && start.starts_with(b"\x78")
        {
            return Ok(Some(Self::RenLib));
        } else if pos::is_pos(start) {
            return Ok(Some(Self::Pos));
        }
        let text = decode(&start[..start.len().min(64 << 10)]);
        match text.map(|text| Self::of_text(&text, &name)) {
            Ok(None) | Err(_) if name.ends_with(".pos") && start.len() <= 256 => {
                Ok(Some(Self::Pos))
            }
            found => found,
        }
    }

    fn of_text(text: &str, name: &str) -> Option<Self> {
        let mut lines = lines(text)
            .map(narrow)
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
            .take(LINES_OF_TITLE);
        if sav::is_sav(text) {
            return Some(Self::Sav);
        }
        // Tags may stand over any format.
        let of_lines = lines.find_map(|line| {
            Self::of_line(&line)
                .filter(|&format| format != Self::Lines || super::tags::split(&line).is_none())
        });
        match of_lines {
            None | Some(Self::Lines) if rec::is_rec(text, name.ends_with(".rec")) => {
                Some(Self::Rec)
            }
            found => found,
        }
    }

    fn of_line(line: &str) -> Option<Self> {
        Some(if psq::is_header(line) {
            Self::Psq
        } else if rif::starts(line) {
            Self::Database
        } else if contest::starts_game(line) {
            Self::Contest
        } else if sgf::starts_game(line) || line.contains("(;") {
            Self::Sgf
        } else if diagram::is_part(line) {
            Self::Diagram
        } else {
            return (shape(line) == Shape::Game).then_some(Self::Lines);
        })
    }

    /// Whether a start that shows no format is worth reading on from, as a title is. One line of
    /// rubbish is not: whoever sent it may be waiting for the error.
    pub(crate) fn may_yet_show(start: &[u8]) -> bool {
        let text = decode(start).unwrap_or_default();
        let shapes: Vec<_> = lines(&text)
            .map(|line| shape(&narrow(line)))
            .filter(|&shape| shape != Shape::Empty)
            .take(LINES_OF_TITLE)
            .collect();
        let is_one_word = text.trim().chars().all(char::is_alphabetic) && shapes == [Shape::Piece];
        is_utf16(start)
            || shapes.len() < LINES_OF_TITLE && shapes != [Shape::Rubbish] && !is_one_word
    }

    /// Whether a text is in a format that has its own size and rule, as a bare list of moves has not.
    pub(crate) fn states_rules(text: &str) -> bool {
        match Self::of(text.as_bytes(), "") {
            Ok(Some(Self::Lines) | None) | Err(_) => {
                text.contains("://")
                    || lines(text).any(|line| super::tags::split(&narrow(line)).is_some())
            }
            Ok(Some(_)) => true,
        }
    }

    pub(crate) const fn most_bytes(self) -> (usize, ReadError) {
        match self {
            Self::Database => (MAX_DATABASE_BYTES, ReadError::DatabaseTooLarge),
            _ => (MAX_BYTES, ReadError::TooLarge),
        }
    }

    /// Hands over the games of a whole file in this format.
    pub(crate) fn read(self, bytes: &[u8], name: &str, sink: &mut Sink) -> Result<(), ReadError> {
        let ((limit, too_large), overrides) = (self.most_bytes(), sink.overrides);
        if bytes.len() > limit {
            return Err(too_large);
        }
        let text = || decode_up_to(bytes, limit);
        match self {
            Self::Sgf => sgf::read(&text()?, overrides, sink)?,
            Self::RenLib => read_library(bytes, overrides, sink)?,
            Self::Psq => psq::read(&text()?, name, overrides, sink),
            Self::Diagram => diagram::read(&text()?, overrides, sink),
            Self::Contest => contest::read(&text()?, overrides, sink),
            Self::Database => rif::read(&text()?, overrides, sink),
            Self::Sav => _ = sink.game(sav::read(&text()?, overrides)),
            Self::Rec => _ = sink.game(rec::read(&text()?, overrides)),
            Self::Pos => _ = sink.game(pos::read(bytes, overrides)),
            Self::Lines => {
                let mut lists = MoveLists::new(overrides);
                lists.read(&text()?, sink)?;
                lists.finish(sink)?;
            }
        }
        Ok(())
    }
}

/// RenLib is for Renju, but states no rule. A first line that is legal only without fouls shows a book of Gomoku.
fn read_library(bytes: &[u8], overrides: Overrides, sink: &mut Sink) -> Result<(), ReadError> {
    let text = renlib::to_sgf(bytes)?;
    let is_sound = |rule| sgf::is_sound(&text, Overrides::new(None, Some(rule)));
    let rule = if is_sound(Rule::Renju) || !is_sound(Rule::Freestyle) {
        Rule::Renju
    } else {
        Rule::Freestyle
    };
    sgf::read(
        &text.replacen("SZ[15]", &format!("SZ[15]RU[{rule}]"), 1),
        overrides,
        sink,
    )
}
