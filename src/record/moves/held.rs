//! The lines of one game, while more of them may come.

use super::MOST_BYTES;
use super::asides::{has_comment_in_comment, tree_with_asides};
use super::numbering::{follow_on, misfit, stray_mark};
use super::play::{ending, has_labels, is_next, replay};
use super::playok;
use super::scanner::tokens;
use super::table::MoveRow;
use super::tags::Tags;
use super::title::Title;
use super::token::{Kind, Token};
use crate::engine::{Color, Game, Rule};
use crate::record::main_line::Record;
use crate::record::overrides::Overrides;
use crate::record::replay::stop_before_overline;
use crate::record::sink::{Entry, Sink};
use crate::record::text::{narrow, trim};
use crate::record::warning::Warning;

/// No game takes more lines than this.
const MOST_LINES: usize = 2_000;

#[derive(Default)]
pub(super) struct OpenGame {
    text: String,
    /// The same as it was typed, if that is not the same.
    typed: Option<String>,
    /// The numbers that a table gives the lines, which it may have in another order.
    row_numbers: Vec<usize>,
    /// Hyphens that stand alone. The whole game shows whether they are passes.
    dashes: usize,
    /// Where each line starts in the text, and its number in the file.
    lines: Vec<(usize, usize)>,
    pub(super) moves: usize,
    /// Colour words, which in PlayOK's records take the place of a move.
    colors: usize,
    /// Moves and colours since the last number.
    since_number: Option<usize>,
    has_labels: bool,
}

impl OpenGame {
    pub(super) const fn is_numbered(&self) -> bool {
        self.since_number.is_some()
    }

    /// Only a game with numbers or labels may wrap.
    pub(super) const fn may_go_on(&self) -> bool {
        self.is_numbered() || self.has_labels
    }

    /// Whether moves in brackets would now be a variation, and not the game's own.
    pub(super) fn takes_variations(&self) -> bool {
        self.is_numbered() && self.moves > 0 && !self.text.starts_with('(')
    }

    pub(super) const fn is_one_line(&self) -> bool {
        self.lines.len() == 1
    }

    pub(super) const fn is_too_long(&self) -> bool {
        self.lines.len() > MOST_LINES || self.text.len() > MOST_BYTES
    }

    fn is_next(&self, number: usize, more: usize) -> bool {
        let places = [0, self.colors, self.dashes];
        (places.iter()).any(|others| is_next(number, self.moves + others + more))
    }

