//! The names of Renju's 26 openings.

use super::{Lang, Say};
use crate::engine::NamedOpening;

/// In the order of their codes.
#[rustfmt::skip]
const NAMES: [[&str; 2]; 26] = [
    ["Kansei", "寒星"], ["Keigetsu", "溪月"], ["Sosei", "疏星"], ["Kagetsu", "花月"], ["Zangetsu", "残月"],
    ["Ugetsu", "雨月"], ["Kinsei", "金星"], ["Shogetsu", "松月"], ["Kyugetsu", "丘月"], ["Shingetsu", "新月"],
    ["Zuisei", "瑞星"], ["Sangetsu", "山月"], ["Yusei", "游星"],
    ["Chosei", "长星"], ["Kyogetsu", "峡月"], ["Kosei", "恒星"], ["Suigetsu", "水月"], ["Ryusei", "流星"],
    ["Ungetsu", "云月"], ["Hogetsu", "浦月"], ["Rangetsu", "岚月"], ["Gingetsu", "银月"], ["Myojo", "明星"],
    ["Shagetsu", "斜月"], ["Meigetsu", "名月"], ["Suisei", "彗星"],
];

/// Its code and name: "D4 Kagetsu".
impl Say for NamedOpening {
    fn say(&self, lang: Lang) -> String {
        format!(
            "{self} {}",
            NAMES[self.index()][usize::from(lang == Lang::Chinese)]
        )
    }
}

/// The opening with this code, or with this name in either language.
pub fn opening_named(text: &str) -> Option<NamedOpening> {
    let has_name = |opening: &NamedOpening| {
        NAMES[opening.index()]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(text))
    };
    NamedOpening::with_code(text).or_else(|| NamedOpening::all().find(has_name))
}
