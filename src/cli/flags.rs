//! The flags that stand for settings.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches};

use super::usage_error;
use crate::settings::file::Entries;
use crate::settings::{Setting, Settings, variable};

use Setting as S;

pub const GAME: [Setting; 5] = [S::Size, S::Rule, S::Opening, S::Clock, S::Moves];
#[rustfmt::skip]
pub const PLAYERS: [Setting; 7] = [S::Name, S::Computer, S::Level, S::Think, S::Threads, S::Seed, S::Brain];
#[rustfmt::skip]
pub const LOOK: [Setting; 9] = [
    S::Lang, S::Theme, S::Graphics, S::Palette, S::Ascii, S::Plain, S::NoMouse, S::NoAnimation, S::NoBell,
];

/// The name of a flag's value, which a switch does not have, and its help.
#[rustfmt::skip]
const fn describe(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        S::Size => ("N", "Board size, like 19 or 20x15 (columns x rows), each side 5 to 26"),
        S::Rule => ("RULE", "What wins"),
        S::Opening => ("OPENING", "How the first stones are placed"),
        S::Clock => ("M+S", "Minutes each, plus seconds a move, like 5+3, or none"),
        S::Moves => ("MOVES", "Start after these moves, like \"h8 i9\""),
        S::Name | S::OtherName => ("NAME", "Your name; give it twice for two people at one keyboard"),
        S::Computer => ("SIDE", "Play the computer, which takes White unless you say"),
        S::Level => ("N", "The computer's level, from 1 (beginner) to 8 (full strength), or auto to match you"),
        S::Think => ("TIME", "Seconds a move at level 8 or for a brain, like 2, 0.5 or 100ms"),
        S::Threads => ("N", "Threads for level 8, of which at most 32 are used"),
        S::Seed => ("N", "Make the computer repeat a game"),
        S::Brain => ("COMMAND", "Play a Gomocup program instead of the computer"),
        S::Lang => ("LANG", "Language [default: the locale's]"),
        S::Theme => ("THEME", "The board's colours"),
        S::Graphics => ("KIND", "Draw the board as pictures, or as text; auto asks the terminal"),
        S::Palette => ("PALETTE", "Colours to use [default: by TERM and NO_COLOR]"),
        S::Ascii => ("", "Draw with ASCII only (automatic outside UTF-8 locales)"),
        S::Plain => ("", "Play line by line on stdin and stdout, for screen readers and pipes"),
        S::NoMouse => ("", "Leave the mouse to the terminal"),
        S::NoAnimation => ("", "Do not celebrate a win, or pause before the computer's move"),
        S::NoBell => ("", "Do not ring on your turn against another login"),
    }
}

pub fn group(heading: &'static str, settings: &[Setting]) -> impl Iterator<Item = Arg> {
    settings
        .iter()
        .map(move |&setting| flag(setting).help_heading(heading))
}

pub fn flag(setting: Setting) -> Arg {
    flag_with_help(setting, describe(setting).1)
}

/// clap only checks the value. [`given`] takes it.
pub fn flag_with_help(setting: Setting, help: &str) -> Arg {
    let variable = setting.variable().map(|name| format!(" [env: {name}]"));
    let default = default_of(setting).map(|value| format!(" [default: {value}]"));
    let help: String = [Some(help.to_owned()), variable, default]
        .into_iter()
        .flatten()
        .collect();
    let flag = Arg::new(setting.name()).long(setting.name()).help(help);
    let flag = flag.global(LOOK.contains(&setting));
    let check = move |text: &str| {
        Settings::default()
            .set(setting, text)
            .map(|()| text.to_owned())
    };
    let flag = match (describe(setting).0, setting.words()) {
        ("", _) => {
            return flag
                .action(ArgAction::Set)
                .num_args(0)
                .default_missing_value("true");
        }
        (name, words) if words.is_empty() => flag.value_name(name).value_parser(check),
        // Naming the values lets help list them and shells complete them.
        (name, words) => flag
            .value_name(name)
            .value_parser(PossibleValuesParser::new(words))
            .ignore_case(true),
    };
    match setting {
        S::Size => flag.allow_negative_numbers(true),
        S::Moves => flag.allow_hyphen_values(true),
        S::Name => flag.action(ArgAction::Append),
        S::Computer => flag.num_args(0..=1).default_missing_value("white"),
        _ => flag,
    }
}

/// The flag for the name that another login sees.
pub fn own_name() -> Arg {
    let help = "Your name, as the other player sees it [default: your account's]";
    flag_with_help(S::Name, help).action(ArgAction::Set)
}

fn default_of(setting: Setting) -> Option<String> {
    let defaults = Settings::default();
    match setting {
        S::Size => Some(defaults.setup.size.columns().to_string()),
        S::Rule
        | S::Opening
        | S::Clock
        | S::Level
        | S::Think
        | S::Threads
        | S::Theme
        | S::Graphics => defaults.spell(setting),
        _ => None,
    }
}

/// What a command's flags set, or else the variables of those flags.
pub fn given(grammar: &clap::Command, typed: &ArgMatches) -> Result<Entries, clap::Error> {
    let mut entries = Vec::new();
    for setting in Setting::ALL {
        let is_offered = grammar
            .get_arguments()
            .any(|flag| flag.get_id() == setting.name());
        if let Ok(Some(values)) = typed.try_get_many::<String>(setting.name()) {
            if values.len() > 2 {
                return Err(usage_error("--name can be given twice at most"));
            }
            entries.extend([setting, S::OtherName].into_iter().zip(values.cloned()));
        } else if let Some(name) = setting.variable().filter(|_| is_offered)
            && let Some(text) = variable(&name)
        {
            let refuse =
                |cause| usage_error(format!("invalid value '{text}' for '{name}': {cause}"));
            Settings::default().set(setting, &text).map_err(refuse)?;
            entries.push((setting, text));
        }
    }
    Ok(entries)
}
