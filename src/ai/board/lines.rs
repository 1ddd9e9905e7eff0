//! The table that turns a point's neighbours on one line into patterns.
//!
//! The neighbours are held as a *code*. Each side of the point is a number in
//! base three, a digit for each neighbour before the edge, added to a base that
//! says how far away the edge is. A new stone therefore changes a code by a
//! constant, wherever the edges are, and the codes have no gaps.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::cell::MARGIN;
use super::pattern::{Pattern, Threat};
use crate::engine::{Color, Rule};

/// What lies at one place on a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Slot {
    Empty,
    Black,
    White,
    #[default]
    Edge,
}

impl From<Color> for Slot {
    fn from(color: Color) -> Self {
        match color {
            Color::Black => Self::Black,
            Color::White => Self::White,
        }
    }
}

/// A line as the evaluation sees it. A line and its mirror image are one shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    /// Four neighbours on one side and four on the other, in order along the line.
    pub(crate) neighbours: [Slot; 8],
    /// What Black and what White would make here.
    pub(crate) patterns: [Pattern; 2],
}

/// What a code stands for, in one word. From the bottom: four bits each for Black's and
/// White's pattern, four each for their [`Pattern::force`], and sixteen for the shape.
#[derive(Clone, Copy, Default)]
pub(super) struct LineEntry(u32);

impl LineEntry {
    fn new([black, white]: [Pattern; 2], shape: u16) -> Self {
        let patterns = black as u32 | (white as u32) << 4;
        Self(patterns | black.force() << 8 | white.force() << 12 | u32::from(shape) << 16)
    }

    pub(super) fn pattern(self, color: Color) -> Pattern {
        Pattern::from_bits(self.0 >> (4 * color as u32))
    }

    /// An index into [`LineTable::shapes`].
    pub(super) fn shape(self) -> u16 {
        (self.0 >> 16) as u16
    }

    /// Whether putting one line for the other could change a point's threats.
    pub(super) fn differs_in_force(self, other: Self) -> bool {
        (self.0 ^ other.0) & 0xff00 != 0
    }
}

/// Four lines' forces, three bits each.
const FORCES: usize = 1 << 12;

/// The neighbours of a point, which is itself in the middle.
type Window = [Slot; 2 * MARGIN + 1];

const POWERS: [u32; MARGIN + 1] = [1, 3, 9, 27, 81, 243];
/// The first number for a side with this many neighbours before the edge.
const BASES: [u32; MARGIN + 2] = [0, 1, 4, 13, 40, 121, 364];

/// Everything about lines under one rule. Built on first use, in a few milliseconds.
pub(crate) struct LineTable {
    rule: Rule,
    /// Whether six or more in a row win.
    overlines_win: bool,
    /// Four neighbours a side decide a five, and a fifth whether it is exact.
    pub(super) reach: usize,
    pub(super) lines: Vec<LineEntry>,
    shapes: Vec<Shape>,
    /// For each colour, what four lines' forces come to.
    threats: [[Threat; FORCES]; 2],
}

