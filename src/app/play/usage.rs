//! Which commands the game screen takes now, and which of them the footer shows.

use super::{Flow, Play};
use crate::app::keys::Use;
use crate::app::{Command, Controller};
use crate::engine::{Action, Opening, Rule};

impl Play {
    pub(in crate::app) fn usage(&self, command: Command) -> Use {
        let (table, game) = (&self.table, self.table.game());
        let (local, over, empty) = (self.link.is_local(), table.is_over(), table.is_empty());
        let seated = table.own_seat().is_some();
        let our_turn = table.to_act() == Some(Controller::Keyboard);
        let placing = seated && game.color_to_move().is_some() && self.flow == Flow::Running;
        let live = local
            || table
                .own_seat()
                .is_some_and(|seat| self.is_connected(seat.other()) == Some(true));
        let inviting = !over && self.link.invitation().is_some();
        let offer = self.offer_to_answer();
        match command {
            Command::Step(_) => Use::featured_if(placing),
            // After the end Enter does nothing, so that a double press cannot disturb the result.
            Command::Enter => Use::featured_if(placing).when(!over).only_if(seated),
            // It opens even after the end, or the letters of the point would act as keys.
            Command::Goto => Use::Allowed.only_if(seated),
            Command::Pass => Use::Allowed
                .when(!over)
                .only_if(seated && game.rules().rule() == Rule::Renju),
            Command::Choose(choice) => Use::Featured
                .when(our_turn && game.check(Action::Choose(choice)).is_ok())
                .only_if(game.rules().opening() == Opening::Swap2 && game.in_opening()),
            Command::Undo => Use::featured_if(!empty && live)
                .when(local || !over)
                .only_if(local || seated),
            Command::Redo => Use::featured_if(table.can_redo()).only_if(local),
            Command::Resume => Use::Allowed.only_if(self.unfinished.is_some()),
            Command::Pause => Use::featured_if(!empty)
                .when(self.flow == Flow::Running && !over)
                .only_if(local && (table.clock().is_some() || !seated)),
            Command::Continue => Use::Featured.only_if(self.flow != Flow::Running),
            Command::Resign | Command::OfferDraw => Use::featured_if(!local && !empty && live)
                .when(!over)
                .only_if(seated),
            Command::Yes | Command::No => Use::Featured.only_if(offer.is_some()),
            Command::Rematch => Use::featured_if(offer.is_none() && live)
                .when(over)
                .only_if(!local && seated),
            Command::PlayComputer => match self.flow {
                Flow::Stalled(_) => Use::Featured,
                _ => Use::featured_if(empty && self.is_shared_keyboard())
                    .when(empty || over)
                    .only_if(local),
            },
            Command::Hint => Use::featured_if(!empty)
                .when(our_turn && placing)
                .only_if(local),
            Command::Review => Use::featured_if(over).when((over || local) && !empty),
            Command::New => Use::Featured.only_if(local),
            Command::Puzzles => Use::featured_if(empty).only_if(local),
            Command::Games => Use::featured_if(over).only_if(local),
            Command::Threats => Use::Allowed.only_if(local),
            Command::CopyInvitation => Use::Featured.only_if(inviting),
            Command::Copy => Use::featured_if(over).only_if(!inviting),
            _ => Use::Allowed,
        }
    }
}
