//! Reads the source, and holds its imports to one direction.

use std::fs;
use std::path::{Path, PathBuf};

use super::files_under;

/// The modules in the order of the table in `src/lib.rs`, which is the one statement of it.
fn layers() -> Vec<String> {
    let rows = include_str!("../../src/lib.rs").lines();
    let names = rows.filter_map(|row| row.strip_prefix("//! | `")?.split('`').next());
    names.map(str::to_owned).collect()
}

/// Each file of a module: the module's name, the file's path under `src`, and its code.
fn sources() -> Vec<(String, PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let source = |file: PathBuf| {
        let path = file.strip_prefix(&root).unwrap().to_owned();
        let module = Path::new(path.iter().next()?)
            .file_stem()?
            .to_str()?
            .to_owned();
        let text = fs::read_to_string(&file).unwrap();
        let code = text.lines().filter(|line| !line.trim().starts_with("//"));
        (!["lib", "main", "bin"].contains(&&*module)).then(|| (module, path, code.collect()))
    };
    files_under(&root).into_iter().filter_map(source).collect()
}

/// The words that follow a prefix, or that stand anywhere in the braces after it.
fn words_after<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let words = |text: &'a str| text.split(|c: char| !c.is_alphanumeric() && c != '_');
    let named = |rest: &'a str| match rest.strip_prefix('{') {
        Some(group) => words(group.split(';').next().unwrap()).collect(),
        None => Vec::from_iter(words(rest).next()),
    };
    code.split(prefix).skip(1).flat_map(named).collect()
}

#[test]
fn each_module_uses_only_those_above_it() {
    let layers = layers();
    let rank = |name: &str| layers.iter().position(|layer| layer == name);
    let mut imports = 0;
    for (module, path, code) in sources() {
        let own = rank(&module).unwrap_or_else(|| panic!("src/lib.rs does not list {module}"));
        let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
        let to_root = "super::".repeat(depth);
        let by_super = words_after(&code, &format!(" {to_root}"));
        for used in words_after(&code, "crate::").into_iter().chain(by_super) {
            assert!(rank(used) <= Some(own), "{path:?} uses {used}");
            imports += usize::from(rank(used).is_some());
        }
    }
    assert!(imports > 100, "only {imports} imports were understood");
}

#[test]
fn only_the_outer_modules_know_the_libraries_for_flags_and_terminals() {
    for (module, path, code) in sources() {
        for (library, allowed) in [
            ("clap::", &["cli", "tools"][..]),
            ("ratatui::", &["ui", "runtime"]),
            ("crossterm::", &["runtime"]),
        ] {
            assert!(
                !code.contains(library) || allowed.contains(&&*module),
                "{path:?} uses {library}"
            );
        }
    }
}
