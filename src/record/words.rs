//! What other programs call the rules and the results.

use super::main_line::Claim;
use super::text::narrow;
use crate::engine::Rule;

/// Words that name a rule wherever they stand. Openings that only Renju has count as its names.
#[rustfmt::skip]
const SURE_WORDS: &[(Rule, &[&str])] = &[
    (Rule::Freestyle, &["freestyle", "无禁", "無禁"]),
    (Rule::Renju, &["renju", "рендзю", "连珠", "連珠", "有禁", "рэндзю", "rif", "soosyrv", "soosõrv", "soosorv", "taraguchi"]),
];
/// Words that may also be a player's name, or say something else.
#[rustfmt::skip]
const OTHER_WORDS: &[(Rule, &[&str])] = &[
    (Rule::Freestyle, &["free", "fast"]),
    (Rule::Caro, &["caro"]),
    (Rule::Renju, &["yamaguchi", "sakata", "tarannikov", "jonsson", "山口"]),
    (Rule::Standard, &["standard", "exact"]),
];

fn first_rule(table: &[(Rule, &[&str])], is_said: impl Fn(&str) -> bool) -> Option<Rule> {
    let mut rows = table.iter();
    let row = rows.find(|(_, words)| words.iter().any(|word| is_said(word)))?;
    Some(row.0)
}

/// The rule that is meant by a name, a Gomocup league or a Gomocup code.
pub(super) fn rule_named(name: &str) -> Option<Rule> {
    match narrow(name).to_lowercase().as_str() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" => Some(Rule::Renju),
        "8" | "9" => Some(Rule::Caro),
        name => {
            let is_said = |word: &str| name.contains(word);
            // "Free Renju" is played without fouls.
            first_rule(&OTHER_WORDS[..2], is_said)
                .or_else(|| first_rule(SURE_WORDS, is_said))
                .or_else(|| first_rule(OTHER_WORDS, is_said))
        }
    }
}

/// Whether it is Gomocup's code for a Caro in which overlines win. That is read as our Caro.
pub(super) fn names_caro_with_overlines(name: &str) -> bool {
    narrow(name) == "8"
}

/// The rule in a game's title, like `Ann-Bo : RIF rule`.
pub(super) fn rule_in_title(title: &str) -> Option<Rule> {
    let has_word = |text: &str, word: &str| {
        let mut words = text.split(|c: char| !c.is_alphabetic());
        words.any(|each| each == word) || !word.is_ascii() && text.contains(word)
    };
    let title = narrow(title).to_lowercase();
    let last_part = title.rsplit([':', ',', '(']).next().unwrap_or_default();
    let is_alone = |word: &str| last_part.trim_matches([' ', ')']) == word;
    let is_called_a_rule = |word: &str| {
        let nouns = [" rule", " gomoku", " opening", "规则", "ルール"];
        has_word(&title, word)
            && nouns
                .iter()
                .any(|noun| title.contains(&format!("{word}{noun}")))
    };
    first_rule(OTHER_WORDS, |word| is_alone(word) || is_called_a_rule(word))
        .or_else(|| first_rule(SURE_WORDS, |word| has_word(&title, word)))
}

/// The part of a title that speaks of a rule, known or not.
pub(super) fn rule_part_of_title(title: &str) -> Option<&str> {
    title.split([':', ',']).find(|part| {
        let part = part.to_lowercase();
        let mut words = part.split(|c: char| !c.is_alphabetic());
        words.any(|word| matches!(word, "rule" | "rules")) || part.contains("规则")
    })
}

/// The result in a score like `1-0` or `0:1`.
pub(super) fn score(text: &str) -> Option<Claim> {
    let (black, white) = text.split_once(['-', '–', '—', ':'])?;
    match (black.trim(), white.trim()) {
        ("1", "0") => Some(Claim::Black),
        ("0", "1") => Some(Claim::White),
        ("½", "½") | ("1/2", "1/2") | ("0.5", "0.5") | ("0,5", "0,5") => Some(Claim::Draw),
        _ => None,
    }
}

/// The result in words like `B+R` or `1-0`. One server writes a draw as `B+DRAW`.
pub(super) fn claim(result: &str) -> Option<Claim> {
    let result = narrow(result).to_lowercase();
    let starts = |words: &[&str]| words.iter().any(|word| result.starts_with(word));
    if result == "0" || result.contains("draw") || starts(&["jigo", "和", "平", "1/2", "ничья"])
    {
        Some(Claim::Draw)
    } else if result == "b" || starts(&["b+", "black", "1-0", "黑胜", "先手胜"]) {
        Some(Claim::Black)
    } else if result == "w" || starts(&["w+", "white", "0-1", "白胜", "后手胜"]) {
        Some(Claim::White)
    } else {
        score(&result)
    }
}
