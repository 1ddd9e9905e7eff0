//! Searches the file's comments and labels, and goes from match to match.

use super::Study;
use crate::app::commands::Command;
use crate::app::context::Context;
use crate::app::screens::{Find, Finds, Next};
use crate::study::Match;
use crate::text::Studying;

/// No more matches are listed, though all can be gone to.
const MOST_LISTED: usize = 500;

/// The matches are found afresh each time, since edits may have changed them.
#[derive(Debug)]
pub(super) struct Search {
    words: String,
    /// The place of the match to go to next.
    next: usize,
}

impl Study {
    pub(super) fn search(&mut self, words: &str, cx: &mut Context) -> Next {
        let words = words.trim().to_owned();
        if words.is_empty() {
            self.search = None;
            return Next::Stay;
        }
        let matches = self.document.search(&words);
        self.search = Some(Search {
            words: words.clone(),
            next: 0,
        });
        let count = matches.len();
        if count <= 1 {
            self.go_to_match(0, cx);
            return Next::Stay;
        }
        let mut entries = Vec::new();
        for of_one_game in matches[..count.min(MOST_LISTED)].chunk_by(|a, b| a.game == b.game) {
            let tree = self.document.tree_of(of_one_game[0].game);
            for each in of_one_game {
                let position = tree.replay(each.node).0;
                let place = cx.say(&self.place_of(each, position.moves().count()));
                entries.push(Find {
                    heading: None,
                    left: each.text.clone(),
                    right: position.moves().count().to_string(),
                    about: format!("{place}: {}", shortened(&each.text)),
                    position,
                    is_match: true,
                });
            }
        }
        let title = match entries.len() {
            shown if shown < count => Studying::FirstMatches { shown, count },
            _ => Studying::Matches { count },
        };
        let finds = Finds {
            title: cx.say(&title),
            note: words,
            columns: String::new(),
            entries,
            selected: 0,
        };
        Next::Open(finds.into())
    }

    fn place_of(&self, found: &Match, number: usize) -> Studying {
        match self.document.games().games().len() {
            1 => Studying::AtMove { number },
            _ => Studying::AtMoveOfGame {
                game: found.game + 1,
                number,
            },
        }
    }

    pub(super) fn go_to_next_match(&mut self, cx: &mut Context) {
        if let Some(search) = &self.search {
            self.go_to_match(search.next, cx);
        }
    }

    /// Past the last match it comes round to the first.
    pub(super) fn go_to_match(&mut self, index: usize, cx: &mut Context) {
        let Some(Search { words, .. }) = self.search.take() else {
            return;
        };
        let matches = self.document.search(&words);
        let count = matches.len();
        let Some(index) = index.checked_rem(count) else {
            return cx.warn(&Studying::NoMatch { words });
        };
        if matches[index].game != self.document.index() {
            self.turn_to_game(matches[index].game, cx);
        }
        self.visit(matches[index].node);
        self.turn_upright();
        let (number, how) = (index + 1, cx.how_to_run(Command::NextMatch));
        cx.tell(&match count {
            1 => Studying::OnlyMatch,
            _ => Studying::MatchOf { number, count, how },
        });
        self.search = Some(Search {
            words,
            next: number,
        });
    }
}

/// As much as fits under the board.
fn shortened(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
