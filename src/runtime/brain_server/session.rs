//! What the brain answers to each line.

use anyhow::{Context, Result, bail, ensure};

use super::settings::Settings;
use super::stones::Stones;
use super::{Incoming, Options};
use crate::ai::{Analysis, Computer};
use crate::engine::{Action, Choice, Color, Game, Opening, Rules, Size};
use crate::protocol::gomocup::{Command, Owner, ParseError, Reply, Xy, parse_stone};
use crate::sanitize::clean;

/// The most characters of an unknown command that are said back.
const LONGEST_ECHO: usize = 40;

pub(super) struct Session {
    computer: Computer,
    settings: Settings,
    /// `None` before `START`.
    stones: Option<Stones>,
    listing: Option<Listing>,
}

/// A position that is arriving line by line. After a bad line the rest are
/// still taken in, so that `DONE` gets the one answer that the manager awaits.
struct Listing {
    opened_by: Command,
    stones: Result<Stones>,
}

impl Session {
    pub(super) fn new(options: Options) -> Self {
        let computer = if options.seed.is_some() {
            Computer::repeatable()
        } else {
            Computer::new()
        };
        Self {
            computer,
            settings: Settings::new(options),
            stones: None,
            listing: None,
        }
    }

    pub(super) fn answer(&mut self, line: &Incoming) -> Vec<Reply> {
        let replies = match (line.text.parse(), self.listing.take()) {
            (Ok(Command::Done), Some(listing)) => self.finish(listing, line),
            (Err(_), Some(listing)) => {
                self.listing = Some(listing.with(&line.text));
                Ok(Vec::new())
            }
            (Ok(command @ Command::Info(_)), listing) => {
                self.listing = listing;
                self.obey(command, line)
            }
            // Any other command abandons an unfinished position.
            (Ok(command), _) => self.obey(command, line),
            (Err(ParseError::UnknownCommand), None) => {
                let echo: String = clean(line.text.trim()).chars().take(LONGEST_ECHO).collect();
                Ok(vec![Reply::Unknown(format!("command {echo}"))])
            }
            (Err(error), None) => {
                // The manager has left the last game, though the next could not start.
                self.stones.take_if(|_| error == ParseError::BadSize);
                Err(error.into())
            }
        };
        replies.unwrap_or_else(|error| vec![Reply::Error(error.to_string())])
    }

    fn obey(&mut self, command: Command, line: &Incoming) -> Result<Vec<Reply>> {
        let reply = match command {
            Command::Start(size) => Some(self.start(size)),
            Command::Restart => {
                let size = self.stones()?.size;
                Some(self.start(size))
            }
            Command::Begin => return self.play(line),
            Command::Turn(xy) => {
                self.settings.rule()?;
                self.stones()?.add(xy, Owner::Opponent)?;
                return self.play(line);
            }
            Command::Play(xy) => {
                self.stones()?.add(xy, Owner::Brain)?;
                Some(Reply::Points(vec![xy]))
            }
            Command::Takeback(xy) => {
                self.stones()?.remove(xy)?;
                Some(Reply::Ok)
            }
            Command::Board | Command::SilentBoard | Command::Swap2Board => {
                let stones = self.stones().map(|stones| Stones::new(stones.size));
                self.listing = Some(Listing {
                    opened_by: command,
                    stones,
                });
                None
            }
            Command::Done => bail!("DONE without BOARD"),
            Command::Info(info) => {
                self.settings.set(info, &mut self.computer);
                None
            }
            Command::About => Some(Reply::About {
                name: env!("CARGO_PKG_NAME"),
                version: env!("CARGO_PKG_VERSION"),
            }),
            Command::ShowForbidden => Some(self.forbidden()?),
            Command::ClearHash => {
                self.computer.forget();
                None
            }
            Command::Stop | Command::End => None,
        };
        Ok(reply.into_iter().collect())
    }

    fn stones(&mut self) -> Result<&mut Stones> {
        self.stones.as_mut().context("START must come first")
    }

    fn start(&mut self, size: Size) -> Reply {
        self.stones = Some(Stones::new(size));
        self.settings.start_game();
        Reply::Ok
    }

