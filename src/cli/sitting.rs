//! What every interactive command does: set up, run the loop, and say goodbye.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::ensure;

use super::Look;
use crate::app::{App, Context, Link, Play, Setup, plain};
use crate::engine::Game;
use crate::runtime::{self, Lines, Services, Terminal};
use crate::text::{Notice, Say};

pub struct Sitting {
    pub cx: Context,
    pub services: Services,
    is_plain: bool,
}

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

impl Sitting {
    pub fn new(look: &Look) -> anyhow::Result<Self> {
        ensure!(
            look.is_plain() || has_terminal(),
            Notice::NoTerminal.say(look.lang())
        );
        let cx = Context::new(look.prefs(), Instant::now(), getrandom::u64()?);
        Ok(Self {
            cx,
            services: Services::new(),
            is_plain: look.is_plain(),
        })
    }

    /// For the screens that have no line-by-line form.
    pub fn on_screen(look: &Look, refusal: &Notice) -> anyhow::Result<Self> {
        ensure!(!look.is_plain() && has_terminal(), refusal.say(look.lang()));
        Self::new(look)
    }

    /// A game on an empty board, to lie under another screen or to be replaced.
    pub fn blank_play(&mut self, setup: Setup) -> Play {
        Play::new(
            setup.table(Game::new(setup.rules), self.cx.random()),
            setup,
            Link::Local,
        )
    }

    pub fn run(self, play: Play) -> anyhow::Result<ExitCode> {
        self.run_with(play, |_| {})
    }

    /// `prepare` may open another screen over the game first.
    pub fn run_with(self, play: Play, prepare: impl FnOnce(&mut App)) -> anyhow::Result<ExitCode> {
        let Self {
            cx,
            mut services,
            is_plain,
        } = self;
        let mut app = App::new(play, cx);
        prepare(&mut app);
        if is_plain {
            runtime::run(
                &mut app,
                &mut Lines::open(&services.mailbox)?,
                &mut services,
            )?;
        } else {
            let mut terminal = Terminal::open(app.cx.prefs, &services.mailbox)?;
            runtime::run(&mut app, &mut terminal, &mut services)?;
        }
        for line in plain::farewell(&app) {
            // The terminal may be gone.
            writeln!(io::stdout(), "{line}").ok();
        }
        Ok(ExitCode::SUCCESS)
    }
}
