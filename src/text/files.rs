//! Saving, listing and opening games.

use std::collections::BTreeSet;

use super::{Lang, Say, Status};
use crate::engine::{Color, Size};
use crate::record::{Cause, Fault, Part, Warning, WriteError};
use crate::study::FileWarning;

phrases! {
    /// Messages about files, and the headings of the list of games.
    Filing {
        OfferResume { date: String, moves: usize } => "Unfinished game from {date}, at move {moves}. The menu can resume it.",
            "有一局 {date} 的棋未下完（第 {moves} 手），可在菜单中继续。";
        ResumeLater => "To go on with this game: gomoku resume", "要继续此局：gomoku resume";
        NothingToResume => "there is no unfinished game to resume (a guest goes back with `gomoku join`)", "没有未下完的对局（客方请用 `gomoku join` 重新加入）";
        LeftAlone => "Nothing was saved, and the file is as it was.", "没有保存，文件保持原样。";
        NotSaved { cause: String } => "Warning: not saved. {cause}", "警告：未能保存。{cause}";
        NameWanted => "Nothing was saved: give a name, like game.sgf.", "未保存：请给出文件名，如 game.sgf。";
        UnknownEnding { name: String } => "{name} was not written: end the name with .sgf, .lib, .psq, .txt, .html, .svg or .png.", "未写入 {name}：文件名须以 .sgf、.lib、.psq、.txt、.html、.svg 或 .png 结尾。";
        HandoutEnding => "Nothing was saved: give a name in .html, or for a game in .svg or .png.", "未保存：文件名须以 .html 结尾，对局还可用 .svg 或 .png。";
        SheetEnding => "A sheet of puzzles is a page: end the name with .html.", "习题页是网页：文件名须以 .html 结尾。";
        ExportedWithout { path: String, parts: String } => "Saved to {path}, without {parts}.", "已保存到 {path}，不含{parts}。";
        AskOverwriteWithout { name: String, parts: String } => "{name} exists, and would be written without {parts}. Overwrite it?", "{name} 已存在，写入的内容将不含{parts}。要覆盖吗？";
        AskOverwrite { name: String } => "{name} exists. Overwrite it?", "{name} 已存在，要覆盖吗？";
        Exported { path: String } => "Saved to {path}", "已保存到 {path}";
        SavedBeside { name: String, why: String } => "Saved to {name}, beside the original, {why}.", "已另存为同一文件夹中的 {name}：原文件{why}。";
        SavedBesideWithout { name: String, parts: String, why: String } => "Saved to {name} without {parts}, beside the original, {why}.", "已另存为同一文件夹中的 {name}（不含{parts}）：原文件{why}。";
        ChangedElsewhere => "which has changed since it was opened", "在打开后已被改动";
        ReadOnly => "which is read-only", "是只读的";
        WouldLose => "which could not be rewritten without loss", "无法完整写回";
        UnknownEncoding { label: String } => "'{label}' is no encoding. Try utf-8, gbk, big5, shift_jis, euc-kr or windows-1251.", "'{label}' 不是编码名称。可用 utf-8、gbk、big5、shift_jis、euc-kr 或 windows-1251。";
        ReadAs { encoding: String } => "The file was read again, as {encoding}.", "已按 {encoding} 重新读取文件。";
        GuessedEncoding { encoding: String, how: String } => "The text was read as {encoding}, a guess from a few bytes. If it is garbled, use {how} or --encoding.", "文字按 {encoding} 读取，这只是根据少量字节的猜测。若有乱码，请用 {how} 或 --encoding。";
        MisfitEncoding { encoding: String, how: String } => "The text was read as {encoding}, which some bytes do not fit. If it is garbled, use {how} or --encoding.", "文字按 {encoding} 读取，部分字节不符合该编码。若有乱码，请用 {how} 或 --encoding。";
        DoubtedEncoding { encoding: String, other: String, how: String } => "The text was read as {encoding}, as the file declares, but may be {other}. If it is garbled, use {how} or --encoding.", "文字按文件声明的 {encoding} 读取，但也可能是 {other}。若有乱码，请用 {how} 或 --encoding。";
        Copied => "The moves were sent to your clipboard, if your terminal allows it.", "棋谱已发送到剪贴板（需终端允许）。";
        LinkCopied { link: String } => "Sent to your clipboard, if your terminal allows it:  {link}", "已发送到剪贴板（需终端允许）：  {link}";
        NothingToCopy => "There are no moves to copy yet.", "还没有可复制的着法。";
        PastGames { count: usize } => "Past games ({count})", "历史对局（{count}）";
        GamesInFile { count: usize } => "Games in this file ({count})", "此文件中的对局（{count}）";
        NoGames => "No games yet.", "还没有对局。";
        NoMatch => "No game has all of those words. Of other people's games, won and lost need a name.", "没有符合条件的对局。筛选他人的胜负须同时给出名字。";
        Damaged { file: String, cause: String } => "Damaged file {file}: {cause}", "文件 {file} 已损坏：{cause}";
        Date => "Date", "日期";
        Moves => "Moves", "手数";
        Result => "Result", "结果";
        AgainstComputer { levels: String } => "Won-lost-drawn by level: {levels}", "各级别战绩（胜-负-和）：{levels}";
        AskDelete => "Delete this game for good? Your rating stays as it is.", "永久删除此局？等级分不受影响。";
        Deleted => "The game was deleted.", "已删除。";
        GameOf { number: usize, count: usize } => "Game {number} of {count}", "第 {number} 局，共 {count} 局";
        MoveOf { number: usize, count: usize } => "Move {number} of {count}", "第 {number} 手，共 {count} 手";
        Recorded { result: Status } => "Recorded: {result}", "记录结果：{result}";
        StopsAt { fault: Fault } => "The record stops here. {fault}", "棋谱到此为止。{fault}";
        InFile { file: String, text: String } => "{file}: {text}", "{file}：{text}";
    }
}

