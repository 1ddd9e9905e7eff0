//! From a tree's nodes to a `Game`: along the main line for a `Record`, or to any node.

use super::arena::{NodeId, Tree};
use super::content::Content;
use super::property::{self, ACTIONS, ACTIONS_V1, ADD_BLACK, ADD_EMPTY, ADD_WHITE, TO_MOVE};
use super::step::{Step, area};
use crate::engine::{Board, Color, Game, Move, MoveError, Opening, Point, Rules};
use crate::record::error::{Cause, Fault};
use crate::record::main_line::{Claim, Record};
use crate::record::replay::{fault_at, play, side_to_move, skip_turn, stop_before_overline};
use crate::record::text::{label, narrow};
use crate::record::words::claim;

impl Tree {
    /// The game that leads to a node, or what is wrong on the way.
    pub fn game_at(&self, node: NodeId) -> Result<Game, Fault> {
        match self.replay(node) {
            (game, None) => Ok(game),
            (_, Some(fault)) => Err(fault),
        }
    }

    /// Adds a stone or a pass after a node, unless that continuation is there, and returns it.
    pub fn play(&mut self, node: NodeId, point: Option<Point>) -> Result<NodeId, Fault> {
        let step = self.check(node, point)?;
        let content = Content::of_move(step, self.rules().size());
        let known = self.child_with(node, step);
        Ok(known.unwrap_or_else(|| self.add(node, &content)))
    }

    /// The move that the side to move would make, if it is legal after a node.
    pub(crate) fn check(&self, node: NodeId, point: Option<Point>) -> Result<Move, Fault> {
        let mut game = self.game_at(node)?.without_opening().on_the_board();
        let color = game.next_color();
        play(&mut game, point)?;
        Ok(Move { color, point })
    }

    /// The game on the way to a node, as far as it is legal.
    pub(crate) fn replay(&self, node: NodeId) -> (Game, Option<Fault>) {
        let replayer = self.replayer_at(node);
        (replayer.game, replayer.fault)
    }

    /// The node from which [`Self::replay`]'s game starts, and then the node of each of its moves.
    pub(crate) fn move_nodes(&self, node: NodeId) -> Vec<NodeId> {
        let mut replayer = self.replayer_at(node);
        if replayer.move_nodes.is_empty() {
            replayer.move_nodes.push(replayer.previous);
        }
        replayer.move_nodes
    }

    /// A variation need not keep to the opening.
    fn replayer_at(&self, node: NodeId) -> Replayer<'_> {
        let (rules, path) = (self.rules(), self.path(node));
        let replayer = Replayer::run(self, rules, path.iter().copied());
        if replayer.fault.is_none() || rules.opening() == Opening::None {
            return replayer;
        }
        let free = Rules::without_opening(rules.size(), rules.rule());
        Replayer::run(self, free, path.into_iter())
    }

    /// The first continuation at every fork, and what the tree says about that game.
    pub(crate) fn main_line(&self) -> Record {
        self.main_line_before(None)
    }

    /// The same, without a node and what follows it.
    pub(in crate::record) fn main_line_before(&self, end: Option<NodeId>) -> Record {
        let nodes = self.line_from(self.root());
        let nodes = nodes.take_while(|&node| Some(node) != end);
        let replayer = Replayer::run(self, self.rules(), nodes);
        let mut record = Record::new(replayer.game);
        record.fault = replayer.fault;
        record.earlier_moves = replayer.earlier_moves;
        let [mut black, mut white, mut date, mut result] = [None; 4];
        for (name, value) in self.main_properties() {
            let first = match name {
                property::BLACK_NAME => &mut black,
                property::WHITE_NAME => &mut white,
                property::DATE => &mut date,
                property::RESULT => &mut result,
                _ => {
                    if name.starts_with(property::SAVED_PREFIX) && record.extras.len() < MOST_EXTRAS
                    {
                        let extra = record.extras.entry(name.to_owned());
                        extra.or_insert_with(|| property::restore(value));
                    }
                    continue;
                }
            };
            first.get_or_insert(value);
        }
        record.set_name(Color::Black, black.and_then(label));
        record.set_name(Color::White, white.and_then(label));
        record.date = date.and_then(label);
        record.recorded = result.and_then(claim).or(replayer.resigned);
        record
    }
}

