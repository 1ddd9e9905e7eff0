//! How much time the players get.

use std::time::Duration;
use std::{fmt, str::FromStr};

/// Minutes each, plus seconds a move. Written `5+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub initial: Duration,
    pub increment: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a clock is MINUTES+SECONDS, like 5+3 or 0.5+0: more than 0 and at most 1440 minutes, and 0 to 3600 seconds a move"
)]
pub struct TimeControlError;

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let duration = |text: &str, most: f64, unit_ms: f64| {
            let number = text
                .trim()
                .parse()
                .ok()
                .filter(|number| (0.0..=most).contains(number));
            number
                .map(|number: f64| Duration::from_millis((number * unit_ms).round() as u64))
                .ok_or(TimeControlError)
        };
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let control = Self {
            initial: duration(minutes, 1440.0, 60_000.0)?,
            increment: duration(seconds, 3600.0, 1000.0)?,
        };
        if control.initial.is_zero() {
            Err(TimeControlError)
        } else {
            Ok(control)
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = self.initial.as_millis() as f64 / 60_000.0;
        write!(
            f,
            "{minutes}+{}",
            self.increment.as_millis() as f64 / 1000.0
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_read_back_as_written() {
        for text in ["5+3", "0.5+0", "0.05+0.1", "1440+3600"] {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), text);
        }
        for bad in [
            "", "0+3", "5+", "+3", "-1+0", "5+-1", "nan", "inf+1", "1441", "5+3+1",
        ] {
            assert_eq!(bad.parse::<TimeControl>(), Err(TimeControlError), "{bad}");
        }
    }
}
