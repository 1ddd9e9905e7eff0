//! The key tables. They drive input, the footer and the help screen alike.

use crate::engine::Choice;
use crate::text::Caption;

/// A key press, after the runtime has smoothed over the differences between terminals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Way),
    ShiftArrow(Way),
    Enter,
    Esc,
    Backspace,
    Tab,
    BackTab,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Left,
    Down,
    Up,
    Right,
}

/// What a key asks for. Each screen takes the ones that its table lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Step(Way),
    Jump(Way),
    Edge(Way),
    Enter,
    Goto,
    Undo,
    Redo,
    Pass,
    Choose(Choice),
    Pause,
    Continue,
    Resign,
    OfferDraw,
    Yes,
    No,
    New,
    Rematch,
    PlayComputer,
    Resume,
    Hint,
    Threats,
    Numbers,
    Games,
    SaveAs,
    Copy,
    CopyInvitation,
    Review,
    StopReview,
    /// The next mistake to the left or right.
    Mistake(Way),
    ShowWin,
    TryAgain,
    Solution,
    Next,
    Puzzles,
    Back,
    Help,
    Quit,
}

/// Whether a command can be used now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Use {
    /// Never in this game, and left out of help.
    Never,
    /// Not at this moment. The key does nothing, or what a later row says.
    NotNow,
    Allowed,
    /// Allowed, and worth a place in the footer.
    Featured,
}

impl Use {
    pub const fn featured_if(condition: bool) -> Self {
        if condition {
            Self::Featured
        } else {
            Self::Allowed
        }
    }

    /// This use if the condition holds, and otherwise not now.
    pub fn when(self, condition: bool) -> Self {
        if condition {
            self
        } else {
            self.min(Self::NotNow)
        }
    }

    /// This use if the condition holds, and otherwise never.
    pub const fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::Never }
    }
}

/// One row of a key table.
pub struct Binding {
    /// The keys as help spells them. The footer shows what comes before any comma.
    pub shown: &'static str,
    pub label: Caption,
    pub keys: &'static [(Key, Command)],
}

impl Binding {
    /// The command that speaks for the row, when the footer and help ask if it can be used.
    pub const fn command(&self) -> Command {
        self.keys[0].1
    }
}

/// The command for a key: that of the first row which has it and can be used now.
pub fn lookup(table: &[Binding], key: Key, usage: impl Fn(Command) -> Use) -> Option<Command> {
    let key = if let Char(c) = key {
        Char(half_width(c))
    } else {
        key
    };
    let mut pairs = table.iter().flat_map(|binding| binding.keys);
    pairs
        .find(|&&(bound, command)| bound == key && usage(command) >= Use::Allowed)
        .map(|&(_, command)| command)
}

/// What a key would do at another moment. Enter is left out: a double press should pass unnoticed.
pub fn put_off(table: &[Binding], key: Key, usage: impl Fn(Command) -> Use) -> Option<Caption> {
    let waits = |&(bound, command): &(Key, Command)| {
        bound == key && command != Command::Enter && usage(command) == Use::NotNow
    };
    let binding = table
        .iter()
        .find(|binding| binding.keys.iter().any(waits))?;
    Some(binding.label.clone())
}

/// Chinese input methods send full-width forms of the ASCII keys.
pub fn half_width(c: char) -> char {
    match c {
        '\u{3000}' => ' ',
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        _ => c,
    }
}

/// Stands for the four arrow keys in `shown`; the theme says how to draw them.
pub const ARROWS: &str = "{arrows}";
/// Stands for the left and right arrow keys.
pub const SIDEWAYS: &str = "{sideways}";
/// Stands for the up and down arrow keys.
pub const UPRIGHT: &str = "{upright}";

use Command as C;
use Key::{Arrow, Char, ShiftArrow};
use Way::{Down, Left, Right, Up};

macro_rules! bind {
    ($shown:expr, $label:ident, $($key:expr => $command:expr),+ $(,)?) => {
        Binding { shown: $shown, label: Caption::$label, keys: &[$(($key, $command)),+] }
    };
}

const MOVE: Binding = bind!("{arrows}, hjkl", Move,
    Arrow(Left) => C::Step(Left), Arrow(Down) => C::Step(Down), Arrow(Up) => C::Step(Up), Arrow(Right) => C::Step(Right),
    Char('h') => C::Step(Left), Char('j') => C::Step(Down), Char('k') => C::Step(Up), Char('l') => C::Step(Right));
