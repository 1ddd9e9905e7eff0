//! The position as the protocol gives it: stones that are ours or theirs, not black or white.

use anyhow::{Context, Result, ensure};

use crate::engine::{Action, Board, Color, Game, Point, Rule, Rules, Size};
use crate::protocol::gomocup::{Owner, Xy};

#[derive(Clone)]
pub(super) struct Stones {
    pub(super) size: Size,
    /// In the order given.
    placed: Vec<(Point, Owner)>,
}

impl Stones {
    pub(super) const fn new(size: Size) -> Self {
        Self {
            size,
            placed: Vec::new(),
        }
    }

    /// The stones of a game in which the brain has `own`.
    pub(super) fn of(game: &Game, own: Color) -> Self {
        let owner = |color| {
            if color == own {
                Owner::Brain
            } else {
                Owner::Opponent
            }
        };
        let placed = game
            .moves()
            .filter_map(|played| Some((played.point?, owner(played.color))));
        Self {
            size: game.rules().size(),
            placed: placed.collect(),
        }
    }

    pub(super) fn points(&self) -> impl ExactSizeIterator<Item = Point> {
        self.placed.iter().map(|&(point, _)| point)
    }

    pub(super) fn add(&mut self, xy: Xy, owner: Owner) -> Result<()> {
        let point = xy
            .point(self.size)
            .with_context(|| format!("{xy} is off the board"))?;
        ensure!(
            self.points().all(|taken| taken != point),
            "{xy} is occupied"
        );
        self.placed.push((point, owner));
        Ok(())
    }

    pub(super) fn remove(&mut self, xy: Xy) -> Result<()> {
        let index = self
            .points()
            .position(|point| Some(point) == xy.point(self.size));
        self.placed
            .remove(index.with_context(|| format!("{xy} has no stone"))?);
        Ok(())
    }

    /// The game with the brain to move.
    pub(super) fn game(&self, rule: Rule) -> Result<Game> {
        let own = self.own_color();
        match self.replayed(rule, own) {
            Some(game) => Ok(game),
            None => Ok(Game::from_position(self.board(own)?, rule, own)?),
        }
    }

    /// The board, given the brain's colour.
    fn board(&self, own: Color) -> Result<Board> {
        let mut board = Board::new(self.size);
        for &(point, owner) in &self.placed {
            board.place(
                point,
                if owner == Owner::Brain {
                    own
                } else {
                    own.other()
                },
            )?;
        }
        Ok(board)
    }

    /// Black moves when the counts are level and White when a stone behind.
    /// In any other position, whoever has the first stone is Black.
    fn own_color(&self) -> Color {
        let own = self
            .placed
            .iter()
            .filter(|stone| stone.1 == Owner::Brain)
            .count();
        match (self.placed.len().checked_sub(2 * own), self.placed.first()) {
            (Some(0), _) => Color::Black,
            (Some(1), _) | (_, Some((_, Owner::Opponent))) => Color::White,
            _ => Color::Black,
        }
    }

    /// The stones as moves, if they can be, since the last moves hint at the next.
    fn replayed(&self, rule: Rule, own: Color) -> Option<Game> {
        let mut game = Game::new(Rules::without_opening(self.size, rule));
        for &(point, owner) in &self.placed {
            if (game.color_to_move()? == own) != (owner == Owner::Brain) {
                return None;
            }
            game.apply(Action::Place(point)).ok()?;
        }
        (game.color_to_move()? == own).then_some(game)
    }
}
