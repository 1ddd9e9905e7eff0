//! The commands that belong to no one screen, most of which lead to another.

use std::sync::Arc;

use super::commands::{Availability, Command};
use super::keys::in_half_width;
use super::parse::parse_file_name;
use super::pending::Pending;
use super::requests::{Answer, FileName, LoadLearner, MakeCodes, OpenFile};
use super::screens::{
    Confirm, Drill, Form, Games, Help, Joining, Learn, Next, Play, Prompt, Puzzles, Screen, Stats,
    Study,
};
use super::{App, Context, plain};
use crate::drill::Repertoire;
use crate::engine::{Game, Rules, Seat};
use crate::puzzle::{Among, Pick};
use crate::record::{Format, Overrides};
use crate::settings::Setup;
use crate::study::{Collection, Document};
use crate::text::{Contesting, Drilling, Linking, Notice, When, career_lines};

/// The requests that the app itself is waiting for.
#[derive(Debug, Default)]
pub(super) struct Errands {
    learner: Pending<LoadLearner>,
    /// What the player asked for, which waits for their progress to be read.
    training: Option<Command>,
    codes: Pending<MakeCodes>,
    file: Pending<OpenFile>,
    /// The repertoire that has drills due, while its file is being read.
    due: Option<Repertoire>,
    due_file: Pending<OpenFile>,
}

impl Errands {
    pub(super) fn load_learner(&mut self, training: Option<Command>, cx: &mut Context) {
        self.training = training;
        self.learner.start(LoadLearner {}, cx);
    }
}

impl App {
    /// Whether another login is at the game, or is being waited for.
    fn is_linked(&self) -> bool {
        let is_joining = matches!(self.subject(), Screen::Joining(_));
        is_joining || self.stack.games().any(|play| !play.link().is_local())
    }

    /// Whether leaving the board would keep another login waiting.
    pub(super) fn is_awaited(&self) -> bool {
        let is_free = |play: &Play| play.table().is_over() || play.is_watching_at_club();
        let mut games = self.stack.games();
        self.is_linked() && !games.any(|play| !play.link().is_local() && is_free(play))
    }

    pub(super) fn global_availability(&self, command: Command) -> Availability {
        let available = Availability::Available;
        match command {
            Command::Help | Command::Quit | Command::Stats => available,
            Command::Settings | Command::Graphics => available.present_if(!self.cx.is_plain()),
            Command::Back => available.present_if(!self.stack.is_home()),
            Command::Board | Command::Stones => {
                available.present_if(self.subject().board_size().is_some())
            }
            Command::Moves | Command::Status => {
                available.present_if(self.subject().shown_game().is_some())
            }
            Command::Host | Command::Join => available.only(When::Alone, !self.is_linked()),
            _ => available.only(When::Over, !self.is_awaited()),
        }
    }

    pub(super) fn run_global(&mut self, command: Command, argument: &str) -> Next {
        let is_plain = self.cx.is_plain();
        match command {
            Command::Quit if !is_plain && self.is_at_club_game() && self.is_awaited() => {
                return Confirm::ask(command, &Contesting::AskQuit, &self.cx);
            }
            Command::Quit => return Next::Quit,
            Command::Back => return self.leave_screen(),
            Command::New => return self.new_game(),
            Command::Settings => return Next::Open(Form::settings(&self.cx).into()),
            Command::Graphics => self.graphics.toggle(&mut self.cx),
            Command::Help if is_plain => self.cx.tell(&plain::help(self)),
            Command::Help => return Next::Open(Help::new(self.commands().len()).into()),
            Command::Stats if matches!(self.top(), Screen::Stats(_)) => {}
            // Closing the menu has shown it.
            Command::Board if !is_plain => {}
            Command::Board | Command::Stones | Command::Moves | Command::Status => {
                self.cx.tell(&plain::describe(self, command));
            }
            Command::Learn
            | Command::Daily
            | Command::Puzzles
            | Command::MissedWins
            | Command::DueDrills
            | Command::Stats => self.errands.load_learner(Some(command), &mut self.cx),
            Command::Games => return Next::GoTo(Games::past(&mut self.cx).into()),
            Command::EmptyBoard => {
                let Setup { size, rule, .. } = *self.setup();
                let study = Study::empty(Rules::without_opening(size, rule), &mut self.cx);
                return Next::GoTo(study.into());
            }
            Command::Open if argument.trim().is_empty() => {}
            Command::Open => {
                let file = FileName::Typed(parse_file_name(argument).into());
                let overrides = Overrides::default();
                self.errands
                    .file
                    .start(OpenFile { file, overrides }, &mut self.cx);
            }
            Command::Host => self.errands.codes.start(MakeCodes {}, &mut self.cx),
            Command::Join => match in_half_width(argument).parse() {
                Ok(code) => return Next::Open(Joining::new(code, &mut self.cx).into()),
                Err(_) => {
                    self.cx.warn(&Linking::BadCode);
                    if !is_plain && let Some(wanted) = command.spec().argument {
                        return Next::Open(Prompt::new(command, wanted, argument.into()).into());
                    }
                }
            },
            _ => {}
        }
        Next::Stay
    }

