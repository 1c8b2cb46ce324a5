//! Imports go one way through the layers, and only the hosts and what stands on them touch the world.

use std::{collections::BTreeMap, fs, path::Path};

/// Lowest first. A module may import only those of an earlier group.
const LAYERS: &[&[&str]] = &[
    &["base"],
    &["text"],
    &["game", "art", "shape", "theme", "lexicon"],
    &["pack", "scene"],
    &["deal", "sheet", "export", "printables", "explain", "pencil"],
    &["host"],
    &["options"],
    &["import"],
    &["symbols"],
    &["project"],
    &["deck"],
    &["editor"],
    &["native", "browser"],
    &["batch", "server"],
    &["cli"],
    &["lib", "main"],
];

/// What no module lower than `native` may name. The last three reach the native host through lib.rs.
const EFFECTS: &str = ".is_file() .is_dir() .is_symlink() .exists() .try_exists() .canonicalize() .read_dir() \
    .read_link() .symlink_metadata() fs:: std::fs Instant SystemTime ::now env:: process:: std::net std::thread \
    stdin( stdout( stderr( println! eprintln! tempfile load_system_fonts Spec::new Spec::default Spec::open(";

const HTTP: [&str; 6] = ["http::", "hyper::", "hyper_util", "http_body", "tokio", "std::net"];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|modules| modules.contains(&module))
}

fn is_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Without comment lines and without its unit tests.
fn product(source: &str) -> String {
    let source = source.split("\nmod tests {").next().unwrap();
    source.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The text after each place where `word` stands, unless it is the end of a longer name there.
fn after<'a>(code: &'a str, word: &str) -> Vec<&'a str> {
    let is_whole = |&(at, _): &(usize, _)| !(word.starts_with(is_name) && code[..at].ends_with(is_name));
    code.match_indices(word).filter(is_whole).map(|(at, _)| &code[at + word.len()..]).collect()
}

/// Every path that the start of `text` spells out: `a::{b, c::d}` is `a::b` and `a::c::d`.
fn paths(text: &str) -> Vec<Vec<&str>> {
    let text = text.trim_start();
    if let Some(inside) = text.strip_prefix('{') {
        let (mut found, mut depth) = (paths(inside), 0);
        for (at, letter) in inside.char_indices() {
            match letter {
                '{' => depth += 1,
                '}' if depth == 0 => break,
                '}' => depth -= 1,
                ',' if depth == 0 => found.extend(paths(&inside[at + 1..])),
                _ => {}
            }
        }
        return found;
    }
    let (name, rest) =
        text.split_at(text.find(|letter| !is_name(letter) && letter != '*').unwrap_or(text.len()));
    match rest.strip_prefix("::").map(paths).filter(|tails| !tails.is_empty()) {
        Some(tails) => tails.into_iter().map(|tail| [vec![name], tail].concat()).collect(),
        None => Vec::from_iter((!name.is_empty()).then(|| vec![name])),
    }
}

/// The names at the crate's root that a file reaches. `depth` is the number of `super`s from the file to the root.
fn imports(code: &str, depth: usize) -> Vec<&str> {
    let mut found: Vec<&str> =
        after(code, "crate::").into_iter().flat_map(paths).map(|path| path[0]).collect();
    for path in after(code, "super::").into_iter().flat_map(paths) {
        let ups = path.iter().take_while(|name| **name == "super").count();
        found.extend(path.get(ups).filter(|_| 1 + ups >= depth));
    }
    found
}

/// The module behind each name that lib.rs exports.
fn exports() -> BTreeMap<&'static str, &'static str> {
    let mut exports = BTreeMap::new();
    for item in after(include_str!("../../src/lib.rs"), "pub use ") {
        let item = item.split(';').next().unwrap();
        let mut names = item.split(|letter| !is_name(letter)).filter(|name| !["", "as"].contains(name));
        let module = names.next().unwrap();
        exports.extend(names.map(|name| (name, module)));
    }
    exports
}

