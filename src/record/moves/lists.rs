//! Which lines of a text make a game. It goes a line at a time, so a file is never held whole.

use super::tokens::{Kind, Token, tokens};
use super::{ending, is_next, replay};
use crate::engine::{Board, Color, Game, Rule};
use crate::record::decode::{decode_eight_bit, lines, narrow};
use crate::record::link::{self, Content};
use crate::record::tags::{self, Tags};
use crate::record::{Cause, Doubt, Fault, Overrides, ReadError, Record, Sink, offsets, playok};

/// No game takes more lines than this, or more bytes on several lines.
const LONGEST_GAME: (usize, usize) = (2_000, 128 << 10);
/// So many lines without a move are no list of moves.
const MOST_BEFORE_A_MOVE: usize = 1_000;

/// What a line is, taken alone.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::record) enum Shape {
    /// Blank, a comment, a rule or a row of commas.
    Empty,
    /// Moves, a tag or a link.
    Game,
    /// A result, or a move's number.
    Piece,
    /// Words, like a title.
    Words,
    Rubbish,
}

pub(in crate::record) fn shape(line: &str) -> Shape {
    let has_link = link::find(line).is_some_and(|link| {
        link.len() + 3 > line.len() || !matches!(link::content(link), Content::Nothing)
    });
    if !line.starts_with("# ") && has_link
        || tags::split(line).is_some()
        || offsets::is_opening(line)
    {
        return Shape::Game;
    }
    shape_of(line, &tokens(without_heading(line)))
}

fn shape_of(line: &str, tokens: &[Token]) -> Shape {
    let stones = tokens.iter().filter(|token| token.is_stone()).count();
    let before_stone = || tokens.iter().take_while(|token| !token.is_stone());
    let is_odd = |token: &Token| matches!(token.kind, Kind::Other | Kind::BadPoint);
    let has_words = before_stone()
        .any(|token| token.kind == Kind::Other && token.text.contains(char::is_alphabetic));
    if tokens.is_empty() || stones == 0 && !has_words && line.contains("---") {
        Shape::Empty
    } else if stones > 0 && !before_stone().any(is_odd) {
        Shape::Game
    } else if stones == 0
        && (ending(tokens, Color::Black).is_some()
            || tokens.len() <= 3 && !tokens.iter().any(is_odd))
    {
        Shape::Piece
    } else if has_words && stones < 2 && (tokens.len() > 1 || !may_have_point(line)) {
        Shape::Words
    } else {
        Shape::Rubbish
    }
}

fn may_have_point(line: &str) -> bool {
    line.as_bytes()
        .array_windows()
        .any(|[letter, digit]| letter.is_ascii_alphabetic() && digit.is_ascii_digit())
}

/// The line without a heading like `Game 3:` or `Result:`.
fn without_heading(line: &str) -> &str {
    let is_heading = |(start, rest): &(&str, &str)| {
        let (start, rest) = (tokens(start), tokens(rest));
        let has_game = rest.first().is_some_and(|first| first.kind != Kind::Other)
            && rest.iter().any(|token| token.number().is_none());
        start.first().is_some_and(|first| first.kind == Kind::Other)
            && !start.iter().any(Token::is_stone)
            && has_game
    };
    line.split_once(':')
        .filter(is_heading)
        .map_or(line, |(_, rest)| rest)
}

/// Reads move strings, PlayOK's records, links and Gomocup's openings.
pub(crate) struct MoveLists {
    overrides: Overrides,
    lines_read: usize,
    tags: Tags,
    /// A game with numbers, labels or tags, which the next line may go on with.
    held: Option<Held>,
    /// Until a move is seen, what would be errors: the input may be in no known format at all.
    unsure: Option<Vec<Record>>,
    has_words: bool,
    /// The last game, if it came on one line and is not over.
    unfinished: Option<Board>,
    /// A result alone on the next line is the last game's, which the board has given.
    has_just_ended: bool,
    is_in_comment: bool,
}

