//! Colours and glyphs. The board paints its own background, so it looks the same on light and
//! dark terminals; everything else uses the terminal's colours.

use ratatui::style::{Color, Modifier, Style};

use crate::app::keys;
use crate::engine;
use crate::settings::{Colors, Lang, Look};
use crate::text::Say;

pub struct Theme {
    pub lang: Lang,
    /// Whether ambiguous-width glyphs may be used.
    unicode: bool,
    palette: Option<&'static Palette>,
}

struct Palette {
    wood: Color,
    grid: Color,
    label: Color,
    cursor: Style,
    last: Color,
    /// Behind a winning row, and the brighter wave that runs along it.
    win: [Color; 2],
    forbidden: Color,
    /// Black's and White's, each in two shades so that numbered neighbours stay apart.
    stones: [[Color; 2]; 2],
    problem: Color,
    good: Color,
}

const FULL: Palette = Palette {
    wood: Color::Indexed(179),
    grid: Color::Indexed(94),
    label: Color::Indexed(58),
    cursor: BOLD.fg(Color::Indexed(19)),
    last: Color::Indexed(166),
    win: [Color::Indexed(34), Color::Indexed(39)],
    forbidden: Color::Indexed(124),
    stones: [
        [Color::Indexed(16), Color::Indexed(238)],
        [Color::Indexed(231), Color::Indexed(252)],
    ],
    problem: Color::Indexed(167),
    good: Color::Indexed(34),
};

const BASIC: Palette = Palette {
    wood: Color::Yellow,
    grid: Color::Black,
    label: Color::Black,
    // Bold would turn it pale on many terminals.
    cursor: Style::new().fg(Color::Blue),
    last: Color::Red,
    win: [Color::Green, Color::Magenta],
    forbidden: Color::Red,
    stones: [[Color::Black; 2], [Color::White, Color::Gray]],
    problem: Color::Red,
    good: Color::Green,
};

pub const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub const DIM: Style = Style::new().add_modifier(Modifier::DIM);
pub const REVERSED: Style = Style::new().add_modifier(Modifier::REVERSED);

const fn side(color: engine::Color) -> usize {
    matches!(color, engine::Color::White) as usize
}

impl Theme {
    pub const fn new(look: Look) -> Self {
        let palette = match look.colors {
            Colors::Full => Some(&FULL),
            Colors::Basic => Some(&BASIC),
            Colors::None => None,
        };
        Self {
            lang: look.lang,
            unicode: !look.ascii && !look.wide_glyphs,
            palette,
        }
    }

    pub fn say(&self, phrase: &impl Say) -> String {
        phrase.say(self.lang)
    }

    pub const fn glyph(&self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.unicode { unicode } else { ascii }
    }

    pub const fn has_color(&self) -> bool {
        self.palette.is_some()
    }

    /// The keys of a binding, with its arrows drawn.
    pub fn keys(&self, shown: &str) -> String {
        shown
            .replace(keys::ARROWS, self.glyph("←↑↓→", "arrows"))
            .replace(keys::SIDEWAYS, self.glyph("←→", "left/right"))
            .replace(keys::UPRIGHT, self.glyph("↑↓", "up/down"))
    }

    fn colored(&self, plain: Style, style: impl FnOnce(&Palette) -> Style) -> Style {
        self.palette.map_or(plain, style)
    }

    pub fn wood(&self) -> Style {
        self.colored(Style::new(), |palette| {
            Style::new().fg(palette.grid).bg(palette.wood)
        })
    }

    pub fn label(&self, at_cursor: bool) -> Style {
        match at_cursor {
            true => self.cursor(),
            false => self.colored(Style::new(), |palette| Style::new().fg(palette.label)),
        }
    }

    pub fn cursor(&self) -> Style {
        self.colored(BOLD, |palette| palette.cursor)
    }

    pub fn forbidden(&self) -> Style {
        self.colored(BOLD, |palette| BOLD.fg(palette.forbidden))
    }

    /// Without colour a filled disc would be white on one terminal and black on the next.
    pub fn stone(&self, color: engine::Color) -> (&'static str, Style) {
        let letter = ["X", "O"][side(color)];
        (
            if self.has_color() {
                self.glyph("●", letter)
            } else {
                letter
            },
            self.ink(color),
        )
    }

    /// The colour of a side, on the board.
    pub fn ink(&self, color: engine::Color) -> Style {
        self.colored(BOLD, |palette| {
            Style::new().fg(palette.stones[side(color)][0])
        })
    }

    pub fn numbered(&self, color: engine::Color, odd_column: bool) -> Style {
        let plain = if color == engine::Color::Black {
            REVERSED
        } else {
            BOLD
        };
        let plain = if odd_column {
            plain.add_modifier(Modifier::UNDERLINED)
        } else {
            plain
        };
        self.colored(plain, |palette| {
            Style::new()
                .fg(palette.stones[side(color.other())][0])
                .bg(palette.stones[side(color)][usize::from(odd_column)])
        })
    }

    pub fn last_move(&self) -> Style {
        self.colored(Style::new().add_modifier(Modifier::UNDERLINED), |palette| {
            Style::new().bg(palette.last)
        })
    }

    pub fn winning(&self, glowing: bool) -> Style {
        let plain = if glowing { Style::new() } else { REVERSED };
        self.colored(plain, |palette| {
            Style::new().bg(palette.win[usize::from(glowing)])
        })
    }

    /// Black's share of the review graph, over White's.
    pub fn graph(&self) -> Style {
        self.colored(Style::new(), |palette| {
            Style::new()
                .fg(palette.stones[0][1])
                .bg(palette.stones[1][1])
        })
    }

    pub fn problem(&self) -> Style {
        self.colored(BOLD, |palette| BOLD.fg(palette.problem))
    }

    pub fn good(&self) -> Style {
        self.colored(BOLD, |palette| BOLD.fg(palette.good))
    }
}
