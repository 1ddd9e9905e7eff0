//! The player's `config.toml`, and the set-up of their last game.

use std::path::PathBuf;

use anyhow::ensure;
use etcetera::base_strategy::{BaseStrategy, Xdg};

use super::{data_dir, small_file};
use crate::sanitize::{cause, clean};
use crate::settings::{Layer, file};

const LAST_GAME_HEADING: &str = "version = 1\n";

fn config_path() -> anyhow::Result<PathBuf> {
    let folder = match super::visitor::folder() {
        Some(folder) => folder,
        None => Xdg::new()?.config_dir().join("gomoku"),
    };
    Ok(folder.join("config.toml"))
}

fn last_game_path() -> anyhow::Result<PathBuf> {
    Ok(data_dir()?.join("last-game.toml"))
}

/// What the file sets, and a warning for each part that cannot be used.
pub fn load_config(given: &Layer) -> (Layer, Vec<String>) {
    let Ok(path) = config_path() else {
        return Default::default();
    };
    let (mut layer, mut problems) = match small_file::read(&path) {
        Ok(text) => file::read(&text.unwrap_or_default()),
        Err(error) => (Layer::default(), vec![cause(&error)]),
    };
    problems.extend(file::drop_clash(&mut layer, given));
    let name = clean(&path.to_string_lossy());
    let warning = |problem| format!("{name}: {problem}");
    (layer, problems.iter().map(warning).collect())
}

pub(super) fn save_config(layer: &Layer) -> anyhow::Result<()> {
    small_file::change(&config_path()?, |text| {
        file::update(&text.unwrap_or_default(), layer)
    })
}

/// It is only a convenience, so one that cannot be read is as good as none.
pub fn load_last_game() -> Layer {
    let text = last_game_path().and_then(|path| small_file::read(&path));
    let text = text.ok().flatten().unwrap_or_default();
    file::read(text.strip_prefix(LAST_GAME_HEADING).unwrap_or_default()).0
}

pub(super) fn save_last_game(layer: &Layer) -> anyhow::Result<()> {
    small_file::change(&last_game_path()?, |old| {
        let is_newer =
            |text: &str| text.starts_with("version") && !text.starts_with(LAST_GAME_HEADING);
        ensure!(
            !old.as_deref().is_some_and(is_newer),
            "a newer release wrote it"
        );
        file::update(LAST_GAME_HEADING, layer)
    })
}
