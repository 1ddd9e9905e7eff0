//! Play between two logins.

use crate::protocol::link::{Ending, Offer, VERSION};

phrases! {
    /// Invitations, offers, and what became of a connection.
    Linking {
        Invite { code: String } => "Pass this on:  gomoku join {code}", "请把这行发给朋友：  gomoku join {code}";
        InviteWatchers { code: String } => "To watch:  gomoku join {code}", "观战：  gomoku join {code}";
        CodeForSsh { code: String } => "When ssh asks for the code:  {code}", "ssh 询问邀请码时请输入：  {code}";
        HostFrozen => "The host is away. The clocks wait.", "房主已离开，计时暂停。";
        Copied => "(sent to your clipboard)", "（已发送到剪贴板）";
        GuestAway { code: String } => "Your friend is away. To come back:  gomoku join {code}", "朋友已离开。重新加入：  gomoku join {code}";
        HostAway => "The host is away. Waiting to reconnect...", "房主已离开，正在等待重新连接...";
        NotConnected => "The other player is not at the board.", "对方不在棋盘前。";
        YouDeclined => "You declined.", "你已拒绝。";
        NoHelp => "There is no help from the computer in a game against a person.", "与人对弈时不能求助电脑。";
        Unreachable { cause: String } => "Nobody can join: {cause}", "无法接受连接：{cause}";
        Joining => "Joining...", "正在加入...";
        Connected => "connected", "在线";
        Away => "not here", "离线";
        Watching { count: usize } => "{count} watching", "{count} 人观战";
        AskedUndo { who: String } => "{who} asks to take back a move.", "{who}请求悔棋。";
        AskedDraw { who: String } => "{who} offers a draw.", "{who}提和。";
        AskedRematch { who: String } => "{who} asks for a rematch.", "{who}想再来一局。";
        AwaitingUndo => "You asked to take back a move. Waiting for an answer...", "你已请求悔棋，等待对方回应...";
        AwaitingDraw => "You offered a draw. Waiting for an answer...", "你已提和，等待对方回应...";
        AwaitingRematch => "You asked for a rematch. Waiting for an answer...", "你已邀请再来一局，等待对方回应...";
        Superseded => "This game was resumed in another window.", "此局已在另一个窗口继续。";
        EndUnseen => "Your friend has not seen the end. To let them join and get it: gomoku resume", "朋友还没看到结局。要让对方加入并获取结局：gomoku resume";
        BadCode => "A code is 16 digits, like 1234-5678-9012-3456.", "邀请码是 16 位数字，如 1234-5678-9012-3456。";
        CodePrompt => "Code: ", "邀请码：";
        RejoinLater => "To go on with this game, join again with the same code.", "要继续此局，请用同一邀请码重新加入。";
        WrongCode => "No game is being hosted under that code. Check it, or ask the host to run: gomoku resume",
            "没有使用该邀请码的对局。请检查邀请码，或请房主运行：gomoku resume";
        OtherVersion { theirs: u32, ours: u32 } => "The host speaks protocol version {theirs}, and this program version {ours}.",
            "房主的协议版本为 {theirs}，本程序为 {ours}。";
        Full => "This game has as many watchers as it can take.", "观战人数已满。";
        Replaced => "This seat was joined from somewhere else.", "此座位已从别处加入。";
        HostLeft => "The host has left.", "房主已退出。";
        HostSilent => "The host does not answer. Its game may be suspended.", "房主没有回应，对局可能已被挂起。";
        Broken { cause: String } => "The connection was closed: {cause}.", "连接已关闭：{cause}。";
    }
}

impl Linking {
    pub const fn asked(offer: Offer, who: String) -> Self {
        match offer {
            Offer::Undo => Self::AskedUndo { who },
            Offer::Draw => Self::AskedDraw { who },
            Offer::Rematch => Self::AskedRematch { who },
        }
    }

    pub const fn awaiting(offer: Offer) -> Self {
        match offer {
            Offer::Undo => Self::AwaitingUndo,
            Offer::Draw => Self::AwaitingDraw,
            Offer::Rematch => Self::AwaitingRematch,
        }
    }

    pub fn ending(ending: &Ending) -> Self {
        match ending {
            Ending::WrongCode => Self::WrongCode,
            Ending::OtherVersion(theirs) => Self::OtherVersion {
                theirs: *theirs,
                ours: VERSION,
            },
            Ending::Full => Self::Full,
            Ending::Replaced => Self::Replaced,
            Ending::HostLeft => Self::HostLeft,
            Ending::HostSilent => Self::HostSilent,
            Ending::Broken(cause) => Self::Broken {
                cause: cause.clone(),
            },
        }
    }
}
