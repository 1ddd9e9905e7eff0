//! No files import each other in a circle.
//!
//! A file may use what a module that it lies in defines, as one `impl` that is split over several
//! files does. Every other import counts, so siblings and cousins may not form a circle. An import
//! leads to the file that defines the name, through any re-exports, and a path in the middle of
//! the code counts as much as a `use`. Tests are left out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::files_under;

/// The parts of a path like `super::board::Board`, or of a module's name from the crate's root.
type Names<'a> = Vec<&'a str>;

/// What one file names.
#[derive(Default)]
struct File<'a> {
    /// The path behind each name that a `use` brings in.
    aliases: BTreeMap<&'a str, Names<'a>>,
    paths: Vec<Names<'a>>,
}

/// Every file, by the name of its module.
struct Crate<'a>(BTreeMap<Names<'a>, File<'a>>);

const fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The length of the comment, literal, word or sign that the code starts with.
fn token_length(code: &str) -> usize {
    let up_to = |from: usize, end: &str| from + code[from..].find(end).unwrap() + end.len();
    let raw = code.strip_prefix("br").or(code.strip_prefix('r'));
    if let Some(raw) = raw
        && let Some(text) = raw.trim_start_matches('#').strip_prefix('"')
    {
        let hashes = &raw[..raw.len() - text.len() - 1];
        return up_to(code.len() - text.len(), &format!("\"{hashes}"));
    }
    let mut chars = code.chars();
    match (chars.next().unwrap(), chars.next(), chars.next()) {
        ('/', Some('/'), _) => code.find('\n').unwrap_or(code.len()),
        ('/', Some('*'), _) => up_to(2, "*/"),
        ('"', ..) => {
            let mut at = 1;
            while code.as_bytes()[at] != b'"' {
                at += if code.as_bytes()[at] == b'\\' { 2 } else { 1 };
            }
            at + 1
        }
        ('\'', Some('\\'), _) => up_to(3, "'"),
        ('\'', Some(c), Some('\'')) => c.len_utf8() + 2,
        (':', Some(':'), _) => 2,
        (c, ..) if is_in_word(c) => code.find(|c| !is_in_word(c)).unwrap_or(code.len()),
        (c, ..) => c.len_utf8(),
    }
}

/// The code's tokens, without its comments.
fn tokens(mut code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while !code.trim_start().is_empty() {
        code = code.trim_start();
        let (token, rest) = code.split_at(token_length(code));
        if !token.starts_with("//") && !token.starts_with("/*") {
            tokens.push(token);
        }
        code = rest;
    }
    tokens
}

/// Splits the tokens that follow a `{` at the brace that closes it.
fn split_block<'t, 'a>(tokens: &'t [&'a str]) -> (&'t [&'a str], &'t [&'a str]) {
    let mut depth = 1;
    let end = tokens.iter().position(|&token| {
        depth += i32::from(token == "{") - i32::from(token == "}");
        depth == 0
    });
    (&tokens[..end.unwrap()], &tokens[end.unwrap() + 1..])
}

