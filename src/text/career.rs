//! Results in the player's own terms, the rating, and the levels.

use unicode_width::UnicodeWidthStr;

use super::{Say, Word, names};
use crate::ai::Level;
use crate::engine::Seat;
use crate::puzzle::{Lesson, Progress};
use crate::rating::{History, Standing, rating_of};
use crate::session::{Table, Unrated};
use crate::settings::Lang;

phrases! {
    /// How a game went, and how the player is getting on.
    Career {
        YouBeat { who: String, moves: Word } => "You beat {who} in {moves}", "你用 {moves}战胜了{who}";
        BeatYou { who: String, moves: Word } => "{who} beat you in {moves}", "{who}用 {moves}战胜了你";
        YouWon => "You won", "你赢了";
        WonAtOnce { who: String } => "{who} won", "{who}获胜";
        Won { who: String, moves: Word } => "{who} won in {moves}", "{who}用 {moves}获胜";
        Drawn { moves: Word } => "A draw after {moves}", "{moves}后和棋";
        TheComputer => "the computer", "电脑";
        RatingChange { rating: i32, change: String } => "Rating {rating} ({change})", "等级分 {rating}（{change}）";
        ProvisionalChange { rating: i32, change: String } => "Rating {rating} ({change}), provisional", "等级分 {rating}（{change}），暂定";
        AskHint => "With a hint this game is unrated, unless you lose it. Take one?", "使用提示后，此局只有输了才计分。要提示吗？";
        AskHelp => "With this help the game is unrated, unless you lose it. Go on?", "使用此功能后，此局只有输了才计分。继续吗？";
        UndoUnrates => "After an undo this game is unrated, unless you lose it.", "悔棋之后，此局只有输了才计分。";
        AskLeaveLost => "This game is lost, so leaving it counts as a loss. Start the new one?", "此局败势已定，离开将记为负。开始新对局吗？";
        SmallBoard => "Not rated: a board under 15x15.", "不计分：棋盘小于 15x15。";
        EarlyDraw => "Not rated: a draw before move 50.", "不计分：不足 50 手的和棋。";
        RatedBefore => "Rated by its first result.", "等级分以此局最初的结果为准。";
        TooShort => "Not rated: you made under 3 moves.", "不计分：落子不足三手。";
        Helped => "Not rated: undo or help was used.", "不计分：使用了悔棋或提示。";
        HeadStart => "Not rated: a set-up position.", "不计分：从摆好的局面开始。";
        Rating { rating: i32, games: usize } => "Rating {rating}. Rated games: {games}.", "等级分 {rating}，计分对局 {games} 局。";
        Provisional { rating: i32, games: usize } => "Rating {rating}, provisional. Rated games: {games}.", "等级分 {rating}（暂定），计分对局 {games} 局。";
        RoughRating { rating: i32 } => "rating about {rating}", "等级分约 {rating}";
        Adaptive => "Adapts to you", "随你调整";
        Training => "Training", "训练";
        Lessons { done: usize, count: usize } => "Lessons finished: {done} of {count}.", "已学完课程：{done}/{count}。";
        Puzzles { solved: usize, rating: i32 } => "Puzzles solved: {solved}. Puzzle rating {rating}.", "已解习题 {solved} 道，习题等级分 {rating}。";
        ShortRating { rating: i32 } => "rating {rating}", "等级分 {rating}";
        Recent { ratings: String } => "Lately: {ratings}", "近期：{ratings}";
        Streaks { now: usize, best: usize } => "Wins in a row: {now} now, {best} at best.", "连胜：当前 {now} 局，最多 {best} 局。";
        NoneYet => "Finish a game against the computer to be rated.", "与电脑下完一局即可获得等级分。";
        LadderColumns => "rating, won-lost-drawn", "等级分，胜-负-和";
        Beaten => "beaten", "已战胜";
        GameWon => "Won", "胜";
        GameLost => "Lost", "负";
        AboutAuto => "The computer plays at your rating, and follows it up and down.", "按你的等级分下棋，随你的水平升降。";
        About1 => "Often overlooks a row, even a four. For a first game.", "常常漏看，甚至漏看冲四。适合第一局。";
        About2 => "Blocks most rows, but seldom sees two threats at once.", "能挡住大多数连线，但很少看出双重威胁。";
        About3 => "Always sees a four, and most forks. It does not plan.", "总能看出冲四和大多数双重威胁，但不会谋划。";
        About4 => "Knows good shape and wins by fours, but plays loosely.", "懂得棋形，会连续冲四取胜，但下得随意。";
        About5 => "Reads a few moves ahead, and punishes a slip.", "能算几步，不放过你的失误。";
        About6 => "Finds long forced wins, and seldom errs.", "能找到很长的必胜变化，很少出错。";
        About7 => "Reads deeply. Few people will beat it.", "计算很深，少有人能赢。";
        About8 => "Full strength, for as long as it may think.", "全力以赴，用满思考时间。";
    }
}

