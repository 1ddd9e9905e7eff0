//! Narrows the explorer to one player's games, and lists what they show.

use std::sync::Arc;

use super::{Explorer, Pane, Study};
use crate::app::commands::Command;
use crate::app::context::Context;
use crate::app::keys::in_half_width;
use crate::app::parse::parse_color;
use crate::app::screens::{Find, Finds, Next};
use crate::engine::{Action, Game, Move, NamedOpening, Rule, Rules};
use crate::record::to_moves;
use crate::study::{Collection, Fate, Filter, Period, Profile, Score};
use crate::text::Preparing;

/// How many openings, and how many places where losses begin, are listed.
const MOST_LISTED: usize = 12;
/// How many names are suggested.
const MOST_NAMES: usize = 5;

impl Study {
    fn explorer(&self) -> Option<&Explorer> {
        match &self.pane {
            Pane::Explorer(explorer) => Some(explorer),
            _ => None,
        }
    }

    /// The games that a player would be chosen from.
    pub(super) fn games_of_players(&self) -> Option<&Arc<Collection>> {
        match self.explorer().or(self.last_explorer.as_ref()) {
            Some(explorer) => explorer.games.as_ref(),
            None => Some(self.document.games()).filter(|own| own.games().len() > 1),
        }
    }

    pub(super) fn explored_player(&self) -> Option<&str> {
        self.explorer()?.filter().player.as_deref()
    }

    pub(super) fn choose_player(&mut self, words: &str, cx: &mut Context) -> Next {
        let Some(games) = self.games_of_players().cloned() else {
            return Next::Stay;
        };
        let player = match games.player_named(words) {
            _ if words.trim().is_empty() && !games.players().is_empty() => None,
            Ok(player) => Some(player),
            Err(error) => {
                cx.warn(&Preparing::of_name_error(&error, words));
                return Next::Stay;
            }
        };
        if self.explorer().is_none() {
            self.toggle_explorer(cx);
        }
        let is_chosen = player.is_some();
        self.set_filter(Filter {
            player,
            ..Filter::default()
        });
        if !is_chosen {
            let names: Vec<_> = games.players().into_iter().take(MOST_NAMES).collect();
            let names = names.join(", ");
            cx.tell(&Preparing::Everybody { names });
            return Next::Stay;
        }
        let (profile, only) = (
            cx.how_to_run(Command::Profile),
            cx.how_to_run(Command::Narrow),
        );
        cx.tell(&Preparing::Chosen { profile, only });
        if self.document.games().games().len() == 1 {
            return Next::Stay;
        }
        // One game of many is no place to start from.
        let rules = self.shown.rules();
        let empty = Game::new(Rules::without_opening(rules.size(), rules.rule()));
        Next::Open(self.apart(&empty, cx).into())
    }

    fn set_filter(&mut self, filter: Filter) {
        if let Pane::Explorer(explorer) = &mut self.pane {
            explorer.set_filter(filter);
        }
    }

    /// The conditions take the place of any earlier ones.
    pub(super) fn narrow(&mut self, words: &str, cx: &mut Context) {
        let mut filter = match parse_conditions(words) {
            Ok(filter) => filter,
            Err(word) => return cx.warn(&Preparing::BadCondition { word }),
        };
        filter.player = self.explored_player().map(str::to_owned);
        if filter.player.is_none() && (filter.color.is_some() || filter.result.is_some()) {
            let how = cx.how_to_run(Command::ChoosePlayer);
            return cx.warn(&Preparing::PlayerFirst { how });
        }
        let count = self.games_of_players().map_or(0, |it| filter.undated(it));
        if count > 0 {
            cx.tell(&Preparing::Undated { count });
        }
        self.set_filter(filter);
    }

    pub(super) fn show_profile(&self, cx: &mut Context) -> Next {
        let (Some(explorer), Some(games)) = (self.explorer(), self.games_of_players()) else {
            return Next::Stay;
        };
        let profile = Profile::of(games, &self.shown, explorer.filter());
        if profile.habit.all.games == 0 {
            cx.warn(&Preparing::NoGames);
            return Next::Stay;
        }
        let finds = Finds {
            title: Preparing::narrowing(explorer.filter(), cx.lang()).unwrap_or_default(),
            note: String::new(),
            columns: cx.say(&Preparing::ScoreColumns),
            entries: self.profile_entries(&profile, cx),
            selected: 0,
        };
        Next::Open(finds.into())
    }

