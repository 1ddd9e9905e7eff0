//! Settings in the player's words.

use super::{Caption, Career, Guide, Say};
use crate::settings::{Colors, Lang, Setting, Settings, Side};

impl Say for Setting {
    fn say(&self, lang: Lang) -> String {
        captions(*self).0.say(lang)
    }
}

/// A line of help for a setting.
pub fn about(setting: Setting, settings: &Settings, lang: Lang) -> String {
    let guide = match setting {
        Setting::Rule => Some(Guide::rule(settings.setup.rule)),
        Setting::Level => return Career::about(settings.setup.level).say(lang),
        Setting::Opening => Guide::opening(settings.setup.opening),
        _ => None,
    };
    guide.map_or_else(|| captions(setting).1.say(lang), |guide| guide.say(lang))
}

const fn captions(setting: Setting) -> (Caption, Caption) {
    match setting {
        Setting::Size => (Caption::Size, Caption::AboutSize),
        Setting::Rule => (Caption::Rule, Caption::Rule),
        Setting::Opening => (Caption::Opening, Caption::AboutOpening),
        Setting::Clock => (Caption::Clock, Caption::AboutClock),
        Setting::Moves => (Caption::Moves, Caption::AboutMoves),
        Setting::Name => (Caption::FirstName, Caption::AboutName),
        Setting::OtherName => (Caption::SecondName, Caption::AboutName),
        Setting::Computer => (Caption::Opponent, Caption::AboutOpponent),
        Setting::Level => (Caption::Level, Caption::AboutLevel),
        Setting::Think => (Caption::Think, Caption::AboutThink),
        Setting::Threads => (Caption::Threads, Caption::AboutThreads),
        Setting::Seed => (Caption::Seed, Caption::AboutSeed),
        Setting::Brain => (Caption::Brain, Caption::AboutBrain),
        Setting::Lang => (Caption::Language, Caption::AboutLook),
        Setting::Theme => (Caption::Theme, Caption::AboutLook),
        Setting::Graphics => (Caption::Graphics, Caption::AboutGraphics),
        Setting::Palette => (Caption::Colors, Caption::AboutLook),
        Setting::Ascii => (Caption::Ascii, Caption::AboutLook),
        Setting::Plain => (Caption::Plain, Caption::AboutLook),
        Setting::NoMouse => (Caption::Mouse, Caption::AboutLook),
        Setting::NoAnimation => (Caption::Animation, Caption::AboutLook),
        Setting::NoBell => (Caption::Bell, Caption::AboutLook),
    }
}

/// A setting's present value.
pub fn value_of(setting: Setting, settings: &Settings, lang: Lang) -> String {
    let Settings { setup, look } = settings;
    let switch = |is_on| if is_on { Caption::On } else { Caption::Off }.say(lang);
    let none = Caption::None.say(lang);
    match setting {
        Setting::Rule => setup.rule.say(lang),
        Setting::Opening => setup.opening.say(lang),
        Setting::Clock => setup.clock.map_or(none, |clock| clock.to_string()),
        Setting::Computer => match setup.computer {
            None => Caption::TwoPlayers.say(lang),
            Some(Side::White) => Caption::ComputerWhite.say(lang),
            Some(Side::Black) => Caption::ComputerBlack.say(lang),
            Some(Side::Both) => Caption::ComputerBoth.say(lang),
        },
        Setting::Level => setup.level.say(lang),
        Setting::Lang if look.lang == Lang::English => Caption::English.say(lang),
        Setting::Lang => Caption::Chinese.say(lang),
        Setting::Theme => [
            Caption::Wood,
            Caption::Dark,
            Caption::Paper,
            Caption::Contrast,
        ][look.theme as usize]
            .say(lang),
        Setting::Graphics => [Caption::Auto, Caption::Kitty, Caption::Sixel, Caption::Text]
            [look.graphics as usize]
            .say(lang),
        Setting::Palette if look.colors == Colors::None => none,
        Setting::Ascii => switch(look.ascii),
        Setting::Plain => switch(look.plain),
        Setting::NoMouse => switch(look.mouse),
        Setting::NoAnimation => switch(look.animation),
        Setting::NoBell => switch(look.bell),
        _ => settings.spell(setting).unwrap_or_default(),
    }
}
