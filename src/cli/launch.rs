//! What every interactive command does: set up, run the loop, and say goodbye.

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{bail, ensure};

use super::batch::complain;
use crate::ai::MOST_THREADS;
use crate::app::{Account, App, Context, plain};
use crate::runtime::{self, Lines, Output, Services, Terminal, cause, memory, net, store};
use crate::sanitize::clean_name;
use crate::settings::file::Entries;
use crate::settings::{Setting, Settings, variable};
use crate::text::{Notice, Say};

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The settings of a command that a player sits at.
pub struct Launch {
    pub settings: Settings,
    /// What flags and variables set, and what the file does.
    given: Entries,
    config: Entries,
    warnings: Vec<String>,
    /// Somebody let in by a forced command, to whom the account's files do not belong.
    is_visitor: bool,
}

impl Launch {
    pub fn new(given: Entries, is_visitor: bool) -> Self {
        let (config, warnings) = if is_visitor {
            Default::default()
        } else {
            store::load_config(&given)
        };
        warnings.iter().for_each(|warning| complain(warning));
        let settings = Settings::layered(&[&config, &given]);
        Self {
            settings,
            given,
            config,
            warnings,
            is_visitor,
        }
    }

    pub fn context(self) -> anyhow::Result<Context> {
        let look = self.settings.look;
        ensure!(
            look.plain || has_terminal(),
            Notice::NoTerminal.say(look.lang)
        );
        memory::prepare()?;
        let mut cx = Context::new(self.settings.clone(), Instant::now(), getrandom::u64()?);
        cx.account = Account {
            name: ["USER", "LOGNAME"]
                .into_iter()
                .find_map(variable)
                .and_then(|name| clean_name(&name)),
            ssh_command: net::ssh_command(),
            is_ours: !self.is_visitor,
        };
        if cx.settings.setup.threads > MOST_THREADS {
            cx.tell(&Notice::ThreadCap { most: MOST_THREADS });
        }
        if let Some(warning) = self.warnings.first().filter(|_| !look.plain) {
            cx.warn(warning);
        }
        if !self.is_visitor {
            self.recall(&mut cx);
        }
        Ok(cx)
    }

    /// The player's rating and last game. A new player's first opponent is their match.
    fn recall(&self, cx: &mut Context) {
        let first = vec![(Setting::Level, "auto".to_owned())];
        let layers = [&first, &self.config, &store::load_last_game(), &self.given];
        cx.next_setup = Settings::layered(&layers).setup;
        cx.next_setup.moves.clear();
        match store::load_history() {
            Ok(history) => cx.history = history,
            Err(error) => cx.warn(&cause(&error)),
        }
    }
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
