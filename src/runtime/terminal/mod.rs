//! The full-screen front: ratatui draws, and crossterm reads.

mod abilities;
mod input;
mod modes;
mod pen;
mod pictures;
mod questions;
pub(super) mod raw;
mod reply;
#[cfg(unix)]
mod splitter;

use ratatui::layout::Rect;
use ratatui::{TerminalOptions, Viewport};

pub use reply::Reply;

use super::{Front, Mailbox, Output};
use crate::app::{App, Event};
use crate::settings::{Graphics, Look, variable};
use crate::ui;
use abilities::{Abilities, Window};
use modes::Modes;
use pen::Pen;
use pictures::{Pictures, Protocol, Style};
use questions::Questions;

pub struct Terminal {
    /// `None` until the next frame, which is then painted whole.
    canvas: Option<Canvas>,
    window: Window,
    abilities: Abilities,
    modes: Modes,
    output: Output,
    questions: Questions,
    /// Which questions have been put. Some function keys look like the answer about the width of
    /// glyphs, so only one such answer is taken.
    awaits_width: bool,
    has_asked_for_pictures: bool,
}

/// The screen since it was last cleared. ratatui draws into memory, so that it never waits for
/// the terminal, and never sees a dead one.
struct Canvas {
    ratatui: ratatui::Terminal<Pen>,
    pictures: Option<Pictures>,
    /// How it was begun. Any other way needs a new one.
    style: Option<Style>,
    wide_glyphs: bool,
}

impl Terminal {
    pub fn open(look: Look, mailbox: &Mailbox, output: &Output) -> anyhow::Result<Self> {
        #[cfg(unix)]
        super::signals::watch(mailbox)?;
        let questions = Questions::default();
        let modes = Modes::enter(output, &questions)?;
        input::start(mailbox.clone(), questions.clone())?;
        let awaits_width = cfg!(unix) && !look.ascii;
        if awaits_width {
            output.send(reply::ASK_WIDTH.as_bytes());
        }
        let mut terminal = Self {
            canvas: None,
            window: Window::measure(),
            abilities: Abilities::default(),
            modes,
            output: output.clone(),
            questions,
            awaits_width,
            has_asked_for_pictures: false,
        };
        if !terminal.ask_for_pictures(look) && awaits_width {
            terminal.questions.ask("", output);
        }
        Ok(terminal)
    }

    /// Asks once, when pictures are first wanted. The frame that follows paints over the question.
    fn ask_for_pictures(&mut self, look: Look) -> bool {
        let is_wanted = cfg!(unix) && !look.ascii && look.graphics != Graphics::Text;
        if !is_wanted || std::mem::replace(&mut self.has_asked_for_pictures, true) {
            return false;
        }
        // tmux and screen have no such pictures, and would take the question for a window's title.
        let term = variable("TERM").unwrap_or_default();
        let is_multiplexer = term.starts_with("tmux") || term.starts_with("screen");
        let kitty = if is_multiplexer { "" } else { reply::ASK_KITTY };
        self.questions
            .ask(&[kitty, reply::ASK_CELL_SIZE].concat(), &self.output);
        self.canvas = None;
        true
    }

    fn style(&self, app: &App) -> Option<Style> {
        let (protocol, cell) = self.abilities.pictures(app.cx.settings.look, self.window)?;
        let paints = ui::paints(app);
        Some(Style {
            protocol,
            cell,
            paints,
        })
    }

    fn area(&self) -> Rect {
        Rect::from((Default::default(), self.window.size))
    }

    fn blank_canvas(&self, style: Option<Style>, wide_glyphs: bool) -> anyhow::Result<Canvas> {
        let is_kitty = style.is_some_and(|style| style.protocol != Protocol::Sixel);
        self.modes.delete_pictures(is_kitty);
        let viewport = Viewport::Fixed(self.area());
        let pen = Pen::new(self.window.size, wide_glyphs);
        Ok(Canvas {
            ratatui: ratatui::Terminal::with_options(pen, TerminalOptions { viewport })?,
            pictures: style.map(Pictures::new),
            style,
            wide_glyphs,
        })
    }
}

impl Canvas {
    /// The bytes that bring the screen up to date; `None` if it has to be cleared first.
    fn draw(&mut self, app: &App) -> anyhow::Result<Option<String>> {
        let (cell, mut drawn) = (self.style.map(|style| style.cell), ui::Drawn::default());
        self.ratatui
            .draw(|frame| drawn = ui::view(app, cell, frame))?;
        let pen = self.ratatui.backend_mut();
        match &mut self.pictures {
            Some(pictures) if !pictures.can_become(&drawn.tiles) => return Ok(None),
            Some(pictures) => pictures.show(drawn.tiles, pen),
            None => {}
        }
        pen.place_cursor(drawn.cursor, drawn.hides_cursor);
        Ok(Some(std::mem::take(&mut pen.text)))
    }
}

impl Front for Terminal {
    fn show(&mut self, app: &App) -> anyhow::Result<()> {
        self.modes.set_mouse(app.wants_mouse());
        let look = app.cx.settings.look;
        self.ask_for_pictures(look);
        let begun = (self.style(app), look.wide_glyphs);
        (self.canvas).take_if(|canvas| (canvas.style, canvas.wide_glyphs) != begun);
        // A blank canvas can become anything, so this runs twice at most.
        loop {
            let mut canvas = match self.canvas.take() {
                Some(canvas) => canvas,
                None => self.blank_canvas(begun.0, begun.1)?,
            };
            if let Some(text) = canvas.draw(app)? {
                self.output.send(text.as_bytes());
                self.canvas = Some(canvas);
                return Ok(());
            }
        }
    }

    fn step_out(&mut self, away: fn()) -> anyhow::Result<()> {
        self.modes.leave_during(away)?;
        self.repaint();
        Ok(())
    }

    fn hear(&mut self, reply: Reply) -> Option<Event> {
        match reply {
            Reply::Column(column) => {
                return std::mem::take(&mut self.awaits_width)
                    .then_some(Event::WideGlyphs(column > 2));
            }
            Reply::Kitty => self.abilities.kitty = true,
            Reply::CellSize(cell) => self.abilities.cell = Some(cell),
            Reply::Attributes { sixel } => self.abilities.sixel = sixel,
        }
        None
    }

    /// The font may have been zoomed, and some terminals tell its size only when asked.
    fn repaint(&mut self) {
        (self.canvas, self.window) = (None, Window::measure());
        if self.window.cell.is_none() && self.abilities.cell.is_some() && self.output.backlog() == 0
        {
            self.questions.ask(reply::ASK_CELL_SIZE, &self.output);
        }
    }

    fn click(&self, app: &App, column: u16, row: u16) -> Option<Event> {
        let cell = self.style(app).map(|style| style.cell);
        ui::point_at(app, cell, self.area(), (column, row).into()).map(Event::Click)
    }
}
