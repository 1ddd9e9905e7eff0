//! `gomoku find`: what was played from a position in a collection of games, and by one player.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::anyhow;
use serde_json::{Value, json};

use super::batch::{OverrideArgs, complain, finish};
use super::{study, usage_error};
use crate::engine::{Color, Game, Move, Rule, Rules, Size};
use crate::record::{self, Overrides};
use crate::settings::Lang;
use crate::study::{
    Collection, Explored, Fate, Filter, Habit, Period, Played, Profile, Score, Tally, explore,
};
use crate::text::{Preparing, Say};

/// How many openings, and how many places where losses begin, are printed. JSON has them all.
const MOST_PRINTED: usize = 12;
const PLAYER_COLUMNS: &str = "\
'black' and 'white' are the games won by that colour, and 'won' and 'lost' are
the player's. 'own' is how often the player placed that stone.";
const SIZE_HELP: &str = "Only games on this board, like 19 or 20x15; a record that gives no size is read so [default: the commonest]";

#[derive(Debug, clap::Args)]
#[command(mut_arg("size", |size| size.help(SIZE_HELP)))]
pub struct Args {
    /// The position, like "h8 i9"; it is found however it is turned or reached [default: the empty board]
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    /// Only this player's games, with their openings, swaps, score and losses
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only those in which that player had this colour
    #[arg(long, value_name = "COLOR", ignore_case = true, requires = "player", aliases = ["colour", "side"])]
    color: Option<Side>,
    /// Only those that ended so for that player
    #[arg(long, ignore_case = true, requires = "player")]
    result: Option<Ending>,
    /// Only games from this year, month or day on, like 2021-06
    #[arg(long, value_name = "DATE")]
    since: Option<Period>,
    /// Only games up to the end of this year, month or day
    #[arg(long, value_name = "DATE")]
    until: Option<Period>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    overrides: OverrideArgs,
    /// Files of games or libraries, or folders of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Side {
    Black,
    White,
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        match side {
            Side::Black => Self::Black,
            Side::White => Self::White,
        }
    }
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Ending {
    Won,
    Drawn,
    Lost,
}

impl Args {
    fn filter(&self, games: &Collection) -> anyhow::Result<Filter> {
        let named = |words: &String| {
            let error = |error| anyhow!(Preparing::of_name_error(&error, words).say(Lang::English));
            games.player_named(words).map_err(error)
        };
        Ok(Filter {
            player: self.player.as_ref().map(named).transpose()?,
            color: self.color.map(Color::from),
            result: self.result.map(|ending| match ending {
                Ending::Won => Fate::Won,
                Ending::Drawn => Fate::Drawn,
                Ending::Lost => Fate::Lost,
            }),
            since: self.since,
            until: self.until,
        })
    }

    fn position(&self, size: Size) -> Result<Game, clap::Error> {
        let moves = self.moves.as_deref().unwrap_or_default();
        let play = |rule| record::from_moves(moves, Rules::without_opening(size, rule));
        // The games' rules do not matter, so neither does the position's: Renju allows passes.
        let position = Some(play(Rule::Renju))
            .filter(|record| record.fault.is_none())
            .unwrap_or_else(|| play(Rule::Standard));
        match position.fault {
            Some(fault) => Err(usage_error(format!("invalid value for '--moves': {fault}"))),
            None => Ok(position.game),
        }
    }
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut overrides = Overrides::from(args.overrides);
    // Here `--size` chooses among the games, so it must not move one to another board.
    overrides.usual_size = overrides.size.take();
    let games = study::collect(&args.paths, overrides)?;
    study::report_warnings(&games);
    let spoiled = games
        .games()
        .iter()
        .filter(|game| game.fault.is_some())
        .count();
    if spoiled > 0 {
        complain(&format!(
            "games that count only up to a bad move: {spoiled}; `gomoku judge` lists them"
        ));
    }
    let filter = args.filter(&games)?;
    let position = args.position(choose_size(overrides.usual_size, &filter, &games))?;
    let undated = filter.undated(&games);
    if undated > 0 {
        complain(&format!("games left out for want of a date: {undated}"));
    }
    let report = Report {
        explored: explore(&games, &position, &filter),
        counts_lines: games.has_variations(),
        profile: (filter.player.is_some()).then(|| Profile::of(&games, &position, &filter)),
        filter,
    };
    if report.explored.all.games == 0 && report.filter != Filter::default() {
        complain("no game with this position meets those conditions");
    }
    let out = &mut io::stdout().lock();
    finish(
        if args.json {
            writeln!(out, "{}", report.as_json())
        } else {
            report.print(out)
        },
        false,
    )
}

/// The board to search: the one that was asked for, or else the commonest. It names any others.
fn choose_size(asked: Option<Size>, filter: &Filter, games: &Collection) -> Size {
    let sizes = filter.sizes(games);
    let commonest = || match sizes.first() {
        Some(&(size, _)) => Some(size),
        None => games.games().first().map(|game| game.rules.size()),
    };
    let chosen = asked.or_else(commonest).unwrap_or_default();
    for (size, count) in sizes.iter().filter(|(size, _)| *size != chosen) {
        complain(&format!(
            "games left out because they are on {size}, not {chosen}: {count}; --size {size} searches them"
        ));
    }
    chosen
}

struct Report {
    explored: Explored,
    counts_lines: bool,
    filter: Filter,
    profile: Option<Profile>,
}

