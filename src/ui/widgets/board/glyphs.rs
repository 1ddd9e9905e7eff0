//! A board of one glyph a stone, for small windows, ASCII, and terminals without colour.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use unicode_width::UnicodeWidthStr;

use super::Grid;
use crate::engine::{Color, Point};
use crate::ui::picture::{Mark, Spot, Tag};
use crate::ui::theme::{BOLD, Palette, REVERSED, Theme};
use crate::ui::words::pad;

pub fn draw(spots: &[(Point, Spot)], grid: &Grid, theme: &Theme, buffer: &mut Buffer) {
    buffer.set_style(grid.area, theme.board());
    let mut pen = Pen {
        grid,
        theme,
        buffer,
    };
    // Neighbours share the cells between them, so each layer is finished before the next.
    for layer in [Pen::empty_point, Pen::piece, Pen::highlight, Pen::cursor] {
        for (point, spot) in spots {
            layer(&mut pen, grid.middle(point.column(), point.row()), spot);
        }
    }
}

/// Bold would turn one of 16 colours pale on many terminals, and costs bytes at every step.
pub fn cursor(theme: &Theme) -> Style {
    theme.colored(BOLD, |colors| Style::new().fg(colors.cursor[0]))
}

/// An ASCII character, as wide as a stone is.
pub fn letter(ascii: char, theme: &Theme) -> String {
    let full_width = char::from_u32(u32::from(ascii) + 0xFEE0).filter(|_| theme.wide_stones);
    full_width.unwrap_or(ascii).into()
}

struct Pen<'a> {
    grid: &'a Grid,
    theme: &'a Theme,
    buffer: &'a mut Buffer,
}

