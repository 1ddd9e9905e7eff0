//! Stands in for the sockets on systems that have none.

use super::Mailbox;
use crate::protocol::code::Codes;
use crate::protocol::link::{Hello, State, ToHost};

const WHY: &str = "host and join need Unix sockets, which this system does not have";

pub enum Hub {}
pub enum Client {}

pub fn check_supported() -> anyhow::Result<()> {
    anyhow::bail!(WHY)
}

pub fn join(_hello: Hello, _mailbox: Mailbox) -> std::io::Result<Client> {
    Err(std::io::Error::other(WHY))
}

pub const fn ssh_command() -> Option<String> {
    None
}

pub fn take_over(_codes: &Codes) -> anyhow::Result<()> {
    check_supported()
}

impl Hub {
    pub fn open(_codes: Codes, _mailbox: Mailbox) -> anyhow::Result<Self> {
        anyhow::bail!(WHY)
    }

    pub fn broadcast(&mut self, _state: &State) {
        match *self {}
    }
}

impl Client {
    pub fn leave(self) {
        match self {}
    }

    pub fn send(&self, _request: ToHost) {
        match *self {}
    }
}
