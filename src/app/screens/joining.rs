//! The moment between asking to join a game and the host's answer.

use std::convert::Infallible;

use super::Behaviour;
use crate::app::keys::{Binding, Controls};
use crate::app::{Context, Effect, Next};
use crate::protocol::link::Hello;

pub struct Joining(());

impl Joining {
    pub fn new(hello: Hello, cx: &mut Context) -> Self {
        cx.run(Effect::Join(hello));
        Self(())
    }
}

impl Behaviour for Joining {}

impl Controls for Joining {
    type Command = Infallible;

    fn bindings() -> Vec<Binding<Infallible>> {
        Vec::new()
    }

    fn run(&mut self, command: Infallible, _: &mut Context) -> Next {
        match command {}
    }
}