/// A saved game has under twenty properties of its own.
const MOST_EXTRAS: usize = 1_000;

/// Stones that are being set up, and who is said to move after them.
struct Setup {
    board: Board,
    to_move: Option<Color>,
}

struct Replayer<'a> {
    tree: &'a Tree,
    game: Game,
    fault: Option<Fault>,
    setup: Option<Box<Setup>>,
    /// The moves of the games that set-up stones have ended.
    earlier_moves: usize,
    /// Empty until the game has a move. See [`Tree::move_nodes`].
    move_nodes: Vec<NodeId>,
    /// The last node that has been taken whole.
    previous: NodeId,
    /// The winner, if a resignation is written as a move.
    resigned: Option<Claim>,
}

impl<'a> Replayer<'a> {
    fn run(tree: &'a Tree, rules: Rules, mut nodes: impl Iterator<Item = NodeId>) -> Self {
        let mut replayer = Self {
            tree,
            game: Game::new(rules),
            fault: tree.rules.clone().err(),
            setup: None,
            earlier_moves: 0,
            move_nodes: Vec::with_capacity(64),
            previous: tree.root(),
            resigned: None,
        };
        if replayer.fault.is_none() {
            let header = tree.header();
            let has_opening = header.opening.is_some();
            let taken = nodes.try_for_each(|node| replayer.take(node, has_opening));
            replayer.fault = taken.and_then(|()| replayer.finish_setup(None)).err();
            if header.overlines_win_in_caro()
                && let Some(fault) = stop_before_overline(&mut replayer.game)
            {
                let number = fault.number.map(|number| number + replayer.earlier_moves);
                replayer.fault = Some(Fault { number, ..fault });
                replayer
                    .move_nodes
                    .truncate(replayer.game.moves().count() + 1);
            }
        }
        replayer
    }

    /// A node's stones are set up first. Then comes its move, and then what followed the move.
    fn take(&mut self, node: NodeId, has_opening: bool) -> Result<(), Fault> {
        let tree = self.tree;
        if tree.has_setup(node) {
            self.set_up(node)?;
        }
        if let Some(step) = tree.step(node) {
            self.play(step, node)?;
        }
        self.previous = node;
        for (name, value) in tree.properties(node) {
            if let Some(color) = property::mover(name) {
                self.take_word(color, value)?;
            } else if matches!(name, ACTIONS | ACTIONS_V1) {
                self.finish_setup(None)?;
                // Where the file's opening is not in force, its swaps and its seats mean nothing.
                if !has_opening || self.game.rules().opening() != Opening::None {
                    self.act(&narrow(value))?;
                }
            }
        }
        Ok(())
    }

    fn setup(&mut self) -> &mut Setup {
        self.setup.get_or_insert_with(|| {
            Box::new(Setup {
                board: self.game.board().clone(),
                to_move: None,
            })
        })
    }

    fn set_up(&mut self, node: NodeId) -> Result<(), Fault> {
        let (tree, size) = (self.tree, self.game.rules().size());
        // A stone replaces one from an earlier node, but a node may not give a point both colours.
        let mut added = Board::new(size);
        for (name, value) in tree.properties(node) {
            let stone = match name {
                ADD_BLACK => Some(Color::Black),
                ADD_WHITE => Some(Color::White),
                ADD_EMPTY => None,
                TO_MOVE if !tree.has_move(node) => {
                    self.setup().to_move = color_named(&narrow(value));
                    continue;
                }
                _ => continue,
            };
            let fault = |cause: Cause| Fault::new(&format!("{name}[{value}]"), cause);
            for point in area(&narrow(value), size).map_err(fault)? {
                let earlier = added.remove(point);
                let board = &mut self.setup().board;
                board.remove(point);
                let Some(color) = stone else { continue };
                if earlier == Some(color.other()) {
                    return Err(fault(MoveError::Occupied(point).into()));
                }
                let placed = added.place(point, color).and(board.place(point, color));
                placed.map_err(|error| fault(error.into()))?;
            }
        }
        Ok(())
    }

