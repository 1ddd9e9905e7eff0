//! The files of puzzle progress, of wins that the player missed, and of the drills' schedule.

use std::str::FromStr;

use anyhow::Context;

use super::{data_dir, small_file};
use crate::app::Learner;
use crate::drill::{Schedule, Update};
use crate::puzzle::{Day, Missed, Progress, Puzzle};
use crate::sanitize::cause;

const PROGRESS: &str = "puzzles.txt";
const DRILLS: &str = "drills.txt";
const MISSED: &str = "missed-wins.txt";

fn load<T: FromStr<Err: std::error::Error + Send + Sync + 'static>>(
    name: &str,
) -> anyhow::Result<T> {
    let path = data_dir()?.join(name);
    let read = || anyhow::Ok(small_file::read(&path)?.unwrap_or_default().parse()?);
    read().with_context(|| path.display().to_string())
}

pub fn load_progress() -> anyhow::Result<Progress> {
    load(PROGRESS)
}

pub fn load_learner() -> Learner {
    let (progress, missed, now) = (load_progress(), load(MISSED), super::visitor::now());
    let seconds = now.timestamp().as_second() + i64::from(now.offset().seconds());
    let schedule = load(DRILLS);
    Learner {
        schedule_error: schedule.as_ref().err().map(cause),
        schedule: schedule.unwrap_or_default(),
        error: progress.as_ref().err().or(missed.as_ref().err()).map(cause),
        progress: progress.unwrap_or_default(),
        missed: missed.unwrap_or_default(),
        today: Day((seconds / 86_400).try_into().unwrap_or(0)),
    }
}

/// Adds to what is on disk, which another window may have changed.
pub(super) fn save_progress(progress: &mut Progress) -> anyhow::Result<()> {
    small_file::change(&data_dir()?.join(PROGRESS), |text| {
        progress.merge(&text.unwrap_or_default().parse()?);
        Ok(progress.to_string())
    })
}

pub(super) fn keep_missed(puzzles: &[Puzzle]) -> anyhow::Result<()> {
    small_file::change(&data_dir()?.join(MISSED), |text| {
        let mut missed: Missed = text.unwrap_or_default().parse()?;
        missed.add(puzzles);
        Ok(missed.to_string())
    })
}

pub(super) fn reschedule(updates: &[Update]) -> anyhow::Result<()> {
    small_file::change(&data_dir()?.join(DRILLS), |text| {
        let mut schedule: Schedule = text.unwrap_or_default().parse()?;
        for update in updates {
            schedule.apply(update);
        }
        Ok(schedule.to_string())
    })
}
