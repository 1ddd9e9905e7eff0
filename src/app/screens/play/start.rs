//! Sessions for new and resumed games. Each leaves its set-up behind for the game after it.

use super::Play;
use crate::app::Context;
use crate::engine::Game;
use crate::session::{Controller, Player, Saved, Session, Table};
use crate::settings::{Setup, Side};
use crate::text::Notice;

impl Play {
    /// The score goes on from the `earlier` game if the same two are playing.
    pub fn new_session(
        game: Game,
        setup: Setup,
        earlier: Option<&Table>,
        cx: &mut Context,
    ) -> Session {
        let mut table = Table::new(game, Player::pair(&setup), setup.clock, cx.random());
        table.earlier = earlier
            .map(|old| old.score_for(&table.players))
            .unwrap_or_default();
        cx.settings.setup = with_rules(table.game(), setup);
        Session::local(table, &cx.settings.setup)
    }

    /// A file never names a command: a brain's seat goes to the brain that the player has
    /// named this time, or else to the computer.
    pub fn resumed_session(mut saved: Saved, cx: &mut Context) -> Session {
        let mut setup = with_rules(saved.table.game(), cx.settings.setup.clone());
        (setup.think, setup.seed) = (saved.think, saved.seed);
        match saved.table.seat_of(Controller::Brain) {
            Some(seat) => {
                saved.table.players[seat.index()] = Player::machine(&setup);
                if setup.brain.is_none() {
                    cx.tell(&Notice::BrainNotRun);
                }
            }
            None => setup.brain = None,
        }
        copy_players(&saved.table, &mut setup);
        let random = cx.random();
        cx.settings.setup = setup;
        Session::resume(saved, &cx.settings.setup, random)
    }
}

fn with_rules(game: &Game, mut setup: Setup) -> Setup {
    let rules = game.rules();
    (setup.size, setup.rule, setup.opening) = (rules.size(), rules.rule(), rules.opening());
    setup.moves.clear();
    setup
}

fn copy_players(table: &Table, setup: &mut Setup) {
    let players = table.players.each_ref();
    setup.clock = table.clock().map(|clock| clock.control);
    setup.computer = match players.map(|player| player.controller.is_machine()) {
        [false, false] => None,
        [false, true] => Some(Side::White),
        [true, false] => Some(Side::Black),
        [true, true] => Some(Side::Both),
    };
    setup.level = (players.into_iter().find_map(Player::level)).unwrap_or(setup.level);
    let is_person = |player: &&Player| player.controller == Controller::Keyboard;
    for (name, person) in (setup.names.iter_mut()).zip(players.into_iter().filter(is_person)) {
        name.clone_from(&person.name);
    }
}
