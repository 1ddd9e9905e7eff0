//! The full-screen front: ratatui draws, and crossterm reads.

mod colors;
mod input;
mod modes;
mod questions;
pub(super) mod raw;
mod reply;
#[cfg(unix)]
mod splitter;

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{TerminalOptions, Viewport};

use super::{Front, Mailbox, Output};
use crate::app::{App, Event};
use crate::settings::Look;
use crate::ui;
use modes::Modes;
use questions::Questions;
pub use reply::Reply;

pub struct Terminal {
    /// `None` until the next frame, which is then painted whole.
    canvas: Option<Canvas>,
    modes: Modes,
    output: Output,
    /// Some function keys look like the answer about the width of glyphs, so only one is taken.
    awaits_width: bool,
}

/// ratatui draws into memory, so that it never sees a dead terminal and never prints about one.
struct Canvas {
    ratatui: ratatui::Terminal<CrosstermBackend<Bytes>>,
    bytes: Bytes,
    area: Rect,
    last_sent: Vec<u8>,
}

#[derive(Clone, Default)]
struct Bytes(Rc<RefCell<Vec<u8>>>);

impl Write for Bytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Terminal {
    pub fn open(look: Look, mailbox: &Mailbox, output: &Output) -> anyhow::Result<Self> {
        #[cfg(unix)]
        super::signals::watch(mailbox)?;
        // The theme has already honoured NO_COLOR. crossterm's way of doing so cancels bold.
        crossterm::style::force_color_output(true);
        let questions = Questions::default();
        let modes = Modes::enter(output, &questions)?;
        input::start(mailbox.clone(), questions.clone())?;
        let awaits_width = cfg!(unix) && !look.ascii;
        if awaits_width {
            questions.ask(reply::ASK_WIDTH, output);
        }
        Ok(Self {
            canvas: None,
            modes,
            output: output.clone(),
            awaits_width,
        })
    }
}

impl Canvas {
    fn blank() -> io::Result<Self> {
        // A pseudo-terminal that nobody has sized says 0x0.
        let size = crossterm::terminal::window_size().map(|window| (window.columns, window.rows));
        let size = if cfg!(unix) {
            size
        } else {
            crossterm::terminal::size()
        };
        let (columns, rows) = size
            .ok()
            .filter(|&(columns, rows)| columns > 0 && rows > 0)
            .unwrap_or((80, 24));
        // Nothing is drawn beyond this, and a cell costs memory.
        let area = Rect::new(0, 0, columns.min(500), rows.min(200));
        let mut bytes = Bytes::default();
        bytes.write_all(b"\x1b[0m\x1b[2J")?;
        let options = TerminalOptions {
            viewport: Viewport::Fixed(area),
        };
        let ratatui =
            ratatui::Terminal::with_options(CrosstermBackend::new(bytes.clone()), options)?;
        Ok(Self {
            ratatui,
            bytes,
            area,
            last_sent: Vec::new(),
        })
    }
}

impl Front for Terminal {
    fn show(&mut self, app: &App) -> anyhow::Result<()> {
        self.modes.set_mouse(app.wants_mouse());
        let canvas = match &mut self.canvas {
            Some(canvas) => canvas,
            blank => blank.insert(Canvas::blank()?),
        };
        canvas.ratatui.draw(|frame| ui::view(app, frame))?;
        let bytes = canvas.bytes.0.take();
        // For an unchanged frame ratatui only repeats how the last one ended.
        if !canvas.last_sent.ends_with(&bytes) {
            self.output.send(&colors::with_basic_colors(&bytes));
            canvas.last_sent = bytes;
        }
        Ok(())
    }

    fn step_out(&mut self, away: fn()) -> anyhow::Result<()> {
        self.canvas = None;
        Ok(self.modes.leave_during(away)?)
    }

    fn hear(&mut self, reply: Reply) -> Option<Event> {
        match reply {
            Reply::Column(column) if std::mem::take(&mut self.awaits_width) => {
                // Wide glyphs in the first frame have pushed its rows out of place.
                self.canvas.take_if(|_| column > 2);
                Some(Event::WideGlyphs(column > 2))
            }
            Reply::Column(_) | Reply::Attributes => None,
        }
    }

    fn repaint(&mut self) {
        self.canvas = None;
    }

    fn click(&self, app: &App, column: u16, row: u16) -> Option<Event> {
        ui::point_at(app, self.canvas.as_ref()?.area, (column, row).into()).map(Event::Click)
    }
}
