//! Which lines of a text make a game. It goes a line at a time, so a file is never held whole.

mod joining;
mod rows;

use super::held::OpenGame;
use super::link::{self, Linked};
use super::offsets;
use super::play::{ending, read_moves};
use super::scanner::{tokens, tokens_and_asides};
use super::shape::{Shape, is_heading, may_have_point, shape_of, without_heading};
use super::stones::{self, StoneLine};
use super::table::{Row, Table};
use super::tags::{self, Tags};
use super::title::{Title, result_in};
use super::token::{Kind, Token};
use crate::engine::{Board, Color, Game, Rule};
use crate::record::caption::Caption;
use crate::record::error::{Cause, Fault, ReadError};
use crate::record::limits::MAX_LINE_BYTES;
use crate::record::main_line::Record;
use crate::record::overrides::Overrides;
use crate::record::sink::{Entry, Found, Sink};
use crate::record::text::{AsTyped, lines, narrow, trim};
use crate::record::warning::Warning;
use crate::record::words::rule_in_title;
use joining::Unclosed;

/// So many lines without a move are no list of moves.
const MOST_BEFORE_A_MOVE: usize = 1_000;

/// Reads move strings, tables of them, PlayOK's records, links and Gomocup's openings.
pub(in crate::record) struct MoveLists {
    overrides: Overrides,
    lines_read: usize,
    /// The number of the line in hand, which may have waited for later ones.
    number: usize,
    tags: Tags,
    title: Title,
    table: Option<Table>,
    /// The lines of a row whose quoted cell has not ended, and the number of the first.
    open_row: Option<(String, usize)>,
    /// A game with numbers, labels or tags, which the next line may go on with.
    held: Option<OpenGame>,
    unclosed: Option<Unclosed>,
    /// One or both lines of a position, which a caption may follow.
    stone_lines: Vec<StoneLine>,
    /// What the words since the last game say.
    caption: Caption,
    /// Until a move is seen, what would be errors: the input may be in no known format at all.
    unsure: Option<Vec<Entry>>,
    has_words: bool,
    /// The last game, if it came on one line and is not over.
    unfinished: Option<Board>,
    /// A result alone on the next line is the last game's, which the board has given.
    has_just_ended: bool,
}

impl MoveLists {
    pub(in crate::record) fn new(overrides: Overrides) -> Self {
        Self {
            overrides,
            lines_read: 0,
            number: 0,
            tags: Tags::default(),
            title: Title::default(),
            table: None,
            open_row: None,
            held: None,
            unclosed: None,
            stone_lines: Vec::new(),
            caption: Caption::default(),
            unsure: Some(Vec::new()),
            has_words: false,
            unfinished: None,
            has_just_ended: false,
        }
    }

    /// Reads the next whole lines.
    pub(in crate::record) fn read(&mut self, text: &str, sink: &mut Sink) -> Result<(), ReadError> {
        for line in lines(text) {
            if line.len() > MAX_LINE_BYTES {
                return Err(ReadError::LineTooLong);
            }
            self.lines_read += 1;
            self.number = self.lines_read;
            if !self.join_quotes(line, sink) && !self.read_row(line, sink) {
                self.join_brackets(&narrow(line), trim(line), sink);
            }
            if self.unsure_errors() > MOST_BEFORE_A_MOVE {
                return Err(ReadError::UnknownFormat);
            } else if !sink.is_open() {
                break;
            }
        }
        Ok(())
    }

    /// No more has arrived yet. Somebody who has sent one line may be waiting for its answer.
    pub(in crate::record) fn pause(&mut self, sink: &mut Sink) {
        if matches!(&self.stone_lines[..], [line] if !line.has_colon()) {
            self.release_stones(sink);
        }
        if self.lines_read == 1 && self.unsure_errors() > 0 {
            self.be_sure(sink);
        }
    }

