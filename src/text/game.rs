//! The words of the game itself: colours, rules, results and refusals.

use super::{Lang, Say};
use crate::ai::Level;
use crate::engine::{
    Color, Foul, Game, Move, MoveError, Opening, Outcome, Phase, Point, Pro, Reason, Rule, Size,
    Stage, Swap2,
};
use crate::record::Claim;

phrases! {
    /// Names of things.
    Word {
        Gomoku => "Gomoku", "五子棋";
        Black => "Black", "黑方";
        White => "White", "白方";
        BlackStone => "black", "黑";
        WhiteStone => "white", "白";
        Freestyle => "freestyle", "无禁手";
        Standard => "standard", "标准";
        Renju => "Renju", "连珠";
        Caro => "Caro", "Caro";
        NoOpening => "none", "无";
        Pro => "Pro", "Pro";
        LongPro => "Long Pro", "Long Pro";
        Swap2 => "Swap2", "Swap2";
        Overline => "overline", "长连";
        DoubleFour => "double four", "四四";
        DoubleThree => "double three", "三三";
        You => "You", "你";
        Player { number: usize } => "Player {number}", "玩家 {number}";
        Computer { level: u8 } => "Computer, level {level}", "电脑 {level} 级";
        Brain => "Brain", "引擎";
        Friend => "Friend", "朋友";
        YourMatch => "Your match", "同级对手";
        ComputerMatch => "Computer, your match", "电脑（同级对手）";
        Beginner => "Beginner", "入门";
        Novice => "Novice", "新手";
        Casual => "Casual", "休闲";
        Keen => "Keen", "爱好者";
        Club => "Club", "好手";
        Expert => "Expert", "高手";
        Master => "Master", "大师";
        Champion => "Champion", "冠军";
    }
}

phrases! {
    /// Where a game stands.
    Status {
        ToMove { color: Color } => "{color} to move", "轮到{color}";
        Places { who: String, stone: Word } => "{who}: place {stone}", "{who}：放一颗{stone}子";
        Chooses { who: String } => "{who}: choose a colour", "{who}：选择执色";
        Wins { color: Color } => "{color} wins", "{color}获胜";
        Draw => "Draw", "和棋";
        Unfinished => "Unfinished", "未下完";
        Paused => "Paused", "已暂停";
        Thinking => "thinking...", "思考中...";
        Five => "five in a row", "五子连珠";
        Fouled { foul: Foul } => "Black made a forbidden {foul}", "黑方{foul}禁手";
        FullBoard => "the board is full", "棋盘已满";
        TwoPasses => "both players passed", "双方都停着";
        Resigned { color: Color } => "{color} resigned", "{color}认输";
        Agreed => "by agreement", "双方同意";
        OutOfTime { color: Color } => "{color} ran out of time", "{color}超时";
        Because { result: String, reason: String } => "{result}: {reason}", "{result}：{reason}";
        Score { first: u32, second: u32 } => "Score {first}-{second}", "比分 {first}-{second}";
        Draws { count: u32 } => ", {count} drawn", "，和 {count}";
        Last { entry: Move } => "last {entry}", "上一手 {entry}";
    }
}