const JUMP: Binding = bind!("HJKL", Jump,
    Char('H') => C::Jump(Left), Char('J') => C::Jump(Down), Char('K') => C::Jump(Up), Char('L') => C::Jump(Right),
    ShiftArrow(Left) => C::Jump(Left), ShiftArrow(Down) => C::Jump(Down),
    ShiftArrow(Up) => C::Jump(Up), ShiftArrow(Right) => C::Jump(Right));
const EDGE: Binding = bind!("Home End PgUp PgDn", Edge,
    Key::Home => C::Edge(Left), Key::End => C::Edge(Right), Key::PageUp => C::Edge(Up), Key::PageDown => C::Edge(Down));
const PLACE: Binding = bind!("Enter, Space", Place, Key::Enter => C::Enter, Char(' ') => C::Enter);
const GOTO: Binding = bind!("g", Goto, Char('g') => C::Goto);
const HINT: Binding = bind!("t", Hint, Char('t') => C::Hint);
const REVIEW: Binding = bind!("v", Review, Char('v') => C::Review);
const NUMBERS: Binding = bind!("#", Numbers, Char('#') => C::Numbers);
const SAVE_AS: Binding = bind!("s", SaveAs, Char('s') => C::SaveAs);
const COPY: Binding = bind!("y", Copy, Char('y') => C::Copy);
const BACK: Binding = bind!("Esc", Back, Key::Esc => C::Back, Key::Backspace => C::Back);
const HELP: Binding = bind!("?", Help, Char('?') => C::Help);
const QUIT: Binding = bind!("q, Ctrl-C", Quit, Char('q') => C::Quit);

pub const PLAY: &[Binding] = &[
    bind!("y", Accept, Char('y') => C::Yes),
    bind!("n", Decline, Char('n') => C::No),
    bind!("b", TakeBlack, Char('b') => C::Choose(Choice::Black)),
    bind!("w", TakeWhite, Char('w') => C::Choose(Choice::White)),
    bind!("2", PlaceTwo, Char('2') => C::Choose(Choice::PlaceTwo)),
    bind!("p", Continue, Char('p') => C::Continue),
    MOVE,
    PLACE,
    JUMP,
    EDGE,
    GOTO,
    bind!("c", PlayComputer, Char('c') => C::PlayComputer),
    bind!("r", Resume, Char('r') => C::Resume),
    bind!("u", Undo, Char('u') => C::Undo),
    bind!("r", Redo, Char('r') => C::Redo),
    REVIEW,
    HINT,
    bind!("n", New, Char('n') => C::New),
    bind!("n", Rematch, Char('n') => C::Rematch),
    bind!("-", Pass, Char('-') => C::Pass),
    bind!("p", Pause, Char('p') => C::Pause),
    bind!("d", OfferDraw, Char('d') => C::OfferDraw),
    bind!("x", Resign, Char('x') => C::Resign),
    bind!("m", Threats, Char('m') => C::Threats),
    NUMBERS,
    bind!("z", Puzzles, Char('z') => C::Puzzles),
    bind!("o", Games, Char('o') => C::Games),
    SAVE_AS,
    bind!("y", CopyInvitation, Char('y') => C::CopyInvitation),
    COPY,
    HELP,
    QUIT,
];

pub const REPLAY: &[Binding] = &[
    bind!("f", ShowWin, Char('f') => C::ShowWin),
    bind!("a", TryAgain, Char('a') => C::TryAgain),
    bind!("{sideways}, h l", Step,
        Arrow(Left) => C::Step(Left), Arrow(Right) => C::Step(Right),
        Char('h') => C::Step(Left), Char('l') => C::Step(Right), Char(' ') => C::Step(Right)),
    bind!("{upright}, k j", Mistakes,
        Arrow(Up) => C::Mistake(Left), Arrow(Down) => C::Mistake(Right),
        Char('k') => C::Mistake(Left), Char('j') => C::Mistake(Right)),
    bind!("H L, PgUp PgDn", Ten,
        Char('H') => C::Jump(Left), Char('L') => C::Jump(Right), Key::PageUp => C::Jump(Left), Key::PageDown => C::Jump(Right)),
    bind!("< >, Home End", Ends,
        Char('<') => C::Edge(Left), Char('>') => C::Edge(Right), Key::Home => C::Edge(Left), Key::End => C::Edge(Right)),
    REVIEW,
    bind!("x", StopReview, Char('x') => C::StopReview),
    bind!("p", PlayOn, Char('p') => C::Continue),
    bind!("c", PlayComputer, Char('c') => C::PlayComputer),
    bind!("o", OtherGames, Char('o') => C::Games),
    NUMBERS,
    SAVE_AS,
    COPY,
    BACK,
    HELP,
    QUIT,
];