    /// No more is coming.
    pub(in crate::record) fn finish(mut self, sink: &mut Sink) -> Result<(), ReadError> {
        if let Some((text, number)) = self.open_row.take() {
            self.number = number;
            self.read_apart(&text, sink);
        }
        if let Some(unclosed) = self.unclosed.take() {
            self.give_up(&unclosed, sink);
        }
        self.release_stones(sink);
        self.release(sink);
        if self.unsure.is_some() && (self.unsure_errors() > 1 || self.has_words) {
            return Err(ReadError::UnknownFormat);
        }
        self.be_sure(sink);
        Ok(())
    }

    fn unsure_errors(&self) -> usize {
        self.unsure.as_ref().map_or(0, Vec::len)
    }

    fn be_sure(&mut self, sink: &mut Sink) {
        for entry in self.unsure.take().unwrap_or_default() {
            sink.entry(entry);
        }
    }

    /// `line` is `typed` in narrow characters.
    fn read_line(&mut self, line: &str, typed: &str, sink: &mut Sink) {
        let as_typed = AsTyped::new(line, typed);
        if let Some((name, value)) = tags::split(line) {
            self.release_stones(sink);
            self.release(sink);
            self.tags.set(name, as_typed.part(value), self.number);
        } else if let Some(mut record) = self.whole_game(line, sink) {
            self.release_stones(sink);
            self.release(sink);
            self.be_sure(sink);
            self.title.describe(&mut record);
            self.title.use_up();
            sink.game(record);
        } else if self.is_above_game()
            && result_in(line).is_some_and(|result| !tokens(result).iter().any(Token::is_stone))
        {
            self.pass_over(line, typed, sink);
        } else {
            let line = without_heading(line);
            let typed = as_typed.part(line);
            let goes_on = self.held.as_ref().is_some_and(OpenGame::takes_variations);
            let (tokens, asides) = tokens_and_asides(line, goes_on && !starts_anew(line));
            if tokens.is_empty() && !asides.is_empty() && self.held.is_some() {
                self.add(line, typed, &tokens, sink);
            } else if tokens.is_empty() && !asides.is_empty() && self.is_above_game() {
                for aside in &asides {
                    self.title.add(as_typed.part(aside.text.trim()));
                }
            } else if !self.read_stones(line, &tokens, sink) {
                self.read_moves(line, typed, &tokens, sink);
            }
        }
    }

    /// Whether words can only be about a game that is still to come.
    fn is_above_game(&self) -> bool {
        let is_due = self.unsure.is_some() || self.tags.are_fresh();
        is_due && self.held.is_none() && self.stone_lines.is_empty()
    }

    /// Returns whether the line is one colour's stones, or the caption under both.
    fn read_stones(&mut self, line: &str, tokens: &[Token], sink: &mut Sink) -> bool {
        if tokens.is_empty() {
            return false;
        }
        if let Some(both) = StoneLine::both(line, tokens, self.number) {
            self.release_stones(sink);
            self.release(sink);
            self.stone_lines.extend(both);
            return true;
        }
        let stones = StoneLine::of(line, tokens, self.number);
        match (&self.stone_lines[..], stones) {
            ([first], Some(second)) if first.goes_with(&second) => {
                self.stone_lines.push(second);
                true
            }
            ([_, _], None)
                if !tokens.iter().any(Token::is_stone) && self.caption.to_move.is_none() =>
            {
                let caption = Caption::of(line);
                self.caption = self.caption.or(caption);
                self.release_stones(sink);
                caption.to_move.is_some()
            }
            (_, Some(first)) if first.may_come_first() => {
                self.release_stones(sink);
                if self.held.is_none() {
                    self.stone_lines.push(first);
                }
                self.held.is_none()
            }
            _ => {
                self.release_stones(sink);
                false
            }
        }
    }

    fn release_stones(&mut self, sink: &mut Sink) {
        match &std::mem::take(&mut self.stone_lines)[..] {
            [] => {}
            [alone] => {
                let number = std::mem::replace(&mut self.number, alone.number);
                self.read_moves(&alone.text, &alone.text, &tokens(&alone.text), sink);
                self.number = number;
            }
            both => {
                let mut overrides = self.title.fill_in(self.overrides, &self.tags);
                overrides.rule = overrides.rule.or(self.caption.rule);
                let mut record = match self.tags.rules(overrides) {
                    Ok(rules) => stones::record(both, rules, self.caption),
                    Err(fault) => Record::refused(overrides.over(None, None), fault),
                };
                self.tags.describe(&mut record, Color::Black);
                self.title.describe(&mut record);
                self.be_sure(sink);
                self.unfinished = None;
                self.hand_over(Entry::of_record(record, None), sink);
            }
        }
    }