impl<'a> File<'a> {
    /// Reads code that lies inside `depth` inline modules.
    fn read(&mut self, mut tokens: &[&'a str], depth: usize) {
        loop {
            tokens = match tokens {
                [] => return,
                ["mod", name, "{", rest @ ..] => {
                    let (block, rest) = split_block(rest);
                    if *name != "tests" {
                        self.read(block, depth + 1);
                    }
                    rest
                }
                ["use", rest @ ..] if rest[0] != "<" => self.read_tree(Vec::new(), rest, depth),
                [first, "::", ..] if first.starts_with(is_in_word) => {
                    let (mut path, mut rest) = (vec![*first], &tokens[1..]);
                    while let ["::", name, after @ ..] = rest {
                        path.push(name);
                        rest = after;
                    }
                    self.paths.push(from_file(path, depth));
                    rest
                }
                [_, rest @ ..] => rest,
            }
        }
    }

    /// Reads one branch of a `use` tree, and returns the tokens that follow it.
    fn read_tree<'t>(
        &mut self,
        mut path: Names<'a>,
        tokens: &'t [&'a str],
        depth: usize,
    ) -> &'t [&'a str] {
        let (name, alias, rest) = match tokens {
            ["{", rest @ ..] => {
                let (mut branches, rest) = split_block(rest);
                while !branches.is_empty() {
                    let after = self.read_tree(path.clone(), branches, depth);
                    branches = after.strip_prefix(&[","]).unwrap_or(after);
                }
                return rest;
            }
            [name, "::", rest @ ..] => {
                path.push(name);
                return self.read_tree(path, rest, depth);
            }
            [name, "as", alias, rest @ ..] => (*name, Some(*alias), rest),
            [name, rest @ ..] => (*name, None, rest),
            [] => panic!("a `use` has no end"),
        };
        if name != "self" {
            path.push(name);
        }
        let alias = alias.unwrap_or(path[path.len() - 1]);
        let path = from_file(path, depth);
        self.aliases.insert(alias, path.clone());
        self.paths.push(path);
        rest
    }
}

