//! The study board: its tree, its analysis and its explorer.

use crate::engine::{Color, Point, Rule};

phrases! {
    /// A message, a question or a heading of the study board.
    Studying {
        Title => "Study", "研究";
        Variations => "Variations", "变化";
        Comment => "Comment", "注释";
        Notes => "Notes", "注释与信息";
        NoNotes => "There is no comment here, and no information about the game.", "此处没有注释，也没有对局信息。";
        More => "i shows all", "按 i 查看全文";
        Start => "Place a stone anywhere. t analyses, and ? lists the rest.", "可在任意位置落子。按 t 分析，按 ? 查看其他按键。";
        CommentPrompt => "Comment: ", "注释：";
        LabelPrompt { point: Point } => "Label for {point}: ", "{point} 的标记：";
        OpeningPrompt => "Opening (D1-D13, I1-I13 or a name): ", "开局（D1-D13、I1-I13 或名称）：";
        CollectionPrompt => "File or folder (Enter for your own games): ", "文件或文件夹（直接回车为自己的对局）：";
        NoSuchOpening { text: String } => "'{text}' is none of the 26 openings. Type a code like D4, or a name like Kagetsu.",
            "'{text}' 不是 26 种开局之一。请输入代号（如 D4）或名称（如花月）。";
        NotEmpty => "This tree does not start from an empty board.", "此棋谱不是从空棋盘开始的。";
        NoSibling => "This move has no alternative. Placing a stone makes one.", "这一手没有其他变化。落子即可添加。";
        NoFork => "There is no other fork that way.", "该方向没有其他分支点。";
        AfterFault => "Nothing can follow an illegal move. Step back first.", "非法着法之后不能落子，请先后退。";
        Spoiled { fault: String } => "This branch cannot be played, but is kept. {fault}", "此分支无法继续，但已保留。{fault}";
        Promoted => "This is now the main line.", "已设为主线。";
        Deleted { count: usize } => "Deleted, with all that followed: {count} in all. u brings it back.", "已删除此分支，共 {count} 个节点。按 u 恢复。";
        LineAdded => "The line was added to the tree.", "已将该变化加入棋谱。";
        Warnings { first: String, count: usize } => "Warning 1 of {count}: {first}", "警告（共 {count} 条）：{first}";

        DraftOffer { date: String } => "Unsaved changes from {date}: r restores them.", "有 {date} 未保存的修改：按 r 恢复。";
        DraftOfFile { file: String, date: String } => "Unsaved changes to {file} from {date}: r restores them.", "{file} 有 {date} 未保存的修改：按 r 恢复。";
        DraftIsBehind => "They were made to an older version of the file.", "这些修改基于该文件的旧版本。";
        AskDiscard => "Discard those changes for good?", "永久放弃这些修改？";
        Restored => "The changes are back. s saves them to a file.", "修改已恢复。按 s 保存到文件。";
        RestoredApart => "This is the older version with those changes. Save it under a new name, or the file's later changes are lost.", "这是旧版本加上那些修改。请另存为新文件，否则文件后来的改动会丢失。";
        Undone => "The last change was undone. r makes it again.", "已撤销上一处修改。按 r 重做。";
        Labelled => "The label shows in the position before this move.", "标记显示在这一手之前的局面上。";
        NewRule { rule: Rule } => "The whole tree is now under the {rule} rule.", "整个棋谱已改为{rule}规则。";
        DraftKept => "Your changes are kept as a draft: `gomoku study` offers them again.", "修改已存为草稿：运行 `gomoku study` 可恢复。";
        DraftOfFileKept { file: String } => "{file} is unchanged. Your changes are kept as a draft, and offered when you open it.", "{file} 未被改动。修改已存为草稿，再次打开时可恢复。";

        SetUpTitle => "Set up", "摆棋";
        SetUpGuide => "Enter changes a point to black, white and empty in turn. X clears the board, and u leaves with no change.",
            "回车使该点依次变为黑子、白子、空点。按 X 清空棋盘，按 u 放弃修改。";

        Best => "Analysis", "分析";
        Threat { color: Color } => "If {color} passes", "若{color}停着";
        Defences => "Defences", "防守点";
        EvenMove => "Most even move", "最均衡的一手";
        EvenPair => "Most even pair", "最均衡的两手";
        Depth { depth: u32 } => "depth {depth}", "深度 {depth}";
        Stopped { depth: u32 } => "depth {depth}, done", "深度 {depth}，已停";
        Thinking => "Thinking...", "思考中...";
        Waiting => "There is nothing to analyse here.", "此处没有可分析的局面。";
        AfterReview => "It goes on after the review.", "复盘结束后继续分析。";
        NotThreatened => "No forced win was found against you. The best moves:", "未发现对方有必胜进攻。最佳着法：";
        NoDefence => "Every move is proved to lose.", "所有着法均已证明必败。";
        Wins { moves: u32 } => "wins in {moves}", "{moves}手必胜";
        Loses { moves: u32 } => "loses in {moves}", "{moves}手必败";
        Others { count: usize } => "and {count} more, on the board", "另有 {count} 点，见棋盘";
        Legend => "In analysis, a number is the chance of the side to move, as the computer estimates it. W and L mark wins and losses that are proved.",
            "分析中的数字是电脑估计的行棋方胜率。W 和 L 表示已证明的必胜和必败。";

        Explorer => "Explorer", "棋库";
        Reading { count: usize } => "Reading... {count} games", "正在读取... {count} 局";
        Reached { found: usize, count: usize } => "{found} of {count} games", "{found}/{count} 局";
        NotReached => "No game reached this position.", "没有对局走到此局面。";
        Results => "games  Black draw White", "局数   黑胜   和  白胜";
        FoundGames { count: usize } => "Games with this position ({count})", "走到此局面的对局（{count}）";
    }
}

phrases! {
    /// What a file says about its game.
    Detail {
        Name => "Name", "名称";
        Event => "Event", "赛事";
        Round => "Round", "轮次";
        Place => "Place", "地点";
        Date => "Date", "日期";
        Black => "Black", "黑方";
        White => "White", "白方";
        BlackRank => "Black's rank", "黑方等级";
        WhiteRank => "White's rank", "白方等级";
        Result => "Result", "结果";
        Rule => "Rule", "规则";
        About => "About", "说明";
        Source => "Source", "来源";
        Other { name: String } => "{name}", "{name}";
    }
}

impl Detail {
    pub fn of_property(name: &str) -> Self {
        match name {
            "GN" => Self::Name,
            "EV" => Self::Event,
            "RO" => Self::Round,
            "PC" => Self::Place,
            "DT" => Self::Date,
            "PB" => Self::Black,
            "PW" => Self::White,
            "BR" => Self::BlackRank,
            "WR" => Self::WhiteRank,
            "RE" => Self::Result,
            "RU" => Self::Rule,
            "GC" => Self::About,
            "SO" => Self::Source,
            _ => Self::Other { name: name.into() },
        }
    }
}
