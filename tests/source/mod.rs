//! What must hold of the source itself.

mod circles;
mod layers;

use std::fs;
use std::path::{Path, PathBuf};

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => (entries.flat_map(|entry| files_under(&entry.unwrap().path()))).collect(),
        Err(_) => {
            Vec::from_iter((path.extension().unwrap_or_default() == "rs").then(|| path.to_owned()))
        }
    }
}
