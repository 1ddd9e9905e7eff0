//! A table with a column of moves among other columns: a game in each row, or a move in each.

use std::borrow::Cow;

use super::scanner::tokens;
use super::tags::Tags;
use super::token::{Kind, Token};
use crate::engine::Color;
use crate::record::text::{narrow, narrow_char, trim};
use crate::record::words::claim;

/// A comma comes last, since it may also part the moves in a table that has one of the others.
const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Moves,
    /// One move, or its number.
    Move,
    Number,
    Color,
    Game,
    Comment,
    /// What the tag of this name says.
    Tag(&'static str),
    Other,
}

#[rustfmt::skip]
const HEADINGS: &[(Column, &[&str])] = &[
    (Column::Moves, &["moves", "movelist", "record", "sequence", "notation", "棋谱", "ходы"]),
    (Column::Move, &["move", "point", "position", "pos", "coordinate", "coordinates", "coord", "square", "着法", "坐标", "落子", "ход"]),
    (Column::Number, &["no", "n", "number", "ply", "moveno", "movenumber", "step", "手数", "序号", "номер"]),
    (Column::Color, &["color", "colour", "side", "player", "turn", "stone", "颜色"]),
    (Column::Game, &["game", "gameid", "gameno", "对局"]),
    (Column::Comment, &["comment", "comments", "note", "notes", "remark", "remarks", "annotation", "注释", "备注", "评注", "说明", "комментарий", "примечание"]),
    (Column::Tag("black"), &["black", "blackplayer", "blackname", "playerblack", "黑", "黑方", "чёрные", "черные"]),
    (Column::Tag("white"), &["white", "whiteplayer", "whitename", "playerwhite", "白", "白方", "белые"]),
    (Column::Tag("result"), &["result", "winner", "outcome", "结果", "胜负", "результат"]),
    (Column::Tag("size"), &["size", "boardsize", "棋盘"]),
    (Column::Tag("rule"), &["rule", "rules", "ruleset", "variant", "规则", "правила"]),
    (Column::Tag("date"), &["date", "日期", "дата"]),
    (Column::Tag("event"), &["event", "tournament", "赛事"]),
    (Column::Tag("round"), &["round", "轮次"]),
];

impl Column {
    fn headed(heading: &str) -> Self {
        let mut name = heading.to_lowercase();
        name.retain(char::is_alphanumeric);
        match HEADINGS.iter().find(|row| row.1.contains(&name.as_str())) {
            Some(row) => row.0,
            None if matches!(heading, "#" | "№") => Self::Number,
            None if name.ends_with("moves") => Self::Moves,
            None => Self::Other,
        }
    }
}

/// What the heading of a table says.
pub(super) struct Table {
    delimiter: char,
    columns: Vec<Column>,
    /// Where earlier rows had their lists of moves.
    column_of_lists: Option<usize>,
    /// The `Game` column of the last row.
    game: String,
}

/// What one row holds.
pub(super) struct Row {
    /// As they were typed.
    pub(super) moves: String,
    pub(super) tags: Tags,
    pub(super) kind: RowKind,
}

pub(super) enum RowKind {
    Game,
    Move(MoveRow),
}

/// What a row says about its move, or its pair of moves.
#[derive(Default)]
pub(super) struct MoveRow {
    pub(super) number: Option<usize>,
    pub(super) color: Option<Color>,
    pub(super) comment: String,
    /// Its `Game` column differs from the last row's.
    pub(super) is_of_new_game: bool,
}

/// Whether a line is a row of a table that has no heading.
pub(in crate::record) fn is_row(line: &str) -> bool {
    Row::without_heading(line.trim_end(), 0).is_some()
}

/// Whether a line is the heading of a table that gives sizes or rules.
pub(in crate::record) fn heads_rules(line: &str) -> bool {
    let is_of_rules = |column: &Column| matches!(column, Column::Tag("size" | "rule"));
    Table::of_heading(line).is_some_and(|table| table.columns.iter().any(is_of_rules))
}

impl Table {
    /// For a line without moves.
    pub(super) fn of_heading(line: &str) -> Option<Self> {
        let (delimiter, cells) = split_by_any(line)?;
        let columns: Vec<_> = cells.iter().map(|cell| Column::headed(cell)).collect();
        let is_known = columns
            .iter()
            .any(|column| !matches!(column, Column::Other | Column::Comment));
        is_known.then(|| Self {
            delimiter,
            columns,
            column_of_lists: None,
            game: String::new(),
        })
    }

    pub(super) fn has_column_of_moves(&self) -> bool {
        self.columns.contains(&Column::Moves)
    }

