//! Flags that several ways of starting a game share.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::look::variable;
use super::usage_error;
use crate::app::TimeControl;
use crate::engine::{Game, Opening, Rule, Rules, Size};
use crate::record;
use crate::sanitize::clean_name;

/// What is played.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Game")]
pub struct GameFlags {
    /// Board size, like 19 or 20x15 (columns x rows), each side 5 to 26
    #[arg(
        long,
        value_name = "N",
        default_value = "15",
        env = "GOMOKU_SIZE",
        hide_env_values = true,
        allow_negative_numbers = true
    )]
    size: Size,
    /// What wins
    #[arg(long, default_value = "freestyle", env = "GOMOKU_RULE", hide_env_values = true, ignore_case = true, value_parser = rule_parser())]
    rule: Rule,
    /// How the first stones are placed
    #[arg(long, default_value = "none", env = "GOMOKU_OPENING", hide_env_values = true, ignore_case = true, value_parser = opening_parser())]
    opening: Opening,
    /// Minutes each, plus seconds a move, like 5+3, or none
    #[arg(long, value_name = "M+S", env = "GOMOKU_CLOCK", default_value = "none", value_parser = parse_clock, hide_env_values = true)]
    pub clock: Timing,
    /// Start after these moves, like "h8 i9"
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
}

/// An alias, because to clap a field of type `Option` means a flag that may be left out.
type Timing = Option<TimeControl>;

fn parse_clock(text: &str) -> anyhow::Result<Timing> {
    Ok((text != "none").then(|| text.parse()).transpose()?)
}

/// Naming the values lets help list them and shells complete them.
fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.name()))
        .try_map(|name| name.parse::<Rule>())
}

fn opening_parser() -> impl TypedValueParser<Value = Opening> {
    PossibleValuesParser::new(Opening::ALL.iter().map(|opening| opening.name()))
        .try_map(|name| name.parse::<Opening>())
}

impl GameFlags {
    pub fn game(&self) -> Result<Game, clap::Error> {
        let rules = Rules::new(self.size, self.rule, self.opening).map_err(usage_error)?;
        let start = record::from_moves(self.moves.as_deref().unwrap_or_default(), rules);
        match start.fault {
            Some(fault) => Err(usage_error(format!("invalid value for '--moves': {fault}"))),
            None => Ok(start.game),
        }
    }
}

/// Who is playing, for the other login to see.
#[derive(Debug, clap::Args)]
pub struct NameFlag {
    /// Your name, as the other player sees it [default: your account's]
    #[arg(long, env = "GOMOKU_NAME", hide_env_values = true)]
    name: Option<String>,
}

impl NameFlag {
    pub fn get(&self) -> Option<String> {
        let account = || ["USER", "LOGNAME"].into_iter().find_map(variable);
        clean_name(&self.name.clone().or_else(account)?)
    }
}
