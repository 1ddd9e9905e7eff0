//! The progress screen. All that it shows is in the rating's history.

use std::convert::Infallible;

use super::Behaviour;
use crate::app::keys::{Binding, Controls};
use crate::app::{Context, Next};

pub struct Stats;

impl Behaviour for Stats {}

impl Controls for Stats {
    type Command = Infallible;

    fn bindings() -> Vec<Binding<Infallible>> {
        Vec::new()
    }

    fn run(&mut self, command: Infallible, _: &mut Context) -> Next {
        match command {}
    }
}