phrases! {
    /// What is wrong with a part of a record.
    Flaw {
        AtMove { number: usize, text: String, cause: Cause } => "Move {number} ({text}): {cause}", "第 {number} 手（{text}）：{cause}";
        Elsewhere { text: String, cause: Cause } => "'{text}': {cause}", "'{text}'：{cause}";
        NotAMove => "not a move.", "不是有效的着法。";
        OffBoard { size: Size } => "off the {size} board.", "不在 {size} 棋盘上。";
        OutOfTurn { color: Color } => "out of turn, with {color} to move.", "次序不对，应由{color}落子。";
        BadSize => "not a board size from 5 to 26.", "棋盘大小须为 5 到 26。";
        BadOpening => "not an opening that this board can have.", "此棋盘不能使用该开局。";
        BothWin => "both Black and White have a winning row.", "黑白双方都已连五。";
        NotTheDiagram => "these moves neither lead to the diagram nor follow from it.", "这些着法与图中局面对不上。";
        BesideDiagram => "neither part of the diagram nor moves like h8, so this format cannot be read.", "既不是棋图的一部分，也不是 h8 这样的着法，无法读取此格式。";
        BadSyntax => "not valid SGF.", "不是有效的 SGF。";
        Truncated => "the record is cut short.", "棋谱不完整。";
        BadRow => "not a row of X, O and . as wide as the others.", "此行不是由 X、O 和 . 组成，或宽度不一致。";
        BadPoint => "not a point. Write the column's letter and then the row, like h8.", "不是有效坐标。请先写列字母再写行号，如 h8。";
        BadCoordinates => "the diagram's coordinates do not say where each point is; a row may be missing.", "图中坐标与各点对不上，可能缺少一行。";
        OneGlyph => "both colours are the same glyph, so they cannot be told apart. The game's menu can copy the moves.", "黑白棋子的字符相同，无法区分。可在对局的菜单中复制棋谱。";
        LinkWithoutMoves => "this link holds no moves. Download the game from the site, and open that.", "此链接不含着法。请从网站下载棋谱后再打开。";
        LinkWithPosition => "this link has set-up stones or inverted colours, which are not read.", "此链接含有摆放的棋子或黑白互换，无法读取。";
        WrongCount => "the record does not have as many moves as it says.", "棋谱的手数与其声明的不符。";
        OtherGame => "not a record of five in a row.", "不是五子棋棋谱。";
        WinningOverline => "an overline wins under the record's rule 8, but not in the Caro that is played here.", "按棋谱的规则 8，长连获胜；但这里的 Caro 长连不算胜。";
        BadXml => "not valid XML from here on.", "从此处起不是有效的 XML。";
        HasPass => "The game has a pass, which this format cannot hold; SGF can.", "对局含有停着，此格式无法保存；请用 SGF。";
        HasSetup => "The game starts from a set-up position, which this format cannot hold; SGF can.", "对局从摆放的局面开始，此格式无法保存；请用 SGF。";
        OtherSize => "This format holds only a 15x15 board; SGF holds any.", "此格式只支持 15x15 棋盘；请用 SGF。";
        OutOfMemory => "There is not enough memory to write the game.", "内存不足，无法写出棋谱。";
    }
}

impl Say for Cause {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Illegal(error) => return error.say(lang),
            Self::NotAMove => Flaw::NotAMove,
            Self::OffBoard(size) => Flaw::OffBoard { size },
            Self::OutOfTurn(color) => Flaw::OutOfTurn { color },
            Self::BadSize => Flaw::BadSize,
            Self::Rules(_) => Flaw::BadOpening,
            Self::Setup(_) => Flaw::BothWin,
            Self::NotTheDiagram => Flaw::NotTheDiagram,
            Self::BesideDiagram => Flaw::BesideDiagram,
            Self::BadSyntax => Flaw::BadSyntax,
            Self::Truncated => Flaw::Truncated,
            Self::BadRow => Flaw::BadRow,
            Self::BadPoint => Flaw::BadPoint,
            Self::BadCoordinates => Flaw::BadCoordinates,
            Self::OneGlyph => Flaw::OneGlyph,
            Self::LinkWithoutMoves => Flaw::LinkWithoutMoves,
            Self::LinkWithPosition => Flaw::LinkWithPosition,
            Self::WrongCount => Flaw::WrongCount,
            Self::OtherGame => Flaw::OtherGame,
            Self::WinningOverline => Flaw::WinningOverline,
            Self::BadXml => Flaw::BadXml,
        }
        .say(lang)
    }
}