phrases! {
    /// The rules, and the steps of each opening, for a newcomer.
    Guide {
        Freestyle => "Five or more in a row wins: across, down or on a diagonal. Black starts.",
            "横、竖、斜任一方向连成五子或更多即胜。黑方先行。";
        Standard => "Exactly five in a row wins. Six or more is legal, but wins nothing.",
            "恰好连成五子获胜。六子或更多可以下，但不算胜。";
        Renju => "Black needs exactly five, and may not make six, two fours or two open threes with one stone: those points are marked. White wins with five or more. Either may pass; two passes draw.",
            "黑方须恰好连成五子，不得一子形成长连、四四或三三，禁手点已标出。白方连成五子或更多即胜。可以停着，双方连续停着为和棋。";
        Caro => "Exactly five in a row wins, unless enemy stones touch both ends. The edge does not block.",
            "恰好连成五子获胜，但两端都被对方棋子堵住则不算。棋盘边缘不算堵。";
        Pro { lines: u8 } => "The first stone goes in the centre, and the third at least {lines} lines from it.",
            "第一子下在天元，第三子须离天元至少 {lines} 路。";
        Swap2 => "One player places three stones. The other picks a colour, or adds two stones and hands back the pick.",
            "一方先摆三子。另一方选择执色，或再摆两子后交回选择权。";
        Titled { title: String, text: String } => "Rule, {title}: {text}", "{title}规则：{text}";
        HowToWin => "Get five stones in a row to win.", "先连成五子者获胜。";
        CentreStone { point: Point } => "The first stone goes in the centre, {point}.", "第一子下在天元 {point}。";
        FreeStone => "The second stone may go anywhere.", "第二子可以下在任意位置。";
        FarStone { lines: u8 } => "The third stone goes outside the marked square, {lines} or more lines from the centre.",
            "第三子须下在标出的方框之外，离天元至少 {lines} 路。";
        FirstThree { number: usize } => "Stone {number} of 3, anywhere. Keep it even: the other player then picks a colour.",
            "第 {number} 子（共 3 子），位置不限。请摆得均衡：随后由对方选择执色。";
        NextTwo { number: usize } => "Stone {number} of 5, anywhere. Keep it even: the other player then picks a colour.",
            "第 {number} 子（共 5 子），位置不限。请摆得均衡：随后由对方选择执色。";
        TakeBlack => "b  take Black", "b  执黑";
        TakeWhite => "w  take White and move next", "w  执白并下下一手";
        PlaceTwo => "2  add two stones, and let the other player pick", "2  再摆两子，由对方选择";
    }
}

phrases! {
    /// Why the engine refused an action.
    Illegal {
        GameOver => "The game is over.", "对局已结束。";
        OffBoard { point: Point, size: Size } => "{point} is off the {size} board.", "{point} 不在 {size} 棋盘上。";
        Occupied { point: Point } => "{point} is already occupied.", "{point} 已经有棋子了。";
        Forbidden { point: Point, foul: Foul } => "{point} is forbidden for Black: {foul}.", "{point} 是黑方禁手：{foul}。";
        TooClose { lines: u8 } => "The third stone goes at least {lines} lines from the centre.", "第三子须离天元至少 {lines} 路。";
        NoPassing => "Passing is only allowed under Renju.", "只有连珠规则允许停着。";
        PassInOpening => "Passing is not allowed during the opening.", "开局阶段不能停着。";
        MustChoose => "Choose a colour first.", "请先选择执色。";
        NoSuchChoice => "That choice is not on offer now.", "现在不能这样选择。";
    }
}

impl Say for MoveError {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::GameOver => Illegal::GameOver,
            Self::OffBoard(point, size) => Illegal::OffBoard { point, size },
            Self::Occupied(point) => Illegal::Occupied { point },
            Self::Forbidden(point, foul) => Illegal::Forbidden { point, foul },
            Self::NotCentre(point) => return Guide::CentreStone { point }.say(lang),
            Self::TooClose(lines) => Illegal::TooClose { lines },
            Self::NoPassing => Illegal::NoPassing,
            Self::PassInOpening => Illegal::PassInOpening,
            Self::MustChoose => Illegal::MustChoose,
            Self::NoSuchChoice => Illegal::NoSuchChoice,
        }
        .say(lang)
    }
}

impl Say for Color {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Black => Word::Black,
            Self::White => Word::White,
        }
        .say(lang)
    }
}

impl Say for Rule {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Freestyle => Word::Freestyle,
            Self::Standard => Word::Standard,
            Self::Renju => Word::Renju,
            Self::Caro => Word::Caro,
        }
        .say(lang)
    }
}

impl Say for Opening {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::None => Word::NoOpening,
            Self::Pro => Word::Pro,
            Self::LongPro => Word::LongPro,
            Self::Swap2 => Word::Swap2,
        }
        .say(lang)
    }
}

impl Say for Foul {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Overline => Word::Overline,
            Self::DoubleFour => Word::DoubleFour,
            Self::DoubleThree => Word::DoubleThree,
        }
        .say(lang)
    }
}

/// A level's number and name: "3 Casual".
impl Say for Level {
    fn say(&self, lang: Lang) -> String {
        let name = Word::level(*self).say(lang);
        if self.is_auto() {
            name
        } else {
            format!("{} {name}", self.get())
        }
    }
}

