//! The dialogs for a new game, a seek, a tournament and the settings: rows over a draft of [`Settings`].

use std::collections::BTreeMap;

use super::proposal::{Proposal, Term};
use super::{Behaviour, Next};
use crate::app::context::Context;
use crate::app::key_hints::{KeyHint, Keys};
use crate::app::keys::{Key, Way, half_width};
use crate::app::motion::{Motion, cycle};
use crate::app::text_field::TextField;
use crate::app::visit::Visit;
use crate::club::Terms;
use crate::club::tournament::{Plan, System};
use crate::engine::{Game, NamedOpening};
use crate::settings::{Input, Lang, Setting, Settings, Setup, Side, StartError, Value};
use crate::text::{Caption, Notice, Say, about};

const NEW_GAME: [Setting; 6] = [
    Setting::Computer,
    Setting::Level,
    Setting::Size,
    Setting::Rule,
    Setting::Opening,
    Setting::Clock,
];
const ADVANCED: [Setting; 3] = [Setting::OtherName, Setting::Moves, Setting::Think];
const SEEK: [Setting; 4] = [
    Setting::Rule,
    Setting::Size,
    Setting::Opening,
    Setting::Clock,
];
const SETTINGS: [Setting; 9] = [
    Setting::Theme,
    Setting::Graphics,
    Setting::Palette,
    Setting::Ascii,
    Setting::Lang,
    Setting::Name,
    Setting::Animation,
    Setting::Bell,
    Setting::Mouse,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormKind {
    NewGame,
    Seek,
    Tournament,
    Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormRow {
    Setting(Setting),
    Term(Term),
    /// Shows or hides the rows that few players need.
    More,
}

#[derive(Debug)]
pub struct Form {
    pub kind: FormKind,
    pub is_unfolded: bool,
    pub draft: Settings,
    pub proposal: Proposal,
    pub selected: FormRow,
    /// What has been typed into rows. The draft follows each for as long as it makes sense.
    typed: BTreeMap<Setting, String>,
    /// Nothing has been typed since the row was reached, so a digit replaces its value.
    is_fresh: bool,
}

/// A seek uses only the terms of its proposal's plan.
const fn plan_of(terms: Terms) -> Plan {
    Plan::new(System::RoundRobin, terms)
}

impl Form {
    pub fn new_game(setup: Setup, cx: &Context) -> Self {
        let draft = Settings {
            setup,
            look: cx.settings.look,
        };
        Self::new(FormKind::NewGame, draft, NEW_GAME[0])
    }

    pub fn settings(cx: &Context) -> Self {
        Self::new(FormKind::Settings, cx.settings.clone(), SETTINGS[0])
    }

    /// A seek at the club, or a challenge to somebody there.
    pub fn seek(opponent: Option<String>, cx: &Context) -> Self {
        let visit = cx.club.as_ref();
        let usual = Terms::usual(visit.is_some_and(Visit::is_member));
        let terms = visit.and_then(|visit| visit.last_terms).unwrap_or(usual);
        Self::on_terms(FormKind::Seek, opponent, plan_of(terms), cx)
    }

    pub fn tournament(name: String, cx: &Context) -> Self {
        let last = cx.club.as_ref().and_then(|visit| visit.last_plan);
        let plan = last.unwrap_or(plan_of(Terms::usual(true)));
        Self {
            selected: FormRow::Term(Term::System),
            ..Self::on_terms(FormKind::Tournament, Some(name), plan, cx)
        }
    }

    fn on_terms(kind: FormKind, name: Option<String>, plan: Plan, cx: &Context) -> Self {
        let terms = plan.terms;
        let setup = Setup {
            size: terms.rules.size(),
            rule: terms.rules.rule(),
            opening: terms.rules.opening(),
            clock: terms.clock,
            ..Setup::default()
        };
        let look = cx.settings.look;
        Self {
            proposal: Proposal::new(name, plan),
            ..Self::new(kind, Settings { setup, look }, SEEK[0])
        }
    }

    fn new(kind: FormKind, draft: Settings, first: Setting) -> Self {
        Self {
            kind,
            is_unfolded: false,
            draft,
            proposal: Proposal::new(None, plan_of(Terms::usual(false))),
            selected: FormRow::Setting(first),
            typed: BTreeMap::new(),
            is_fresh: true,
        }
    }

    pub fn rows(&self) -> Vec<FormRow> {
        if self.kind == FormKind::Settings {
            return SETTINGS.map(FormRow::Setting).into();
        }
        if self.kind == FormKind::Seek {
            let terms = [Term::Rated, Term::Color].map(FormRow::Term);
            return [&SEEK.map(FormRow::Setting)[..], &terms].concat();
        }
        if self.kind == FormKind::Tournament {
            let own = Term::OF_TOURNAMENT.map(FormRow::Term);
            return [
                &own[..],
                &SEEK.map(FormRow::Setting),
                &[FormRow::Term(Term::Rated)],
            ]
            .concat();
        }
        let mut rows = Vec::from(NEW_GAME.map(FormRow::Setting));
        rows.push(FormRow::More);
        if self.is_unfolded {
            rows.extend(ADVANCED.map(FormRow::Setting));
        }
        rows
    }

    /// The values that left and right go through.
    pub fn presets(&self, setting: Setting) -> Vec<Value> {
        if setting != Setting::Moves {
            return setting.presets();
        }
        let openings = NamedOpening::all().map(|opening| self.draft.setup.moves_of(opening));
        [String::new()]
            .into_iter()
            .chain(openings)
            .map(Value::Moves)
            .collect()
    }

    /// Whether a row has any effect, given the others.
    pub const fn matters(&self, setting: Setting) -> bool {
        let has_computer = self.draft.setup.computer.is_some();
        match setting {
            Setting::Level | Setting::Think => has_computer,
            Setting::OtherName => !has_computer,
            _ => true,
        }
    }

    /// A row's value in the player's words, or as it is being typed.
    pub fn shown(&self, setting: Setting, lang: Lang) -> String {
        if let Some(text) = self.typed.get(&setting) {
            let has_own_words = matches!(
                setting.parse(text.trim()),
                Ok(Value::Level(_) | Value::Clock(None))
            );
            if !has_own_words {
                return text.clone();
            }
        }
        match self.draft.setup.named_opening() {
            Some(opening) if setting == Setting::Moves => opening.say(lang),
            _ => self.draft.get(setting).say(lang),
        }
    }

    /// A setting takes effect at once. A new game's wait until it starts.
    fn set(&mut self, value: Value) -> Next {
        let opening = self.draft.setup.named_opening();
        self.draft.set(value.clone());
        if self.kind == FormKind::Settings {
            return Next::Set(value);
        }
        let setup = &mut self.draft.setup;
        match value {
            // As with the flag, choosing a level asks for the computer.
            Value::Level(_) => {
                setup.computer.get_or_insert(Side::White);
                setup.brain = None;
            }
            Value::Computer(None) => setup.brain = None,
            Value::Rule(_) => setup.suit_rule(),
            Value::Opening(_) => setup.suit_opening(),
            Value::Size(_) => {
                if let Some(opening) = opening {
                    setup.moves = setup.moves_of(opening);
                }
            }
            _ => {}
        }
        Next::Stay
    }

    /// Goes to the next preset, round the ends. From any other value it goes to the first.
    fn change(&mut self, setting: Setting, way: Way) -> Next {
        let presets = self.presets(setting);
        let current = self.draft.get(setting);
        let index = match presets.iter().position(|value| *value == current) {
            Some(index) => cycle(index, presets.len(), way),
            None => 0,
        };
        let Some(value) = presets.into_iter().nth(index) else {
            return Next::Stay;
        };
        self.typed.remove(&setting);
        self.set(value)
    }

    /// Changes a row's text, which starts as its value.
    fn retype(&mut self, setting: Setting, edit: impl FnOnce(&mut TextField)) -> Next {
        let text = match (self.typed.remove(&setting), self.draft.get(setting)) {
            (Some(text), _) => text,
            (None, Value::Clock(None)) => String::new(),
            (None, value) => value.spell(),
        };
        let mut field = TextField::new(text);
        edit(&mut field);
        self.is_fresh = false;
        let value = setting.parse(field.text().trim());
        self.typed.insert(setting, field.text());
        value.map_or(Next::Stay, |value| self.set(value))
    }

    /// `None` if the key is not typing on this row.
    fn type_key(&mut self, setting: Setting, key: Key) -> Option<Next> {
        let (key, replaces) = match (setting.description().input, key) {
            (Input::Number(_), Key::Char(c))
                if matches!(half_width(c), '0'..='9' | 'x' | '+' | '.') =>
            {
                (Key::Char(half_width(c)), self.is_fresh)
            }
            (Input::Text, Key::Char(_))
            | (Input::Number(_) | Input::Text, Key::Backspace | Key::Ctrl('u')) => (key, false),
            _ => return None,
        };
        Some(self.retype(setting, |field| {
            if replaces {
                field.before.clear();
            }
            field.edit(key);
        }))
    }

    fn select(&mut self, way: Way) {
        let rows = self.rows();
        let index = rows.iter().position(|&row| row == self.selected);
        self.selected = rows[cycle(index.unwrap_or(0), rows.len(), way)];
    }

    /// The game, or the row at fault and what to say about it.
    fn game(&self, lang: Lang) -> Result<Game, (Setting, String)> {
        for (&row, text) in &self.typed {
            if row.parse(text.trim()).is_err() {
                let notice = Notice::BadSetting {
                    setting: row.say(lang),
                    about: about(&self.draft.get(row), lang),
                };
                return Err((row, notice.say(lang)));
            }
        }
        self.draft.setup.game().map_err(|error| match error {
            StartError::Rules(_) => (Setting::Opening, Notice::clash(&self.draft.setup).say(lang)),
            StartError::Moves(fault) => (Setting::Moves, fault.say(lang)),
        })
    }

    fn start(&mut self, cx: &mut Context) -> Next {
        match self.game(cx.lang()) {
            Ok(game) if self.kind == FormKind::Seek => {
                self.proposal.seek(game.rules(), self.draft.setup.clock, cx);
                Next::Close
            }
            Ok(game) if self.kind == FormKind::Tournament => {
                self.proposal
                    .create(game.rules(), self.draft.setup.clock, cx);
                Next::Close
            }
            Ok(game) => {
                cx.remember(&self.draft.setup);
                Next::NewGame(Box::new(game), self.draft.setup.clone())
            }
            Err((row, cause)) => {
                self.is_unfolded |= ADVANCED.contains(&row);
                self.selected = FormRow::Setting(row);
                cx.warn(&cause);
                Next::Stay
            }
        }
    }
}

impl Behaviour for Form {
    fn press(&mut self, key: Key, cx: &mut Context) -> Next {
        if let FormRow::Setting(setting) = self.selected
            && let Some(next) = self.type_key(setting, key)
        {
            return next;
        }
        self.is_fresh = true;
        let way = match (key.in_latin(), self.selected) {
            (Key::Esc, _) => return Next::Close,
            (Key::Char('q'), _) => return Next::Quit,
            (Key::Enter, _) if self.kind == FormKind::Settings => return Next::Close,
            (Key::Enter, FormRow::Setting(_) | FormRow::Term(_)) => return self.start(cx),
            (Key::Enter | Key::Char(' '), _) => Way::Right,
            (Key::Tab, _) => Way::Down,
            (Key::BackTab, _) => Way::Up,
            (key, _) => match Motion::of_key(key) {
                Some(Motion::Step(way)) => way,
                _ => return Next::Stay,
            },
        };
        match (way, self.selected) {
            (Way::Up | Way::Down, _) => self.select(way),
            (_, FormRow::More) => self.is_unfolded = !self.is_unfolded,
            (_, FormRow::Term(term)) => self.proposal.change(term, way),
            (_, FormRow::Setting(setting)) => return self.change(setting, way),
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str) -> Next {
        let FormRow::Setting(setting) = self.selected else {
            return Next::Stay;
        };
        match setting.description().input {
            Input::Number(_) => self.retype(setting, |field| {
                field.before.clear();
                field.insert(text);
            }),
            Input::Text => self.retype(setting, |field| field.insert(text)),
            Input::Switch | Input::Choice(_) => Next::Stay,
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let mut hints = vec![
            KeyHint::Keys(Keys::Upright, Caption::Select),
            KeyHint::Keys(Keys::Sideways, Caption::Change),
        ];
        match (self.kind, self.selected) {
            (FormKind::Settings, _) => hints.push(KeyHint::key(Key::Esc, Caption::Done)),
            (FormKind::Seek | FormKind::Tournament, _) => hints.extend([
                KeyHint::key(Key::Enter, Caption::Send),
                KeyHint::key(Key::Esc, Caption::Cancel),
            ]),
            (FormKind::NewGame, row) => {
                let enter = if row == FormRow::More {
                    Caption::Open
                } else {
                    Caption::Start
                };
                hints.extend([
                    KeyHint::key(Key::Enter, enter),
                    KeyHint::key(Key::Esc, Caption::Cancel),
                ]);
            }
        }
        hints
    }
}
