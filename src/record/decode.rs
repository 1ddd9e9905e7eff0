//! From bytes to text, whatever encoding they have or claim to have.

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{MAX_BYTES, ReadError};
use crate::text::clean;

/// The text of a file, without its byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = match utf16_encoding(bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(bytes).0,
        None => decode_eight_bit(bytes),
    };
    if text.bytes().take(64).any(|byte| byte == 0) {
        return Err(ReadError::NotText);
    }
    Ok(text)
}

/// Whether a file that starts so is UTF-16, and so cannot be cut into lines before decoding.
pub(crate) fn is_utf16(start: &[u8]) -> bool {
    utf16_encoding(start).is_some()
}

/// Every format starts in ASCII, so UTF-16 shows even without a byte-order mark.
fn utf16_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// SGF's `CA` is often wrong, so it is only the first guess for text that is not UTF-8.
///
/// The guess matters beyond names: the second byte of a GBK character can be `\` or `]`, and
/// Latin-1 read as GBK swallows the `]` after `é`. So the guess that pairs up the brackets wins.
pub(super) fn decode_eight_bit(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    if is_mostly_utf8(bytes) {
        return String::from_utf8_lossy(bytes);
    }
    let has_high_pairs = bytes.windows(2).any(|pair| pair[0] & pair[1] >= 0x80);
    let guesses = if has_high_pairs {
        [GBK, WINDOWS_1252]
    } else {
        [WINDOWS_1252, GBK]
    };
    declared_encoding(bytes)
        .into_iter()
        .chain(guesses)
        .map(|encoding| encoding.decode_without_bom_handling(bytes))
        .min_by_key(|(text, malformed)| (stray_brackets(text), *malformed))
        .map_or_else(Cow::default, |(text, _)| text)
}

/// Whether this is UTF-8 with a little damage, such as a cut in the middle of a character.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += chunk.invalid().len();
    }
    good > bad
}

/// What `CA` says, unless that is one of the two that programs write without looking.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|name| name == b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label)
        .filter(|&found| found.is_ascii_compatible() && found != UTF_8 && found != WINDOWS_1252)
}

/// How many brackets open inside an SGF value, close outside one, or are never closed.
fn stray_brackets(text: &str) -> usize {
    let (mut inside, mut strays) = (false, 0);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'[' | b']' => {
                strays += usize::from(inside == (byte == b'['));
                inside = byte == b'[';
            }
            _ => {}
        }
    }
    strays + usize::from(inside)
}

/// The ASCII twin of a full-width character, or of a space or mark that editors leave behind.
pub(super) fn narrow_char(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '。' => '.',
        '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{3000}' | '\u{feff}' | '\x1a' => ' ',
        _ => c,
    }
}

/// The text as an ASCII keyboard would have typed it, without space around it.
pub(super) fn narrow(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\x1a') {
        return Cow::Borrowed(text.trim());
    }
    let narrowed: String = text.chars().map(narrow_char).collect();
    Cow::Owned(narrowed.trim().to_owned())
}

/// The lines of a text, ended by LF, CRLF or a lone CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// A name or date, fit to show; `None` if it is blank or the usual mark for unknown.
pub(super) fn label(text: &str) -> Option<String> {
    const LONGEST: usize = 200;
    let text: String = clean(text).trim().chars().take(LONGEST).collect();
    Some(text.trim_end().to_owned()).filter(|text| !text.is_empty() && text != "?")
}