    /// Goes on from the stones that were set up. The colour of a move outranks a stated turn.
    fn finish_setup(&mut self, mover: Option<Color>) -> Result<(), Fault> {
        let Some(setup) = self.setup.take() else {
            return Ok(());
        };
        let stated = mover.or(setup.to_move);
        if setup.board != *self.game.board() {
            let to_move = stated.unwrap_or_else(|| side_to_move(&setup.board));
            return self.restart(setup.board, to_move);
        }
        stated.map_or(Ok(()), |color| self.give_turn(color))
    }

    fn give_turn(&mut self, color: Color) -> Result<(), Fault> {
        if color == self.game.next_color() || self.game.outcome().is_some() {
            return Ok(());
        }
        if !self.move_nodes.is_empty() && skip_turn(&mut self.game) {
            self.move_nodes.push(self.previous);
            return Ok(());
        }
        self.restart(self.game.board().clone(), color)
    }

    /// A `Game` takes stones only at its start, so a new one starts here.
    fn restart(&mut self, board: Board, to_move: Color) -> Result<(), Fault> {
        let game = Game::from_position(board, self.game.rules().rule(), to_move);
        let game = game.map_err(|error| Fault::new("", error))?;
        self.earlier_moves += self.game.moves().count();
        self.game = game;
        self.move_nodes.clear();
        Ok(())
    }

    fn play(&mut self, step: Step, node: NodeId) -> Result<(), Fault> {
        self.finish_setup(Some(step.color))?;
        let fault = |game: &Game, cause| {
            let place = step.place.map(|place| place.to_string());
            let text = format!(
                "{}[{}]",
                property::letter(step.color),
                place.unwrap_or_default()
            );
            fault_at(game, &text, cause)
        };
        let played = step.on(self.game.rules().size());
        let played = played.map_err(|cause| fault(&self.game, cause))?;
        // A variation may go on from where somebody resigned.
        if self.game.outcome().is_some() {
            self.game = self.game.on_the_board();
        }
        let due = self.game.next_color();
        if step.color != due {
            if self.game.in_opening() && !self.move_nodes.is_empty() {
                return Err(fault(&self.game, Cause::OutOfTurn(due)));
            }
            self.give_turn(step.color)?;
        }
        play(&mut self.game, played.point).map_err(|mut fault| {
            fault.number = fault.number.map(|number| number + self.earlier_moves);
            fault
        })?;
        if self.move_nodes.is_empty() {
            self.move_nodes.push(self.previous);
        }
        self.move_nodes.push(node);
        Ok(())
    }

    /// Takes a move that is neither a point nor a pass.
    fn take_word(&mut self, color: Color, word: &str) -> Result<(), Fault> {
        self.finish_setup(Some(color))?;
        if !word.to_lowercase().starts_with("resign") {
            let text = format!("{}[{word}]", property::letter(color));
            return Err(fault_at(&self.game, &text, Cause::NotAMove));
        }
        self.resigned = Some(Some(color.other()).into());
        Ok(())
    }

    fn act(&mut self, name: &str) -> Result<(), Fault> {
        let game = &mut self.game;
        let action = property::action_named(name);
        let action = action.ok_or_else(|| fault_at(game, name, Cause::NotAMove))?;
        game.apply(action)
            .map_err(|error| fault_at(game, name, error))
    }
}

fn color_named(name: &str) -> Option<Color> {
    match name {
        "B" | "b" | "1" => Some(Color::Black),
        "W" | "w" | "2" => Some(Color::White),
        _ => None,
    }
}
