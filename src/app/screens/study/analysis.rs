//! Live analysis, which follows the student through the tree.

use std::time::Duration;

use crate::app::Context;
use crate::app::jobs::{Analyse, Answer, Pending};
use crate::coach::{Findings, Inquiry, Question, Variation};
use crate::engine::Game;

/// It then stops, so that a window that was left open does not keep a core busy.
const TIME_ON_A_POSITION: Duration = Duration::from_secs(60);
pub(super) const MOST_LINES: usize = 8;

pub struct Analysis {
    pub question: Question,
    pub findings: Findings,
    /// The line that is laid over the board. It holds still while the analysis goes on.
    pub preview: Option<Variation>,
    pub lines: usize,
    asked: Option<Inquiry>,
    job: Pending<Analyse>,
}

impl Default for Analysis {
    fn default() -> Self {
        Self {
            question: Question::Best,
            findings: Findings::default(),
            preview: None,
            lines: 3,
            asked: None,
            job: Pending::NONE,
        }
    }
}

impl Analysis {
    /// Asks about a position, unless it has. With none it waits.
    pub(super) fn follow(&mut self, position: Option<Game>, cx: &mut Context) {
        // Any other question is about one position.
        if self.asked.as_ref().is_some_and(|asked| {
            asked.question == self.question && Some(&asked.game) != position.as_ref()
        }) {
            self.question = Question::Best;
        }
        let inquiry = position.map(|game| Inquiry {
            game,
            question: self.question,
            lines: self.lines,
            time: TIME_ON_A_POSITION,
        });
        if inquiry != self.asked {
            (self.findings, self.preview) = Default::default();
            self.job.cancel(cx);
            self.asked.clone_from(&inquiry);
            inquiry
                .into_iter()
                .for_each(|inquiry| self.job.start(Analyse { inquiry }, cx));
        }
    }

    pub const fn is_waiting(&self) -> bool {
        self.asked.is_none()
    }

    /// Asking again returns to the best moves, by way of a pair of moves after one.
    pub(super) fn ask(&mut self, question: Question) {
        self.question = match (self.question, question) {
            (Question::Balance(1), Question::Balance(_)) => Question::Balance(2),
            (Question::Balance(_), Question::Balance(_)) => Question::Best,
            (old, new) if old == new => Question::Best,
            _ => question,
        };
    }

    pub(super) fn take_answer(&mut self, answer: &mut Answer, cx: &mut Context) {
        if let Some(findings) = self.job.receive(answer) {
            self.findings = findings;
        }
        if self.findings.is_done {
            self.job.cancel(cx);
        }
    }
}