    fn read_moves(&mut self, line: &str, typed: &str, tokens: &[Token], sink: &mut Sink) {
        let shape = shape_of(line, tokens);
        let goes_on = self.held.as_ref().is_some_and(|held| {
            self.overrides.one_game || held.goes_on_with(tokens, self.tags.are_fresh())
        });
        if shape != Shape::Game && self.read_other(line, typed, tokens, sink) {
            return;
        }
        let is_result = shape != Shape::Game && ending(tokens, Color::Black).is_some();
        match shape {
            Shape::Empty => {}
            Shape::Piece if self.has_just_ended && is_result && !self.tags.are_fresh() => {}
            Shape::Words if self.unsure.is_some() && is_heading_of_columns(line, tokens) => {
                self.has_words = true;
            }
            Shape::Words
                if tokens.len() > 1
                    || self.unsure.is_some()
                    || self.held.is_some()
                    || rule_in_title(line).is_some() =>
            {
                self.pass_over(line, typed, sink);
            }
            _ if goes_on => self.add(line, typed, tokens, sink),
            // A list may give a game of no moves as its result alone.
            Shape::Piece if is_result && tokens.len() > 1 => self.pass_over(line, typed, sink),
            _ => {
                self.release(sink);
                if shape == Shape::Game || is_result {
                    self.be_sure(sink);
                }
                self.add(line, typed, tokens, sink);
            }
        }
    }

    /// Looks at a line that does not start as moves do. Returns whether it has been dealt with.
    fn read_other(&mut self, line: &str, typed: &str, tokens: &[Token], sink: &mut Sink) -> bool {
        if tokens.iter().any(Token::is_stone) {
            if self.table.is_none()
                && let Some(row) = Row::without_heading(typed, self.number)
            {
                self.take_row(row, sink);
                return true;
            }
            return false;
        }
        self.caption = self.caption.or(Caption::of(line));
        if let Some(table) = Table::of_heading(line) {
            self.table = Some(table);
        }
        let colors = |pair: &[Token; 2]| pair.map(|token| token.color());
        let is_reversed = |pair| colors(pair) == [Some(Color::White), Some(Color::Black)];
        let names_moves = self.table.as_ref().is_some_and(Table::has_column_of_moves);
        if tokens.array_windows().any(is_reversed) && !names_moves {
            sink.warn(Warning::WhiteFirst(self.number));
        }
        false
    }

    /// Words above a game are kept as its title. Any others get a warning.
    fn pass_over(&mut self, line: &str, typed: &str, sink: &mut Sink) {
        self.has_words = true;
        let is_kept = self.is_above_game() && self.title.add(typed);
        if !is_kept {
            self.title.change_rule(line, self.held.is_some());
        }
        if !is_kept || may_have_point(line) && self.number == 1 {
            sink.warn(Warning::PassedOver(self.number));
        }
    }

    /// The game of a line that is a link or a Gomocup opening.
    fn whole_game(&self, line: &str, sink: &mut Sink) -> Option<Record> {
        let rules = |rule: Option<Rule>| self.overrides.over(None, rule);
        let refused = |cause| Record::refused(rules(None), Fault::new(line, cause));
        let mut record = match link::in_line(line) {
            None => {
                let overrides = self.title.fill_in(self.overrides, &self.tags);
                offsets::read(line, overrides.over(None, None), sink)?
            }
            Some(Linked::Moves(moves, rule)) => read_moves(&moves, Game::new(rules(rule))),
            Some(Linked::Record(text)) => first_game(&text, self.overrides)
                .unwrap_or_else(|| refused(Cause::LinkWithoutMoves)),
            Some(Linked::Position) => refused(Cause::LinkWithPosition),
            Some(Linked::Nothing) => refused(Cause::LinkWithoutMoves),
        };
        record.fault = record.fault.map(|fault| fault.on_line(self.number));
        Some(record)
    }

