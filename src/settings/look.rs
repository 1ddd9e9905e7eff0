//! How the game looks and sounds, and what the terminal's environment says about that.

use strum::{Display, EnumString, VariantNames};

use super::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub lang: Lang,
    pub colors: Colors,
    pub theme: ThemeName,
    pub graphics: Graphics,
    pub ascii: bool,
    /// The terminal draws ambiguous-width glyphs two columns wide, so the board avoids them.
    pub wide_glyphs: bool,
    pub plain: bool,
    pub mouse: bool,
    pub animation: bool,
    pub bell: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(ascii_case_insensitive)]
pub enum Colors {
    #[strum(serialize = "256")]
    Full,
    #[strum(serialize = "16")]
    Basic,
    #[strum(serialize = "none")]
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ThemeName {
    Wood,
    Dark,
    Paper,
    Contrast,
}

/// How boards are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Graphics {
    /// Pictures only in a terminal that is known to show them rightly.
    Auto,
    /// Whatever pictures the terminal says that it has.
    Pictures,
    Kitty,
    Sixel,
    Text,
}

/// Reads an environment variable. An empty one counts as unset.
pub type Environment<'a> = &'a dyn Fn(&str) -> Option<String>;

pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

impl Default for Look {
    fn default() -> Self {
        Self::suiting(&|_| None)
    }
}

impl Look {
    /// The defaults for a terminal and a locale.
    pub fn suiting(environment: Environment) -> Self {
        let locale = |category| {
            let named = ["LC_ALL", category, "LANG"]
                .into_iter()
                .find_map(environment);
            named.unwrap_or_default().to_lowercase()
        };
        let (characters, messages) = (locale("LC_CTYPE"), locale("LC_MESSAGES"));
        let is_utf8 = characters.replace('-', "").contains("utf8") || cfg!(windows);
        // We write UTF-8, so Chinese would be rubbish in a GBK locale.
        let lang = if messages.starts_with("zh") && is_utf8 {
            Lang::Chinese
        } else {
            Lang::English
        };
        Self {
            lang,
            colors: colors(environment),
            theme: ThemeName::Wood,
            graphics: Graphics::Auto,
            ascii: !is_utf8,
            // A guess, until the terminal says how it draws them.
            wide_glyphs: matches!(characters.get(..2), Some("zh" | "ja" | "ko")),
            plain: environment("TERM").as_deref() == Some("dumb"),
            mouse: true,
            animation: true,
            bell: true,
        }
    }
}

fn colors(environment: Environment) -> Colors {
    /// Terminals with 256 colours whose `TERM` does not say so.
    const RICH: &str = "256 direct kitty alacritty foot wezterm ghostty contour";
    let term = environment("TERM").unwrap_or_default();
    let is_monochrome = term.starts_with("vt") && !term.starts_with("vte")
        || term.ends_with("-mono")
        || term.ends_with("-m");
    if environment("NO_COLOR").is_some() || is_monochrome {
        Colors::None
    } else if RICH.split(' ').any(|name| term.contains(name))
        || environment("COLORTERM").is_some()
        || cfg!(windows)
    {
        Colors::Full
    } else {
        Colors::Basic
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn look(variables: &str) -> Look {
        let value =
            |name: &str, pair: &str| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into());
        Look::suiting(&|name| variables.split(' ').find_map(|pair| value(name, pair)))
    }

    #[test]
    fn the_locale_picks_language_and_glyphs() {
        for (variables, lang, ascii) in [
            ("", Lang::English, true),
            ("LANG=en_GB.UTF-8", Lang::English, false),
            ("LANG=en_GB.UTF-8 LC_ALL=C", Lang::English, true),
            ("LC_CTYPE=UTF-8", Lang::English, false),
            ("LANG=zh_CN.utf8", Lang::Chinese, false),
            ("LANG=zh_CN.GBK", Lang::English, true),
            ("LANG=C.UTF-8 LC_MESSAGES=zh_CN.UTF-8", Lang::Chinese, false),
        ] {
            let look = look(variables);
            assert_eq!((look.lang, look.ascii), (lang, ascii), "{variables}");
        }
    }

    #[test]
    fn term_picks_the_colours() {
        for (variables, colors) in [
            ("TERM=xterm-256color", Colors::Full),
            ("TERM=xterm COLORTERM=truecolor", Colors::Full),
            ("TERM=linux", Colors::Basic),
            ("TERM=vt100", Colors::None),
            ("TERM=xterm-256color NO_COLOR=1", Colors::None),
        ] {
            assert_eq!(look(variables).colors, colors, "{variables}");
        }
    }
}