/// The result with its reason: "Black wins: five in a row".
impl Say for Outcome {
    fn say(&self, lang: Lang) -> String {
        let result = Status::result(self.winner).say(lang);
        Status::Because {
            result,
            reason: Status::reason(*self).say(lang),
        }
        .say(lang)
    }
}

impl Word {
    pub const fn level(level: Level) -> Self {
        match level.get() {
            _ if level.is_auto() => Self::YourMatch,
            1 => Self::Beginner,
            2 => Self::Novice,
            3 => Self::Casual,
            4 => Self::Keen,
            5 => Self::Club,
            6 => Self::Expert,
            7 => Self::Master,
            _ => Self::Champion,
        }
    }

    pub const fn stone(color: Color) -> Self {
        match color {
            Color::Black => Self::BlackStone,
            Color::White => Self::WhiteStone,
        }
    }
}

impl Status {
    pub fn result(winner: Option<Color>) -> Self {
        winner.map_or(Self::Draw, |color| Self::Wins { color })
    }

    pub const fn claim(claim: Option<Claim>) -> Self {
        match claim {
            Some(Claim::Black) => Self::Wins {
                color: Color::Black,
            },
            Some(Claim::White) => Self::Wins {
                color: Color::White,
            },
            Some(Claim::Draw) => Self::Draw,
            None => Self::Unfinished,
        }
    }

    pub fn reason(outcome: Outcome) -> Self {
        let loser = outcome.winner.map_or(Color::Black, Color::other);
        match outcome.reason {
            Reason::Five => Self::Five,
            Reason::Foul(foul) => Self::Fouled { foul },
            Reason::FullBoard => Self::FullBoard,
            Reason::TwoPasses => Self::TwoPasses,
            Reason::Resignation => Self::Resigned { color: loser },
            Reason::Agreement => Self::Agreed,
            Reason::Timeout => Self::OutOfTime { color: loser },
        }
    }

    /// Whose turn it is, or the result. Until Swap2 has handed out colours, it names the player.
    pub fn of(game: &Game, names: &[String; 2]) -> Self {
        match game.phase() {
            Phase::Place { seat, color } if game.colors_undecided() => Self::Places {
                who: names[seat.index()].clone(),
                stone: Word::stone(color),
            },
            Phase::Place { color, .. } => Self::ToMove { color },
            Phase::Choose { seat, .. } => Self::Chooses {
                who: names[seat.index()].clone(),
            },
            Phase::Over(outcome) => Self::result(outcome.winner),
        }
    }
}

impl Guide {
    pub const fn rule(rule: Rule) -> Self {
        match rule {
            Rule::Freestyle => Self::Freestyle,
            Rule::Standard => Self::Standard,
            Rule::Renju => Self::Renju,
            Rule::Caro => Self::Caro,
        }
    }

    pub fn opening(opening: Opening) -> Option<Self> {
        Stage::first(opening).map(|stage| match stage {
            Stage::Pro(stage) => Self::Pro {
                lines: stage.lines(),
            },
            Stage::Swap2(_) => Self::Swap2,
        })
    }

    /// What the opening asks for now, a line at a time.
    pub fn step(game: &Game) -> Vec<Self> {
        let Some(stage) = game.stage().filter(|_| game.outcome().is_none()) else {
            return Vec::new();
        };
        let point = game.rules().size().centre();
        vec![match stage {
            Stage::Pro(Pro::Centre { .. }) => Self::CentreStone { point },
            Stage::Pro(Pro::Anywhere { .. }) => Self::FreeStone,
            Stage::Pro(Pro::Far { lines }) => Self::FarStone { lines },
            Stage::Swap2(Swap2::Place {
                number: number @ ..=3,
            }) => Self::FirstThree { number },
            Stage::Swap2(Swap2::Place { number }) => Self::NextTwo { number },
            Stage::Swap2(Swap2::Choose { may_place_two }) => {
                let third = may_place_two.then_some(Self::PlaceTwo);
                return [Self::TakeBlack, Self::TakeWhite]
                    .into_iter()
                    .chain(third)
                    .collect();
            }
        }]
    }
}
