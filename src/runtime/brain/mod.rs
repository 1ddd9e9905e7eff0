//! A Gomocup program as the opponent.

mod process;

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use crate::ai::Request;
use crate::engine::{Action, Game};
use crate::protocol::manager::{self, BrainError, Reply};
use process::Process;

/// Time to load weights and answer `START`.
const START_LIMIT: Duration = Duration::from_secs(10);
/// How late a move may be before the brain counts as hung.
const TOLERANCE: Duration = Duration::from_secs(3);

/// The brain that is running, if one is, and the game as it knows it.
#[derive(Default)]
pub struct Brain(Option<(String, Process, Game)>);

impl Brain {
    /// A brain goes on only while the game does. After an undo, a new game, a failure or a
    /// stop it is started afresh, since brains differ in what they forget, and a late move of
    /// the old one must never be read as an answer.
    pub fn ask(
        &mut self,
        command: &str,
        game: &Game,
        request: &Request,
        stop: &AtomicBool,
    ) -> Result<Action, BrainError> {
        let running = self.0.take().filter(|(seated, ..)| seated == command);
        let (mut process, question) = match running
            .and_then(|(_, process, known)| Some((process, manager::turn(&known, game)?)))
        {
            Some(going_on) => going_on,
            None => (start(command, game, stop)?, manager::position(game)),
        };
        let left = request.clock.map(|clock| clock.left);
        let turn = left.map_or(request.think, |left| request.think.min(left / 4));
        let asking = manager::times(turn, left) + &question;
        let (x, y) = get_move(&mut process, &asking, turn + TOLERANCE, stop)?;
        let action = Action::Place(
            manager::point(x, y, game.rules().size()).ok_or(BrainError::OffBoard(x, y))?,
        );
        let mut known = game.clone();
        if game
            .check(action)
            .and_then(|()| known.apply(action))
            .is_ok()
            && known.outcome().is_none()
        {
            self.0 = Some((command.to_owned(), process, known));
        }
        Ok(action)
    }
}

fn get_move(
    process: &mut Process,
    question: &str,
    limit: Duration,
    stop: &AtomicBool,
) -> Result<(i64, i64), BrainError> {
    process.forget_unasked();
    process.send(question);
    let (x, y, is_made) = wait_for(process, limit, stop, |reply| match *reply {
        Reply::Move(x, y) => Some((x, y, true)),
        Reply::Suggestion(x, y) => Some((x, y, false)),
        _ => None,
    })?;
    if !is_made {
        process.send(&manager::play(x, y));
        let echo = |reply: &Reply| matches!(reply, Reply::Move(..)).then_some(());
        wait_for(process, TOLERANCE, stop, echo)?;
    }
    Ok((x, y))
}

fn start(command: &str, game: &Game, stop: &AtomicBool) -> Result<Process, BrainError> {
    let mut process = Process::spawn(command)?;
    process.send(&manager::start(game.rules().size()));
    wait_for(&mut process, START_LIMIT, stop, |reply| {
        (*reply == Reply::Ok).then_some(())
    })?;
    process.send(&manager::settings(game.rules()));
    Ok(process)
}

fn wait_for<T>(
    process: &mut Process,
    limit: Duration,
    stop: &AtomicBool,
    wanted: fn(&Reply) -> Option<T>,
) -> Result<T, BrainError> {
    let deadline = Instant::now() + limit;
    loop {
        let reply = Reply::parse(
            &process
                .next_line(deadline, stop)?
                .ok_or(BrainError::Silent(limit))?,
        );
        match (wanted(&reply), reply) {
            (Some(found), _) => return Ok(found),
            (None, Reply::Refusal(cause)) => return Err(BrainError::Refused(cause)),
            (None, _) => {}
        }
    }
}
