//! The flags for how the game looks and sounds, and what the environment says without them.

use std::env;

use clap::builder::FalseyValueParser;

use crate::app::{Colors, Prefs};
use crate::text::Lang;

#[derive(Debug, Default, clap::Args)]
#[command(next_help_heading = "Look and sound")]
pub struct Look {
    /// Language [default: the locale's]
    #[arg(
        long,
        global = true,
        env = "GOMOKU_LANG",
        hide_env_values = true,
        ignore_case = true
    )]
    lang: Option<Lang>,
    /// Colours to use [default: by TERM and NO_COLOR]
    #[arg(long, global = true, env = "GOMOKU_PALETTE", hide_env_values = true)]
    palette: Option<Colors>,
    /// Draw with ASCII only (automatic outside UTF-8 locales)
    #[arg(long, global = true, env = "GOMOKU_ASCII", hide_env_values = true, value_parser = FalseyValueParser::new())]
    ascii: bool,
    /// Play line by line on stdin and stdout, for screen readers and pipes
    #[arg(long, global = true, env = "GOMOKU_PLAIN", hide_env_values = true, value_parser = FalseyValueParser::new())]
    plain: bool,
    /// Leave the mouse to the terminal
    #[arg(long, global = true, env = "GOMOKU_NO_MOUSE", hide_env_values = true, value_parser = FalseyValueParser::new())]
    no_mouse: bool,
    /// Do not celebrate a win, or pause before the computer's move
    #[arg(long, global = true, env = "GOMOKU_NO_ANIMATION", hide_env_values = true, value_parser = FalseyValueParser::new())]
    no_animation: bool,
    /// Do not ring on your turn against another login
    #[arg(long, global = true, env = "GOMOKU_NO_BELL", hide_env_values = true, value_parser = FalseyValueParser::new())]
    no_bell: bool,
}

/// Reads an environment variable. An empty one counts as unset.
type Environment<'a> = &'a dyn Fn(&str) -> Option<String>;

pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

impl Look {
    pub fn is_plain(&self) -> bool {
        self.plain || variable("TERM").as_deref() == Some("dumb")
    }

    pub fn lang(&self) -> Lang {
        self.prefs().lang
    }

    pub fn prefs(&self) -> Prefs {
        let prefs = self.prefs_in(&variable);
        Prefs {
            animation: prefs.animation && !self.is_plain(),
            ..prefs
        }
    }

    fn prefs_in(&self, environment: Environment) -> Prefs {
        let locale = |category| {
            ["LC_ALL", category, "LANG"]
                .into_iter()
                .find_map(environment)
                .unwrap_or_default()
                .to_lowercase()
        };
        let (characters, messages) = (locale("LC_CTYPE"), locale("LC_MESSAGES"));
        let is_utf8 = characters.replace('-', "").contains("utf8") || cfg!(windows);
        // We write UTF-8, so Chinese would be rubbish in a GBK locale.
        let is_chinese = messages.starts_with("zh") && is_utf8;
        Prefs {
            lang: self.lang.unwrap_or(if is_chinese {
                Lang::Chinese
            } else {
                Lang::English
            }),
            colors: self.palette.unwrap_or_else(|| colors(environment)),
            ascii: self.ascii || !is_utf8,
            // A guess, until the terminal says how it draws them.
            wide_glyphs: ["zh", "ja", "ko"]
                .iter()
                .any(|code| characters.starts_with(code)),
            mouse: !self.no_mouse,
            animation: !self.no_animation,
            bell: !self.no_bell,
        }
    }
}

fn colors(environment: Environment) -> Colors {
    /// Terminals with 256 colours whose `TERM` does not say so.
    const RICH: [&str; 8] = [
        "256",
        "direct",
        "kitty",
        "alacritty",
        "foot",
        "wezterm",
        "ghostty",
        "contour",
    ];
    let term = environment("TERM").unwrap_or_default();
    let is_monochrome = term.starts_with("vt") && !term.starts_with("vte")
        || term.ends_with("-mono")
        || term.ends_with("-m");
    if environment("NO_COLOR").is_some() || is_monochrome {
        Colors::None
    } else if RICH.iter().any(|name| term.contains(name))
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

    fn prefs(look: &Look, variables: &str) -> Prefs {
        let pairs = || variables.split(' ').filter_map(|pair| pair.split_once('='));
        look.prefs_in(&|name| {
            pairs()
                .find(|&(key, _)| key == name)
                .map(|(_, value)| value.to_owned())
        })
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
            let prefs = prefs(&Look::default(), variables);
            assert_eq!((prefs.lang, prefs.ascii), (lang, ascii), "{variables}");
        }
    }

    #[test]
    fn term_picks_the_colours_unless_a_flag_does() {
        for (variables, colors) in [
            ("TERM=xterm-256color", Colors::Full),
            ("TERM=xterm COLORTERM=truecolor", Colors::Full),
            ("TERM=linux", Colors::Basic),
            ("TERM=vt100", Colors::None),
            ("TERM=xterm-256color NO_COLOR=1", Colors::None),
        ] {
            assert_eq!(
                prefs(&Look::default(), variables).colors,
                colors,
                "{variables}"
            );
        }
        let look = Look {
            palette: Some(Colors::Basic),
            ..Look::default()
        };
        assert_eq!(prefs(&look, "NO_COLOR=1").colors, Colors::Basic);
    }
}
