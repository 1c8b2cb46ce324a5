//! A project's zip as a source, and a saved layout under symbols that have moved.

use std::io::{Cursor, Write};

use serde_json::Value;

use crate::{
    sources::QUICK,
    support::{Desk, icon},
};

fn zip(folder: &str, files: &[(&str, String)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(format!("{folder}{name}"), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each card's symbols by name, with their poses.
fn cards(desk: &Desk, out: &str) -> Vec<Vec<[Value; 5]>> {
    let pose = |slot: &Value| ["name", "x", "y", "angle", "size"].map(|key| slot[key].clone());
    let card = |card: &Value| card["symbols"].as_array().unwrap().iter().map(pose).collect();
    desk.json(&format!("{out}/layout.json"))["cards"].as_array().unwrap().iter().map(card).collect()
}

#[test]
fn a_zipped_project_prints_its_own_cards() {
    let desk = Desk::new();
    let settings = "source = 'symbols.csv'\nsize = 70\neffort = 'quick'\n";
    let mut files = vec![
        ("deck.toml", settings.to_owned()),
        ("symbols.csv", "text,picture\n,art/1.svg\n,art/2.svg\ncat,\n".to_owned()),
        ("art/1.svg", icon(1)),
        ("art/2.svg", icon(2)),
    ];
    files.iter().for_each(|(name, content)| desk.write(&format!("zoo/{name}"), content));
    desk.ok("make zoo --out fresh");
    desk.write("list.zip", zip("", &files));
    desk.ok("make list.zip");
    assert!(desk.read("output/deck.pdf") == desk.read("fresh/deck.pdf"));

    // Only the saved layout knows of this card.
    desk.ok("make zoo --reroll 2 --out zoo");
    assert_ne!(cards(&desk, "zoo"), cards(&desk, "fresh"));
    files[0].1 += "layout = 'layout.json'\nout = 'elsewhere'\n";
    files.push(("layout.json", desk.text("zoo/layout.json")));
    for folder in ["", "zoo/"] {
        desk.write("project.zip", zip(folder, &files));
        desk.ok("make project.zip");
        assert!(desk.read("output/deck.pdf") == desk.read("zoo/deck.pdf"), "{folder}");
        desk.ok("make output/layout.json --out again");
        assert_eq!(cards(&desk, "again"), cards(&desk, "zoo"));
    }
}

#[test]
fn a_zipped_project_reads_nothing_outside_its_zip() {
    let desk = Desk::new();
    desk.write("words.txt", "cat\ndog\nelk\n");
    for source in ["../words.txt", desk.path("words.txt").to_str().unwrap()] {
        let files = [("deck.toml", format!("source = '{source}'")), ("symbols.csv", String::new())];
        desk.write("project.zip", zip("", &files));
        assert!(desk.fails("make project.zip").contains("outside"));
    }
    desk.write(
        "private.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>"#,
    );
    let list = format!("name,picture\nmine,{}\n", desk.path("private.svg").display());
    desk.write(
        "project.zip",
        zip("", &[("deck.toml", "source = 'symbols.csv'".to_owned()), ("symbols.csv", list)]),
    );
    assert!(desk.fails("make project.zip --top-up classic").contains("outside"));
}

#[test]
fn a_layout_keeps_its_cards_when_the_symbols_are_reordered() {
    let desk = Desk::new();
    desk.write("words.txt", "ant\nbear\ncat\ndonkey\nelk\nfox\ngiraffe\n");
    desk.ok(&format!("make words.txt {QUICK} --out first"));
    desk.write("words.txt", "giraffe\ncat\nant\ndonkey\nfox\nbear\nelk\n");
    desk.ok(&format!("make words.txt {QUICK} --out anew"));
    assert_ne!(cards(&desk, "anew"), cards(&desk, "first"));
    let run = desk.ok(&format!("make words.txt {QUICK} --layout first/layout.json --json"));
    assert!(!run.out.contains("layout-partly-kept"), "{}", run.out);
    assert_eq!(cards(&desk, "output"), cards(&desk, "first"));
}
