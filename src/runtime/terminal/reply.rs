//! What the program asks the terminal about itself, and the answers.

use crate::ui::picture::CellSize;

/// Prints a glyph of ambiguous width, and asks where that left the cursor.
pub const ASK_WIDTH: &str = "\x1b[H●\x1b[6n";
/// Offers a picture of one pixel. A terminal that knows no such command may print it.
pub const ASK_KITTY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
pub const KITTY_AGREES: &[u8] = b"_Gi=31;OK\x1b\\";
pub const ASK_CELL_SIZE: &str = "\x1b[16t";
/// Nearly every terminal answers this, so it goes last and marks the end of the answers.
pub const ASK_ATTRIBUTES: &str = "\x1b[c";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The cursor's column, from 1.
    Column(u16),
    Kitty,
    CellSize(CellSize),
    Attributes {
        sixel: bool,
    },
}

impl Reply {
    /// Reads a whole sequence, without its Esc.
    pub(super) fn parse(sequence: &[u8]) -> Option<Self> {
        if sequence == KITTY_AGREES {
            return Some(Self::Kitty);
        }
        let (last, body) = sequence.strip_prefix(b"[")?.split_last()?;
        let text = str::from_utf8(body).ok()?;
        let numbers = text.trim_start_matches('?').split(';');
        let numbers: Vec<u16> = numbers.map(|number| number.parse().unwrap_or(0)).collect();
        match (text.starts_with('?'), &numbers[..], last) {
            (false, &[_, column], b'R') => Some(Self::Column(column)),
            (false, &[6, height, width], b't') => Some(Self::CellSize(CellSize { width, height })),
            // The first number is the terminal's class, and the rest are what it can do.
            (true, [_, features @ ..], b'c') => Some(Self::Attributes {
                sixel: features.contains(&4),
            }),
            _ => None,
        }
    }
}