    /// `None` if the line is not a row with moves.
    pub(super) fn row(&mut self, line: &str, number: usize) -> Option<Row> {
        let mut typed = split_as_typed(line, self.delimiter);
        let cells: Cow<[String]> = if line.is_ascii() {
            Cow::Borrowed(&typed)
        } else {
            split(line, self.delimiter).into()
        };
        let comment = self.comment_in(&typed);
        if let Some(pair) = self.pair_of_moves(&cells, &comment) {
            return Some(pair);
        } else if cells.len() < 2 || cells.len() > self.columns.len() {
            return None;
        }
        let at = self
            .cell_of_list(&cells)
            .or_else(|| self.cell_of_moves(&cells))?;
        let count = count_moves(&cells[at]);
        if count > 1 {
            self.column_of_lists = Some(at);
        }
        let mut tags = Tags::default();
        let mut about = MoveRow {
            comment,
            ..MoveRow::default()
        };
        for (index, (cell, column)) in cells.iter().zip(&self.columns).enumerate() {
            match column {
                _ if index == at || cell.is_empty() => {}
                Column::Tag(name) => tags.set(name, &typed[index], number),
                // Beside a move's own number, another may count the rows.
                Column::Move => about.number = move_number(cell).or(about.number),
                Column::Number => about.number = about.number.or(move_number(cell)),
                Column::Color => about.color = about.color.or(color_in(cell)),
                Column::Game if *cell != self.game => {
                    self.game.clone_from(cell);
                    about.is_of_new_game = true;
                }
                Column::Game | Column::Moves | Column::Comment | Column::Other => {}
            }
        }
        let is_of_lists = self.columns[at] == Column::Moves || self.column_of_lists == Some(at);
        let kind = if count == 1 && !is_of_lists {
            RowKind::Move(about)
        } else {
            if !about.comment.is_empty() {
                tags.add_note(&about.comment);
            }
            RowKind::Game
        };
        Some(Row {
            moves: typed.swap_remove(at),
            tags,
            kind,
        })
    }

    fn comment_in(&self, cells: &[String]) -> String {
        let comments = cells
            .iter()
            .zip(&self.columns)
            .filter(|&(cell, &column)| column == Column::Comment && !cell.is_empty());
        Vec::from_iter(comments.map(|(cell, _)| cell.as_str())).join(" ")
    }

    /// A row with a move under `Black` and the reply under `White`, and perhaps their number.
    fn pair_of_moves(&self, cells: &[String], comment: &str) -> Option<Row> {
        let is_number = |cell: &str| cell.trim_end_matches('.').parse::<u16>().is_ok();
        let [mut number, mut black, mut white] = [""; 3];
        for (cell, column) in cells.iter().zip(&self.columns) {
            match column {
                Column::Tag("black") if count_moves(cell) == 1 => black = cell,
                Column::Tag("white") if !black.is_empty() && count_moves(cell) == 1 => white = cell,
                Column::Tag("white") if !black.is_empty() && cell.is_empty() => {}
                Column::Move | Column::Number if is_number(cell) => {
                    number = cell.trim_end_matches('.')
                }
                Column::Move | Column::Number if count_moves(cell) == 0 => {}
                Column::Comment => {}
                // An unnamed column may number the rows, or the games.
                Column::Other if count_moves(cell) == 0 && !is_number(cell) => {}
                _ => return None,
            }
        }
        let has_two_sides = self.columns.contains(&Column::Tag("white"));
        if black.is_empty() || !has_two_sides || cells.len() > self.columns.len() {
            return None;
        }
        Some(Row {
            moves: match number {
                "" => format!("{black} {white}"),
                _ => format!("{number}. {black} {white}"),
            },
            tags: Tags::default(),
            kind: RowKind::Move(MoveRow {
                number: move_number(number),
                comment: comment.into(),
                ..MoveRow::default()
            }),
        })
    }

    /// Whether a row ends inside a quoted cell, which the next line goes on with.
    pub(super) fn ends_in_quotes(&self, row: &str) -> bool {
        let opens_quote = |cell: &String| cell.starts_with('"');
        row.matches('"').count() % 2 == 1
            && split(row, self.delimiter).last().is_some_and(opens_quote)
    }

    /// In a table of games, a row whose list is empty or mistyped is a game too. It is neither
    /// passed over, nor read from another cell that looks like a point, such as an opening's code.
    fn cell_of_list(&self, cells: &[String]) -> Option<usize> {
        let is_heading = |at: usize| Column::headed(&cells[at]) == Column::Moves;
        let is_remark = cells[0].starts_with('#');
        let is_rule = |cell: &String| cell.chars().all(|c| "-:= ".contains(c));
        if is_remark || cells.iter().all(is_rule) || cells.len() < self.columns.len() {
            return None;
        }
        let at = match self.column_of_lists {
            Some(at) => at,
            None if cells.iter().any(|cell| count_moves(cell) > 1) => return None,
            None => self
                .columns
                .iter()
                .position(|&each| each == Column::Moves)?,
        };
        let has_no_moves = self.column_of_lists.is_some() || count_moves(&cells[at]) == 0;
        // A column called `moves` may only count them.
        let is_count = self.column_of_lists.is_none() && cells[at].parse::<u32>().is_ok();
        (has_no_moves && !is_count && !is_heading(at)).then_some(at)
    }

