//! What the brain answers to each line.

use anyhow::{Context, Result, bail, ensure};

use super::settings::Settings;
use super::stones::Stones;
use super::{Incoming, Options, report};
use crate::ai::{Analysis, Computer, Limit, MOST_THREADS};
use crate::engine::{Action, Choice, Color, Game, Opening, Point, Rule, Rules, Size};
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
    /// Sends progress while a search runs.
    say: fn(Vec<Reply>),
}

/// A position that is arriving line by line. After a bad line the rest are
/// still taken in, so that `DONE` gets the one answer that the manager awaits.
struct Listing {
    opened_by: Command,
    stones: Result<Stones>,
}

impl Session {
    pub(super) fn new(options: Options, say: fn(Vec<Reply>)) -> Self {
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
            say,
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
            Command::Best(count) => return self.play_best(count, line),
            Command::ShowInfo => {
                // The hash table's size is in kB, as a power of two.
                let limits = [
                    format!("INFO MAX_THREAD_NUM {MOST_THREADS}"),
                    "INFO MAX_HASH_SIZE 15".into(),
                ];
                return Ok(limits.map(Reply::Message).into());
            }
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
        let game = self.game()?;
        let request = self.settings.request(line.arrived, 1);
        let point = match self
            .computer
            .act(&game, &request, &line.stop)
            .context("the game is over")?
        {
            Action::Place(point) => Some(point),
            _ => None,
        };
        let (mut replies, elapsed) = (Vec::new(), line.arrived.elapsed());
        if let Some(search) = self.computer.last_search() {
            replies.push(report::summary(search, elapsed));
            replies.extend(report::lines(
                std::slice::from_ref(search),
                game.rules().size(),
                elapsed,
                self.settings.wants_detail,
            ));
        }
        replies.push(self.place(&game, point, line)?);
        Ok(replies)
    }

    /// Reports each pass over the `count` best moves while it thinks, and plays the best.
    fn play_best(&mut self, count: usize, line: &Incoming) -> Result<Vec<Reply>> {
        let game = self.game()?;
        ensure!(game.outcome().is_none(), "the game is over");
        let limit = Limit {
            nodes: None,
            time: Some(self.settings.request(line.arrived, 1).time()),
        };
        let (size, detail, say) = (game.rules().size(), self.settings.wants_detail, self.say);
        let mut report =
            |lines: &[Analysis]| say(report::lines(lines, size, line.arrived.elapsed(), detail));
        let lines = self.computer.rank(
            &game,
            None,
            count.min(size.area()),
            limit,
            &line.stop,
            &mut report,
        );
        Ok(vec![self.place(
            &game,
            lines.first().and_then(|best| best.best),
            line,
        )?])
    }

    /// The protocol has no pass, so when only fouls are left one has to be played.
    fn place(&mut self, game: &Game, point: Option<Point>, line: &Incoming) -> Result<Reply> {
        let size = game.rules().size();
        let point = point.or_else(|| size.points().find(|&point| game.board().is_free(point)));
        let xy = Xy::of(point.context("the game is over")?, size);
        self.stones()?.add(xy, Owner::Brain)?;
        self.settings.spend(line.arrived.elapsed());
        Ok(Reply::Points(vec![xy]))
    }

    /// The rule that the manager has asked for, of which the computer is told too.
    fn rule(&mut self) -> Result<Rule> {
        let overlines_win = self.settings.is_caro_with_overlines();
        self.computer.let_overlines_win(overlines_win);
        self.settings.rule()
    }

    fn game(&mut self) -> Result<Game> {
        let rule = self.rule()?;
        self.stones()?.game(rule)
    }

    /// Acts for as long as it is the brain's turn: one to three actions.
    fn swap2(&mut self, stones: &Stones, line: &Incoming) -> Result<Reply> {
        let given = stones.points().len();
        ensure!(
            matches!(given, 0 | 3 | 5),
            "SWAP2BOARD takes 0, 3 or 5 stones"
        );
        let mut game = Game::new(Rules::new(stones.size, self.rule()?, Opening::Swap2)?);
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
        let game = self.game()?;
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
