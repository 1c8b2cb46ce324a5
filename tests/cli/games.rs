//! `config`, `check`, `memobble` and `explain`.

use serde_json::{Value, json};

use crate::support::{Desk, Run};

fn check(options: &str, cards: &str) -> Run {
    let arguments: Vec<&str> = ["check"].into_iter().chain(options.split_whitespace()).collect();
    Desk::new().run_with(&arguments, cards.as_bytes())
}

#[test]
fn the_default_configuration_is_57_cards_of_8() {
    let run = Desk::new().ok("config");
    let cards: Vec<Vec<u8>> =
        run.out.lines().map(|line| line.split(' ').map(|symbol| symbol.parse().unwrap()).collect()).collect();
    assert_eq!((cards.len(), run.err.as_str()), (57, ""));
    for (index, card) in cards.iter().enumerate() {
        assert!(card.len() == 8 && card.iter().all(|&symbol| symbol < 57));
        assert!(
            cards[..index]
                .iter()
                .all(|other| other.iter().filter(|symbol| card.contains(symbol)).count() == 1)
        );
    }
}

#[test]
fn check_names_every_game_that_config_prints() {
    for game in ["dobble", "diffle", "memobble", "dual", "multi", "conic"] {
        for format in ["", "--json"] {
            let run = check("", &Desk::new().ok(&format!("config --game {game} {format}")).out);
            assert!(run.out.starts_with(&format!("valid: yes\ngame: {game}\n")), "{run:?}");
            assert!(run.status == 0 && run.out.contains("regular: yes\ntrivial: no"), "{run:?}");
        }
    }
}

#[test]
fn notes_go_to_standard_error() {
    let run = Desk::new().ok("config --per-card 7");
    assert_eq!(run.out.lines().count(), 31);
    assert!(
        run.err.starts_with("note: 7 symbols a card give 31 cards") && run.err.contains("order 6"),
        "{run:?}"
    );
}

#[test]
fn an_invalid_deck_comes_with_a_witness() {
    let cards = "cat, dog, sun\ncat, key, hat\ndog, key, pen\nsun, hat, cat\n";
    let run = check("", cards);
    assert_eq!(run.status, 1);
    assert!(
        run.out.contains("fault: cards 1 and 4 share 2 symbols (cat, sun), and should share 1"),
        "{run:?}"
    );
    let report: Value = serde_json::from_str(&check("--json", cards).out).unwrap();
    assert_eq!((&report["valid"], &report["witness"]["cards"]), (&json!(false), &json!([1, 4])));

    let run = check("--game memobble", "a\na b\nb c\nc\n");
    assert_eq!(run.status, 1);
    assert!(run.out.contains("take cards 2 and 3; then cards 1, 4 are left"), "{run:?}");
}

#[test]
fn a_file_is_checked_before_it_is_used() {
    let desk = Desk::new();
    desk.write("good.csv", "10;20\r\n10;3\r\n20;3\r\n");
    desk.write("bad.txt", "a b\na c\nb d\n");
    assert_eq!(desk.ok("config --from good.csv").out, "1 2\n1 0\n2 0\n");
    assert!(
        desk.fails("config --from bad.txt")
            .contains("bad.txt: not a valid dobble deck: cards 2 and 3 share no")
    );
    assert!(desk.fails("check missing.txt").contains("missing.txt: there is no such file"));
    assert_eq!(desk.run("config --from good.csv --cards 3").status, 2);
    assert_eq!(desk.run("config --game snap").status, 2);
}

#[test]
fn memobble_prints_what_jouets_prints() {
    let raw = |options: &str| Desk::new().ok(&format!("memobble {options}")).out.replace('\n', "/");
    assert_eq!(raw("-n 4 -s 2 -g"), "0-0 0-1/0-2 0-3/0-0 0-2/0-1 0-3/1-4 1-5/1-6 1-7/1-4 1-6/1-5 1-7/");
    assert_eq!(raw("-a complet -n 4 -s 1"), "0 1 3/0 2 4/1 2 5/3 4 5/");
    assert_eq!(raw("-r"), raw("--algo bipartite --num 6 --sub 4 --random 7 --format raw"));
    assert_eq!(raw("-a complet"), raw("-a complet -n 4 -s 5"));
    assert_eq!(raw("--version"), format!("rondel memobble {}/", env!("CARGO_PKG_VERSION")));
    for wrong in ["-n 2", "-n 5", "-s 0", "-a complet -n 3", "-n 1000", "-s 99999999999"] {
        assert!(Desk::new().fails(&format!("memobble {wrong}")).contains("hint: "), "{wrong}");
    }
}

#[test]
fn the_seed_moves_the_symbols_of_tex_cards() {
    let tex = |options: &str| Desk::new().ok(&format!("memobble -f tex {options}")).out;
    assert_eq!(tex("-r 0"), tex(""));
    assert_ne!(tex("-r 1"), tex(""));
    assert_eq!(
        [tex("").matches("\n\\card{FFFFFF}").count(), tex("-g").matches("\n\\card{FFFFFF}").count()],
        [24, 0]
    );
}

#[test]
#[ignore = "needs lualatex and pdftotext"]
fn tex_cards_compile() {
    let desk = Desk::new();
    desk.write("cards.tex", desk.ok("memobble -g -f tex").out);
    let run = |program: &str, arguments: [&str; 2]| {
        let output =
            std::process::Command::new(program).args(arguments).current_dir(desk.path("")).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    };
    run("lualatex", ["-halt-on-error", "cards.tex"]);
    run("pdftotext", ["-raw", "cards.pdf"]);
    let mut printed: Vec<char> = desk.text("cards.txt").chars().filter(char::is_ascii_digit).collect();
    let mut expected: Vec<char> = desk.ok("memobble").out.chars().filter(char::is_ascii_digit).collect();
    printed.sort_unstable();
    expected.sort_unstable();
    assert_eq!(printed, expected);
}

#[test]
fn explain_writes_each_format() {
    let desk = Desk::new();
    desk.ok("explain --per-card 3 --format pdf,svg,png --dpi 50");
    assert_eq!(lopdf::Document::load_mem(&desk.read("output/explain.pdf")).unwrap().get_pages().len(), 2);
    assert_ne!(desk.text("output/explain-01.svg"), desk.text("output/explain-02.svg"));
    assert_eq!(image::load_from_memory(&desk.read("output/explain-02.png")).unwrap().width(), 413);

    desk.write("mine.txt", "<a> b&c\n<a> \"d\"\nb&c d\n");
    desk.ok("explain --from mine.txt --view matrix --lang fr --format svg");
    assert_eq!(
        roxmltree::Document::parse(&desk.text("output/matrix.svg")).unwrap().root_element().tag_name().name(),
        "svg"
    );
    assert!(desk.fails("explain --per-card 128").contains("past the limit"));
}
