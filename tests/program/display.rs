//! Decodes the sixel and kitty pictures among a program's output into what a player would see.

use std::collections::{BTreeMap, HashMap};

use base64::prelude::{BASE64_STANDARD, Engine};

pub type Rgb = [u8; 3];
type Picture = Vec<((usize, usize), Rgb)>;

/// The pixels that pictures cover, by their places from the top left.
pub fn decode(written: &[u8], cell: (usize, usize)) -> HashMap<(usize, usize), Rgb> {
    let (mut parser, mut kitty) = (vt100::Parser::new(200, 300, 0), Kitty::default());
    let mut pixels = HashMap::new();
    let text = String::from_utf8_lossy(written);
    // What follows the last terminator is text, or a picture that has not all arrived.
    for part in text.split_inclusive("\x1b\\") {
        let start = part
            .find("\x1bP")
            .or(part.find("\x1b_G"))
            .unwrap_or(part.len());
        let (before, command) = part.split_at(start);
        parser.process(before.as_bytes());
        if before.contains("\x1b[2J") {
            pixels.clear();
        }
        let (row, column) = parser.screen().cursor_position();
        let corner = (usize::from(column) * cell.0, usize::from(row) * cell.1);
        match command
            .strip_suffix("\x1b\\")
            .map(|command| command.split_at(2))
        {
            Some(("\x1bP", body)) => pixels.extend(moved(&sixel(body), corner)),
            Some((_, body)) => kitty.obey(&body[1..], corner),
            None => {}
        }
    }
    for ((id, _), corner) in &kitty.placements {
        pixels.extend(moved(&kitty.images[id], *corner));
    }
    pixels
}

fn moved(picture: &Picture, by: (usize, usize)) -> Picture {
    picture
        .iter()
        .map(|&((x, y), color)| ((x + by.0, y + by.1), color))
        .collect()
}

fn sixel(body: &str) -> Picture {
    let mut rest = body.split_once('q').unwrap().1;
    let (mut palette, mut picture) = (HashMap::new(), Vec::new());
    let (mut x, mut y, mut register, mut repeat) = (0, 0, 0, 1);
    while let Some(command) = rest.bytes().next() {
        let length = rest[1..]
            .find(|c: char| !c.is_ascii_digit() && c != ';')
            .unwrap_or(rest.len() - 1);
        let numbers: Vec<usize> = rest[1..=length].split(';').flat_map(str::parse).collect();
        rest = &rest[1 + length..];
        match (command, &numbers[..]) {
            (b'"', _) => {}
            (b'#', &[index]) => register = index,
            (b'#', &[index, 2, r, g, b]) => {
                _ = palette.insert(index, [r, g, b].map(|c| (c * 255 / 100) as u8))
            }
            (b'!', &[count]) => repeat = count,
            (b'$', []) => x = 0,
            (b'-', []) => (x, y) = (0, y + 6),
            (b'?'..=b'~', []) => {
                for bit in (0..6).filter(|bit| (command - b'?') >> bit & 1 == 1) {
                    picture.extend((x..x + repeat).map(|x| ((x, y + bit), palette[&register])));
                }
                (x, repeat) = (x + repeat, 1);
            }
            other => panic!("not sixel: {other:?}"),
        }
    }
    picture
}

/// Its pictures stay until they are deleted, whatever happens to the text.
#[derive(Default)]
struct Kitty {
    images: HashMap<usize, Picture>,
    placements: BTreeMap<(usize, usize), (usize, usize)>,
    /// The id and width of the image that is arriving, and its bytes so far.
    arriving: (usize, usize, Vec<u8>),
}

impl Kitty {
    fn obey(&mut self, body: &str, corner: (usize, usize)) {
        let (keys, payload) = body.split_once(';').unwrap_or((body, ""));
        let keys: HashMap<_, _> = keys
            .split(',')
            .filter_map(|key| key.split_once('='))
            .collect();
        let number = |key| keys[key].parse::<usize>().unwrap();
        assert!(
            keys.get("a") == Some(&"q") || keys["q"] == "2",
            "{keys:?} would be answered"
        );
        match (keys.get("a").copied(), keys.get("d").copied()) {
            (Some("q"), _) => {}
            (Some("p"), _) => _ = self.placements.insert((number("i"), number("p")), corner),
            (Some("d"), Some("A")) => *self = Self::default(),
            (Some("d"), _) => _ = self.placements.remove(&(number("i"), number("p"))).unwrap(),
            _ => {
                if keys.contains_key("i") {
                    self.arriving = (number("i"), number("s"), Vec::new());
                }
                assert!(payload.len() <= 4096);
                self.arriving
                    .2
                    .extend(BASE64_STANDARD.decode(payload).unwrap());
                if number("m") == 0 {
                    self.store();
                }
            }
        }
    }

    fn store(&mut self) {
        let (id, width, packed) = std::mem::take(&mut self.arriving);
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap();
        let pixels = bytes.as_chunks::<4>().0.iter().enumerate();
        let picture = pixels.map(|(at, &[r, g, b, _])| ((at % width, at / width), [r, g, b]));
        self.images.insert(id, picture.collect());
    }
}
