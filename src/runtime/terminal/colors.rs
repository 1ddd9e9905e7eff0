//! Colour codes that every terminal knows.

/// crossterm spells the 16 basic colours as the first of 256, which a 16-colour terminal does
/// not know. This gives them their own, shorter codes.
pub fn with_basic_colors(bytes: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(bytes);
    let mut pieces = text.split("\x1b[");
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let end = piece
            .find(|c: char| !c.is_ascii_digit() && c != ';')
            .unwrap_or(piece.len());
        let (parameters, rest) = piece.split_at(end);
        result.push_str("\x1b[");
        result.push_str(&if rest.starts_with('m') {
            basic(parameters)
        } else {
            parameters.to_owned()
        });
        result.push_str(rest);
    }
    result.into_bytes()
}

fn basic(parameters: &str) -> String {
    let numbers: Vec<u16> = parameters
        .split(';')
        .map(|number| number.parse().unwrap_or(0))
        .collect();
    let (mut rest, mut codes) = (numbers.as_slice(), Vec::new());
    while let Some(first) = rest.first() {
        let (code, used) = match *rest {
            [layer @ (38 | 48), 5, color @ 0..8, ..] => ((layer - 8 + color).to_string(), 3),
            [layer @ (38 | 48), 5, color @ 8..16, ..] => ((layer + 44 + color).to_string(), 3),
            [layer @ (38 | 48), 5, color, ..] => (format!("{layer};5;{color}"), 3),
            _ => (first.to_string(), 1),
        };
        codes.push(code);
        rest = &rest[used..];
    }
    codes.join(";")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_sixteen_colours_are_respelled() {
        let before = "\x1b[38;5;0;48;5;11mA\x1b[38;5;15;48;5;179m38;5;1m\x1b[38;5H\x1b[?25h";
        let after = "\x1b[30;103mA\x1b[97;48;5;179m38;5;1m\x1b[38;5H\x1b[?25h";
        assert_eq!(
            super::with_basic_colors(before.as_bytes()),
            after.as_bytes()
        );
    }
}
