//! The help page: the rules in force, and the keys of the screen under it, by topic.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::App;
use crate::app::keys::{KeyHint, Use};
use crate::app::overlays::Help;
use crate::app::screens::Screen;
use crate::text::{Caption, Coaching, Guide, Linking, Studying, Topic};

use crate::ui::theme::{BOLD, Theme};
use crate::ui::widgets::page::Page;
use crate::ui::words::{pad, wrap};

/// The width of the left column, when there is room for two.
const COLUMN: usize = 38;

pub fn draw(
    app: &App,
    help: &Help,
    theme: &Theme,
    area: Rect,
    buffer: &mut Buffer,
) -> Option<Position> {
    let width = Page::width(area);
    let paragraphs = paragraphs(app, theme);
    let mut lines: Vec<_> = paragraphs
        .iter()
        .flat_map(|text| wrap(text, width))
        .map(Line::from)
        .collect();
    lines.extend((!lines.is_empty()).then(Line::default));
    lines.extend(key_lines(app, theme, area.width >= Page::WIDTH));
    Page {
        title: theme.say(&Topic::Help),
        lines,
    }
    .draw(app, help, theme, area, buffer)
}

fn paragraphs(app: &App, theme: &Theme) -> Vec<String> {
    let (rules, extra) = match app.screen() {
        Screen::Study(study) => {
            let review = study
                .coach
                .iter()
                .flat_map(|_| [Coaching::Terms, Coaching::ReviewLegend])
                .map(|text| theme.say(&text));
            (
                study.shown.rules(),
                review
                    .chain(study.analysis.iter().map(|_| theme.say(&Studying::Legend)))
                    .collect(),
            )
        }
        Screen::Puzzles(puzzles) => (puzzles.game().rules(), vec![theme.say(&Coaching::Terms)]),
        Screen::Play(play) => {
            let code = play.link().host().map(|host| host.codes.watch.to_string());
            let invitation = code.map(|code| theme.say(&Linking::InviteWatchers { code }));
            (play.game().rules(), Vec::from_iter(invitation))
        }
        _ => return Vec::new(),
    };
    let titled = |title: String, guide: Guide| {
        let text = theme.say(&guide);
        theme.say(&Guide::Titled { title, text })
    };
    let rule = titled(theme.say(&rules.rule()), Guide::rule(rules.rule()));
    let opening =
        Guide::opening(rules.opening()).map(|guide| titled(theme.say(&rules.opening()), guide));
    [rule].into_iter().chain(opening).chain(extra).collect()
}

const fn topic(caption: &Caption) -> Topic {
    use Caption as C;
    match caption {
        C::Move
        | C::Jump
        | C::Edge
        | C::Place
        | C::Goto
        | C::Step
        | C::Ten
        | C::Ends
        | C::Select
        | C::Page
        | C::Siblings
        | C::Forks
        | C::ShowCursor => Topic::Moving,
        C::Hint
        | C::Threats
        | C::Numbers
        | C::Review
        | C::StopReview
        | C::DeepReview
        | C::WriteReview
        | C::Learn
        | C::Puzzles
        | C::Daily
        | C::Progress
        | C::Mistakes
        | C::ShowWin
        | C::TryAgain
        | C::Solution
        | C::Study
        | C::Analyse
        | C::MoreLines
        | C::Preview
        | C::AddLine
        | C::Threat
        | C::Defences
        | C::Balance
        | C::Explorer
        | C::OpenCollection
        | C::FollowGames
        | C::FoundGames => Topic::Coach,
        C::Comment
        | C::Label
        | C::Promote
        | C::DeleteBranch
        | C::SetUp
        | C::NamedOpening
        | C::UndoEdit
        | C::Notes
        | C::RestoreDraft
        | C::DiscardDraft => Topic::Tree,
        C::Games
        | C::OtherGames
        | C::SaveAs
        | C::Copy
        | C::CopyPosition
        | C::CopyInvitation
        | C::CopySshLine
        | C::Resume
        | C::Open
        | C::Settings
        | C::Filter
        | C::ShowAll
        | C::Delete
        | C::Friend
        | C::Back
        | C::Help
        | C::Quit => Topic::General,
        _ => Topic::Game,
    }
}

fn key_lines(app: &App, theme: &Theme, has_two_columns: bool) -> Vec<Line<'static>> {
    let mut hints = app.screen_keys();
    hints.retain(|hint| hint.usage > Use::Never);
    let column = |topics: &[Topic]| {
        let groups = topics.iter().map(|wanted| group(wanted, &hints, theme));
        let groups: Vec<_> = groups.filter(|lines| lines.len() > 1).collect();
        groups.join(&Line::default())
    };
    if !has_two_columns {
        return column(&[
            Topic::Moving,
            Topic::Tree,
            Topic::Game,
            Topic::Coach,
            Topic::General,
        ]);
    }
    let mut lines = column(&[Topic::Moving, Topic::Tree, Topic::Game]);
    let right = column(&[Topic::Coach, Topic::General]);
    lines.resize(lines.len().max(right.len()), Line::default());
    for (line, more) in lines.iter_mut().zip(right) {
        line.push_span(" ".repeat(COLUMN.saturating_sub(line.width())));
        line.extend(more.spans);
    }
    lines
}

/// A heading and its keys.
fn group(wanted: &Topic, hints: &[KeyHint], theme: &Theme) -> Vec<Line<'static>> {
    let hints = hints.iter().filter(|hint| topic(&hint.caption) == *wanted);
    let entries: Vec<_> = hints
        .map(|hint| (theme.keys(hint.shown), theme.say(&hint.caption)))
        .collect();
    let key_width = entries.iter().map(|(keys, _)| keys.width() + 2).max();
    let line = |(keys, caption): (String, String)| {
        Span::styled(pad(&keys, key_width.unwrap_or(0)), BOLD) + Span::raw(caption)
    };
    let heading = Line::from(Span::styled(theme.say(wanted), theme.accent()));
    [heading]
        .into_iter()
        .chain(entries.into_iter().map(line))
        .collect()
}