impl LineTable {
    pub(crate) fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<LineTable>; 4] = [const { OnceLock::new() }; 4];
        TABLES[rule as usize].get_or_init(|| Self::build(rule, rule == Rule::Freestyle))
    }

    /// The Caro in which overlines win. Its lines keep the shapes of plain Caro, whose network judges them.
    pub(super) fn caro_with_overlines() -> &'static Self {
        static TABLE: OnceLock<LineTable> = OnceLock::new();
        TABLE.get_or_init(|| {
            let plain = Self::of(Rule::Caro);
            let mut table = Self::build(Rule::Caro, true);
            for (line, plain) in table.lines.iter_mut().zip(&plain.lines) {
                let patterns = [line.pattern(Color::Black), line.pattern(Color::White)];
                *line = LineEntry::new(patterns, plain.shape());
            }
            table.shapes.clone_from(&plain.shapes);
            table
        })
    }

    pub(crate) fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The code of a line without stones, with so many points before and after.
    pub(super) fn empty_code(&self, before: usize, after: usize) -> u32 {
        BASES[before.min(self.reach)] * self.side_codes() + BASES[after.min(self.reach)]
    }

    /// What a stone `steps` along the line adds to a point's code.
    pub(super) fn increment(&self, color: Color, steps: i16) -> u32 {
        let distance = usize::from(steps.unsigned_abs());
        if distance == 0 || distance > self.reach {
            return 0;
        }
        let side = if steps < 0 { self.side_codes() } else { 1 };
        Slot::from(color) as u32 * POWERS[distance - 1] * side
    }

    pub(super) fn pattern(&self, code: u32, color: Color) -> Pattern {
        self.lines[code as usize].pattern(color)
    }

    /// What a point with these lines is to `color`.
    #[inline(always)]
    pub(super) fn threat(&self, lines: &[LineEntry; 4], color: Color) -> Threat {
        let force = |axis: usize| (lines[axis].0 >> (8 + 4 * color as u32) & 7) << (3 * axis);
        self.threats[color as usize][(force(0) | force(1) | force(2) | force(3)) as usize]
    }

    fn side_codes(&self) -> u32 {
        BASES[self.reach + 1]
    }

    fn has_fouls(&self, color: Color) -> bool {
        self.rule == Rule::Renju && color == Color::Black
    }

    fn build(rule: Rule, overlines_win: bool) -> Self {
        let reach = if rule == Rule::Freestyle { 4 } else { MARGIN };
        let mut table = Self {
            rule,
            overlines_win,
            reach,
            lines: vec![LineEntry::default(); BASES[reach + 1].pow(2) as usize],
            shapes: Vec::new(),
            threats: [threat_table(rule == Rule::Renju), threat_table(false)],
        };
        let sides: Vec<_> = (0..table.side_codes()).map(decode_side).collect();
        let mut known = HashMap::new();
        // A stone only ever raises a code, so going down finds every successor done.
        for code in (0..table.lines.len()).rev() {
            let window = join(sides[code / sides.len()], sides[code % sides.len()]);
            let patterns = [Color::Black, Color::White]
                .map(|color| table.classify(code as u32, &window, color));
            let shape = shape_of(&window, patterns);
            let shape = *known.entry(shape.key()).or_insert_with(|| {
                table.shapes.push(shape);
                (table.shapes.len() - 1) as u16
            });
            table.lines[code] = LineEntry::new(patterns, shape);
        }
        table
    }

    fn classify(&self, code: u32, window: &Window, color: Color) -> Pattern {
        if let Some(pattern) = self.finished_row(window, color) {
            return pattern;
        }
        let reach = self.reach as i16;
        let free = (-reach..=reach)
            .filter(|&steps| steps != 0 && window[(MARGIN as i16 + steps) as usize] == Slot::Empty);
        let after = |stone, steps| self.pattern(code + self.increment(stone, steps), color);
        let mut fives = free
            .clone()
            .filter(|&steps| after(color, steps) == Pattern::Five);
        let Some(first) = fives.next() else {
            let next = free.map(|steps| after(color, steps).one_short());
            return next.max().unwrap_or(Pattern::Dead);
        };
        let last = fives.next_back().unwrap_or(first);
        if free
            .clone()
            .any(|steps| after(color.other(), steps) < Pattern::Four)
        {
            Pattern::Four
        } else if self.has_fouls(color) && last - first != 5 {
            Pattern::DoubleFour
        } else {
            Pattern::OpenFour
        }
    }

    /// The pattern of an unbroken row of five or more through the middle, if there is one.
    fn finished_row(&self, window: &Window, color: Color) -> Option<Pattern> {
        let own = |slot: &&Slot| **slot == color.into();
        let before = window[..MARGIN].iter().rev().take_while(own).count();
        let after = window[MARGIN + 1..].iter().take_while(own).count();
        let length = before + 1 + after;
        if length < 5 {
            return None;
        }
        let shut_in = || {
            let ends = [window[MARGIN - before - 1], window[MARGIN + after + 1]];
            ends == [color.other().into(); 2]
        };
        Some(match self.rule {
            _ if length > 5 && self.overlines_win => Pattern::Five,
            Rule::Renju if length > 5 && color == Color::Black => Pattern::Overline,
            Rule::Standard | Rule::Caro if length > 5 => Pattern::Dead,
            Rule::Caro if shut_in() => Pattern::Dead,
            _ => Pattern::Five,
        })
    }
}

impl Shape {
    /// A number that no other shape has, and that is quick to hash.
    fn key(&self) -> u32 {
        let slots = self
            .neighbours
            .iter()
            .fold(0, |key, &slot| key << 2 | slot as u32);
        slots << 8 | (self.patterns[0] as u32) << 4 | self.patterns[1] as u32
    }
}

/// One side of a point, nearest neighbour first.
fn decode_side(code: u32) -> [Slot; MARGIN] {
    let length = BASES.iter().rposition(|&base| base <= code).unwrap_or(0);
    let digits = code - BASES[length];
    std::array::from_fn(|place| match digits / POWERS[place] % 3 {
        _ if place >= length => Slot::Edge,
        0 => Slot::Empty,
        1 => Slot::Black,
        _ => Slot::White,
    })
}

fn join(mut before: [Slot; MARGIN], after: [Slot; MARGIN]) -> Window {
    before.reverse();
    let mut window = [Slot::Empty; 2 * MARGIN + 1];
    window[..MARGIN].copy_from_slice(&before);
    window[MARGIN + 1..].copy_from_slice(&after);
    window
}

fn shape_of(window: &Window, patterns: [Pattern; 2]) -> Shape {
    let forward = [1, 2, 3, 4, 6, 7, 8, 9].map(|place| window[place]);
    let mut backward = forward;
    backward.reverse();
    Shape {
        neighbours: forward.min(backward),
        patterns,
    }
}

fn threat_table(has_fouls: bool) -> [Threat; FORCES] {
    let line = |forces: usize, axis: usize| Pattern::BY_FORCE[forces >> (3 * axis) & 7];
    std::array::from_fn(|forces| Threat::of([0, 1, 2, 3].map(|axis| line(forces, axis)), has_fouls))
}
