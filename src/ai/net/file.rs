//! The file of weights: one line of text that states their shape, and then the weights in the order
//! of the [`layout`](super::layout), each a little-endian `i16`.

use super::layout::WEIGHTS;

/// The number in the file that stands for a weight of 1.
pub(crate) const FILE_UNIT: f32 = 2048.0;

/// The first line of a file that this program can use.
#[cfg(any(test, feature = "tools"))]
fn header() -> String {
    use super::layout::{DEEP, HIDDEN, INPUTS, LINES, ROLES, VIEW};
    let rows = LINES.len() / VIEW;
    format!(
        "gomoku weights 1: lines {rows}x{VIEW}, {ROLES} heads {INPUTS}x{HIDDEN}x{DEEP}, unit {FILE_UNIT}"
    )
}

/// The weights of a file, with its header checked and cut off.
#[derive(Clone, Copy)]
pub(crate) struct Weights<'a>(&'a [u8; 2 * WEIGHTS]);

impl Weights<'static> {
    /// A test checks this file's header, so that the game need not.
    pub(super) const SHIPPED: Self = match include_bytes!("weights.bin").last_chunk() {
        Some(weights) => Self(weights),
        None => panic!("weights.bin is too short for this network"),
    };
}

impl<'a> Weights<'a> {
    #[cfg(any(test, feature = "tools"))]
    pub(crate) fn read(file: &'a [u8]) -> anyhow::Result<Self> {
        use anyhow::{Context, ensure};
        let line = file.split(|&byte| byte == b'\n').next().unwrap_or_default();
        ensure!(
            line.starts_with(b"gomoku weights "),
            "this is not a file of weights"
        );
        let (found, wanted) = (line[..line.len().min(200)].escape_ascii(), header());
        ensure!(
            line == wanted.as_bytes(),
            "the file holds \"{found}\", but this program needs \"{wanted}\""
        );
        let weights = file.get(line.len() + 1..).unwrap_or_default();
        let whole = weights.try_into().ok().map(Self);
        whole.with_context(|| {
            let (found, wanted) = (weights.len(), 2 * WEIGHTS);
            format!("the weights have {found} bytes, but their shape needs {wanted}")
        })
    }

    /// In units of [`FILE_UNIT`].
    pub(super) fn stored(self, index: usize) -> i16 {
        i16::from_le_bytes([self.0[2 * index], self.0[2 * index + 1]])
    }

    pub(crate) fn get(self, index: usize) -> f32 {
        f32::from(self.stored(index)) / FILE_UNIT
    }
}

/// The file that holds these weights.
#[cfg(any(test, feature = "tools"))]
pub(crate) fn write(weights: &[f32]) -> Vec<u8> {
    let mut file = (header() + "\n").into_bytes();
    for weight in weights {
        file.extend(((weight * FILE_UNIT).round() as i16).to_le_bytes());
    }
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHIPPED: &[u8] = include_bytes!("weights.bin");

    #[test]
    fn the_shipped_file_has_this_shape_and_is_written_as_it_was_read() {
        let read = Weights::read(SHIPPED).unwrap();
        assert!(read.0 == Weights::SHIPPED.0);
        let weights: Vec<f32> = (0..WEIGHTS).map(|index| read.get(index)).collect();
        assert!(write(&weights) == SHIPPED);
    }

    #[test]
    fn another_shape_and_a_damaged_file_are_refused_with_the_cause() {
        let error = |file: &[u8]| Weights::read(file).err().unwrap().to_string();
        let body = &SHIPPED[header().len()..];
        let other = [b"gomoku weights 1: lines 9x16", body].concat();
        assert!(error(&other).contains("holds \"gomoku weights 1: lines 9x16\", but"));
        assert!(error(&SHIPPED[..1000]).contains("bytes, but their shape needs"));
        assert!(error(header().as_bytes()).contains("have 0 bytes"));
        assert!(error(&body[1..]).contains("not a file of weights"));
        assert!(error(b"").contains("not a file of weights"));
    }
}
