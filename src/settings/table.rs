//! The one description of each setting.

use std::time::Duration;

use strum::VariantNames;

use super::description::{Description, Group, Input, Sources};
use super::parse::{is_on, one_of, optional, parse_clock, parse_level, parse_think, parse_threads};
use super::{Colors, Graphics, Lang, Settings, Side, ThemeName, TimeControl, Words};
use crate::ai::Level;
use crate::engine::{Opening, Rule, Size};
use crate::sanitize::clean_name;

/// Declares [`Setting`] and [`Value`]. Each row gives a setting's type, its field of [`Settings`],
/// how its value is read and written, and its [`Description`].
macro_rules! settings {
    ($($setting:ident($kind:ty) in [$($field:tt)+] {
        parse: $parse:expr,
        spell: $spell:expr,
        $($description:tt)*
    })*) => {
        /// Names one field of [`Settings`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
        pub enum Setting { $($setting,)* }

        /// A value for one field of [`Settings`].
        #[derive(Clone, Debug, PartialEq)]
        pub enum Value { $($setting($kind),)* }

        impl Setting {
            pub const fn description(self) -> &'static Description {
                match self { $(Self::$setting => &const { Description { $($description)* } },)* }
            }

            /// Reads a value as the flag spells it.
            pub fn parse(self, text: &str) -> anyhow::Result<Value> {
                match self {
                    $(Self::$setting => {
                        let parse: fn(&str) -> anyhow::Result<$kind> = $parse;
                        parse(text).map(Value::$setting)
                    })*
                }
            }
        }

        impl Value {
            pub const fn setting(&self) -> Setting {
                match self { $(Self::$setting(_) => Setting::$setting,)* }
            }

            /// The text that [`Setting::parse`] reads back as this value.
            pub fn spell(&self) -> String {
                match self {
                    $(Self::$setting(value) => {
                        let spell: fn(&$kind) -> String = $spell;
                        spell(value)
                    })*
                }
            }
        }

        impl Settings {
            pub fn get(&self, setting: Setting) -> Value {
                match setting { $(Setting::$setting => Value::$setting(Clone::clone(&self.$($field)+)),)* }
            }

            pub fn set(&mut self, value: Value) {
                match value { $(Value::$setting(value) => self.$($field)+ = value,)* }
            }
        }
    };
}

/// What most rows say.
const USUAL: Description = Description {
    name: "",
    value_name: "",
    help: "",
    group: Group::Look,
    sources: Sources::All,
    input: Input::Switch,
    label: Words::new("", ""),
    about: Words::new(
        "It takes effect at once, and is kept for next time.",
        "立即生效，并保存供下次使用。",
    ),
};

const ABOUT_NAME: Words = Words::new(
    "Type a name to show and to save with the game.",
    "输入名字，用于显示并随对局保存。",
);