#[derive(Default)]
struct Held {
    text: String,
    /// Where each line starts in the text, and its number in the file.
    lines: Vec<(usize, usize)>,
    moves: usize,
    /// Colour words, which in PlayOK's records take the place of a move.
    colors: usize,
    /// Moves and colours since the last number.
    since_number: Option<usize>,
    has_labels: bool,
}

impl MoveLists {
    pub(crate) fn new(overrides: Overrides) -> Self {
        Self {
            overrides,
            lines_read: 0,
            tags: Tags::default(),
            held: None,
            unsure: Some(Vec::new()),
            has_words: false,
            unfinished: None,
            has_just_ended: false,
            is_in_comment: false,
        }
    }

    /// Reads the next whole lines of a file that is not UTF-16.
    pub(crate) fn read_bytes(&mut self, bytes: &[u8], sink: &mut Sink) -> Result<(), ReadError> {
        self.read(&decode_eight_bit(bytes), sink)
    }

    pub(in crate::record) fn read(&mut self, text: &str, sink: &mut Sink) -> Result<(), ReadError> {
        for line in lines(text) {
            self.lines_read += 1;
            self.read_line(&narrow(line), sink);
            if self
                .unsure
                .as_ref()
                .is_some_and(|errors| errors.len() > MOST_BEFORE_A_MOVE)
            {
                return Err(ReadError::UnknownFormat);
            } else if !sink.is_open() {
                break;
            }
        }
        Ok(())
    }

    /// No more has arrived yet. Somebody who has sent one bad line may be waiting for its answer.
    pub(crate) fn pause(&mut self, sink: &mut Sink) {
        if self.lines_read == 1
            && self
                .unsure
                .as_ref()
                .is_some_and(|errors| !errors.is_empty())
        {
            self.be_sure(sink);
        }
    }

    /// No more is coming.
    pub(crate) fn finish(mut self, sink: &mut Sink) -> Result<(), ReadError> {
        self.release(sink);
        if self.is_in_comment {
            sink.doubt(Doubt::OpenComment);
        }
        match self.unsure.as_ref().map(Vec::len) {
            Some(errors) if errors > 1 || self.has_words => return Err(ReadError::UnknownFormat),
            _ => self.be_sure(sink),
        }
        Ok(())
    }

    fn be_sure(&mut self, sink: &mut Sink) {
        self.unsure
            .take()
            .into_iter()
            .flatten()
            .all(|record| sink.game(record));
    }

    fn read_line(&mut self, line: &str, sink: &mut Sink) {
        let line = self.outside_comment(line);
        if let Some((name, value)) = tags::split(line) {
            self.release(sink);
            return self.tags.set(name, value, self.lines_read);
        } else if let Some(record) = self.whole_game(line, sink) {
            self.release(sink);
            self.be_sure(sink);
            sink.game(record);
            return;
        }
        let line = without_heading(line);
        let tokens = tokens(line);
        let shape = shape_of(line, &tokens);
        let goes_on = self.held.as_ref().is_some_and(|held| {
            self.overrides.one_game || held.goes_on_with(&tokens, self.tags.are_fresh())
        });
        let is_result = ending(&tokens, Color::Black).is_some();
        let is_reversed = |pair: &[Token; 2]| {
            pair.map(|token| token.color()) == [Some(Color::White), Some(Color::Black)]
        };
        if shape != Shape::Game && tokens.array_windows().any(is_reversed) {
            sink.doubt(Doubt::WhiteFirst(self.lines_read));
        }
        match shape {
            Shape::Empty => {}
            Shape::Piece if self.has_just_ended && is_result && !self.tags.are_fresh() => {}
            Shape::Words if tokens.len() > 1 || self.unsure.is_some() || self.held.is_some() => {
                self.pass_over(line, sink)
            }
            _ if goes_on => self.add(line, &tokens, sink),
            // A list may give a game of no moves as its result alone.
            Shape::Piece if is_result && tokens.len() > 1 => self.pass_over(line, sink),
            _ => {
                self.release(sink);
                if shape == Shape::Game || is_result {
                    self.be_sure(sink);
                }
                self.add(line, &tokens, sink);
            }
        }
    }

