//! Input past each limit is refused by name, and under a cap on memory where there is a shell to set one.

use crate::{
    sources::zip,
    support::{Desk, svg},
};

#[track_caller]
fn assert_refused(desk: &Desk, line: &str, limit: &str) {
    let mut command = desk.command();
    if cfg!(target_os = "linux") {
        command = std::process::Command::new("sh");
        command
            .args(["-c", "ulimit -d 2000000; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_rondel")])
            .current_dir(desk.path(""));
    }
    let output = command.args(line.split(' ')).output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(
        matches!(output.status.code(), Some(1 | 2)) && error.contains(&format!("limit on {limit},")),
        "{line}: {error}"
    );
}

#[test]
fn options_past_a_limit() {
    let desk = Desk::new();
    for (line, limit) in [
        ("make --per-card 300", "symbols a card"),
        ("config --per-card 200", "cards in a configuration"),
        ("make --per-card 48", "printed cards"),
        ("make --game diffle --per-card 250", "symbols placed"),
        ("make --format png --dpi 4800", "output pixels"),
        ("make --size 9000", "length"),
    ] {
        assert_refused(&desk, line, limit);
    }
}

#[test]
fn files_past_a_limit() {
    let desk = Desk::new();
    let with_picture = |name: &str, content: &[u8], limit: &str| {
        desk.icons(limit.replace(' ', "-").as_str(), 2);
        desk.write(&format!("{}/{name}", limit.replace(' ', "-")), content);
        assert_refused(&desk, &format!("make {}", limit.replace(' ', "-")), limit);
    };
    with_picture(
        "deep.svg",
        svg(&format!("{}{}", "<g>".repeat(50_000), "</g>".repeat(50_000))).as_bytes(),
        "SVG nesting",
    );
    let level =
        |level| format!("<g id=\"a{level}\">{}</g>", format!("<use href=\"#a{}\"/>", level - 1).repeat(10));
    with_picture(
        "laughs.svg",
        svg(&format!("<circle id=\"a0\" r=\"9\"/>{}", (1..12).map(level).collect::<String>())).as_bytes(),
        "SVG expansion",
    );
    let mut header = Vec::new();
    png::Encoder::new(&mut header, 40_000, 40_000)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0; 9])
        .unwrap();
    with_picture("vast.png", &header, "picture pixels");

    desk.icons("heavy", 2);
    std::fs::File::create(desk.path("heavy/big.png")).unwrap().set_len(101_000_000).unwrap();
    assert_refused(&desk, "make heavy", "file size");
    for (name, content, limit) in [
        ("rows.csv", "text\n".to_owned() + &"a\n".repeat(100_001), "rows"),
        ("many.txt", (0..5001).map(|number| format!("{number}\n")).collect(), "symbols in a source"),
        ("word.txt", "a".repeat(201), "word length"),
        ("huge.txt", " ".repeat(20_000_001), "text file size"),
    ] {
        desk.write(name, content);
        assert_refused(&desk, &format!("make {name}"), limit);
    }

    desk.write(
        "many.zip",
        zip(&(0..10_001).map(|number| (format!("{number}.png"), Vec::new())).collect::<Vec<_>>()),
    );
    assert_refused(&desk, "make many.zip", "zip entries");
    let mut bomb = zip(&[("a.png".to_owned(), vec![0; 99])]);
    let directory = bomb.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    bomb[directory + 24..][..4].copy_from_slice(&3_000_000_000u32.to_le_bytes());
    desk.write("bomb.zip", bomb);
    assert_refused(&desk, "make bomb.zip", "zip unpacked size");
}
