//! From bytes to text, whatever encoding they have or claim to have.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{MAX_BYTES, ReadError};
use crate::sanitize::clean;

/// The text of a file, without its byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    decode_up_to(bytes, MAX_BYTES)
}

pub(super) fn decode_up_to(bytes: &[u8], limit: usize) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > limit {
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

/// SGF's `CA` is too often wrong to be believed, so the bytes decide.
pub(super) fn decode_eight_bit(bytes: &[u8]) -> Cow<'_, str> {
    eight_bit_encoding(bytes).decode(bytes).0
}

pub(super) fn eight_bit_encoding(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // Not the last of it: a file that is cut inside a character keeps its encoding.
        detector.feed(bytes, false);
        detector.guess(None, Utf8Detection::Allow)
    }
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

/// The lines that say something, each with its number.
pub(super) fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..)
        .zip(lines(text))
        .filter(|(_, line)| !narrow(line).is_empty() && !line.starts_with(['#', '`']))
}

/// A name or date, fit to show; `None` if it is blank or the usual mark for unknown.
pub(super) fn label(text: &str) -> Option<String> {
    const LONGEST: usize = 200;
    let text: String = clean(text).trim().chars().take(LONGEST).collect();
    Some(text.trim_end().to_owned()).filter(|text| !text.is_empty() && text != "?")
}