    /// A comment in braces may run over several lines.
    fn outside_comment<'a>(&mut self, mut line: &'a str) -> &'a str {
        if self.is_in_comment {
            let Some((_, rest)) = line.split_once('}') else {
                return "";
            };
            line = rest;
        }
        let open = line.rsplit_once('{').filter(|(_, rest)| {
            !rest.contains('}') && (self.held.is_some() || line.starts_with("1."))
        });
        self.is_in_comment = open.is_some();
        open.map_or(line, |(before, _)| before)
    }

    fn pass_over(&mut self, line: &str, sink: &mut Sink) {
        self.has_words = true;
        if self.unsure.is_none() || may_have_point(line) && self.lines_read == 1 {
            sink.doubt(Doubt::PassedOver(self.lines_read));
        }
    }

    /// The game of a line that is a link or a Gomocup opening.
    fn whole_game(&self, line: &str, sink: &mut Sink) -> Option<Record> {
        let rules = |rule: Option<Rule>| self.overrides.over(None, rule);
        let refused = |cause| Record {
            fault: Some(Fault::new(line, cause)),
            ..Record::new(Game::new(rules(None)))
        };
        let link = link::find(line).filter(|_| !line.starts_with("# "));
        let mut record = match link.map(|link| (link::content(link), link.len() + 3 > line.len())) {
            None => offsets::read(line, rules(None), sink)?,
            Some((Content::Moves(moves, rule), _)) => super::from_moves(&moves, rules(rule)),
            Some((Content::Record(text), _)) => playok::from_link(&text, self.overrides),
            Some((Content::Position, _)) => refused(Cause::LinkWithPosition),
            Some((Content::Nothing, true)) => refused(Cause::LinkWithoutMoves),
            Some((Content::Nothing, false)) => return None,
        };
        record.fault = record.fault.map(|fault| fault.on_line(self.lines_read));
        Some(record)
    }

    fn add(&mut self, line: &str, tokens: &[Token], sink: &mut Sink) {
        let held = self.held.get_or_insert_default();
        if !held.add(line, tokens, self.lines_read) {
            sink.doubt(Doubt::Numbering(self.lines_read));
        }
        let may_go_on = self.overrides.one_game || held.since_number.is_some() || held.has_labels;
        let is_too_long = held.lines.len() > LONGEST_GAME.0 || held.text.len() > LONGEST_GAME.1;
        let has_result = held.moves > 0
            && tokens
                .iter()
                .rev()
                .take_while(|token| !token.is_move())
                .any(|token| matches!(token.kind, Kind::Result(_) | Kind::Wins | Kind::Loses));
        let waits_for_result = self.overrides.one_game || self.tags.are_fresh();
        let is_over = |held: &Held| {
            !waits_for_result
                && held
                    .record(&self.tags, self.overrides)
                    .game
                    .outcome()
                    .is_some()
        };
        if !may_go_on && held.lines.len() == 1 {
            // The line is the whole game, so its tokens need not be read again.
            let record = held.record_of(tokens, &self.tags, self.overrides);
            self.hand_over(record, sink);
        } else if !may_go_on
            || is_too_long
            || has_result && !self.overrides.one_game
            || is_over(held)
        {
            self.release(sink);
        }
    }

    /// Hands over the game that is held, if one is.
    fn release(&mut self, sink: &mut Sink) {
        if let Some(held) = &self.held {
            self.hand_over(held.record(&self.tags, self.overrides), sink);
        }
    }

    fn hand_over(&mut self, record: Record, sink: &mut Sink) {
        let is_numbered = self
            .held
            .take()
            .is_some_and(|held| held.since_number.is_some());
        self.tags.use_up();
        let (board, is_over) = (record.game.board(), record.game.outcome().is_some());
        if let Some(earlier) = self.unfinished.take()
            && record.fault.is_none()
            && (sink.games() == 1 || earlier.stone_count().max(board.stone_count()) <= 2)
            && (1..).contains(&board.stone_count())
            && board.stones().all(|(point, _)| earlier.is_free(point))
            && !is_numbered
        {
            sink.doubt(Doubt::OneGame);
        }
        let may_go_on = !is_over && record.fault.is_none() && board.stone_count() > 0;
        self.unfinished =
            (may_go_on && (sink.games() == 0 || board.stone_count() <= 2)).then(|| board.clone());
        self.has_just_ended = is_over && record.recorded.is_none();
        match &mut self.unsure {
            Some(errors) if record.fault.is_some() => errors.push(record),
            _ => {
                self.be_sure(sink);
                sink.game(record);
            }
        }
    }
}

