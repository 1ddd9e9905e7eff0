//! Short labels: keys, headings and the rows of the new-game dialog.

phrases! {
    /// A word or two beside a key or a value.
    Caption {
        Move => "move", "移动";
        Jump => "jump four points", "跳四格";
        Edge => "to the edge", "跳到边缘";
        Place => "place", "落子";
        Goto => "place by name", "按坐标落子";
        Undo => "undo", "悔棋";
        Redo => "redo", "重做";
        Pass => "pass", "停着";
        TakeBlack => "take Black", "执黑";
        TakeWhite => "take White", "执白";
        PlaceTwo => "add two", "再摆两子";
        Pause => "pause", "暂停";
        Continue => "continue", "继续";
        Resign => "resign", "认输";
        OfferDraw => "offer a draw", "提和";
        Accept => "accept", "同意";
        Decline => "decline", "拒绝";
        New => "new", "新局";
        Rematch => "rematch", "再来一局";
        PlayComputer => "play the computer", "与电脑对弈";
        Resume => "resume", "继续上局";
        Hint => "hint", "提示";
        Threats => "mark threats", "标出威胁";
        Numbers => "numbers", "手数";
        Games => "past games", "历史对局";
        SaveAs => "save as", "另存为";
        Copy => "copy moves", "复制棋谱";
        CopyInvitation => "copy the invitation", "复制邀请";
        CopySshLine => "copy the ssh line", "复制 ssh 命令";
        Review => "review", "复盘";
        DeepReview => "deeper review", "深度复盘";
        WriteReview => "put the review in the tree", "将复盘写入棋谱";
        StopReview => "stop", "停止";
        Learn => "learn to play", "学习下棋";
        Puzzles => "puzzles", "习题";
        Daily => "today's puzzle", "每日一题";
        Previous => "previous", "上一题";
        Pick => "pick", "挑选";
        Friend => "a friend on another login", "与另一登录的朋友对弈";
        Host => "host a game", "开房";
        Join => "join with a code", "凭邀请码加入";
        Leave => "leave the game", "离开此局";
        Progress => "your progress", "你的战绩";
        Settings => "settings", "设置";
        SwapAndPlay => "rematch, colours swapped", "交换黑白再来一局";
        NextLevel => "next level", "下一级别";
        Filter => "filter", "筛选";
        ShowAll => "show all", "显示全部";
        Delete => "delete", "删除";
        Done => "done", "完成";
        More => "More...", "更多...";
        Fewer => "Fewer", "收起";
        AboutMore => "The other player's name, a starting position, and how the computer thinks.", "对方的名字、起始局面，以及电脑的思考方式。";
        Step => "step", "单步";
        Ten => "ten moves", "跳十手";
        Ends => "start, end", "开头、结尾";
        Mistakes => "mistakes", "失误";
        ShowWin => "line", "变化";
        TryAgain => "try again", "再试一次";
        PlayOn => "play on", "接着下";
        OtherGames => "games", "选局";
        OfferTen => "offer ten", "十打点";
        Declare => "name the number", "声明打点数";
        Study => "study", "研究";
        Siblings => "variations", "切换变化";
        Forks => "to a fork", "跳到分支点";
        ShowCursor => "cursor", "光标";
        RestoreDraft => "restore", "恢复";
        DiscardDraft => "discard", "放弃";
        AddLine => "add line", "加入棋谱";
        Preview => "show line", "预览变化";
        FollowGames => "follow", "走这一手";
        FoundGames => "these games", "相关对局";
        Analyse => "analyse", "分析";
        MoreLines => "lines", "条数";
        Threat => "threat", "威胁";
        Defences => "defences", "防守点";
        Balance => "even", "均衡";
        Comment => "comment", "注释";
        Label => "label", "标记";
        Promote => "make main line", "设为主线";
        DeleteBranch => "delete branch", "删除分支";
        SetUp => "set up stones", "摆棋";
        NamedOpening => "the 26 openings", "26 种开局";
        UndoEdit => "undo", "撤销";
        Explorer => "explorer", "棋库";
        OpenCollection => "explore files", "打开棋库";
        Notes => "notes", "注释与信息";
        CopyPosition => "copy position", "复制局面";
        BlackStone => "black", "黑子";
        WhiteStone => "white", "白子";
        RemoveStone => "remove", "提子";
        Turn => "side to move", "行棋方";
        ChangeRule => "rule", "规则";
        Clear => "clear the board", "清空棋盘";
        NewLine => "new line", "换行";
        Select => "select", "选择";
        Page => "page", "翻页";
        Open => "open", "打开";
        Retry => "retry", "重来";
        Solution => "solution", "答案";
        Next => "next", "下一题";
        Change => "change", "更改";
        Start => "start", "开始";
        Confirm => "confirm", "确认";
        Cancel => "cancel", "取消";
        Yes => "yes", "是";
        No => "no", "否";
        Back => "back", "返回";
        Scroll => "scroll", "滚动";
        Help => "help", "帮助";
        Quit => "quit", "退出";

        NewGameTitle => "New game", "新对局";
        Opponent => "Opponent", "对手";
        Level => "Level", "级别";
        Size => "Size", "棋盘";
        Rule => "Rule", "规则";
        Opening => "Opening", "开局";
        Clock => "Clock", "计时";
        FirstName => "Your name", "你的名字";
        SecondName => "Other name", "对方名字";
        Moves => "Start from", "起始着法";
        Think => "Think (s)", "思考（秒）";
        Threads => "Threads", "线程数";
        Seed => "Seed", "随机种子";
        Brain => "Brain", "外部引擎";
        Language => "Language", "语言";
        Theme => "Theme", "主题";
        Graphics => "Graphics", "图形";
        Colors => "Colours", "颜色";
        Ascii => "ASCII only", "仅用 ASCII";
        Plain => "Line by line", "逐行对弈";
        Bell => "Bell", "提示音";
        Mouse => "Mouse", "鼠标";
        Animation => "Animation", "动画";

        TwoPlayers => "two players", "双人对弈";
        ComputerWhite => "computer plays White", "电脑执白";
        ComputerBlack => "computer plays Black", "电脑执黑";
        ComputerBoth => "computer plays both", "电脑自战";
        English => "English", "English";
        Chinese => "Chinese", "简体中文";
        Wood => "wood", "木纹";
        Dark => "dark", "深色";
        Paper => "paper", "纸张";
        Contrast => "contrast", "高对比";
        Auto => "automatic", "自动";
        Kitty => "kitty pictures", "kitty 图像";
        Sixel => "sixel pictures", "sixel 图像";
        Text => "text", "文字";
        On => "on", "开";
        Off => "off", "关";
        None => "none", "无";

        AboutOpponent => "Another person at this keyboard, or the computer.", "与同一键盘前的人对弈，或与电脑对弈。";
        AboutLevel => "From 1, for a first game, to 8, full strength.", "1 级适合初学，8 级为全力。";
        AboutSize => "Pick or type: 19 or 20x15, each side from 5 to 26.", "选择或输入：如 19 或 20x15，每边 5 到 26。";
        AboutOpening => "An opening rule takes away Black's advantage.", "开局规则可以抵消黑方的先手优势。";
        AboutClock => "Pick or type: minutes + seconds a move, like 5+3.", "选择或输入：分钟 + 每步加秒，如 5+3。";
        AboutName => "Type a name to show and to save with the game.", "输入名字，用于显示并随对局保存。";
        AboutMoves => "Pick one of Renju's 26 openings, or type moves like h8 i9.", "选择连珠 26 种开局之一，或输入着法，如 h8 i9。";
        AboutThink => "Seconds a move at level 8, from 0.001 to 3600.", "8 级每步思考的秒数，0.001 到 3600。";
        AboutThreads => "Processor cores for the computer. At most 32 are used.", "电脑使用的处理器核数，最多使用 32 个。";
        AboutSeed => "A whole number. The same seed repeats the computer's play.", "整数。种子相同，电脑的下法就相同。";
        AboutBrain => "The command of a Gomocup program to play against.", "作为对手的 Gomocup 程序的命令。";
        AboutGraphics => "Automatic draws pictures if the terminal says that it can.", "自动：终端支持时以图像显示棋盘。";
        AboutLook => "Takes effect at once, and is kept for next time.", "立即生效，并保存供下次使用。";
    }
}