    /// The place of the cell that has moves, if only one can be meant.
    fn cell_of_moves(&self, cells: &[String]) -> Option<usize> {
        let counts: Vec<_> = cells.iter().map(|cell| count_moves(cell)).collect();
        let with_moves = || (0..cells.len()).filter(|&at| counts[at] > 0);
        let under = |heading| with_moves().find(|&at| self.columns[at] == heading);
        let is_name = |at: usize| matches!(self.columns[at], Column::Tag("black" | "white"));
        // Stones under Black and White are a position, and any moves then go on from it.
        if with_moves().any(|at| is_name(at) && counts[at] > 1) {
            return None;
        }
        let unnamed = || {
            let has_list = with_moves().any(|at| counts[at] > 2);
            let mut found = with_moves()
                .filter(|&at| counts[at] > 1 || !has_list && self.columns[at] != Column::Comment);
            let at = found.next()?;
            (found.next().is_none() && !matches!(self.columns[at], Column::Tag(_))).then_some(at)
        };
        let at = under(Column::Moves)
            .or_else(|| under(Column::Move))
            .or_else(unnamed)?;
        // Moves that run on into the next cell are parted by the delimiter.
        let runs_on = counts[at] == 1
            && matches!(
                self.columns.get(at + 1),
                Some(Column::Other | Column::Comment)
            )
            && counts.get(at + 1).is_some_and(|&count| count > 0)
            && self.columns[at] == Column::Moves;
        (!runs_on).then_some(at)
    }
}

impl Row {
    /// A row like `Ann,Bo,h8 i9 j10,1-0`. Words after the moves alone may be a mistyped move.
    pub(super) fn without_heading(line: &str, number: usize) -> Option<Self> {
        let (delimiter, cells) = split_by_any(line)?;
        let mut with_moves = (0..cells.len()).filter(|&at| count_moves(&cells[at]) > 0);
        let at = with_moves.next()?;
        if with_moves.next().is_some() || count_moves(&cells[at]) < 3 || at == 0 {
            return None;
        }
        let mut tags = Tags::default();
        let is_result = |cell: &&String| cell.len() > 1 && claim(cell).is_some();
        if let Some(result) = cells.iter().find(is_result) {
            tags.set("result", result, number);
        }
        Some(Self {
            moves: split_as_typed(line, delimiter).swap_remove(at),
            tags,
            kind: RowKind::Game,
        })
    }
}

/// 0 unless the cell starts as moves do. A bad move further on is the game's fault.
fn count_moves(cell: &str) -> usize {
    let tokens = tokens(cell);
    let mut rest = tokens.iter().skip_while(|token| token.number().is_some());
    let count = tokens.iter().filter(|token| token.is_move()).count();
    let is_pass = cell == "--" || cell.eq_ignore_ascii_case("pass");
    let is_clean = count > 2 || tokens.iter().all(|token| token.kind != Kind::Other);
    if is_pass || rest.next().is_some_and(Token::is_stone) && is_clean {
        count
    } else {
        0
    }
}

fn move_number(cell: &str) -> Option<usize> {
    cell.trim_end_matches('.').parse().ok()
}

fn color_in(cell: &str) -> Option<Color> {
    match tokens(cell)[..] {
        [word] => word.color(),
        _ => None,
    }
}

fn split_by_any(line: &str) -> Option<(char, Vec<String>)> {
    let mut splits = DELIMITERS.into_iter().map(|each| (each, split(line, each)));
    splits.find(|(_, cells)| cells.len() > 1)
}

/// The cells of a line, in narrow characters.
fn split(line: &str, delimiter: char) -> Vec<String> {
    let mut cells = split_as_typed(line, delimiter);
    for cell in cells.iter_mut().filter(|cell| !cell.is_ascii()) {
        *cell = narrow(cell).into_owned();
    }
    cells
}

/// A delimiter between double quotes is text.
fn split_as_typed(line: &str, delimiter: char) -> Vec<String> {
    let mut is_quoted = false;
    let parts = line.split(|c| {
        is_quoted ^= c == '"';
        !is_quoted && narrow_char(c) == delimiter
    });
    let cell = |part: &str| {
        let text = trim(part);
        let is_quote = |c| narrow_char(c) == '"';
        match text
            .strip_prefix(is_quote)
            .and_then(|rest| rest.strip_suffix(is_quote))
        {
            Some(inside) => trim(inside).replace("\"\"", "\""),
            None => text.to_owned(),
        }
    };
    parts.map(cell).collect()
}