    /// Unlike Esc, it does not first put away a cursor or a filter.
    fn leave_screen(&mut self) -> Next {
        match self.stack.top_mut() {
            Screen::SetUp(set_up) => set_up.finish(&mut self.cx),
            _ => Next::Close,
        }
    }

    /// The line-by-line game has no dialog, and starts a game like the one on the board.
    fn new_game(&mut self) -> Next {
        if self.cx.is_plain() {
            let setup = self.setup().clone();
            let rules = setup.rules().unwrap_or_default();
            return Next::NewGame(Box::new(Game::new(rules)), setup);
        }
        let setup = match self.stack.games().last() {
            Some(play) if !play.table().is_empty() => play.setup_for_next_game(),
            // Before the first stone the last game's set-up is offered, but not another opponent.
            Some(play) => Setup {
                computer: play.setup().computer,
                brain: play.setup().brain.clone(),
                ..self.cx.next_setup.clone()
            },
            None => self.cx.next_setup.clone(),
        };
        Next::Open(Form::new_game(setup, &self.cx).into())
    }

    pub(super) fn finish_errand(&mut self, answer: &mut Answer) -> Next {
        if let Some(learner) = self.errands.learner.finish(answer, &mut self.cx) {
            self.cx.learner.update(learner);
            return self.open_training();
        }
        if let Some(document) = self.errands.file.finish_or_warn(answer, &mut self.cx) {
            return Next::GoTo(Study::new(document, &mut self.cx).into());
        }
        if let Some(opened) = self.errands.due_file.finish(answer, &mut self.cx)
            && let Some(repertoire) = self.errands.due.take()
        {
            let drill = Drill::of_due(repertoire, opened, &mut self.cx);
            return drill.map_or(Next::Stay, |drill| Next::GoTo(drill.into()));
        }
        if let Some(codes) = self.errands.codes.finish_or_warn(answer, &mut self.cx) {
            let setup = self.setup().clone();
            let game = Game::new(setup.rules().unwrap_or_default());
            return Next::Start(Box::new(Play::hosted(
                game,
                Seat::First,
                codes,
                setup,
                &mut self.cx,
            )));
        }
        Next::Stay
    }

    fn open_training(&mut self) -> Next {
        let among = match self.errands.training.take() {
            None => return Next::Stay,
            Some(Command::Stats) if self.cx.is_plain() => {
                let lines =
                    career_lines(&self.cx.history, &self.cx.learner.progress, self.cx.lang());
                self.cx.tell(&lines.join("\n"));
                return Next::Stay;
            }
            Some(Command::Stats) => return Next::Open(Stats.into()),
            Some(Command::Learn) => return Next::GoTo(Learn::new(&self.cx).into()),
            Some(Command::DueDrills) => {
                self.open_due_file();
                return Next::Stay;
            }
            Some(Command::Daily) => Among::Daily,
            Some(Command::MissedWins) => Among::Missed,
            Some(_) => Among::All,
        };
        match Puzzles::picked_or_warn(Pick::among(among), &mut self.cx) {
            Some(puzzles) => Next::GoTo(puzzles.into()),
            None => Next::Stay,
        }
    }

    fn open_due_file(&mut self) {
        let learner = &self.cx.learner;
        self.errands.due = learner.schedule.most_due(learner.today);
        match (&self.errands.due, learner.schedule_error.clone()) {
            (_, Some(cause)) => self.cx.warn(&cause),
            (Some(repertoire), None) => {
                let request = OpenFile {
                    file: FileName::Typed(repertoire.file.to_string()),
                    overrides: repertoire.overrides,
                };
                self.errands.due_file.start(request, &mut self.cx);
            }
            (None, None) => {
                let how = self.cx.how_to_run(Command::Drill);
                self.cx.tell(&Drilling::NoneDue { how });
            }
        }
    }

    /// Pasted text is typed into an open field, or opened as a game. It is never keys.
    pub(super) fn paste(&mut self, text: &str) -> Next {
        self.moving_letter = None;
        if self.top().is_overlay() {
            return self.stack.top_mut().paste(text.trim());
        }
        self.cx.message = None;
        if self.is_linked() {
            return Next::Stay;
        }
        let overrides = match self.subject().shown_game() {
            _ if Format::states_rules(text) => Overrides::default(),
            Some(game) => Overrides::new(Some(game.rules().size()), Some(game.rules().rule())),
            None => Overrides::new(Some(self.setup().size), Some(self.setup().rule)),
        };
        match Collection::read(text.as_bytes(), overrides) {
            Ok(games) if games.has_stones() => {
                if let Some(document) = Document::new(Arc::new(games)) {
                    return Next::Open(Study::new(document, &mut self.cx).into());
                }
            }
            Ok(games) => match games.games().first().and_then(|game| game.fault.as_ref()) {
                Some(fault) if fault.number.is_none() => self.cx.warn(&fault.cause),
                _ => self.cx.warn(&Notice::PasteIgnored),
            },
            Err(_) => self.cx.warn(&Notice::PasteIgnored),
        }
        Next::Stay
    }
}