phrases! {
    /// Keys that have no glyph of their own.
    KeyName {
        Arrows => "arrows", "方向键";
        Sideways => "left/right", "左右键";
        Upright => "up/down", "上下键";
        Enter => "Enter", "回车";
        Space => "Space", "空格";
    }
}

phrases! {
    /// The titles of panes, and of the groups in help.
    Topic {
        Help => "Help", "帮助";
        MoreBelow => "more below", "下方还有";
        Moving => "Moving", "移动";
        Game => "The game", "对局";
        Coach => "The coach", "教练";
        Tree => "The tree", "棋谱";
        General => "General", "其他";
        Settings => "Settings", "设置";
        Progress => "Your progress", "你的战绩";
        Ladder => "Ladder", "级别";
        Result => "Result", "结果";
        Welcome => "Welcome", "欢迎";
        Opening => "Opening", "开局";
        Moves => "Moves", "着法";
        Chances => "Chances", "胜率";
        Lesson => "Lesson", "讲解";
        Terms => "Terms", "术语";
    }
}

phrases! {
    /// When a key that must wait can be used.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    When {
        YourTurn => "your turn", "轮到你时";
        Playing => "a game in progress", "对局进行中";
        Over => "when the game is over", "对局结束后";
        AfterMove => "after a move", "落子之后";
        EmptyOrOver => "a game of two people, or after a game", "双人对局中或终局后";
        Unreviewed => "a game with moves that has no review yet", "有着法且尚未复盘时";
        Apart => "after the game, or while the other player is away", "终局后或对方离线时";
        Offered => "when that choice is yours", "轮到你选择时";
        Reviewed => "a reviewed game with such a move: v reviews it", "按 v 复盘且有此类着法时";
        OnMistake => "a marked move: up and down find them", "停在标出的着法上时";
        Unfinished => "a game or position that is not over", "对局未结束时";
        Selected => "a game in the list", "列表中有对局时";
        Analysing => "while analysis is on: t starts it", "按 t 开始分析后";
        Found => "a position that the explorer has found: e opens it", "按 e 打开棋库且找到对局时";
        OnMove => "a move of the tree", "停在某一手上时";
        OnVariation => "a move that is not on the main line", "停在非主线着法上时";
        Legal => "a position with no illegal move before it", "此前没有非法着法时";
        ReviewDone => "a finished review: v starts one", "按 v 复盘完成后";
        AfterFirst => "any puzzle but the first", "不是第一题时";
        Solving => "an unsolved puzzle", "习题未解出时";
    }
}
