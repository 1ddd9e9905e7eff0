//! Makes text from files, brains and other players safe to show.

/// The text without anything that could steer a terminal or reorder a line.
/// Tabs and line breaks become spaces.
pub fn clean(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(|&c| !c.is_control() && !is_invisible(c))
        .collect()
}

/// An error and all that led to it, fit for one line of the screen.
pub fn cause(error: &anyhow::Error) -> String {
    clean(&format!("{error:#}"))
}

/// The longest name kept, in characters.
const NAME_LIMIT: usize = 32;

/// A player's name, cleaned and cut to length; `None` if nothing is left of it.
pub fn clean_name(name: &str) -> Option<String> {
    let name: String = clean(name).trim().chars().take(NAME_LIMIT).collect();
    (!name.is_empty()).then(|| name.trim_end().to_owned())
}

/// Zero-width and direction-changing characters.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::clean;

    #[test]
    fn controls_go_and_words_stay() {
        assert_eq!(clean("a\x1b[2Jb\u{9b}c\u{202e}\x07\x7f"), "a[2Jbc");
        assert_eq!(clean("李\t明\r\n"), "李 明  ");
    }
}