impl Career {
    /// The result of a finished game, for whoever is at the keyboard.
    pub fn result(table: &Table, lang: Lang) -> Option<Self> {
        let count = table.game().moves().count();
        let moves = Word::moves(count);
        let own = if table.is_shared_keyboard() {
            None
        } else {
            table.own_seat()
        };
        let winner = table
            .game()
            .outcome()?
            .winner
            .map(|color| table.game().seat_of(color));
        let name = |seat: Seat| match table.players[seat.index()].level() {
            Some(level) if level.is_auto() && winner != Some(seat) => Self::TheComputer.say(lang),
            Some(level) if level.is_auto() => Word::AdaptiveComputer.say(lang),
            Some(level) => Word::level(level).say(lang),
            None => names(&table.players, lang)[seat.index()].clone(),
        };
        Some(match (winner, own) {
            (None, _) => Self::Drawn { moves },
            (Some(winner), Some(own)) if count == 0 && winner == own => Self::YouWon,
            (Some(winner), _) if count == 0 => Self::WonAtOnce { who: name(winner) },
            (Some(winner), Some(own)) if winner == own => Self::YouBeat {
                who: name(own.other()),
                moves,
            },
            (Some(winner), Some(_)) => Self::BeatYou {
                who: name(winner),
                moves,
            },
            (Some(winner), None) => Self::Won {
                who: name(winner),
                moves,
            },
        })
    }

    /// What a finished game against the computer did to the rating.
    pub fn rating_news(table: &Table, history: &History) -> Option<Self> {
        let game = table.rated_game();
        Some(match (game, history.change(table.id)) {
            (Err(Unrated::NoSuchGame), _) | (Ok(_), None) => return None,
            (Ok(game), Some([before, rating])) if history.games().contains(&game) => {
                let change = format!("{:+}", rating - before).replace("+0", "0");
                if history.is_provisional() {
                    Self::ProvisionalChange { rating, change }
                } else {
                    Self::RatingChange { rating, change }
                }
            }
            (_, Some(_)) => Self::RatedBefore,
            (Err(Unrated::SmallBoard), _) => Self::SmallBoard,
            (Err(Unrated::EarlyDraw), _) => Self::EarlyDraw,
            (Err(Unrated::TooShort), _) => Self::TooShort,
            (Err(Unrated::Helped), _) => Self::Helped,
            (Err(Unrated::HeadStart), _) => Self::HeadStart,
        })
    }

    pub fn summary(history: &History) -> [Self; 2] {
        let rating = history.rating();
        let games = history.games().len();
        let [now, best] = history.streaks();
        let second = if games == 0 {
            Self::NoneYet
        } else {
            Self::Streaks { now, best }
        };
        if history.is_provisional() {
            [Self::Provisional { rating, games }, second]
        } else {
            [Self::Rating { rating, games }, second]
        }
    }

    pub fn short_rating(history: &History) -> Self {
        let rating = history.rating();
        if history.is_provisional() {
            Self::RoughRating { rating }
        } else {
            Self::ShortRating { rating }
        }
    }

    pub fn training(progress: &Progress) -> [Self; 2] {
        let lessons = Self::Lessons {
            done: progress.finished_lessons(),
            count: Lesson::all().len(),
        };
        let puzzles = Self::Puzzles {
            solved: progress.solved(),
            rating: progress.rating(),
        };
        [lessons, puzzles]
    }

    pub fn about(level: Level) -> Self {
        #[rustfmt::skip]
        let levels = [Self::About1, Self::About2, Self::About3, Self::About4, Self::About5, Self::About6, Self::About7, Self::About8];
        if level.is_auto() {
            Self::AboutAuto
        } else {
            levels[usize::from(level.get() - 1)].clone()
        }
    }
}

impl Say for Standing {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Won => Career::GameWon.say(lang),
            Self::Lost => Career::GameLost.say(lang),
            Self::Drawn => super::Status::Draw.say(lang),
        }
    }
}

/// The ladder's opponents: the one that follows the rating, and then the eight levels.
pub fn opponents(history: &History) -> impl Iterator<Item = Level> + use<> {
    [history.matching_level()].into_iter().chain(Level::all())
}

/// One line of the ladder.
pub fn rung(level: Level, history: &History, lang: Lang) -> String {
    let [won, lost, drawn] = history.against(level);
    let name = if level.is_auto() {
        Career::Adaptive.say(lang)
    } else {
        level.say(lang)
    };
    let beaten = if won > 0 && !level.is_auto() {
        Career::Beaten.say(lang)
    } else {
        String::new()
    };
    let gap = " ".repeat(14_usize.saturating_sub(name.width()));
    let record = format!("{won}-{lost}-{drawn}");
    format!("{name}{gap}{:>5}  {record:<8} {beaten}", rating_of(level))
        .trim_end()
        .to_owned()
}

/// All of it, a line at a time.
pub fn career_lines(history: &History, progress: &Progress, lang: Lang) -> Vec<String> {
    let summary = Career::summary(history).map(|line| line.say(lang));
    let ladder = opponents(history).map(|level| rung(level, history, lang));
    summary
        .into_iter()
        .chain([Career::LadderColumns.say(lang)])
        .chain(ladder)
        .chain(Career::training(progress).map(|line| line.say(lang)))
        .collect()
}

/// Won, lost and drawn against each level that has been played, if any has.
pub fn record_by_level(history: &History, lang: Lang) -> Option<String> {
    let played = opponents(history).map(|level| (level, history.against(level)));
    let entry = |(level, [won, lost, drawn]): (Level, [usize; 3])| {
        format!("{} {won}-{lost}-{drawn}", level.say(lang))
    };
    let levels = played
        .filter(|(_, record)| *record != [0; 3])
        .map(entry)
        .collect::<Vec<_>>()
        .join(", ");
    (!levels.is_empty()).then(|| super::Filing::AgainstComputer { levels }.say(lang))
}
