//! Sessions for new and resumed games. Each leaves its set-up behind for the game after it.

use super::Play;
use crate::ai::Level;
use crate::app::{Context, Next};
use crate::engine::{Color, Game, Seat};
use crate::protocol::code::Codes;
use crate::session::{Aid, Controller, Player, Saved, Session, Table};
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
        let setup = with_strength(setup, cx);
        let mut table = Table::new(game, Player::pair(&setup), setup.clock, cx.random());
        if !table.is_empty() {
            table.aid = Aid::HeadStart;
        }
        table.earlier = earlier
            .map(|old| old.score_for(&table.players))
            .unwrap_or_default();
        cx.settings.setup = with_rules(table.game(), setup);
        Session::local(table, &cx.settings.setup)
    }

    pub fn hosted_session(game: Game, seat: Seat, codes: Codes, cx: &mut Context) -> Session {
        let mut players = [
            Controller::Keyboard.named(cx.public_name()),
            Controller::Remote.named(None),
        ];
        players.rotate_left(seat.index());
        let (table, random) = (
            Table::new(game, players, cx.settings.setup.clock, cx.random()),
            cx.random(),
        );
        Session::host(table, codes, &cx.settings.setup, random)
    }

    /// Hands the computer the seat of a brain that has failed, or the second seat of a game in
    /// progress, or else starts a game like the last against it.
    pub(super) fn play_computer(&mut self, cx: &mut Context) -> Next {
        cx.settings.setup.brain = None;
        if let Some(seat) = self
            .machines
            .stall
            .as_ref()
            .and(self.table().seat_of(Controller::Brain))
        {
            self.session.reseat(
                seat,
                Player::machine(&with_strength(cx.settings.setup.clone(), cx)),
            );
            return Next::Stay;
        }
        let side = cx.next_setup.computer.filter(|&side| side != Side::Both);
        let mut setup = Setup {
            computer: side.or(Some(Side::White)),
            brain: None,
            ..cx.next_setup.clone()
        };
        if self.table().is_empty() || self.table().is_over() {
            return start(setup, cx);
        }
        // Somebody who placed one stone before asking has had no head start.
        if self.game().board().stone_count() > 1 {
            self.session.note_aid(Aid::HeadStart);
        }
        setup = with_strength(setup, cx);
        (cx.settings.setup.computer, cx.settings.setup.level) = (Some(Side::White), setup.level);
        self.session.reseat(Seat::Second, Player::machine(&setup));
        Next::Stay
    }

    pub(super) fn swap_and_play(&mut self, cx: &mut Context) -> Next {
        let mut setup = cx.settings.setup.clone();
        if let Some(seat) = self
            .table()
            .own_seat()
            .filter(|_| !self.table().is_shared_keyboard())
        {
            let had_black = self.game().color_of(seat) == Color::Black;
            setup.computer = Some(if had_black { Side::Black } else { Side::White });
            return start(setup, cx);
        }
        // Only by their names can two people's score follow them to the other seat.
        setup.names = self.names(cx.lang()).map(Some);
        for (seat, name) in Seat::BOTH.into_iter().zip(setup.names.clone()) {
            self.session.reseat(seat, Controller::Keyboard.named(name));
        }
        if self.game().color_of(Seat::First) == Color::Black {
            setup.names.reverse();
        }
        Next::Play(Box::new(Game::new(self.game().rules())), setup)
    }

    pub(super) fn play_next_level(&self, cx: &mut Context) -> Next {
        let setup = cx.settings.setup.clone();
        next_level(self.table()).map_or(Next::Stay, |level| start(Setup { level, ..setup }, cx))
    }

    /// Leaves another login's game for an empty board.
    pub(super) fn leave(&self, cx: &Context) -> Next {
        let setup = Setup {
            computer: None,
            clock: None,
            brain: None,
            ..cx.settings.setup.clone()
        };
        Next::Play(Box::new(Game::new(self.game().rules())), setup)
    }

    /// A file never names a command: a brain's seat goes to the brain that the player has
    /// named this time, or else to the computer.
    pub fn resumed_session(mut saved: Saved, cx: &mut Context) -> Session {
        let mut setup = with_rules(saved.table.game(), cx.settings.setup.clone());
        (setup.think, setup.seed) = (saved.think, saved.seed);
        match saved.table.seat_of(Controller::Brain) {
            Some(seat) => {
                saved.table.players[seat.index()] =
                    Player::machine(&with_strength(setup.clone(), cx));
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

/// The level above the one that is being played, if there is one.
pub(super) fn next_level(table: &Table) -> Option<Level> {
    Level::new(table.against_computer()?.1.between().0 + 1)
}

fn start(setup: Setup, cx: &mut Context) -> Next {
    match setup.game() {
        Ok(game) => {
            cx.remember(&setup);
            Next::Play(Box::new(game), setup)
        }
        Err(_) => {
            cx.warn(&Notice::clash(&setup));
            Next::Stay
        }
    }
}

/// The player's match is as strong as the rating is when the game begins.
fn with_strength(mut setup: Setup, cx: &Context) -> Setup {
    if setup.level.is_auto() {
        setup.level = cx.history.matching_level();
    }
    setup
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
