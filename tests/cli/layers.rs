//! Imports go one way through the layers, and the lower ones touch neither files nor the clock.

use std::{fs, path::Path};

/// Lowest first. A module may import from any that stands before it in an earlier group.
const LAYERS: [&[&str]; 12] = [
    &["base"],
    &["text"],
    &["game", "art", "shape"],
    &["pack", "scene"],
    &["deal", "sheet", "export", "explain", "pencil"],
    &["printables"],
    &["source", "output"],
    &["spec"],
    &["pipeline"],
    &["batch", "web"],
    &["cli"],
    &["lib", "main"],
];
const PURE_LAYERS: usize = 6;

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|modules| modules.contains(&module))
}

/// The first segment of every path that starts at `crate::`.
fn imports(source: &str) -> Vec<&str> {
    let mut found = Vec::new();
    for rest in source.split("crate::").skip(1) {
        let mut depth = 0;
        for (at, letter) in rest.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            if (at == 0 && depth == 0) || (depth == 1 && matches!(letter, '{' | ',')) {
                let name = rest[at..].trim_start_matches(['{', ',']).trim_start();
                found.extend(name.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next());
            }
            if depth == 0 {
                break;
            }
        }
    }
    found
}

fn check(path: &Path, module: &str) -> usize {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| check(&entry.unwrap().path(), module)).sum();
    }
    let is_product = !path.iter().any(|part| part == "tests.rs" || part == "build.rs")
        && !path.parent().unwrap().ends_with("tests");
    if path.extension().is_none_or(|extension| extension != "rs") || !is_product {
        return 0;
    }
    let source = fs::read_to_string(path).unwrap();
    let source = source.split("\nmod tests {").next().unwrap();
    let own = layer(module).unwrap_or_else(|| panic!("{module} has no layer"));
    for import in imports(source).into_iter().filter(|import| *import != module) {
        assert!(layer(import).is_none_or(|other| other < own), "{} imports {import}", path.display());
    }
    for effect in ["fs::", "Instant", "SystemTime", "::now", "env::", "process::"] {
        assert!(own >= PURE_LAYERS || !source.contains(effect), "{} uses {effect}", path.display());
    }
    1
}

#[test]
fn imports_go_downwards() {
    assert_eq!(
        imports("use crate::{art::{A, b}, pack};\nlet x = crate::deck::y();"),
        ["art", "pack", "deck"]
    );
    let modules = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files: usize = modules.map(|path| check(&path, path.file_stem().unwrap().to_str().unwrap())).sum();
    assert!(files > 100);
}