settings! {
    Size(Size) in [setup.size] {
        parse: |text| Ok(text.parse()?),
        spell: Size::to_string,
        name: "size",
        value_name: "N",
        help: "Board size, like 19 or 20x15 (columns x rows), each side 5 to 26",
        group: Group::Game,
        input: Input::Number(&["9", "11", "13", "15", "17", "19", "20", "26"]),
        label: Words::new("Size", "棋盘"),
        about: Words::new("Pick or type: 19 or 20x15, each side from 5 to 26.", "选择或输入：如 19 或 20x15，每边 5 到 26。"),
        ..USUAL
    }
    Rule(Rule) in [setup.rule] {
        parse: |text| Ok(text.parse()?),
        spell: Rule::to_string,
        name: "rule",
        value_name: "RULE",
        help: "What wins",
        group: Group::Game,
        input: Input::Choice(|| Rule::ALL.iter().map(|rule| rule.name()).collect()),
        label: Words::new("Rule", "规则"),
        ..USUAL
    }
    Opening(Opening) in [setup.opening] {
        parse: |text| Ok(text.parse()?),
        spell: Opening::to_string,
        name: "opening",
        value_name: "OPENING",
        help: "How the first stones are placed",
        group: Group::Game,
        input: Input::Choice(|| Opening::ALL.iter().map(|opening| opening.name()).collect()),
        label: Words::new("Opening", "开局"),
        about: Words::new("An opening rule takes away Black's advantage.", "开局规则可以抵消黑方的先手优势。"),
        ..USUAL
    }
    Clock(Option<TimeControl>) in [setup.clock] {
        parse: parse_clock,
        spell: |clock| clock.map_or("none".into(), |clock| clock.to_string()),
        name: "clock",
        value_name: "M+S",
        help: "Minutes each, plus seconds a move, like 5+3, or none",
        group: Group::Game,
        input: Input::Number(&["none", "1+1", "3+2", "5+3", "10+5", "15+10", "30+30"]),
        label: Words::new("Clock", "计时"),
        about: Words::new("Pick or type: minutes + seconds a move, like 5+3.", "选择或输入：分钟 + 每步加秒，如 5+3。"),
        ..USUAL
    }
    Moves(String) in [setup.moves] {
        parse: |text| Ok(text.to_owned()),
        spell: String::clone,
        name: "moves",
        value_name: "MOVES",
        help: "Start after these moves, like \"h8 i9\"",
        group: Group::Game,
        sources: Sources::Flag,
        input: Input::Text,
        label: Words::new("Start from", "起始着法"),
        about: Words::new("Pick one of Renju's 26 openings, or type moves like h8 i9.", "选择连珠 26 种开局之一，或输入着法，如 h8 i9。"),
    }
    Name(Option<String>) in [setup.names[0]] {
        parse: |text| Ok(clean_name(text)),
        spell: spell_optional,
        name: "name",
        value_name: "NAME",
        help: "Your name; give it twice for two people at one keyboard",
        group: Group::Players,
        input: Input::Text,
        label: Words::new("Your name", "你的名字"),
        about: ABOUT_NAME,
        ..USUAL
    }
    OtherName(Option<String>) in [setup.names[1]] {
        parse: |text| Ok(clean_name(text)),
        spell: spell_optional,
        group: Group::Players,
        sources: Sources::SecondFlag,
        input: Input::Text,
        label: Words::new("Other name", "对方名字"),
        about: ABOUT_NAME,
        ..USUAL
    }
    Computer(Option<Side>) in [setup.computer] {
        parse: |text| optional(text, one_of),
        spell: spell_optional,
        name: "computer",
        value_name: "SIDE",
        help: "Play the computer, which takes White unless you say",
        group: Group::Players,
        sources: Sources::FlagOrFile,
        input: Input::Choice(|| Side::VARIANTS.into()),
        label: Words::new("Opponent", "对手"),
        about: Words::new("Another person at this keyboard, or the computer.", "与同一键盘前的人对弈，或与电脑对弈。"),
    }
    Level(Level) in [setup.level] {
        parse: parse_level,
        spell: spell_level,
        name: "level",
        value_name: "N",
        help: "The computer's level, from 1 (beginner) to 8 (full strength), or auto to adapt to you",
        group: Group::Players,
        input: Input::Number(&["auto", "1", "2", "3", "4", "5", "6", "7", "8"]),
        label: Words::new("Level", "级别"),
        ..USUAL
    }
    Think(Duration) in [setup.think] {
        parse: parse_think,
        spell: |time| time.as_secs_f64().to_string(),
        name: "think",
        value_name: "TIME",
        help: "Seconds a move at level 8 or for --brain, like 2, 0.5 or 100ms",
        group: Group::Players,
        input: Input::Number(&["0.5", "1", "2", "5", "10", "30"]),
        label: Words::new("Think time", "思考时间"),
        about: Words::new("Seconds a move at level 8, from 0.001 to 3600.", "8 级每步思考的秒数，0.001 到 3600。"),
        ..USUAL
    }
    Threads(usize) in [setup.threads] {
        parse: parse_threads,
        spell: usize::to_string,
        name: "threads",
        value_name: "N",
        help: "Threads for level 8, of which at most 32 are used",
        group: Group::Players,
        input: Input::Number(&[]),
        ..USUAL
    }
    Seed(Option<u64>) in [setup.seed] {
        parse: |text| optional(text, |text| Ok(text.parse()?)),
        spell: spell_optional,
        name: "seed",
        value_name: "N",
        help: "Make the computer repeat a game",
        group: Group::Players,
        sources: Sources::FlagOrFile,
        input: Input::Number(&[]),
        ..USUAL
    }
    Brain(Option<String>) in [setup.brain] {
        parse: |text| optional(text, |text| Ok(text.to_owned())),
        spell: spell_optional,
        name: "brain",
        value_name: "COMMAND",
        help: "Play another program, which speaks the Gomocup protocol",
        group: Group::Players,
        sources: Sources::Flag,
        input: Input::Text,
        ..USUAL
    }
    Lang(Lang) in [look.lang] {
        parse: one_of,
        spell: Lang::to_string,
        name: "lang",
        value_name: "LANG",
        help: "Language [default: the locale's]",
        input: Input::Choice(|| Lang::VARIANTS.into()),
        label: Words::new("Language", "语言"),
        ..USUAL
    }
    Theme(ThemeName) in [look.theme] {
        parse: one_of,
        spell: ThemeName::to_string,
        name: "theme",
        value_name: "THEME",
        help: "The board's colours",
        input: Input::Choice(|| ThemeName::VARIANTS.into()),
        label: Words::new("Theme", "主题"),
        ..USUAL
    }
    Graphics(Graphics) in [look.graphics] {
        parse: one_of,
        spell: Graphics::to_string,
        name: "graphics",
        value_name: "KIND",
        help: "Draw the board as pictures, or as text; auto asks the terminal",
        input: Input::Choice(|| Graphics::VARIANTS.into()),
        label: Words::new("Graphics", "图形"),
        about: Words::new("Automatic draws pictures in terminals that are known to show them.", "自动：在已知支持图像的终端中以图像显示棋盘。"),
        ..USUAL
    }
    Palette(Colors) in [look.colors] {
        parse: one_of,
        spell: Colors::to_string,
        name: "palette",
        value_name: "PALETTE",
        help: "Colours to use [default: by TERM and NO_COLOR]",
        input: Input::Choice(|| Colors::VARIANTS.into()),
        label: Words::new("Colours", "颜色"),
        ..USUAL
    }
    Ascii(bool) in [look.ascii] {
        parse: |text| Ok(is_on(text)),
        spell: bool::to_string,
        name: "ascii",
        help: "Draw with ASCII only (automatic outside UTF-8 locales)",
        label: Words::new("ASCII only", "仅用 ASCII"),
        ..USUAL
    }
    Plain(bool) in [look.plain] {
        parse: |text| Ok(is_on(text)),
        spell: bool::to_string,
        name: "plain",
        help: "Play line by line on stdin and stdout, for screen readers and pipes",
        ..USUAL
    }
    Mouse(bool) in [look.mouse] {
        parse: |text| Ok(!is_on(text)),
        spell: spell_negated,
        name: "no-mouse",
        help: "Leave the mouse to the terminal",
        label: Words::new("Mouse", "鼠标"),
        ..USUAL
    }
    Animation(bool) in [look.animation] {
        parse: |text| Ok(!is_on(text)),
        spell: spell_negated,
        name: "no-animation",
        help: "Do not celebrate a win, or pause before the computer's move",
        label: Words::new("Animation", "动画"),
        ..USUAL
    }
    Bell(bool) in [look.bell] {
        parse: |text| Ok(!is_on(text)),
        spell: spell_negated,
        name: "no-bell",
        help: "Do not ring on your turn in a hosted game",
        label: Words::new("Bell", "提示音"),
        ..USUAL
    }
}

