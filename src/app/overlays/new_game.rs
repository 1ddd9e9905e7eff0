//! The new-game dialog: typed fields over a draft of the settings.

use std::collections::BTreeMap;
use std::time::Duration;

use super::prompt::{append, edit};
use crate::ai::Level;
use crate::app::cursor;
use crate::app::keys::{Binding, Controls, Key, Way, half_width};
use crate::app::{Context, Next};
use crate::engine::{Opening, Rule, Size};
use crate::settings::{
    Colors, Graphics, Lang, Setting, Settings, Setup, Side, StartError, ThemeName,
};
use crate::text::{Caption, Notice, Say, about, value_of};

pub struct NewGame {
    pub draft: Settings,
    pub selected: Setting,
    /// What has been typed into rows. The draft follows each for as long as it makes sense.
    typed: BTreeMap<Setting, String>,
    /// Nothing has been typed since the row was reached, so a digit replaces its value.
    fresh: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Select(Way),
    Change(Way),
    Start,
    Cancel,
    Quit,
}

use Setting as S;

const WORD_ROWS: [Setting; 4] = [S::Name, S::OtherName, S::Moves, S::Brain];
const NUMBER_ROWS: [Setting; 6] = [S::Level, S::Size, S::Clock, S::Think, S::Threads, S::Seed];

impl NewGame {
    #[rustfmt::skip]
    pub const ROWS: [Setting; 20] = [
        S::Computer, S::Level, S::Size, S::Rule, S::Opening, S::Clock, S::Name, S::OtherName, S::Moves,
        S::Think, S::Threads, S::Seed, S::Brain, S::Lang, S::Theme, S::Graphics, S::Palette, S::Ascii, S::NoMouse, S::NoAnimation,
    ];

    pub fn new(cx: &Context) -> Box<Self> {
        Box::new(Self {
            draft: cx.settings.clone(),
            selected: Self::ROWS[0],
            typed: BTreeMap::new(),
            fresh: true,
        })
    }

    /// Whether left and right go through values.
    pub fn has_presets(row: Setting) -> bool {
        !WORD_ROWS.contains(&row) && row != S::Seed
    }

    /// Whether a row has any effect, given the others.
    pub fn matters(&self, row: Setting) -> bool {
        let two_people = self.draft.setup.computer.is_none() && self.draft.setup.brain.is_none();
        match row {
            S::Level | S::Think | S::Threads | S::Seed => !two_people,
            S::OtherName => two_people,
            _ => true,
        }
    }

    /// A row's value in the player's words, or as it is being typed.
    pub fn shown(&self, row: Setting, lang: Lang) -> String {
        match self.typed.get(&row) {
            Some(text) if row == S::Clock && text.is_empty() => Caption::None.say(lang),
            Some(text) if row != S::Level || !self.is_sound(row, text) => text.clone(),
            _ => value_of(row, &self.draft, lang),
        }
    }

    fn is_sound(&self, row: Setting, text: &str) -> bool {
        self.draft.clone().set(row, text.trim()).is_ok()
    }

    /// Changes the selected row's text, which starts as its value.
    fn retype(&mut self, change: impl FnOnce(&mut String)) {
        let (row, setup) = (self.selected, &self.draft.setup);
        let text = self.typed.entry(row).or_insert_with(|| match row {
            S::Level => setup.level.get().to_string(),
            S::Clock if setup.clock.is_none() => String::new(),
            _ => value_of(row, &self.draft, self.draft.look.lang),
        });
        change(text);
        self.draft.set(row, text.trim()).ok();
    }

    pub(super) fn paste(&mut self, pasted: &str) {
        if NUMBER_ROWS.contains(&self.selected) {
            self.retype(String::clear);
        } else if !WORD_ROWS.contains(&self.selected) {
            return;
        }
        self.retype(|text| append(text, pasted));
    }

