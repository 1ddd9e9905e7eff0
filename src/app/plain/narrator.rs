//! Says what is new after each event.

use super::{company, screens, standing};
use crate::app::App;
use crate::app::context::Message;
use crate::app::overlays::Overlay;
use crate::app::screens::play::announcement;
use crate::app::screens::{Play, Screen};
use crate::engine::{Action, Game};
use crate::record::to_moves;
use crate::settings::Lang;
use crate::text::{Career, Filing, Say, Spoken};

/// Remembers what has been said, so that only changes are.
#[derive(Default)]
pub struct Narrator {
    told: Option<(u64, Game)>,
    message: Option<Message>,
    standing_lines: Vec<String>,
}

impl Narrator {
    /// Everything new since the last call.
    pub fn narrate(&mut self, app: &App) -> Vec<String> {
        let play = app
            .play()
            .filter(|_| matches!(app.screen(), Screen::Play(_)));
        // Back from another screen, the game is told afresh.
        self.told.take_if(|_| play.is_none());
        let mut lines = play
            .map(|play| self.game_news(play, app.cx.lang()))
            .unwrap_or_default();
        if let Some(message) = &app.cx.message
            && self.message.replace(message.clone()).as_ref() != Some(message)
        {
            lines.push(message.text.clone());
        }
        let mut standing =
            play.map_or_else(|| screens::passages(app), |play| game_passages(play, app));
        standing.extend(
            app.cx
                .save_error
                .clone()
                .map(|cause| app.cx.say(&Filing::NotSaved { cause })),
        );
        if let Some(Overlay::Confirm(confirm)) = &app.overlay {
            standing.push(format!(
                "{} {}",
                confirm.question,
                app.cx.say(&Spoken::YesOrNo)
            ));
        }
        lines.extend(
            standing
                .iter()
                .filter(|line| !self.standing_lines.contains(line))
                .cloned(),
        );
        self.standing_lines = standing;
        lines
    }

    fn game_news(&mut self, play: &Play, lang: Lang) -> Vec<String> {
        let (table, game) = (play.table(), play.game());
        let mut lines = match self.told.replace((table.id, game.clone())) {
            Some((id, told)) if id == table.id && told == *game => return Vec::new(),
            Some((id, told)) if id == table.id => changes(told, game, &play.names(lang), lang),
            _ => {
                let welcome = Spoken::Welcome {
                    rule: game.rules().rule(),
                    size: game.rules().size(),
                }
                .say(lang);
                [welcome, to_moves(game)]
                    .into_iter()
                    .filter(|line| !line.is_empty())
                    .collect()
            }
        };
        lines.extend(standing(play, lang));
        lines
    }
}

/// What stays true of a game for a while.
fn game_passages(play: &Play, app: &App) -> Vec<String> {
    let (mut passages, table, cx) = (play.standing_lines(&app.cx), play.table(), &app.cx);
    passages.extend(
        Career::result(table, cx.lang())
            .filter(|_| !table.is_shared_keyboard())
            .map(|result| cx.say(&result)),
    );
    passages.extend(Career::rating_news(table, &cx.history).map(|news| cx.say(&news)));
    passages.extend(company(play, cx.lang()));
    passages
}

/// The way from one state of a game to another: back to where they part, then forward.
fn changes(mut told: Game, game: &Game, names: &[String; 2], lang: Lang) -> Vec<String> {
    let shared = told
        .actions()
        .zip(game.actions())
        .take_while(|(old, new)| old == new)
        .count();
    let mut lines = Vec::new();
    while told.actions().len() > shared {
        let sentence = match told.undo() {
            Some(Action::Place(point)) => Spoken::TookBack { point },
            Some(Action::Pass) => Spoken::TookBackPass,
            Some(Action::Choose(_) | Action::Declare(_)) => Spoken::TookBackChoice,
            Some(Action::Offer(point)) => Spoken::TookBackOffer { point },
            _ => Spoken::TookBackResult,
        };
        lines.push(sentence.say(lang));
    }
    for action in game.actions().skip(shared) {
        lines.extend(match (action, told.color_to_move()) {
            (Action::Place(point), Some(color)) => Some(Spoken::Plays { color, point }.say(lang)),
            _ => announcement(&told, action, names).map(|news| news.say(lang)),
        });
        told.apply(action).ok();
    }
    lines
}
