//! `gomoku join`.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use anyhow::anyhow;

use super::Look;
use super::flags::NameFlag;
use super::look::variable;
use super::sitting::Sitting;
use crate::app::Play;
use crate::app::keys::half_width;
use crate::protocol::code::Code;
use crate::protocol::link::Hello;
use crate::runtime::net;
use crate::text::{Lang, Linking, Say};

/// Room for a whole pasted invitation.
const LINE_LIMIT: u64 = 200;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The code that the host passed on [default: ask for it]
    code: Vec<String>,
    #[command(flatten)]
    name: NameFlag,
}

pub fn run(args: Args, look: &Look) -> anyhow::Result<ExitCode> {
    net::check_supported()?;
    // A code that was read aloud may be typed with spaces.
    let typed = (!args.code.is_empty())
        .then(|| parse(&args.code.join(" "), look.lang()))
        .transpose()?;
    // Checked before joining, which would take the seat from a connection that works.
    let mut sitting = Sitting::new(look)?;
    let code = typed
        .or_else(code_sent_by_ssh)
        .map_or_else(|| ask(look.lang()), Ok)?;
    let hello = Hello {
        code,
        name: args.name.get(),
    };
    let (client, role, state) = net::join(hello, sitting.services.mailbox.clone())
        .map_err(|ending| anyhow!(Linking::ending(&ending).say(look.lang())))?;
    sitting.services.client = Some(client);
    let play = Play::join(role, state, &mut sitting.cx);
    sitting.run(play)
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