impl Pen<'_> {
    fn put(&mut self, at: Position, offset: i16, text: &str, style: Style) {
        self.grid.write(
            at,
            offset,
            text,
            self.theme.board().patch(style),
            self.buffer,
        );
    }

    const fn is_large(&self) -> bool {
        self.grid.scale.down > 1
    }

    fn empty_point(&mut self, at: Position, spot: &Spot) {
        let (theme, plain) = (self.theme, Style::new());
        if theme.wide_stones {
            self.put(at, 0, ["＋", "＊"][usize::from(spot.is_star)], plain);
            // The cell that a wide character covers is reset.
            return self.tint(at, 0..2, theme.board());
        } else if !self.is_large() {
            return self.put(
                at,
                0,
                if spot.is_star {
                    "+"
                } else {
                    theme.glyph("·", ".")
                },
                plain,
            );
        }
        let [_, down, _, right] = spot.goes_on;
        let crossing = if spot.is_star {
            theme.glyph("╋", "*")
        } else {
            theme.glyph(spot.crossing(), "+")
        };
        self.put(at, 0, crossing, plain);
        let across = theme
            .glyph("─", "-")
            .repeat(usize::from(self.grid.scale.across) - 1);
        self.put(at, 1, if right { &across } else { "" }, plain);
        for y in (at.y + 1..at.y + self.grid.scale.down).filter(|_| down) {
            self.put(Position::new(at.x, y), 0, theme.glyph("│", "|"), plain);
        }
    }

    fn piece(&mut self, at: Position, spot: &Spot) {
        let theme = self.theme;
        let marked = theme.colored(BOLD, |colors| BOLD.fg(colors.mark));
        let (glyph, style) = match (spot.mark, spot.stone) {
            (Some(Mark::Number(color, number)), _) => return self.number(at, color, number),
            (Some(Mark::Forbidden), _) => (theme.glyph("×", "!"), marked),
            (Some(Mark::Closed), _) => ("-", marked),
            (Some(Mark::Hint), _) => (theme.glyph("◆", "@"), cursor(theme)),
            (Some(Mark::Threat { color, five }), _) => {
                (Mark::threat_letter(color, five), theme.ink(color))
            }
            (Some(Mark::Next(color)), _) => (
                theme.glyph("•", ["x", "o"][color as usize]),
                theme.ink(color),
            ),
            (Some(Mark::Label(tag)), stone) => {
                return self.tag(at, tag, stone.map_or(marked, |color| self.on_stone(color)));
            }
            (Some(Mark::Chance { tag, is_best }), _) => {
                return self.tag(
                    at,
                    tag,
                    if is_best {
                        cursor(theme).patch(REVERSED)
                    } else {
                        cursor(theme)
                    },
                );
            }
            (None, Some(color)) => theme.stone(color),
            (None, None) => return,
        };
        // On the large board the grid lines stop short of a piece.
        if self.is_large() {
            self.put(at, -1, "   ", Style::new());
        }
        self.put(at, 0, glyph, style);
    }

    fn on_stone(&self, color: Color) -> Style {
        self.theme
            .colored([REVERSED, BOLD][color as usize], |colors| {
                Style::new()
                    .fg(colors.stones[color.other() as usize])
                    .bg(colors.stones[color as usize])
            })
    }

    fn tag(&mut self, at: Position, tag: Tag, mut style: Style) {
        let text = tag.text(2 + usize::from(self.is_large()));
        if !self.is_large() && text.width() > 1 && (at.x - self.grid.inner.x) % 4 == 2 {
            style = style.add_modifier(Modifier::UNDERLINED);
        }
        match self.theme.wide_stones {
            true => self.put(at, 0, &pad(&text, 2), style),
            false => self.put(at, -i16::from(text.width() > 1), &text, style),
        }
    }

    /// The small board has room for the last two digits. Underlining keeps neighbours apart.
    fn number(&mut self, at: Position, color: Color, number: usize) {
        let mut style = self.on_stone(color);
        if !self.is_large() && (at.x - self.grid.inner.x) % 4 == 2 {
            style = style.add_modifier(Modifier::UNDERLINED);
        }
        match number {
            _ if self.is_large() => self.put(at, -1, &format!("{number:^3}"), style),
            _ if self.theme.wide_stones => self.put(at, 0, &format!("{:>2}", number % 100), style),
            ..10 => self.put(at, 0, &number.to_string(), style),
            _ => self.put(at, -1, &format!("{:02}", number % 100), style),
        }
    }

    /// Tints of three cells join up into one band, along a diagonal too.
    fn highlight(&mut self, at: Position, spot: &Spot) {
        let (theme, reach) = (self.theme, self.grid.scale.down.cast_signed());
        let band = |colors: &Palette| {
            Style::new().bg([colors.band, colors.cursor[1]][usize::from(spot.glows)])
        };
        if spot.is_winning && theme.has_color() {
            self.tint(
                at,
                -reach + i16::from(theme.wide_stones)..reach + 1,
                theme.colored(BOLD, band),
            );
        } else if spot.is_winning {
            self.tint(at, 0..i16::from(!spot.glows), REVERSED);
            self.flank(at, ["*", "*"], Style::new());
        } else if spot.is_last && theme.wide_stones {
            self.tint(at, 0..2, theme.colored(BOLD, band));
        } else if spot.is_last {
            self.flank(
                at,
                ["(", ")"],
                theme.colored(Style::new(), |colors| Style::new().fg(colors.mark)),
            );
        }
    }

    fn cursor(&mut self, at: Position, spot: &Spot) {
        if spot.has_cursor && self.theme.wide_stones {
            self.tint(
                at,
                0..2,
                self.theme
                    .colored(BOLD, |colors| Style::new().bg(colors.cursor[1])),
            );
        } else if spot.has_cursor {
            self.flank(at, ["[", "]"], cursor(self.theme));
        }
    }

    /// A number keeps its own background, which is all that shows whose it is.
    fn tint(&mut self, at: Position, offsets: std::ops::Range<i16>, style: Style) {
        for offset in offsets {
            let cell = Rect::new(at.x.wrapping_add_signed(offset), at.y, 1, 1);
            if self.theme.wide_stones || !self.has_digit(at, offset) {
                self.buffer
                    .set_style(cell.intersection(self.grid.area), style);
            }
        }
    }

    /// Draws on both sides of a point, except over a number.
    fn flank(&mut self, at: Position, glyphs: [&str; 2], style: Style) {
        for (offset, glyph) in [-1, 1].into_iter().zip(glyphs) {
            if !self.has_digit(at, offset) {
                self.grid.write(at, offset, glyph, style, self.buffer);
            }
        }
    }

    fn has_digit(&self, at: Position, offset: i16) -> bool {
        let cell = self.buffer.cell((at.x.wrapping_add_signed(offset), at.y));
        cell.is_some_and(|cell| cell.symbol().starts_with(|c: char| c.is_ascii_digit()))
    }
}