impl Say for Fault {
    fn say(&self, lang: Lang) -> String {
        let (text, cause) = (self.text.clone(), self.cause);
        match self.number {
            Some(number) if !text.is_empty() => Flaw::AtMove {
                number,
                text,
                cause,
            }
            .say(lang),
            _ if text.is_empty() => cause.say(lang),
            _ => Flaw::Elsewhere { text, cause }.say(lang),
        }
    }
}

impl Say for Warning {
    fn say(&self, lang: Lang) -> String {
        match self {
            _ if lang == Lang::English => self.to_string(),
            Self::OneGame => "每行被当作一局；若它们是同一局，请加上 --one-game".into(),
            Self::PassedOver(line) => format!("第 {line} 行没有着法，已跳过，类似的行也一样"),
            Self::Numbering(line) => format!("第 {line} 行：手数不连续，着法可能有缺漏或多余"),
            Self::WhiteFirst(line) => {
                format!("第 {line} 行把白方列在黑方之前，但着法仍按黑先的顺序读取")
            }
            Self::OpenComment => "以 { 开头的注释没有结束，其后的内容未读取".into(),
            Self::Offsets => "数字按 Gomocup 开局的写法读取，即相对中心的位置".into(),
            Self::MoreWhite(line) => {
                format!("第 {line} 行：白子（O）多于黑子（X）；若 O 是黑子，请加一行 \"O = Black\"")
            }
            Self::OtherCaro => "规则 8 是长连也算胜的 Caro；这里的分析不考虑长连".into(),
            Self::OtherEndings { count, first } => {
                format!("已跳过 {count} 个扩展名不像棋谱的文件，如 {first}；直接指定文件名即可读取")
            }
            Self::Unread(line) => format!("第 {line} 行可能含有着法，但未读取"),
            Self::PlayedOn(line) => format!("第 {line} 行：连五之后仍有着法，只读到连五为止"),
            Self::Dashes(line) => {
                format!("第 {line} 行：每个横线都被当作停着；若只是分隔符，请改用空格")
            }
            Self::StrayMark(line) => {
                format!("第 {line} 行：着法之间的 - 或 / 等符号已跳过；停着请写 --，变化请加括号")
            }
            Self::Turn(line) => format!(
                "第 {line} 行：轮到哪方是按棋子数判断的，未按旁边的文字；若不对，请加一行“白先”或“黑先”"
            ),
            Self::OtherGame(number) => {
                format!("GM[{number}] 表示这是其他棋类的棋谱，但仍按五子棋读取")
            }
            Self::UnknownRule(name) => format!("不认识规则 \"{name}\"，已忽略；可用 --rule 指定"),
            Self::UnknownElement(name) => format!("renju.net 的对局没有 <{name}>，已跳过"),
            Self::BadEntries(count) => {
                format!("有 {count} 个局面或标记已损坏，或棋盘大小不在 5 到 26 之间，已跳过")
            }
            Self::Unreadable(cause) => cause.clone(),
            Self::Encoding { encoding, .. } => format!(
                "文字按 {} 读取；若有乱码，请用 --encoding 指定编码",
                encoding.name()
            ),
        }
    }
}

impl Say for FileWarning {
    fn say(&self, lang: Lang) -> String {
        let text = self.warning.say(lang);
        match self.file.clone() {
            Some(file) => Filing::InFile { file, text }.say(lang),
            None => text,
        }
    }
}

impl Say for WriteError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Pass => Flaw::HasPass,
            Self::Setup => Flaw::HasSetup,
            Self::Size => Flaw::OtherSize,
            Self::OutOfMemory => Flaw::OutOfMemory,
        }
        .say(lang)
    }
}

impl Say for Part {
    fn say(&self, lang: Lang) -> String {
        let name = match self {
            _ if lang == Lang::English => self.name(),
            Self::OtherGames => "其他对局",
            Self::Variations => "变化",
            Self::Comments => "注释",
            Self::Marks => "标记",
            Self::Proofs => "已证明的结果",
            Self::MoveOrder => "着法顺序",
            Self::Choices => "交换与打点",
            Self::Information => "对局信息",
            Self::Size => "棋盘大小",
            Self::Rule => "规则",
            Self::Rest => "无法落下的着法",
            Self::Characters => "文件编码中没有的字符",
            Self::Lettering => "只有 SVG 和 HTML 才能显示的标记文字",
            Self::Excess => "超出讲义篇幅上限的部分",
        };
        name.into()
    }
}

/// What a format has left out, if anything.
pub fn list_parts(parts: &BTreeSet<Part>, lang: Lang) -> Option<String> {
    let names: Vec<_> = parts.iter().map(|part| part.say(lang)).collect();
    (!names.is_empty()).then(|| names.join(if lang == Lang::English { ", " } else { "、" }))
}
