//! The steps of openings with swaps and offers, and the coach's advice on them.

use super::{Lang, Say};
use crate::ai::{Aim, Decision};
use crate::coach::JudgedDecision;
use crate::engine::{Action, Choice, Color, Point};

phrases! {
    /// A decision, and the reasons for one.
    Deciding {
        Take { color: Color } => "take {color}", "执{color}";
        AddTwo => "add two stones", "再摆两子";
        OfferTen => "offer ten", "提出十个打点";
        Declare { count: u8 } => "name {count}", "声明 {count} 个打点";
        Offer { point: Point } => "offer {point}", "打点 {point}";
        Stone { point: Point } => "{point}", "{point}";

        Early => "later stones can still balance the game", "之后的棋子仍可使局面均衡";
        Even => "the other player may swap, and neither colour should be a gift", "对方可以交换，不能让任何一方明显占优";
        BetterColor => "that colour stands better", "这一方形势更好";
        LetOpponentEven => "the other player must then find a stone that balances the game", "让对方去找均衡的一手";
        TooCloseToCall => "neither colour leads", "双方形势接近";
        TenGoodMoves => "even the tenth best fifth move is good", "第十好的打点也不差";
        LimitOffers => "it makes Black's offers as weak as they can be", "尽量削弱黑方的打点";
        BestOffer => "it is the best fifth move that is left", "这是余下最好的打点";
        WeakestOffer => "it is the weakest of the offers", "这是最弱的打点";

        Advised { what: String, aim: Aim, percent: u8 } => "{what}: {aim} (own chances about {percent}%)", "{what}：{aim}（己方胜率约 {percent}%）";
        Sound { what: String, percent: u8 } => "Opening: {what} (sound). Whoever chose this has about {percent}%.", "开局：{what}，可行（选择方胜率约 {percent}%）。";
        Unsound { what: String, percent: u8, better: Decision } => "Opening: {what} (an error). Whoever chose this has about {percent}%. Better is {better}.",
            "开局：{what}，选择方胜率只剩约 {percent}%。更好的是{better}。";
    }
}

/// A swap, a number, an offer or a stone.
pub fn action_in_words(action: Action, lang: Lang) -> String {
    match action {
        Action::Place(point) => Deciding::Stone { point },
        Action::Offer(point) => Deciding::Offer { point },
        Action::Declare(count) => Deciding::Declare { count },
        Action::Choose(Choice::Black) => Deciding::Take {
            color: Color::Black,
        },
        Action::Choose(Choice::White) => Deciding::Take {
            color: Color::White,
        },
        Action::Choose(Choice::PlaceTwo) => Deciding::AddTwo,
        Action::Choose(Choice::OfferTen) => Deciding::OfferTen,
        Action::Pass | Action::Resign(_) | Action::AgreeDraw | Action::Timeout(_) => {
            return String::new();
        }
    }
    .say(lang)
}

impl Say for Aim {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Early => Deciding::Early,
            Self::Even => Deciding::Even,
            Self::BetterColor => Deciding::BetterColor,
            Self::LetOpponentEven => Deciding::LetOpponentEven,
            Self::TooCloseToCall => Deciding::TooCloseToCall,
            Self::TenGoodMoves => Deciding::TenGoodMoves,
            Self::LimitOffers => Deciding::LimitOffers,
            Self::BestOffer => Deciding::BestOffer,
            Self::WeakestOffer => Deciding::WeakestOffer,
        }
        .say(lang)
    }
}

impl Say for Decision {
    fn say(&self, lang: Lang) -> String {
        Deciding::Advised {
            what: action_in_words(self.action, lang),
            aim: self.aim,
            percent: self.worth.estimate(),
        }
        .say(lang)
    }
}

impl Say for JudgedDecision {
    fn say(&self, lang: Lang) -> String {
        let (what, percent) = (action_in_words(self.action, lang), self.worth.estimate());
        match self.better {
            Some(better) => Deciding::Unsound {
                what,
                percent,
                better,
            },
            None => Deciding::Sound { what, percent },
        }
        .say(lang)
    }
}
