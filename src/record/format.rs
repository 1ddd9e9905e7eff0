//! Telling the formats apart.

use super::decode::{lines, narrow};
use super::{MoveLists, Overrides, ReadError, Record, diagram, moves, psq, sgf};

/// The formats that are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Sgf,
    Psq,
    Diagram,
    /// A move string on each line.
    Moves,
}

impl Format {
    /// The format of the first line that looks like one, so that a title does not mislead.
    pub(crate) fn of(text: &str) -> Self {
        const LINES_OF_TITLE: usize = 30;
        lines(text)
            .filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
            .take(LINES_OF_TITLE)
            .find_map(|line| Self::of_line(&narrow(line)))
            .unwrap_or(Self::Moves)
    }

    fn of_line(line: &str) -> Option<Self> {
        if psq::is_header(line) {
            Some(Self::Psq)
        } else if diagram::is_part(line) {
            Some(Self::Diagram)
        } else if sgf::starts_game(line) || line.contains("(;") {
            Some(Self::Sgf)
        } else {
            moves::starts_with_move(line).then_some(Self::Moves)
        }
    }

    /// The games of a text in this format, each replayed when it is asked for.
    pub(crate) fn records(
        self,
        text: &str,
        overrides: Overrides,
    ) -> Result<Box<dyn Iterator<Item = Record> + '_>, ReadError> {
        Ok(match self {
            Self::Sgf => Box::new(sgf::records(text, overrides)?),
            Self::Psq => Box::new(psq::records(text, overrides)),
            Self::Diagram => Box::new(diagram::records(text, overrides)),
            Self::Moves => {
                let mut lists = MoveLists::new(overrides);
                let lines = lines(text).map(Some).chain([None]);
                Box::new(lines.flat_map(move |line| match line {
                    Some(line) => lists.read_line(line).collect(),
                    None => Vec::from_iter(lists.finish()),
                }))
            }
        })
    }
}
