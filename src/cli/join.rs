//! `gomoku join`.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use anyhow::anyhow;

use super::launch;
use super::launch::Launch;
use crate::app::App;
use crate::app::keys::half_width;
use crate::app::screens::Joining;
use crate::protocol::code::Code;
use crate::runtime::{Services, has_job_control, net};
use crate::settings::{Lang, variable};
use crate::text::{Linking, Say};

/// Room for a whole pasted invitation.
const LINE_LIMIT: u64 = 1000;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The code that the host passed on [default: ask for it]
    code: Vec<String>,
}

impl Args {
    /// A forced command gives no code, and has no shell above it. sshd names what the visitor
    /// asked for only if they asked for something.
    pub fn may_be_forced(&self) -> bool {
        variable("SSH_ORIGINAL_COMMAND").is_some() || self.code.is_empty() && !has_job_control()
    }
}

pub fn run(args: &Args, launch: Launch) -> anyhow::Result<ExitCode> {
    net::check_supported()?;
    let lang = launch.settings.look.lang;
    // A code that was read aloud may be typed with spaces.
    let typed = (!args.code.is_empty())
        .then(|| parse(&args.code.join(" "), lang))
        .transpose()?;
    // Checked before joining, which would take the seat from a connection that works.
    let mut cx = launch.context()?;
    let code = typed
        .or_else(code_sent_by_ssh)
        .map_or_else(|| ask(lang), Ok)?;
    let joining = Joining::new(code, &mut cx);
    launch::run(App::new(joining.into(), cx), Services::new())
}

/// Under a forced command, sshd keeps what the visitor asked to run. Only its code is used.
fn code_sent_by_ssh() -> Option<Code> {
    variable("SSH_ORIGINAL_COMMAND")?.parse().ok()
}

fn ask(lang: Lang) -> anyhow::Result<Code> {
    write!(io::stdout(), "{}", Linking::CodePrompt.say(lang))
        .and_then(|()| io::stdout().flush())?;
    let mut line = Vec::new();
    io::stdin()
        .lock()
        .take(LINE_LIMIT)
        .read_until(b'\n', &mut line)?;
    parse(&String::from_utf8_lossy(&line), lang)
}

fn parse(text: &str, lang: Lang) -> anyhow::Result<Code> {
    let text: String = text.chars().map(half_width).collect();
    text.parse()
        .map_err(|_| anyhow!(Linking::BadCode.say(lang)))
}
