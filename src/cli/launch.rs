//! What every interactive command does: set up, run the loop, and say goodbye.

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{bail, ensure};

use super::batch::complain;
use crate::ai::{Level, MOST_THREADS};
use crate::app::screens::Screen;
use crate::app::{Account, App, Context, plain};
use crate::runtime::{self, Access, Lines, Output, Services, Terminal, memory, net, store};
use crate::sanitize::{cause, clean_name};
use crate::settings::{Group, Layer, Setting, Settings, Side, Value, variable};
use crate::text::{Notice, Say};

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The settings of a command that a player sits at.
pub struct Launch {
    pub settings: Settings,
    /// What flags and variables set, and what the file does.
    given: Layer,
    config: Layer,
    warnings: Vec<String>,
    access: Access,
}

/// A context, and the runtime whose powers it knows of.
pub struct Program {
    pub cx: Context,
    pub services: Services,
}

impl Launch {
    pub fn new(given: Layer, access: Access) -> Self {
        let (mut config, mut warnings) = store::load_config(&given);
        if access != Access::Owner {
            // Nobody else could mend the file, and its path has the account's name in it.
            warnings.clear();
        }
        if access == Access::Guest {
            config.retain(|setting| setting.description().group == Group::Look);
        }
        for warning in &warnings {
            complain(warning);
        }
        let mut settings = Settings::layered(&[&config, &given]);
        if settings.setup.brain.is_some() {
            settings.setup.computer.get_or_insert(Side::White);
        }
        Self {
            settings,
            given,
            config,
            warnings,
            access,
        }
    }

    /// Draws more than ASCII whatever the locale says, unless the player has chosen otherwise.
    pub fn assume_utf8(&mut self) {
        let mut chosen = self.config.values();
        let chosen = chosen.find(|value| value.setting() == Setting::Ascii);
        self.settings.look.ascii = chosen == Some(&Value::Ascii(true));
    }

    pub fn prepare(self) -> anyhow::Result<Program> {
        let look = self.settings.look;
        ensure!(
            look.plain || has_terminal(),
            Notice::NoTerminal.say(look.lang)
        );
        memory::prepare()?;
        let account = match self.access {
            Access::Owner => Some(own_account()),
            Access::Visitor => Some(Account::default()),
            Access::Guest => None,
        };
        let mut cx = Context::new(
            self.settings.clone(),
            account,
            Instant::now(),
            getrandom::u64()?,
        );
        if cx.settings.setup.threads > MOST_THREADS {
            cx.tell(&Notice::ThreadCap { most: MOST_THREADS });
        }
        if !look.plain
            && let Some(warning) = self.warnings.first()
        {
            cx.warn(warning);
        }
        if self.access != Access::Guest {
            self.recall(&mut cx);
        }
        Ok(Program {
            cx,
            services: Services::new(self.access),
        })
    }

    /// The player's rating and last game. A new player's first opponent adapts to them.
    fn recall(&self, cx: &mut Context) {
        let first = Layer::from_iter([Value::Level(Level::AUTO)]);
        let layers = [&first, &self.config, &store::load_last_game(), &self.given];
        cx.next_setup = Settings::layered(&layers).setup;
        cx.next_setup.moves.clear();
        match store::load_history() {
            Ok(history) => cx.history = history,
            Err(error) => cx.warn(&cause(&error)),
        }
    }
}

fn own_account() -> Account {
    let name = variable("USER").or_else(|| variable("LOGNAME"));
    Account {
        name: name.as_deref().and_then(clean_name),
        ssh_command: net::ssh_command(),
    }
}

/// Runs the loop from a first screen until the player quits.
pub fn run(home: impl Into<Screen>, program: Program) -> anyhow::Result<ExitCode> {
    let Program { cx, mut services } = program;
    let mut app = App::new(home.into(), cx);
    let output = Output::open(&services.mailbox)?;
    let played = play(&mut app, &output, &mut services);
    app.cx.save_error = services.finish_saving();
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
    let look = app.cx.settings.look;
    let mailbox = services.mailbox.clone();
    if look.plain {
        runtime::run(app, &mut Lines::open(&mailbox, output)?, output, services)
    } else {
        let mut terminal = Terminal::open(look, &mailbox, output)?;
        runtime::run(app, &mut terminal, output, services)
    }
}
