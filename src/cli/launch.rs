//! What every interactive command does: set up, run the loop, and say goodbye.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{bail, ensure};

use crate::app::{App, Context, plain};
use crate::runtime::{self, Lines, Services, Terminal};
use crate::settings::Settings;
use crate::text::{Notice, Say};

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// For a screen that also has a line-by-line form.
pub fn context(settings: Settings) -> anyhow::Result<Context> {
    let look = settings.look;
    ensure!(
        look.plain || has_terminal(),
        Notice::NoTerminal.say(look.lang)
    );
    Ok(Context::new(settings, Instant::now(), getrandom::u64()?))
}

/// For a screen that has none.
pub fn full_screen_context(settings: Settings, refusal: &Notice) -> anyhow::Result<Context> {
    let look = settings.look;
    ensure!(!look.plain && has_terminal(), refusal.say(look.lang));
    context(settings)
}

pub fn run(mut app: App, mut services: Services) -> anyhow::Result<ExitCode> {
    let look = app.cx.settings.look;
    if look.plain {
        let mut lines = Lines::open(&services.mailbox)?;
        runtime::run(&mut app, &mut lines, &mut services)?;
    } else {
        let mut terminal = Terminal::open(look, &services.mailbox)?;
        runtime::run(&mut app, &mut terminal, &mut services)?;
    }
    if let Some(failure) = &app.failure {
        bail!(app.cx.say(failure));
    }
    for line in plain::farewell(&app) {
        // The terminal may be gone.
        writeln!(io::stdout(), "{line}").ok();
    }
    Ok(ExitCode::SUCCESS)
}
