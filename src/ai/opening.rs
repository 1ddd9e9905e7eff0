//! The decisions of openings with swaps and offers.
//!
//! Each is worth what is left after the opponent's best answer. So a stone before a swap is worth
//! minus the lead that it gives either colour, and a set of offers is worth its weakest.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fastrand::Rng;

use super::book;
use super::computer::{Fifths, Ranking};
use super::{Analysis, Computer, Limit, Score};
use crate::engine::{
    Action, Choice, Game, Phase, Point, Procedure, Renju, Size, Stage, Swap2, Task, twins,
};

/// Options within this much of the best, about 4%, are chosen now and then.
const VARIETY: i32 = 30;
/// How many third stones, fourth stones and even stones are weighed.
const THIRDS: usize = 5;
const FOURTHS: usize = 6;
const EVEN_STONES: usize = 3;
/// Enough for a first pass over twelve fifth moves.
const FEWEST_NODES: u64 = 2_000;

/// A step of an opening, and why it was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Decision {
    pub(crate) action: Action,
    /// For the player who takes it.
    pub(crate) worth: Score,
    pub(crate) aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Later stones can still even the game.
    Early,
    /// The opponent may swap next, and should find neither colour better.
    Even,
    BetterColor,
    /// Whoever places the next stone must even the game, or be swapped out of it.
    LetOpponentEven,
    TooCloseToCall,
    TenGoodMoves,
    /// It makes Black's offers as weak as they can be.
    LimitOffers,
    BestOffer,
    WeakestOffer,
}

/// Whether the next action is one that an ordinary search would get wrong.
pub(crate) fn awaits_decision(game: &Game) -> bool {
    let is_plain = matches!(
        game.stage(),
        None | Some(
            Stage::Pro(_)
                | Stage::Renju(Renju {
                    task: Task::Stone(6),
                    ..
                })
        )
    );
    !is_plain && game.outcome().is_none()
}

/// Whether the decision is about Renju's fifth move, with four stones on the board.
pub(super) fn weighs_fifths(game: &Game) -> bool {
    matches!(game.stage(), Some(Stage::Renju(_))) && game.board().stone_count() == 4
}

impl Computer {
    /// One of the best decisions, as the seed falls. `None` if none is awaited.
    pub(crate) fn decide(
        &mut self,
        game: &Game,
        limit: Limit,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Decision> {
        Planner::new(self, game, limit, stop)?.decide(game, &mut Rng::with_seed(seed))
    }

    /// What a decision was worth, and one of the best.
    pub(crate) fn weigh(
        &mut self,
        game: &Game,
        action: Action,
        limit: Limit,
        stop: &AtomicBool,
    ) -> Option<(Score, Decision)> {
        let mut planner = Planner::new(self, game, limit, stop)?;
        Some((
            Score(planner.worth(game, action)),
            planner.decide(game, &mut Rng::with_seed(0))?,
        ))
    }
}

struct Planner<'a> {
    computer: &'a mut Computer,
    /// For each search.
    limit: Limit,
    stop: &'a AtomicBool,
    ranked: HashMap<Ranking, Vec<Analysis>>,
    /// While the number of offers is open, one ranking of so many moves serves for every number.
    fewest_fifths: usize,
}

impl<'a> Planner<'a> {
    fn new(
        computer: &'a mut Computer,
        game: &Game,
        whole: Limit,
        stop: &'a AtomicBool,
    ) -> Option<Self> {
        if !awaits_decision(game) {
            return None;
        }
        let searches = match game.stage()? {
            Stage::Renju(Renju {
                task: Task::Stone(3),
                ..
            }) => THIRDS * (1 + FOURTHS),
            Stage::Renju(_) if game.board().stone_count() == 3 => 1 + FOURTHS,
            Stage::Renju(Renju {
                task: Task::Keep,
                offers: Some(count),
                ..
            }) => usize::from(count),
            Stage::Renju(Renju {
                task: Task::Offer, ..
            }) => 1,
            _ if game.color_to_move().is_some() => 1 + EVEN_STONES,
            _ => 1,
        };
        let nodes = whole
            .nodes
            .map(|nodes| (nodes / searches as u64).max(FEWEST_NODES));
        let limit = Limit {
            nodes,
            time: whole.time.map(|time| time / searches as u32),
        };
        let fewest_fifths = match game.stage()? {
            Stage::Renju(stage) if stage.offers.is_none() => stage.most_offers().min(10).into(),
            _ => 0,
        };
        Some(Self {
            computer,
            fewest_fifths,
            limit,
            stop,
            ranked: HashMap::new(),
        })
    }

    fn decide(&mut self, game: &Game, random: &mut Rng) -> Option<Decision> {
        let mut options = self.options(game, random);
        // A search that is stopped at once ranks nothing.
        if options.is_empty()
            && let Some(&point) = distinct_points(game).first()
        {
            options.push(game.action_at(point));
        }
        let weighed = options.into_iter().map(|action| Decision {
            action,
            worth: Score(self.worth(game, action)),
            aim: aim(game, action),
        });
        // By the fifth move the game has its variety, and a small error in the search is large enough.
        let variety = if weighs_fifths(game) { 1 } else { VARIETY };
        weighed.max_by_key(|decision| decision.worth.0 + random.i32(0..variety))
    }