    fn profile_entries(&self, profile: &Profile, cx: &Context) -> Vec<Find> {
        let mut entries = Vec::new();
        let mut add_part = |heading: &Preparing, mut part: Vec<Find>| {
            if let Some(first) = part.first_mut() {
                first.heading = Some(cx.say(heading));
            }
            entries.append(&mut part);
        };
        for (heading, rows) in Preparing::summary(&profile.habit) {
            let part = rows.iter().map(|&(ref name, score)| {
                let name = cx.say(name);
                let left = name.clone();
                let about = cx.say(&Preparing::Row { name, score });
                entry(left, score, about, self.shown.clone())
            });
            add_part(&heading, part.collect());
        }
        let openings = profile.openings.iter().take(MOST_LISTED);
        let openings = openings.map(|(moves, habit)| {
            let position = self.game_of(moves);
            let mut name = to_moves(&position);
            if position.rules().rule() == Rule::Renju
                && let Some(opening) = NamedOpening::of(&position)
            {
                name = cx.say(&opening);
            }
            let about = Preparing::opening(name.clone(), habit, cx.lang());
            entry(name, habit.all, about, position)
        });
        add_part(&Preparing::OpeningsHeading, openings.collect());
        let losses = profile.losses.iter().take(MOST_LISTED).filter_map(|loss| {
            let (color, score, position) = (loss.color, loss.score, self.game_of(&loss.moves));
            let left = cx.say(&Preparing::LossAt {
                color,
                number: loss.moves.len(),
                step: *loss.moves.last()?,
            });
            let moves = to_moves(&position);
            let about = cx.say(&Preparing::Loss {
                color,
                moves,
                score,
            });
            Some(entry(left, score, about, position))
        });
        add_part(&Preparing::LossesHeading, losses.collect());
        entries
    }

    /// As many of the moves as can be played under the study's rule.
    fn game_of(&self, moves: &[Move]) -> Game {
        let rules = self.shown.rules();
        let mut game = Game::new(Rules::without_opening(rules.size(), rules.rule()));
        for step in moves {
            let action = step.point.map_or(Action::Pass, Action::Place);
            if game.apply_recorded(action).is_err() {
                break;
            }
        }
        game
    }
}

fn entry(left: String, score: Score, about: String, position: Game) -> Find {
    let percent = score.percent().map_or("-".into(), |it| format!("{it}%"));
    Find {
        heading: None,
        left,
        right: format!("{}-{}-{} {percent:>4}", score.won, score.drawn, score.lost),
        about,
        position,
        is_match: false,
    }
}

/// Words like `white lost since 2021-06`, in either language. The error is the first that means nothing.
fn parse_conditions(text: &str) -> Result<Filter, String> {
    let mut filter = Filter::default();
    let text = in_half_width(text).to_lowercase();
    let words = text.split([' ', ',', '、']).filter(|word| !word.is_empty());
    let mut words = words.filter(|word| !["all", "as", "in", "全部"].contains(word));
    let date = |word: &str| word.parse::<Period>().map_err(|_| word.to_owned());
    while let Some(word) = words.next() {
        match word {
            "won" | "wins" | "胜" => filter.result = Some(Fate::Won),
            "lost" | "losses" | "负" => filter.result = Some(Fate::Lost),
            "drawn" | "draw" | "draws" | "和" => filter.result = Some(Fate::Drawn),
            "since" | "from" | "自" => filter.since = Some(date(words.next().unwrap_or(word))?),
            "until" | "to" | "至" => filter.until = Some(date(words.next().unwrap_or(word))?),
            // Chinese needs no space.
            _ if word.starts_with('自') => filter.since = Some(date(word)?),
            _ if word.starts_with('至') => filter.until = Some(date(word)?),
            _ if parse_color(word).is_some() => filter.color = parse_color(word),
            _ => {
                let period = Some(date(word)?);
                (filter.since, filter.until) = (period, period);
            }
        }
    }
    Ok(filter)
}