    fn change(&mut self, way: Way) {
        let Settings { setup, look } = &mut self.draft;
        let sizes = [9, 11, 13, 15, 17, 19, 20, 26].map(|side| Size::new(side, side));
        let clocks =
            ["", "1+1", "3+2", "5+3", "10+5", "15+10", "30+30"].map(|text| text.parse().ok());
        let times = [0.5, 1.0, 2.0, 5.0, 10.0, 30.0].map(Duration::from_secs_f64);
        let sides = [None].into_iter().chain(Side::ALL.map(Some));
        match self.selected {
            S::Computer => cycle(&mut setup.computer, sides, way),
            S::Level => cycle(&mut setup.level, (1..=u8::MAX).map_while(Level::new), way),
            S::Size => cycle(&mut setup.size, sizes.into_iter().flatten(), way),
            S::Rule => cycle(&mut setup.rule, Rule::ALL.to_vec(), way),
            S::Opening => cycle(&mut setup.opening, Opening::ALL.to_vec(), way),
            S::Clock => cycle(&mut setup.clock, clocks, way),
            S::Think => cycle(&mut setup.think, times, way),
            S::Threads => cycle(&mut setup.threads, [1, 2, 4, 8], way),
            S::Lang => cycle(&mut look.lang, Lang::ALL, way),
            S::Theme => cycle(&mut look.theme, ThemeName::ALL, way),
            S::Graphics => cycle(&mut look.graphics, Graphics::ALL, way),
            S::Palette => cycle(&mut look.colors, Colors::ALL, way),
            S::Ascii => look.ascii ^= true,
            S::Plain => look.plain ^= true,
            S::NoMouse => look.mouse ^= true,
            S::NoAnimation => look.animation ^= true,
            S::NoBell => look.bell ^= true,
            S::Name | S::OtherName | S::Moves | S::Seed | S::Brain => return,
        }
        self.typed.remove(&self.selected);
    }

    /// The game, or the row at fault and what to say about it.
    fn start(&self, lang: Lang) -> Result<Next, (Setting, String)> {
        if let Some((&row, _)) = (self.typed.iter()).find(|&(&row, text)| !self.is_sound(row, text))
        {
            let (setting, about) = (row.say(lang), about(row, &self.draft, lang));
            return Err((row, Notice::BadSetting { setting, about }.say(lang)));
        }
        let setup @ Setup { size, opening, .. } = self.draft.setup.clone();
        match setup.game() {
            Ok(game) => Ok(Next::Play(Box::new(game), setup)),
            Err(StartError::Rules(_)) => Err((
                S::Opening,
                Notice::OpeningTooSmall { size, opening }.say(lang),
            )),
            Err(StartError::Moves(fault)) => Err((S::Moves, fault.say(lang))),
        }
    }
}

/// Goes to the next of the values, round the ends. From any other value it goes to the first.
fn cycle<T: Copy + PartialEq>(value: &mut T, values: impl IntoIterator<Item = T>, way: Way) {
    let values = Vec::from_iter(values);
    let step = if way.is_forward() {
        1
    } else {
        values.len() - 1
    };
    let index = values.iter().position(|each| each == value);
    *value = values[index.map_or(0, |index| (index + step) % values.len())];
}

impl Controls for NewGame {
    type Command = Command;

    /// Letters reach this table only on rows that take no typing.
    fn bindings() -> Vec<Binding<Command>> {
        let select = cursor::steps("{upright}", Caption::Select, &Way::UPRIGHT, Command::Select);
        let change = cursor::steps(
            "{sideways}",
            Caption::Change,
            &Way::SIDEWAYS,
            Command::Change,
        );
        let select = select.on(Key::BackTab, Command::Select(Way::Up));
        vec![
            select.on(Key::Tab, Command::Select(Way::Down)),
            change.or(Key::Char(' ')),
            Binding::new("Enter", Caption::Start).on(Key::Enter, Command::Start),
            Binding::new("Esc", Caption::Cancel).on(Key::Esc, Command::Cancel),
            Binding::new("Ctrl-C", Caption::Quit).on(Key::Char('q'), Command::Quit),
        ]
    }

    fn type_key(&mut self, key: Key) -> bool {
        let takes_numbers = NUMBER_ROWS.contains(&self.selected);
        let takes_words = WORD_ROWS.contains(&self.selected);
        let key = match key {
            Key::Char(c)
                if takes_numbers && matches!(half_width(c), '0'..='9' | 'x' | '+' | '.') =>
            {
                if self.fresh {
                    self.retype(String::clear);
                }
                Key::Char(half_width(c))
            }
            Key::Char(_) if takes_words => key,
            Key::Backspace | Key::Ctrl('u') if takes_words || takes_numbers => key,
            _ => return false,
        };
        self.retype(|text| _ = edit(text, key));
        self.fresh = false;
        true
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Next {
        self.fresh = true;
        match command {
            Command::Select(way) => cycle(&mut self.selected, Self::ROWS, way),
            Command::Change(way) => {
                self.draft.look = cx.settings.look;
                self.change(way);
                cx.settings.look = self.draft.look;
            }
            Command::Start => match self.start(cx.lang()) {
                Ok(next) => return next,
                Err((row, cause)) => {
                    self.selected = row;
                    cx.warn(&cause);
                }
            },
            Command::Cancel => return Next::Back,
            Command::Quit => return Next::Quit,
        }
        Next::Stay
    }
}