pub const GAMES: &[Binding] = &[
    bind!("{upright}, k j", Select,
        Arrow(Up) => C::Step(Up), Arrow(Down) => C::Step(Down), Char('k') => C::Step(Up), Char('j') => C::Step(Down)),
    bind!("K J, PgUp PgDn", Page,
        Char('K') => C::Jump(Up), Char('J') => C::Jump(Down), Key::PageUp => C::Jump(Up), Key::PageDown => C::Jump(Down)),
    bind!("< >, Home End", Ends,
        Char('<') => C::Edge(Up), Char('>') => C::Edge(Down), Key::Home => C::Edge(Up), Key::End => C::Edge(Down)),
    bind!("Enter", Open, Key::Enter => C::Enter, Char(' ') => C::Enter),
    bind!("r", Resume, Char('r') => C::Resume),
    BACK,
    HELP,
    QUIT,
];

pub const PUZZLE: &[Binding] = &[
    MOVE,
    PLACE,
    JUMP,
    EDGE,
    GOTO,
    HINT,
    bind!("r", Retry, Char('r') => C::TryAgain, Char('u') => C::TryAgain),
    bind!("s", Solution, Char('s') => C::Solution),
    bind!("n", Next, Char('n') => C::Next),
    BACK,
    HELP,
    QUIT,
];

pub const HELP_PAGE: &[Binding] = &[
    bind!("{upright}", Scroll,
        Arrow(Up) => C::Step(Up), Arrow(Down) => C::Step(Down), Char('k') => C::Step(Up), Char('j') => C::Step(Down)),
    bind!("Esc", Back, Key::Esc => C::Back, Key::Backspace => C::Back, Key::Enter => C::Back, Char(' ') => C::Back, Char('?') => C::Back),
    QUIT,
];

/// Letters reach this table only on rows that take no typing.
pub const DIALOG: &[Binding] = &[
    bind!("{upright}", Select,
        Arrow(Up) => C::Step(Up), Arrow(Down) => C::Step(Down), Char('k') => C::Step(Up), Char('j') => C::Step(Down),
        Key::BackTab => C::Step(Up), Key::Tab => C::Step(Down)),
    bind!("{sideways}", Change,
        Arrow(Left) => C::Step(Left), Arrow(Right) => C::Step(Right),
        Char('h') => C::Step(Left), Char('l') => C::Step(Right), Char(' ') => C::Step(Right)),
    bind!("Enter", Start, Key::Enter => C::Enter),
    bind!("Esc", Cancel, Key::Esc => C::Back),
    bind!("Ctrl-C", Quit, Char('q') => C::Quit),
];

pub const PROMPT: &[Binding] = &[
    bind!("Enter", Confirm, Key::Enter => C::Enter),
    bind!("Esc", Cancel, Key::Esc => C::Back),
];

/// Enter does not say yes, so that a double press cannot resign or overwrite.
pub const CONFIRM: &[Binding] = &[
    bind!("y", Yes, Char('y') => C::Yes, Char('Y') => C::Yes),
    bind!("n", No, Char('n') => C::No, Char('N') => C::No, Key::Esc => C::No),
    QUIT,
];

#[cfg(test)]
mod tests {
    use super::*;

    /// PuTTY never sends some modified keys.
    #[test]
    fn every_command_has_a_plain_key() {
        for table in [
            PLAY, REPLAY, GAMES, PUZZLE, HELP_PAGE, DIALOG, PROMPT, CONFIRM,
        ] {
            let pairs = || table.iter().flat_map(|binding| binding.keys);
            for (_, command) in pairs() {
                let is_plain =
                    |key: &Key| !matches!(key, Key::Ctrl(_) | ShiftArrow(_) | Key::BackTab);
                assert!(
                    pairs().any(|(key, other)| other == command && is_plain(key)),
                    "{command:?}"
                );
            }
        }
    }
}
