//! The study board's keys.

use super::analysis::MOST_LINES;
use super::commands::{Command, Edit};
use crate::app::cursor::{self, Motion};
use crate::app::keys::{self, Binding, Key, Way, letter};
use crate::coach::{Care, Question};
use crate::text::Caption;

pub(super) fn all() -> Vec<Binding<Command>> {
    let edit = |shown, caption, edit| letter(shown, caption, Command::Edit(edit));
    let pressing = vec![
        letter("r", Caption::RestoreDraft, Command::Restore),
        letter("X", Caption::DiscardDraft, Command::Discard),
        Binding::new("Enter", Caption::AddLine).on(Key::Enter, Command::AddPreview),
        letter("f", Caption::ShowWin, Command::ShowLine),
        letter("a", Caption::TryAgain, Command::TryAgain),
    ];
    let rest = vec![
        digits(Caption::Preview, Command::Preview),
        digits(Caption::FollowGames, Command::Continue),
        letter("G", Caption::FoundGames, Command::FoundGames),
        letter("t", Caption::Analyse, Command::Analyse),
        letter("v", Caption::Review, Command::Review(Care::Usual)),
        letter("V", Caption::DeepReview, Command::Review(Care::Deep)),
        letter("W", Caption::WriteReview, Command::WriteReview),
        letter("x", Caption::StopReview, Command::StopReview),
        letter("o", Caption::OtherGames, Command::OtherGames),
        letter("+", Caption::MoreLines, Command::MoreLines),
        letter("w", Caption::Threat, Command::Ask(Question::Threat)),
        letter("d", Caption::Defences, Command::Ask(Question::Defences)),
        letter("=", Caption::Balance, Command::Ask(Question::Balance(1))),
        letter("g", Caption::Goto, Command::Goto),
        letter("-", Caption::Pass, Command::Pass),
        edit("C", Caption::Comment, Edit::Comment),
        edit("A", Caption::Label, Edit::Label),
        edit("M", Caption::Promote, Edit::Promote),
        edit("D", Caption::DeleteBranch, Edit::Delete),
        edit("B", Caption::SetUp, Edit::SetUp),
        edit("O", Caption::NamedOpening, Edit::Opening),
        edit("u", Caption::UndoEdit, Edit::Undo),
        edit("r", Caption::Redo, Edit::Redo),
        letter("p", Caption::PlayOn, Command::PlayOn),
        letter("c", Caption::PlayComputer, Command::PlayComputer),
        letter("e", Caption::Explorer, Command::Explore),
        letter("E", Caption::OpenCollection, Command::OpenCollection),
        letter("i", Caption::Notes, Command::Notes),
        letter("#", Caption::Numbers, Command::Numbers),
        letter("s", Caption::SaveAs, Command::SaveAs),
        letter("y", Caption::CopyPosition, Command::Copy),
        keys::back(Command::PutAway),
    ];
    [pressing, moving_keys(), rest].concat()
}

fn digits(caption: Caption, command: fn(usize) -> Command) -> Binding<Command> {
    let digits = ('1'..).zip(0..MOST_LINES);
    digits.fold(Binding::new("1-8", caption), |row, (digit, index)| {
        row.on(Key::Char(digit), command(index))
    })
}

fn pair(
    shown: &'static str,
    caption: Caption,
    [back, on]: [char; 2],
    command: fn(Way) -> Command,
) -> Binding<Command> {
    Binding::new(shown, caption)
        .on(Key::Char(on), command(Way::Right))
        .on(Key::Char(back), command(Way::Left))
}

fn moving_keys() -> Vec<Binding<Command>> {
    let step = |way| Command::Browse(Motion::Step(way));
    let [ten, ends] = cursor::list_keys(
        "H L, PgUp PgDn",
        Caption::Ten,
        Way::SIDEWAYS,
        Command::Browse,
    );
    let siblings = pair("n N, Tab", Caption::Siblings, ['N', 'n'], Command::Sibling);
    let rest = vec![
        cursor::steps("{sideways}, h l", Caption::Step, &Way::SIDEWAYS, step).or(Key::Char(' ')),
        pair("{comma} .", Caption::Step, [',', '.'], Command::Step),
        cursor::steps(
            "{upright}, k j",
            Caption::Mistakes,
            &Way::UPRIGHT,
            Command::Mistake,
        ),
        cursor::steps(
            "{upright}, k j",
            Caption::Siblings,
            &Way::UPRIGHT,
            Command::Sibling,
        ),
        siblings
            .on(Key::BackTab, Command::Sibling(Way::Left))
            .on(Key::Tab, Command::Sibling(Way::Right)),
        pair("[ ]", Caption::Forks, ['[', ']'], Command::Fork),
        ten,
        ends,
        Binding::new("Enter", Caption::ShowCursor).on(Key::Enter, Command::ShowCursor),
    ];
    [cursor::board_keys(Command::Cursor, Command::Place), rest].concat()
}
