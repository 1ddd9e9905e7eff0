//! `gomoku join`.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use anyhow::anyhow;

use super::{flags, launch};
use crate::app::App;
use crate::app::keys::half_width;
use crate::app::screens::Joining;
use crate::protocol::code::Code;
use crate::protocol::link::Hello;
use crate::runtime::{Services, net};
use crate::settings::{Lang, Settings, variable};
use crate::text::{Linking, Say};

/// Room for a whole pasted invitation.
const LINE_LIMIT: u64 = 1000;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The code that the host passed on [default: ask for it]
    code: Vec<String>,
}

pub fn run(args: &Args, settings: Settings) -> anyhow::Result<ExitCode> {
    net::check_supported()?;
    let (lang, name) = (settings.look.lang, flags::name_or_account(&settings));
    // A code that was read aloud may be typed with spaces.
    let typed = (!args.code.is_empty())
        .then(|| parse(&args.code.join(" "), lang))
        .transpose()?;
    // Checked before joining, which would take the seat from a connection that works.
    let mut cx = launch::context(settings)?;
    let code = typed
        .or_else(code_sent_by_ssh)
        .map_or_else(|| ask(lang), Ok)?;
    let joining = Joining::new(Hello { code, name }, &mut cx);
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
