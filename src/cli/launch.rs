//! What every interactive command does: set up, run the loop, and say goodbye.

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{bail, ensure};

use crate::ai::MOST_THREADS;
use crate::app::{App, Context, plain};
use crate::runtime::{self, Lines, Output, Services, Terminal, cause, memory, net};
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
    memory::prepare()?;
    let mut cx = Context::new(settings, Instant::now(), getrandom::u64()?);
    cx.ssh_command = net::ssh_command();
    if cx.settings.setup.threads > MOST_THREADS {
        cx.tell(&Notice::ThreadCap { most: MOST_THREADS });
    }
    Ok(cx)
}

/// For a screen that has none.
pub fn full_screen_context(settings: Settings, refusal: &Notice) -> anyhow::Result<Context> {
    let look = settings.look;
    ensure!(!look.plain && has_terminal(), refusal.say(look.lang));
    context(settings)
}

pub fn run(mut app: App, mut services: Services) -> anyhow::Result<ExitCode> {
    let output = Output::open(&services.mailbox)?;
    let played = play(&mut app, &output, &mut services);
    if let Some(saved) = services.store.catch_up() {
        app.cx.save_error = saved.err().map(|error| cause(&error));
    }
    for line in plain::farewell(&app) {
        output.send((line + "\n").as_bytes());
    }
    // The game's file and sockets are let go first, since a frozen link may never thaw.
    drop(services);
    output.flush(Duration::MAX);
    played.map_err(|error| match memory::shortage() {
        Some(shortage) => error.context(shortage),
        None => error,
    })?;
    if let Some(failure) = &app.failure {
        bail!(app.cx.say(failure));
    }
    Ok(ExitCode::SUCCESS)
}

fn play(app: &mut App, output: &Output, services: &mut Services) -> anyhow::Result<()> {
    let (look, mailbox) = (app.cx.settings.look, services.mailbox.clone());
    if look.plain {
        runtime::run(app, &mut Lines::open(&mailbox, output)?, output, services)
    } else {
        let mut terminal = Terminal::open(look, &mailbox, output)?;
        runtime::run(app, &mut terminal, output, services)
    }
}