    fn add(&mut self, line: &str, typed: &str, tokens: &[Token], sink: &mut Sink) {
        let one_game = self.overrides.one_game;
        let held = self.held.get_or_insert_default();
        if !held.add(line, typed, tokens, self.number) {
            sink.warn(Warning::Numbering(self.number));
        }
        let may_go_on = one_game || held.may_go_on();
        if !may_go_on && held.is_one_line() {
            // The line is the whole game, so its tokens need not be read again.
            let entry = held.entry_of(tokens, &self.tags, &self.title, sink);
            return self.hand_over(entry, sink);
        }
        let mut after_moves = tokens.iter().rev().take_while(|token| !token.is_move());
        let is_result =
            |token: &Token| matches!(token.kind, Kind::Result(_) | Kind::Wins | Kind::Loses);
        let has_result = held.moves > 0 && after_moves.any(is_result) && !one_game;
        if !may_go_on || held.is_too_long() || has_result {
            return self.release(sink);
        }
        let waits_for_result = one_game || self.tags.are_fresh();
        // No game is over before somebody has five stones, or both have passed.
        let has_pass = tokens.iter().any(|token| token.kind == Kind::Move(None));
        if !waits_for_result && (held.moves >= 5 || has_pass) {
            let record = held.record(&self.tags, self.title.fill_in(self.overrides, &self.tags));
            if record.game.outcome().is_some() {
                self.release(sink);
            }
        }
    }

    /// Hands over the game that is held, if one is.
    fn release(&mut self, sink: &mut Sink) {
        if let Some(held) = &mut self.held {
            if !held.sort_rows(sink.games() == 0) {
                sink.warn(Warning::Numbering(held.first_line()));
            }
            let entry = held.entry(&self.tags, &self.title, sink);
            self.hand_over(entry, sink);
        }
    }

    fn hand_over(&mut self, entry: Entry, sink: &mut Sink) {
        let is_numbered = self.held.take().is_some_and(|held| held.is_numbered());
        self.tags.use_up();
        self.title.use_up();
        self.caption = Caption::default();
        let record = &entry.record;
        let (board, is_sound) = (record.game.board(), record.fault.is_none());
        let is_over = record.game.outcome().is_some();
        if let Some(earlier) = self.unfinished.take()
            && is_sound
            && (sink.games() == 1 || earlier.stone_count().max(board.stone_count()) <= 2)
            && board.stone_count() > 0
            && board.stones().all(|(point, _)| earlier.is_free(point))
            && !is_numbered
        {
            sink.warn(Warning::OneGame);
        }
        let may_go_on = !is_over && is_sound && board.stone_count() > 0 && self.table.is_none();
        if may_go_on && (sink.games() == 0 || board.stone_count() <= 2) {
            self.unfinished = Some(board.clone());
        }
        self.has_just_ended = is_over && record.recorded.is_none();
        match &mut self.unsure {
            Some(errors) if !is_sound => errors.push(entry),
            _ => {
                self.be_sure(sink);
                sink.entry(entry);
            }
        }
    }
}

fn is_heading_of_columns(line: &str, tokens: &[Token]) -> bool {
    is_heading(tokens) && tokens.len() <= 3
        || line.split('\t').count() > 2
        || Table::of_heading(line).is_some()
}

/// Whether a line is numbered as the start of another game.
fn starts_anew(line: &str) -> bool {
    line.starts_with("1.") && !line.starts_with("1..")
}

/// The game of a link that holds a whole record.
fn first_game(text: &str, overrides: Overrides) -> Option<Record> {
    let mut first = None;
    let mut take = |found: Found| {
        if let Found::Game(entry) = found {
            first = Some(entry.record);
        }
        first.is_none()
    };
    let mut sink = Sink::new(overrides, &mut take);
    let mut lists = MoveLists::new(overrides);
    if lists.read(text, &mut sink).is_ok() {
        lists.finish(&mut sink).ok();
    }
    first
}