    fn finish(&mut self, listing: Listing, line: &Incoming) -> Result<Vec<Reply>> {
        let stones = listing.stones?;
        if listing.opened_by == Command::Swap2Board {
            return Ok(vec![self.swap2(&stones, line)?]);
        }
        self.stones = Some(stones);
        if listing.opened_by == Command::Board {
            self.play(line)
        } else {
            Ok(Vec::new())
        }
    }

    fn play(&mut self, line: &Incoming) -> Result<Vec<Reply>> {
        let rule = self.settings.rule()?;
        let game = self.stones()?.game(rule)?;
        let request = self.settings.request(line.arrived, 1);
        let size = game.rules().size();
        let point = match self.computer.act(&game, &request, &line.stop) {
            Some(Action::Place(point)) => Some(point),
            // The protocol has no pass, so when only fouls are left one has to be played.
            Some(_) => size.points().find(|&point| game.board().is_free(point)),
            None => None,
        };
        let xy = Xy::of(point.context("the game is over")?, size);
        self.stones()?.add(xy, Owner::Brain)?;
        let elapsed = line.arrived.elapsed();
        self.settings.spend(elapsed);
        let report = self
            .computer
            .last_search()
            .map(|search| report(search, elapsed.as_millis()));
        Ok(report
            .into_iter()
            .chain([Reply::Points(vec![xy])])
            .collect())
    }

    /// Acts for as long as it is the brain's turn: one to three actions.
    fn swap2(&mut self, stones: &Stones, line: &Incoming) -> Result<Reply> {
        let given = stones.points().len();
        ensure!(
            matches!(given, 0 | 3 | 5),
            "SWAP2BOARD takes 0, 3 or 5 stones"
        );
        let mut game = Game::new(Rules::new(
            stones.size,
            self.settings.rule()?,
            Opening::Swap2,
        )?);
        for point in stones.points() {
            if game.check(Action::Choose(Choice::PlaceTwo)).is_ok() {
                game.apply(Action::Choose(Choice::PlaceTwo))?;
            }
            game.apply(Action::Place(point))?;
        }
        let seat = game.seat_to_act().context("the game is over")?;
        for actions in (1..=3).rev() {
            let request = self.settings.request(line.arrived, actions);
            if game.seat_to_act() == Some(seat)
                && let Some(action) = self.computer.act(&game, &request, &line.stop)
            {
                game.apply(action)?;
            }
        }
        // If the choice is now the opponent's, a `TURN` can only mean that they took White.
        let own = if game.in_opening() {
            Color::Black
        } else {
            game.color_of(seat)
        };
        let after = self.stones.insert(Stones::of(&game, own));
        let added: Vec<_> = after
            .points()
            .skip(given)
            .map(|point| Xy::of(point, stones.size))
            .collect();
        self.settings.spend(line.arrived.elapsed());
        Ok(if added.is_empty() {
            Reply::Swap
        } else {
            Reply::Points(added)
        })
    }

    fn forbidden(&mut self) -> Result<Reply> {
        let rule = self.settings.rule()?;
        let game = self.stones()?.game(rule)?;
        let points = game.forbidden_points().into_iter();
        Ok(Reply::Forbidden(
            points
                .map(|(point, _)| Xy::of(point, game.rules().size()))
                .collect(),
        ))
    }
}

impl Listing {
    fn with(self, line: &str) -> Self {
        let stone = match self.opened_by {
            // Colours go by order there, so the owner means nothing.
            Command::Swap2Board => line.parse().map(|xy| (xy, Owner::Opponent)),
            _ => parse_stone(line),
        };
        let stones = self.stones.and_then(|mut stones| {
            let (xy, owner) = stone?;
            stones.add(xy, owner).map(|()| stones)
        });
        Self { stones, ..self }
    }
}

fn report(search: &Analysis, millis: u128) -> Reply {
    let Analysis {
        score,
        depth,
        nodes,
        ..
    } = *search;
    let score = match (score.win_in(), score.loss_in()) {
        (Some(plies), _) => format!("+M{plies}"),
        (_, Some(plies)) => format!("-M{plies}"),
        _ => score.0.to_string(),
    };
    Reply::Message(format!(
        "depth {depth} score {score} nodes {nodes} time {millis}"
    ))
}