    pub(super) fn goes_on_with(&self, tokens: &[Token], has_tags: bool) -> bool {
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

    /// Whether a table's row is the first of another game.
    pub(super) fn ends_before(&self, row: &MoveRow) -> bool {
        let is_first = |number| {
            number <= 1 && (self.row_numbers.is_empty() || self.row_numbers.contains(&number))
        };
        // Where moves are numbered in pairs, White's first has the number 1 too.
        (row.is_of_new_game || row.number.is_some_and(is_first)) && row.color != Some(Color::White)
    }

    /// Adds the move of a table's row, or its pair of moves.
    pub(super) fn add_row(&mut self, moves: &str, row: &MoveRow, number: usize) {
        let mut typed = match row.color {
            Some(color) => format!("{}: {}", color.name(), trim(moves)),
            None => trim(moves).to_owned(),
        };
        let mut line = narrow(&typed).into_owned();
        if !row.comment.is_empty() {
            // No brace in the cell may end the comment.
            line += &format!(" {{{}}}", row.comment.replace(['{', '}'], "_"));
            typed += &format!(" {{{}}}", row.comment);
        }
        self.row_numbers.extend(row.number);
        // The numbers are checked when all the rows are there.
        self.add(&line, &typed, &tokens(&line), number);
    }

    /// Puts a table's rows in the order of their numbers, which a spreadsheet may have sorted as
    /// text. Returns whether those follow on.
    pub(super) fn sort_rows(&mut self, is_first_game: bool) -> bool {
        if self.row_numbers.len() != self.lines.len() {
            return true;
        }
        let mut numbers = self.row_numbers.clone();
        numbers.sort_unstable();
        // Later games may go on with the count.
        if !follow_on(&numbers) || is_first_game && numbers.first() > Some(&1) {
            return false;
        } else if numbers == self.row_numbers {
            return true;
        }
        let old = std::mem::take(self);
        let typed = old.typed.as_ref().unwrap_or(&old.text);
        let texts = old.text.lines().zip(typed.lines());
        let mut rows: Vec<_> = old.row_numbers.iter().zip(texts.zip(&old.lines)).collect();
        rows.sort_by_key(|row| row.0);
        for (_, ((line, typed), &(_, number))) in rows {
            self.add(line, typed, &tokens(line), number);
        }
        true
    }

    /// Returns whether the line's numbers follow on. A lone one at the start may count games instead.
    pub(super) fn add(&mut self, line: &str, typed: &str, tokens: &[Token], number: usize) -> bool {
        if self.typed.is_some() || line != typed {
            let all = self.typed.get_or_insert_with(|| self.text.clone());
            all.extend([typed, "\n"]);
        }
        self.lines.push((self.text.len(), number));
        self.text.reserve(line.len() + 1);
        self.text.extend([line, "\n"]);
        let moves = tokens.iter().filter(|token| token.is_move()).count();
        if moves == tokens.len() && !self.is_numbered() {
            self.moves += moves;
            return true;
        }
        if line.contains('-') {
            self.dashes += line.split_whitespace().filter(|&word| word == "-").count();
        }
        self.has_labels |= has_labels(tokens);
        let has_numbering = tokens
            .iter()
            .any(|token| matches!(token.kind, Kind::Numbering(_)));
        let starts_numbered = tokens.iter().take(2).any(|token| token.number().is_some())
            && (moves > 0 || has_numbering);
        let may_count_games = self.moves == 0 && moves > 2;
        let mut follows_on = true;
        for (index, token) in tokens.iter().enumerate() {
            if let Some(number) = token.number()
                && (starts_numbered || self.is_numbered())
            {
                follows_on &= self.is_next(number, 0)
                    || index == 0 && may_count_games
                    || matches!(token.kind, Kind::Number(_));
                self.since_number = Some(0);
            } else if token.is_move() {
                self.moves += 1;
                self.since_number = self.since_number.map(|since| since + 1);
            } else if token.color().is_some() && self.moves > 0 {
                self.colors += 1;
            }
        }
        follows_on
    }

    /// The game so far.
    pub(super) fn record(&self, tags: &Tags, overrides: Overrides) -> Record {
        self.record_of(&tokens(&self.text), tags, overrides).0
    }

    pub(super) fn entry(&self, tags: &Tags, title: &Title, sink: &mut Sink) -> Entry {
        self.entry_of(&tokens(&self.text), tags, title, sink)
    }

    /// The same, from the tokens of all its text.
    pub(super) fn entry_of(
        &self,
        tokens: &[Token],
        tags: &Tags,
        title: &Title,
        sink: &mut Sink,
    ) -> Entry {
        let overrides = title.fill_in(sink.overrides, tags);
        let (mut record, warning) = self.record_of(tokens, tags, overrides);
        title.describe(&mut record);
        for warning in warning.into_iter().chain(tags.rule_warning(sink.overrides)) {
            sink.warn(warning);
        }
        if record.game.rules().rule() != Rule::Renju
            && !tags.are_playoks()
            && self.is_dashed(tokens)
        {
            sink.warn(Warning::Dashes(self.first_line()));
        }
        if record.fault.is_none()
            && let Some(at) = stray_mark(&self.text, tokens)
        {
            sink.warn(Warning::StrayMark(self.line_of(at)));
        }
        if has_comment_in_comment(&self.text) {
            sink.warn(Warning::OpenComment);
        }
        let typed = self.typed.as_ref().unwrap_or(&self.text);
        let tree = tree_with_asides(&record, &self.text, typed);
        Entry::of_record(record, tree)
    }

    /// Whether there are so many dashes that they may only part the moves, as in `h8 – i9 – j10`.
    fn is_dashed(&self, tokens: &[Token]) -> bool {
        let is_dash = |token: &&Token| {
            matches!(token.kind, Kind::Move(None)) && !token.text.starts_with(char::is_alphabetic)
        };
        let dashes = tokens.iter().filter(is_dash).count();
        self.colors == 0
            && dashes > 0
            && 4 * dashes > tokens.iter().filter(|token| token.is_move()).count()
    }

    fn record_of(
        &self,
        tokens: &[Token],
        tags: &Tags,
        overrides: Overrides,
    ) -> (Record, Option<Warning>) {
        let mut record = match tags.rules(overrides) {
            Ok(rules) => Record::new(Game::new(rules)),
            Err(fault) => return (Record::refused(overrides.over(None, None), fault), None),
        };
        let mut first = Color::Black;
        let mut warning = None;
        let replayed = match playok::columns(tokens, tags, overrides) {
            Some(mut columns) => {
                let replayed = columns.replay(&mut record, tokens);
                first = columns.first_color(&record.game);
                warning = columns
                    .played_on_at
                    .map(|at| Warning::PlayedOn(self.line_of(at)));
                replayed
            }
            None => {
                if self.is_numbered() {
                    warning = misfit(tokens).map(|at| Warning::Numbering(self.line_of(at)));
                }
                replay(&mut record, tokens)
            }
        };
        if let Err((fault, at)) = replayed {
            record.fault = Some(fault.on_line(self.line_of(at)));
        }
        if tags.overlines_win_in_caro(overrides)
            && let Some(fault) = stop_before_overline(&mut record.game)
        {
            record.fault = Some(fault.on_line(self.first_line()));
        }
        tags.describe(&mut record, first);
        (record, warning)
    }

    pub(super) fn first_line(&self) -> usize {
        self.line_of(0)
    }

    /// The line of the file that an offset in the text is on.
    fn line_of(&self, at: usize) -> usize {
        let Some(&(start, number)) = self.lines.iter().rfind(|line| line.0 <= at) else {
            return 0;
        };
        number
            + self.text.as_bytes()[start..at]
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count()
    }
}