    fn options(&mut self, game: &Game, random: &mut Rng) -> Vec<Action> {
        let points = match game.stage() {
            _ if matches!(game.phase(), Phase::Choose { .. } | Phase::Declare { .. }) => {
                return Action::without_point()
                    .filter(|&action| action.is_decision() && game.check(action).is_ok())
                    .collect();
            }
            Some(Stage::Swap(Swap2::Place { number }) | Stage::Swap2(Swap2::Place { number })) => {
                match number {
                    1 => vec![first_stone(game.rules().size(), random)],
                    _ => self.even_stones(game, 2 - number % 2),
                }
            }
            Some(Stage::Renju(stage)) => match stage.task {
                Task::Stone(..=3) => random.choose_multiple(legal_points(game), THIRDS),
                Task::Stone(4) => self.fourths(game),
                Task::Stone(_) => self.even_stones(game, 1),
                Task::Keep => game.offers(),
                Task::Offer | Task::Swap(_) | Task::Declare => {
                    let count = stage.offers.map_or(1, usize::from);
                    let next = self.still_to_offer(game, count).into_iter().next();
                    Vec::from_iter(next.and_then(|line| line.best))
                }
            },
            _ => Vec::new(),
        };
        points
            .into_iter()
            .map(|point| game.action_at(point))
            .collect()
    }

    /// For the player who acts.
    fn worth(&mut self, game: &Game, action: Action) -> i32 {
        // An offer is kept by the same book that it was made by.
        if let Action::Place(offer) = action
            && !game.offers().is_empty()
            && let Some(fifths) = book::fifths(&game.without_opening())
        {
            return -self.offer_score(game, offer, &fifths);
        }
        let mut after = game.clone();
        after.apply(action).ok();
        let outlook = self.outlook(&after);
        if after.seat_to_act() == game.seat_to_act() {
            outlook
        } else {
            -outlook
        }
    }

    /// For the player who is to act, if both decide well from here on.
    fn outlook(&mut self, game: &Game) -> i32 {
        if !awaits_decision(game) {
            return self.score(game);
        }
        let stage = match game.stage() {
            Some(Stage::Renju(stage)) => stage,
            _ if game.color_to_move().is_some() => return 0,
            _ => return self.score(game).abs(),
        };
        match (stage.task, stage.offers) {
            (Task::Stone(..=3) | Task::Swap(..=2), _) => 0,
            (Task::Offer | Task::Keep, Some(count)) => {
                let weakest = self.weakest_offer(game, count.into());
                if stage.task == Task::Keep {
                    -weakest
                } else {
                    weakest
                }
            }
            // Some weak stone evens the game, unless Black is behind even with the best.
            (Task::Stone(5), _) => self
                .fifths(game, 1)
                .first()
                .map_or(0, |best| best.score.0.min(0)),
            (Task::Swap(5), _) => self.score(game).abs(),
            _ => {
                let options = self.options(game, &mut Rng::with_seed(0));
                options
                    .into_iter()
                    .map(|action| self.worth(game, action))
                    .max()
                    .unwrap_or(0)
            }
        }
    }

    /// Black's score after the offer that White will keep.
    fn weakest_offer(&mut self, game: &Game, count: usize) -> i32 {
        let fifths = self.fifths(game, count);
        let mut scores = Vec::new();
        for offer in game.offers() {
            scores.push(self.offer_score(game, offer, &fifths));
        }
        let rest = self.still_to_offer(game, count);
        scores.extend(rest.iter().map(|line| line.score.0));
        scores.into_iter().min().unwrap_or(0)
    }

    /// Black's score after an offer. One that is not among the best `fifths` is searched alone, and
    /// is no better than the last of them.
    fn offer_score(&mut self, game: &Game, offer: Point, fifths: &[Analysis]) -> i32 {
        let twins = twins(game.board(), offer);
        let is_twin = |line: &&Analysis| line.best.is_some_and(|best| twins.contains(&best));
        if let Some(line) = fifths.iter().find(is_twin) {
            return line.score.0;
        }
        let alone = self.rank(&game.without_opening(), vec![offer], 1);
        let bounds = alone.first().into_iter().chain(fifths.last());
        bounds.map(|line| line.score.0).min().unwrap_or(0)
    }

    /// The best moves that make the offers up to `count`, best first.
    fn still_to_offer(&mut self, game: &Game, count: usize) -> Vec<Analysis> {
        let made = game.offers();
        let mut fifths = self.fifths(game, count);
        for &offer in &made {
            let twins = twins(game.board(), offer);
            fifths.retain(|line| line.best.is_some_and(|best| !twins.contains(&best)));
        }
        fifths.truncate(count - made.len());
        fifths
    }