fn spell_optional<T: ToString>(value: &Option<T>) -> String {
    value.as_ref().map(T::to_string).unwrap_or_default()
}

/// The flag of such a setting switches it off.
fn spell_negated(is_on: &bool) -> String {
    (!is_on).to_string()
}

fn spell_level(level: &Level) -> String {
    if level.is_auto() {
        "auto".into()
    } else {
        level.get().to_string()
    }
}

impl Setting {
    /// Those that have a flag of their own.
    pub fn with_flags() -> impl Iterator<Item = Self> {
        let all = <Self as strum::VariantArray>::VARIANTS.iter().copied();
        all.filter(|setting| setting.description().sources != Sources::SecondFlag)
    }

    pub const fn name(self) -> &'static str {
        self.description().name
    }

    pub const fn is_switch(self) -> bool {
        matches!(self.description().input, Input::Switch)
    }

    /// Its environment variable, if it has one.
    pub fn variable(self) -> Option<String> {
        if self.description().sources != Sources::All {
            return None;
        }
        let name = self.name().to_uppercase().replace('-', "_");
        Some(format!("GOMOKU_{name}"))
    }

    /// The values that a dialog's left and right keys go through.
    pub fn presets(self) -> Vec<Value> {
        let mut texts = match self.description().input {
            Input::Switch => vec!["true", "false"],
            Input::Choice(words) => words(),
            Input::Number(presets) => presets.to_vec(),
            Input::Text => Vec::new(),
        };
        // A flag says "no computer" by being left out.
        if self == Self::Computer {
            texts.insert(0, "");
        }
        texts.iter().flat_map(|text| self.parse(text)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chosen_palette_outranks_the_terminals() {
        let mut settings = Settings::default();
        settings.look.colors = Colors::None;
        settings.set(Setting::Palette.parse("16").unwrap());
        assert_eq!(settings.look.colors, Colors::Basic);
    }

    #[test]
    fn every_default_and_preset_reads_back_as_it_is_spelled() {
        for setting in Setting::with_flags() {
            let mut values = setting.presets();
            if let Input::Number(presets) = setting.description().input {
                assert_eq!(values.len(), presets.len(), "{setting:?}");
            }
            values.push(Settings::default().get(setting));
            for value in values {
                assert_eq!(setting.parse(&value.spell()).unwrap(), value);
            }
        }
    }
}