/// A path that is written inside `depth` inline modules, as the top of the file would write it.
fn from_file(mut path: Names<'_>, depth: usize) -> Names<'_> {
    let climbs = path.iter().take_while(|&&name| name == "super").count();
    path.drain(..climbs.min(depth));
    path
}

impl<'a> Crate<'a> {
    /// Takes each file's path under `src`, with its code.
    fn read(sources: &[(&'a str, &'a str)]) -> Self {
        let mut files = BTreeMap::new();
        for (path, code) in sources {
            let mut module: Names = path.trim_end_matches(".rs").split(['/', '\\']).collect();
            module.pop_if(|name| ["mod", "lib"].contains(name));
            if !module.contains(&"tests") && !module.contains(&"testing") {
                let mut file = File::default();
                file.read(&tokens(code), 0);
                files.insert(module, file);
            }
        }
        Self(files)
    }

    /// The file that defines what a path names. For another crate's path, it is `module` itself.
    fn home(&self, module: &[&'a str], path: &[&'a str]) -> Names<'a> {
        let [name, rest @ ..] = path else {
            return module.to_vec();
        };
        let child = [module, &[name]].concat();
        let alias = self.0.get(module).and_then(|file| file.aliases.get(name));
        match (*name, alias) {
            ("crate", _) => self.home(&[], rest),
            ("self", _) => self.home(module, rest),
            ("super", _) => self.home(&module[..module.len() - 1], rest),
            // A function may have the name of a module, but nothing can follow it.
            (_, Some(target)) if rest.is_empty() && target.len() > 1 => self.home(module, target),
            _ if self.0.contains_key(&child) => self.home(&child, rest),
            // `use anyhow::anyhow` gives a macro the name of its crate.
            (_, Some(target)) if target[0] != *name => self.home(module, &[target, rest].concat()),
            _ => module.to_vec(),
        }
    }

    /// The files that a file imports, but for itself and the modules that it lies in.
    fn imports(&self, module: &[&'a str]) -> BTreeSet<Names<'a>> {
        let mut imports = BTreeSet::new();
        for path in &self.0[module].paths {
            let home = self.home(module, path);
            if let [.., from, "*"] = path[..]
                && from.starts_with(char::is_lowercase)
                && (from == "super" || home != module)
            {
                assert!(
                    !self.is_folder(module) && !self.is_folder(&home),
                    "{module:?} must name what it imports, since {path:?} could hide a circle"
                );
            }
            if !module.starts_with(&home) {
                imports.insert(home);
            }
        }
        imports
    }

    fn is_folder(&self, module: &[&str]) -> bool {
        let mut others = self.0.keys();
        others.any(|other| other.len() > module.len() && other.starts_with(module))
    }

    /// At least one circle of each group of files that import each other, like `a -> b -> a`.
    fn circles(&self) -> Vec<String> {
        let (mut seen, mut circles) = (BTreeSet::new(), Vec::new());
        for module in self.0.keys() {
            self.walk(module, &mut Vec::new(), &mut seen, &mut circles);
        }
        circles
    }

    /// A depth-first search, which has found a circle when it meets its own trail.
    fn walk(
        &self,
        module: &[&'a str],
        trail: &mut Vec<String>,
        seen: &mut BTreeSet<String>,
        circles: &mut Vec<String>,
    ) {
        let name = module.join("/");
        if let Some(start) = trail.iter().position(|earlier| *earlier == name) {
            circles.push(format!("{} -> {name}", trail[start..].join(" -> ")));
        } else if seen.insert(name.clone()) {
            trail.push(name);
            for import in self.imports(module) {
                self.walk(&import, trail, seen, circles);
            }
            trail.pop();
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = files_under(&root);
    let texts = Vec::from_iter(files.iter().map(|file| fs::read_to_string(file).unwrap()));
    let names = (files.iter()).map(|file| file.strip_prefix(&root).unwrap().to_str().unwrap());
    let source = Crate::read(&Vec::from_iter(names.zip(texts.iter().map(String::as_str))));

    let imports = source.imports(&["engine", "game"]);
    assert!(
        imports.contains(&vec!["engine", "board"]),
        "the source was not understood"
    );
    let circles = source.circles();
    assert!(circles.is_empty(), "circles:\n{}", circles.join("\n"));
}

/// The circles of a made-up crate in which `shop/till` imports `shop/shelf`, which has this code.
fn circles_with_shelf(code: &str) -> Vec<String> {
    let shop = "mod shelf; mod till; pub use till::{Till, till, Coin as Money}; pub struct Shop;";
    let sources = [
        ("lib.rs", "mod bank; mod shop;"),
        ("bank/mod.rs", "mod safe; pub use safe::Safe;"),
        ("bank/safe.rs", "use crate::shop::Till;"),
        ("shop/mod.rs", shop),
        ("shop/till.rs", "use super::{Shop, shelf::Shelf};"),
        ("shop/shelf.rs", code),
    ];
    Crate::read(&sources).circles()
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    for code in [
        "use super::till::Till;",
        "use super::till::*;",
        "use super::Till;",
        "use super::Money;",
        "use super::till;",
        "use crate::{shop::{Shop, till::{self as desk}}};",
        "use crate::shop; fn open() { shop::Till::new(); }",
        "fn open() -> Vec<crate::shop::Till> {}",
        "fn open<'a>() { ('\"', '\\'', \"//\", super::till::open::<u8>()) }",
        "mod unix { use super::super::Till; }",
        "mod tests { fn open() {} } use super::Till;",
    ] {
        let circle = "shop/till -> shop/shelf -> shop/till";
        assert_eq!(circles_with_shelf(code), [circle], "{code}");
    }
    assert_eq!(
        circles_with_shelf("use crate::bank::Safe;"),
        ["bank/safe -> shop/till -> shop/shelf -> bank/safe"]
    );
}

#[test]
fn a_parents_own_items_comments_texts_and_tests_make_no_circle() {
    for code in [
        "use super::Shop; impl Shop {}",
        "use anyhow::anyhow; fn fail() -> anyhow::Error {}",
        "/// See [`super::Till`].\n/* use super::Till; */",
        r##"const TEXTS: [&str; 2] = ["\" super::Till", r#"" super::Till"#];"##,
        "mod unix { use super::Till; }",
        "#[cfg(test)] mod tests { use crate::shop::Till; }",
    ] {
        assert_eq!(circles_with_shelf(code), [""; 0], "{code}");
    }
}

#[test]
#[should_panic(expected = "could hide a circle")]
fn a_whole_folder_may_not_be_imported_by_a_star() {
    circles_with_shelf("use super::*;");
}