    /// At least so many of the best distinct fifth moves, whether or not they have been offered.
    fn fifths(&mut self, game: &Game, count: usize) -> Vec<Analysis> {
        let free = game.without_opening();
        let count = count.max(self.fewest_fifths);
        if count <= book::MOVES
            && let Some(ranked) = book::fifths(&free)
        {
            return ranked;
        }
        let among = distinct_points(&free);
        let ranking = (game.board().stones().collect(), among.clone(), count);
        let question = (game.rules(), ranking, self.limit.nodes);
        if let Some(known) = &self.computer.fifths
            && known.question == question
        {
            return known.ranked.clone();
        }
        let ranked = self.rank(&free, among, count).to_vec();
        if !self.stop.load(Relaxed) {
            let ranked = ranked.clone();
            self.computer.fifths = Some(Fifths { question, ranked });
        }
        ranked
    }

    /// Every fourth stone that the book has, or else the best few by a search.
    fn fourths(&mut self, game: &Game) -> Vec<Point> {
        let is_in_book = |&point: &Point| {
            let mut after = game.without_opening();
            after.apply(Action::Place(point)).is_ok() && book::fifths(&after).is_some()
        };
        let points = distinct_points(game);
        let in_book: Vec<_> = points.iter().copied().filter(is_in_book).collect();
        if !in_book.is_empty() {
            return in_book;
        }
        let best = self.rank(game, points, FOURTHS);
        best.iter().filter_map(|line| line.best).collect()
    }

    /// For the colour of the next stone.
    fn score(&mut self, game: &Game) -> i32 {
        let free = game.without_opening();
        self.rank(&free, distinct_points(&free), 1)
            .first()
            .map_or(0, |line| line.score.0)
    }

    /// The first stones of the most even ways to add so many.
    fn even_stones(&mut self, game: &Game, stones: usize) -> Vec<Point> {
        let limit = Limit {
            nodes: self.limit.nodes.map(|nodes| nodes / 8),
            ..self.limit
        };
        let lines = self
            .computer
            .balance(game, stones, EVEN_STONES, limit, self.stop, &mut |_| {});
        lines.iter().filter_map(|line| line.best).collect()
    }

    fn rank(&mut self, game: &Game, among: Vec<Point>, count: usize) -> &[Analysis] {
        let known = self
            .ranked
            .entry((game.board().stones().collect(), among, count));
        known.or_insert_with_key(|(_, among, _)| match count {
            0 => Vec::new(),
            _ => self
                .computer
                .rank(game, Some(among), count, self.limit, self.stop, &mut |_| {}),
        })
    }
}

fn aim(game: &Game, action: Action) -> Aim {
    let stones = game.board().stone_count();
    let stage = match game.stage() {
        Some(Stage::Renju(stage)) => Some((stage.procedure, stage.task)),
        _ => None,
    };
    match (action, stage) {
        (Action::Choose(Choice::PlaceTwo), _) => Aim::TooCloseToCall,
        (Action::Choose(Choice::OfferTen), _) => Aim::TenGoodMoves,
        (
            Action::Choose(choice),
            Some((Procedure::Taraguchi, Task::Swap(..=4)) | (Procedure::Soosyrv, Task::Swap(3))),
        ) => {
            if choice.color() == Some(game.next_color()) {
                Aim::Early
            } else {
                Aim::LetOpponentEven
            }
        }
        (Action::Choose(_), _) => Aim::BetterColor,
        (Action::Offer(_), _) => Aim::BestOffer,
        (_, Some((_, Task::Keep))) => Aim::WeakestOffer,
        (_, Some((Procedure::Yamaguchi | Procedure::Rif, Task::Stone(4)))) => Aim::LimitOffers,
        _ if stones < 2 => Aim::Early,
        _ => Aim::Even,
    }
}

/// The points that may be placed or offered.
fn legal_points(game: &Game) -> impl Iterator<Item = Point> {
    game.rules()
        .size()
        .points()
        .filter(|&point| game.check(game.action_at(point)).is_ok())
}

/// One of each set of symmetric legal points near the stones, or of any if none is near.
pub(crate) fn distinct_points(game: &Game) -> Vec<Point> {
    let is_near = |point: &Point| {
        game.board()
            .stones()
            .any(|(stone, _)| stone.distance(*point) <= 3)
    };
    let (near, far): (Vec<_>, Vec<_>) = legal_points(game).partition(is_near);
    let mut distinct = Vec::new();
    for point in if near.is_empty() { far } else { near } {
        if !twins(game.board(), point)
            .iter()
            .any(|twin| distinct.contains(twin))
        {
            distinct.push(point);
        }
    }
    distinct
}

/// Away from the centre, where Black's extra stone is worth too much to be balanced.
fn first_stone(size: Size, random: &mut Rng) -> Point {
    let mut along = |side: u8| {
        let inset = random.u8(1..=4).min(side / 2);
        i32::from(if random.bool() {
            inset
        } else {
            side - 1 - inset
        })
    };
    size.nearest(along(size.columns()), along(size.rows()))
}
