//! The study's set-up mode: any stones, either side to move, and any rule.

use super::Behaviour;
use super::study::ToStudy;
use crate::app::cursor::{self, Motion};
use crate::app::keys::{Binding, Controls, Key, Use, letter};
use crate::app::overlays::{Prompt, Wanted};
use crate::app::{Context, Next};
use crate::engine::{Board, Color, Game, MoveError, Point, Rule};
use crate::record::Cause;
use crate::text::Caption;

pub struct SetUp {
    pub board: Board,
    pub to_move: Color,
    pub rule: Rule,
    pub cursor: Point,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Move(Motion),
    /// Black, then White, then nothing.
    Cycle,
    Goto,
    Put(Option<Color>),
    Clear,
    Turn,
    Rule,
    Done,
    Cancel,
}

impl SetUp {
    pub(super) fn new(game: &Game, cursor: Option<Point>) -> Self {
        let cursor = cursor.unwrap_or(game.rules().size().centre());
        Self {
            board: game.board().clone(),
            to_move: game.next_color(),
            rule: game.rules().rule(),
            cursor,
        }
    }

    fn put(&mut self, stone: Option<Color>) {
        self.board.remove(self.cursor);
        stone.and_then(|color| self.board.place(self.cursor, color).ok());
    }
}

impl Controls for SetUp {
    type Command = Command;

    fn bindings() -> Vec<Binding<Command>> {
        let put = vec![
            letter("B, Esc", Caption::Done, Command::Done).or(Key::Esc),
            letter("b", Caption::BlackStone, Command::Put(Some(Color::Black))),
            letter("w", Caption::WhiteStone, Command::Put(Some(Color::White))),
            letter("x", Caption::RemoveStone, Command::Put(None)).or(Key::Backspace),
            Binding::new("Tab", Caption::Turn).on(Key::Tab, Command::Turn),
            letter("r", Caption::ChangeRule, Command::Rule),
        ];
        let rest = vec![
            letter("g", Caption::Goto, Command::Goto),
            letter("X", Caption::Clear, Command::Clear),
            letter("u", Caption::Cancel, Command::Cancel),
        ];
        [put, cursor::board_keys(Command::Move, Command::Cycle), rest].concat()
    }

    fn usage(&self, command: Command) -> Use {
        Use::featured_if(matches!(
            command,
            Command::Put(_) | Command::Turn | Command::Rule | Command::Done
        ))
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Next {
        match command {
            Command::Move(motion) => self.cursor = motion.on_board(self.cursor, self.board.size()),
            Command::Cycle => self.place(self.cursor, cx),
            Command::Goto => return Prompt::ask(Wanted::Point),
            Command::Put(stone) => self.put(stone),
            Command::Clear => self.board = Board::new(self.board.size()),
            Command::Turn => self.to_move = self.to_move.other(),
            Command::Rule => {
                let mut after = Rule::ALL.iter().skip_while(|&&rule| rule != self.rule);
                self.rule = after.nth(1).copied().unwrap_or_default();
            }
            Command::Done => match Game::from_position(self.board.clone(), self.rule, self.to_move)
            {
                Ok(game) => return Next::Tell(ToStudy::SetUp(Box::new(game))),
                Err(error) => cx.warn(&Cause::from(error)),
            },
            Command::Cancel => return Next::Back,
        }
        Next::Stay
    }
}

impl Behaviour for SetUp {
    fn place(&mut self, point: Point, cx: &mut Context) {
        if !self.board.size().contains(point) {
            return cx.warn(&MoveError::OffBoard(point, self.board.size()));
        }
        self.cursor = point;
        self.put(match self.board.get(point) {
            None => Some(Color::Black),
            Some(Color::Black) => Some(Color::White),
            Some(Color::White) => None,
        });
    }
}