impl Held {
    fn is_next(&self, number: usize, more: usize) -> bool {
        is_next(number, self.moves + more) || is_next(number, self.moves + self.colors + more)
    }

    fn goes_on_with(&self, tokens: &[Token], has_tags: bool) -> bool {
        let before_number = tokens.iter().position(|token| token.number().is_some());
        let places = |count: usize| {
            tokens[..count]
                .iter()
                .filter(|token| token.is_move() || token.color().is_some())
                .count()
        };
        let is_labelled = tokens
            .array_windows()
            .any(|[word, next]| word.color().is_some() && next.is_move());
        let is_reply = before_number.is_some_and(|at| tokens[at].text.ends_with("..."));
        let ends_game =
            !tokens.iter().any(Token::is_stone) && ending(tokens, Color::Black).is_some();
        match before_number.and_then(|at| Some((tokens[at].number()?, places(at)))) {
            _ if ends_game => true,
            Some((number, more)) => {
                self.is_next(number, more)
                    && (number > 1 || self.moves < 2 && (is_labelled || is_reply))
                    || has_tags && number > 1
            }
            None if self.has_labels && is_labelled => true,
            // The line has wrapped between a number and its moves, or between the two of a pair.
            None => {
                has_tags
                    || self.since_number.is_some_and(|since| {
                        since + tokens.iter().filter(|token| token.is_move()).count() <= 2
                    })
            }
        }
    }

    /// Returns whether the line's numbers follow on. A lone one at the start may count games instead.
    fn add(&mut self, line: &str, tokens: &[Token], number: usize) -> bool {
        self.lines.push((self.text.len(), number));
        self.text.extend([line, "\n"]);
        self.has_labels |= super::has_labels(tokens);
        let is_numbered = tokens.iter().take(2).any(|token| token.number().is_some())
            && tokens
                .iter()
                .any(|token| token.is_move() || matches!(token.kind, Kind::Numbering(_)));
        let may_count_games =
            self.moves == 0 && tokens.iter().filter(|token| token.is_move()).count() > 2;
        let mut follows_on = true;
        for (index, token) in tokens.iter().enumerate() {
            if let Some(number) = token
                .number()
                .filter(|_| is_numbered || self.since_number.is_some())
            {
                follows_on &= self.is_next(number, 0)
                    || index == 0 && may_count_games
                    || matches!(token.kind, Kind::Number(_));
                self.since_number = Some(0);
            } else if token.is_move() {
                (self.moves, self.since_number) =
                    (self.moves + 1, self.since_number.map(|since| since + 1));
            } else if token.color().is_some() && self.moves > 0 {
                self.colors += 1;
            }
        }
        follows_on
    }

    fn record(&self, tags: &Tags, overrides: Overrides) -> Record {
        self.record_of(&tokens(&self.text), tags, overrides)
    }

    fn record_of(&self, tokens: &[Token], tags: &Tags, overrides: Overrides) -> Record {
        let mut record = match tags.rules(overrides) {
            Ok(rules) => Record::new(Game::new(rules)),
            Err(fault) => {
                return Record {
                    fault: Some(fault),
                    ..Record::new(Game::new(overrides.over(None, None)))
                };
            }
        };
        let replayed = match playok::rules(tokens, tags, overrides) {
            Some(rules) => playok::replay(&mut record, rules, tokens),
            None => replay(&mut record, tokens),
        };
        let line_of = |at: usize| {
            self.lines
                .iter()
                .rfind(|line| line.0 <= at)
                .map_or(0, |line| line.1)
        };
        record.fault = replayed.err().map(|(fault, at)| fault.on_line(line_of(at)));
        tags.describe(&mut record);
        record
    }
}