impl Report {
    fn as_json(&self) -> Value {
        let counts = |tally: &Tally| {
            let mut object = json!({ "games": tally.games, "black": tally.black, "white": tally.white, "draw": tally.draws });
            if self.counts_lines {
                object["lines"] = tally.lines.into();
            }
            if self.profile.is_some() {
                object["won"] = tally.score.won.into();
                object["lost"] = tally.score.lost.into();
            }
            object
        };
        let continuation = |played: &Played| {
            let mut object = counts(&played.tally);
            object["point"] = played.step.to_string().into();
            if let Some(label) = &played.label {
                object["label"] = label.as_str().into();
            }
            if self.profile.is_some() {
                object["own"] = played.by_player.into();
            }
            object
        };
        let mut object = counts(&self.explored.all);
        object["next"] = self.explored.next.iter().map(continuation).collect();
        if !self.explored.comments.is_empty() {
            object["comments"] = self.explored.comments.clone().into();
        }
        if let Some(profile) = &self.profile {
            object["player"] = profile_as_json(profile);
            object["player"]["name"] = self.filter.player.clone().into();
        }
        object
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let mut heading = vec!["games", "black", "white", "draw"];
        if self.counts_lines {
            heading.push("lines");
        }
        if self.profile.is_some() {
            heading.extend(["won", "lost", "own"]);
        }
        let heading: String = heading.iter().map(|name| format!(" {name:>7}")).collect();
        writeln!(out, "next{heading}")?;
        let figures = |tally: &Tally, own: Option<usize>| -> String {
            let mut figures = vec![tally.games, tally.black, tally.white, tally.draws];
            if self.counts_lines {
                figures.push(tally.lines);
            }
            if self.profile.is_some() {
                figures.extend([tally.score.won, tally.score.lost].into_iter().chain(own));
            }
            figures.iter().map(|it| format!(" {it:>7}")).collect()
        };
        for played in &self.explored.next {
            let figures = figures(&played.tally, Some(played.by_player));
            let label = (played.label.as_ref()).map_or(String::new(), |it| format!("  {it}"));
            writeln!(out, "{:<4}{figures}{label}", played.step.to_string())?;
        }
        writeln!(out, "all {}", figures(&self.explored.all, None))?;
        if self.profile.is_some() {
            writeln!(out, "\n{PLAYER_COLUMNS}")?;
        }
        for comment in &self.explored.comments {
            writeln!(out, "\n{comment}")?;
        }
        match &self.profile {
            Some(profile) => print_profile(profile, &self.filter, out),
            None => Ok(()),
        }
    }
}

fn in_words(moves: &[Move]) -> String {
    let words: Vec<_> = moves.iter().map(Move::to_string).collect();
    words.join(" ")
}

fn profile_as_json(profile: &Profile) -> Value {
    let score =
        |it: Score| json!({ "games": it.games, "won": it.won, "drawn": it.drawn, "lost": it.lost });
    let pair = |[black, white]: [Score; 2]| json!({ "black": score(black), "white": score(white) });
    let habit = |habit: &Habit| {
        let mut object = score(habit.all);
        object["as"] = pair(habit.with);
        object["placed"] = score(habit.placed);
        object["opponent_placed"] = score(habit.opponent_placed);
        object["took"] = pair(habit.took);
        object["opponent_took"] = pair(habit.opponent_took);
        object["added_two"] = score(habit.added_two);
        object
    };
    let mut object = habit(&profile.habit);
    let openings = profile.openings.iter().map(|(moves, each)| {
        let mut opening = habit(each);
        opening["moves"] = in_words(moves).into();
        opening
    });
    object["openings"] = openings.collect();
    let losses = profile.losses.iter().map(|each| {
        let mut loss = score(each.score);
        loss["moves"] = in_words(&each.moves).into();
        loss["color"] = each.color.name().into();
        loss
    });
    object["losses"] = losses.collect();
    object
}

fn print_profile(profile: &Profile, filter: &Filter, out: &mut impl Write) -> io::Result<()> {
    let lang = Lang::English;
    let mut parts = Vec::new();
    for (heading, rows) in Preparing::summary(&profile.habit) {
        let row = |(name, score): (Preparing, Score)| {
            let name = name.say(lang);
            Preparing::Row { name, score }.say(lang)
        };
        parts.push((heading, Vec::from_iter(rows.into_iter().map(row))));
    }
    let openings = profile.openings.iter().take(MOST_PRINTED);
    let openings = openings.map(|(moves, habit)| Preparing::opening(in_words(moves), habit, lang));
    parts.push((Preparing::OpeningsHeading, openings.collect()));
    let losses = profile.losses.iter().take(MOST_PRINTED).map(|loss| {
        let (color, moves, score) = (loss.color, in_words(&loss.moves), loss.score);
        Preparing::Loss {
            color,
            moves,
            score,
        }
        .say(lang)
    });
    parts.push((Preparing::LossesHeading, losses.collect()));
    let title = Preparing::narrowing(filter, lang).unwrap_or_default();
    writeln!(out, "\n{title}")?;
    for (heading, rows) in parts.iter().filter(|(_, rows)| !rows.is_empty()) {
        writeln!(out, "\n{}\n  {}", heading.say(lang), rows.join("\n  "))?;
    }
    Ok(())
}
