//! What the program asks the terminal about itself, and the answers.

/// Prints a glyph of ambiguous width, and asks where that left the cursor.
pub const ASK_WIDTH: &str = "\x1b[H●\x1b[6n";
/// Nearly every terminal answers this, so it goes last and marks the end of the answers.
pub const ASK_ATTRIBUTES: &str = "\x1b[c";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The cursor's column, from 1.
    Column(u16),
    Attributes,
}

impl Reply {
    /// Reads a whole sequence, without its Esc.
    pub(super) fn parse(sequence: &[u8]) -> Option<Self> {
        let (last, body) = sequence.strip_prefix(b"[")?.split_last()?;
        let text = str::from_utf8(body).ok()?;
        let numbers = text.trim_start_matches('?').split(';');
        let numbers: Vec<u16> = numbers.map(|number| number.parse().unwrap_or(0)).collect();
        match (text.starts_with('?'), &numbers[..], last) {
            (false, &[_, column], b'R') => Some(Self::Column(column)),
            (true, _, b'c') => Some(Self::Attributes),
            _ => None,
        }
    }
}
