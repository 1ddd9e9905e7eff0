//! What the line-by-line game says.

use crate::engine::{Color, Point, Rule, Size};

phrases! {
    /// A whole line, written to be read aloud.
    Spoken {
        Welcome { rule: Rule, size: Size } => "Gomoku, {rule}, {size}. Type a point like h8, or board, or help.",
            "五子棋，{rule}，{size}。请输入坐标（如 h8）、board 或 help。";
        Plays { color: Color, point: Point } => "{color} plays {point}.", "{color}下在 {point}。";
        TookBack { point: Point } => "Took back {point}.", "已撤回 {point}。";
        TookBackPass => "Took back a pass.", "已撤回停着。";
        TookBackChoice => "Took back a choice.", "已撤回选择。";
        TookBackOffer { point: Point } => "Took back the offer of {point}.", "已撤回打点 {point}。";
        TookBackResult => "Took back the result.", "已撤回对局结果。";
        Connected { who: String } => "{who} is connected.", "{who}已连接。";
        Against { who: String, color: Color } => "{who} is connected. You have {color}.", "{who}已连接。你执{color}。";
        LinkCommands => "A point, like h8, places a stone. To look: board, stones, moves, status. To act: pass, resign, quit. To offer: undo, draw, rematch. To answer: yes, no, and in an opening black, white, two, ten or a number.",
            "输入坐标（如 h8）落子。查看：board（棋盘）、stones（棋子）、moves（着法）、status（状态）。操作：pass（停着）、resign（认输）、quit（退出）。提议：undo（悔棋）、draw（提和）、rematch（再来一局）。回应：yes、no，开局中为 black、white、two、ten 或数字。";
        Forbidden { points: String } => "Forbidden: {points}.", "禁手点：{points}。";
        WinningStones { points: String } => "Winning stones: {points}.", "获胜的棋子：{points}。";
        Stones { color: Color, points: String } => "{color}: {points}", "{color}：{points}";
        CourseCommands => "Type a number to open that lesson, or leave or quit.", "输入编号打开教程，或输入 leave（返回）、quit（退出）。";
        PuzzleCommands => "Answer with a point, like h8. Also: board, stones, hint, solution, retry, next, back, pick WORDS, leave, quit.",
            "输入坐标（如 h8）作答。也可输入：board（棋盘）、stones（棋子）、hint（提示）、solution（答案）、retry（重来）、next（下一题）、back（上一题）、pick 条件、leave（返回）、quit（退出）。";
        ReplayCommands => "To move: next, back, first, last, a move's number, other, game N. A point makes a variation. Also: board, stones, moves, review, mistake, undo, leave, quit.",
            "移动：next（下一手）、back（上一手）、first（开头）、last（结尾）、手数、other（其他变化）、game N。输入坐标可添加变化。也可输入：board、stones、moves、review（复盘）、mistake（下一处失误）、undo、leave、quit。";
        Continuations { points: String } => "Continuations: {points}.", "后续变化：{points}。";
        YesOrNo => "Type yes or no.", "请输入 yes 或 no。";
        NotNow { word: String } => "'{word}' is not possible now.", "现在不能使用 '{word}'。";
        Unknown { text: String } => "'{text}' is not a point or a command. Type a point like h8, or help.",
            "'{text}' 不是坐标或命令。请输入坐标（如 h8），或输入 help。";
        Commands => "A point, like h8, places a stone. To look: board, stones, moves, status, hint, stats. To act: undo, redo, pass, pause, continue, resign, draw, new, rematch, next, computer, quit. To study: review, learn, puzzles, daily. In an opening: black, white, two, ten or a number.",
            "输入坐标（如 h8）落子。查看：board（棋盘）、stones（棋子）、moves（着法）、status（状态）、hint（提示）、stats（战绩）。操作：undo（悔棋）、redo（重做）、pass（停着）、pause（暂停）、continue（继续）、resign（认输）、draw（提和）、new（新局）、rematch（交换再来）、next（下一级别）、computer（与电脑对弈）、quit（退出）。学习：review（复盘）、learn（教程）、puzzles（习题）、daily（每日一题）。开局中：black、white、two、ten 或数字。";
    }
}