/// The rules that this file breaks. Its path starts from src/.
fn faults(path: &str, source: &str) -> Vec<String> {
    let parts: Vec<&str> = path.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect();
    let (module, code, exports, mut faults) = (parts[0], product(source), exports(), Vec::new());
    let Some(own) = layer(module) else { return vec!["has no layer".to_owned()] };
    for name in imports(&code, parts.len()) {
        let other = exports.get(name).copied().unwrap_or(name);
        if other != module && layer(other).is_none_or(|other| other >= own) {
            faults.push(format!("imports {other}"));
        }
        if name == "deck" && (module == "batch" || path == "cli/make.rs") {
            faults.push("goes round the public API".to_owned());
        }
    }
    let mut forbidden = Vec::new();
    forbidden.extend(EFFECTS.split(' ').filter(|_| Some(own) < layer("native")));
    forbidden.extend(HTTP.into_iter().filter(|_| module == "editor"));
    forbidden.extend(["set_hook", "take_hook"].into_iter().filter(|_| module != "cli"));
    faults.extend(
        forbidden.iter().filter(|word| !after(&code, word).is_empty()).map(|word| format!("uses {word}")),
    );
    faults
}

/// Every Rust file of the product, by its path from src/, without comment lines and unit tests.
pub fn sources() -> Vec<(String, String)> {
    fn within(folder: &Path, prefix: &str) -> Vec<(String, String)> {
        let read = |path: std::path::PathBuf| match path.file_name().unwrap().to_str().unwrap() {
            "tests" | "tests.rs" | "build.rs" => Vec::new(),
            name if path.is_dir() => within(&path, &format!("{prefix}{name}/")),
            name if name.ends_with(".rs") => {
                vec![(format!("{prefix}{name}"), product(&fs::read_to_string(&path).unwrap()))]
            }
            _ => Vec::new(),
        };
        fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
    }
    within(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "")
}

#[test]
fn the_layers_hold() {
    let sources = sources();
    assert!(sources.len() > 200);
    let of_file = |(path, source): &(String, String)| {
        Vec::from_iter(faults(path, source).iter().map(|fault| format!("src/{path} {fault}")))
    };
    let faults: Vec<String> = sources.iter().flat_map(of_file).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_rule_catches_a_sample() {
    for (path, source, fault) in [
        ("pack/mod.rs", "use crate::{art::{A, b}, deck};", "imports deck"),
        ("pack/mod.rs", "let x = crate::scene::y();", "imports scene"),
        ("pack/mod.rs", "use super::deck::Deck;", "imports deck"),
        ("shape.rs", "use super::pack;", "imports pack"),
        ("pack/energy.rs", "use super::super::deal::Card;", "imports deal"),
        ("art/svg/css/mod.rs", "use super::{a, super::{super::host::Host, b}};", "imports host"),
        ("import/list.rs", "use crate::{Deck, Result};", "imports deck"),
        ("base/mod.rs", "fn f(_: crate::Shape) {}", "imports shape"),
        ("import/list.rs", "use crate::*;", "imports *"),
        ("deck/spec.rs", "path.is_file()", "uses .is_file()"),
        ("editor/mod.rs", "path.is_dir()", "uses .is_dir()"),
        ("host/files.rs", "path.exists()", "uses .exists()"),
        ("project/mod.rs", "fs::read(path)", "uses fs::"),
        ("pack/mod.rs", "use std::time::Instant;", "uses Instant"),
        ("options/mod.rs", "env::var(name)", "uses env::"),
        ("art/mod.rs", "process::exit(1)", "uses process::"),
        ("editor/mod.rs", "Spec::new()", "uses Spec::new"),
        ("editor/routes.rs", "use hyper::Request;", "uses hyper::"),
        ("native/mod.rs", "std::panic::set_hook(hook)", "uses set_hook"),
        ("cli/make.rs", "use crate::deck::Input;", "goes round the public API"),
        ("batch/stamp.rs", "use super::super::deck::Input;", "goes round the public API"),
        ("attic/mod.rs", "", "has no layer"),
    ] {
        assert_eq!(faults(path, source), [fault], "{path}: {source}");
    }
    for (path, source) in [
        ("art/svg/css/mod.rs", "use super::super::deck;"),
        ("batch/mod.rs", "use crate::{Deck, base::problem}; fs::read(path)"),
        ("cli/mod.rs", "std::panic::set_hook(hook)"),
        ("pack/mod.rs", "// crate::deck\nuse defs::A;"),
    ] {
        assert_eq!(faults(path, source), [""; 0], "{path}: {source}");
    }
}
