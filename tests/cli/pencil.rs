//! `rondel sprouts` and `rondel lucasta`.

use serde_json::{Value, json};

use crate::support::{Desk, Run};

fn solve(line: &str) -> Value {
    serde_json::from_str(&Desk::new().ok(&format!("{line} --json")).out).unwrap()
}

fn play(desk: &Desk, line: &str, typed: &str) -> Run {
    let run = desk.run_with(&line.split(' ').collect::<Vec<_>>(), typed.as_bytes());
    assert_eq!(run.status, 0, "{}", run.err);
    run
}

#[test]
fn solve_names_the_winner_and_the_nimber() {
    for (line, winner, nimber) in [
        ("sprouts solve 5", "first", json!(1)),
        ("sprouts solve 6", "second", json!(0)),
        ("sprouts solve 6 --misere", "first", json!(null)),
        ("lucasta solve 2", "first", json!(1)),
        ("lucasta solve 1", "second", json!(0)),
        ("lucasta solve 1 --misere", "first", json!(null)),
        ("lucasta solve 12 --misere", "second", json!(null)),
    ] {
        let report = solve(line);
        assert_eq!((&report["winner"], &report["nimber"]), (&json!(winner), &nimber), "{line}");
    }
    let text = Desk::new().ok("lucasta solve 3").out;
    assert!(
        text.contains(
            "Winner: the first player\nNimber: 1\nWinning move: 1-2 (join 1 to 2)\nPositions searched: "
        ),
        "{text}"
    );
}

#[test]
fn the_winning_move_leaves_a_lost_position() {
    let opening = solve("sprouts solve 5")["winning_move"].as_str().unwrap().replace(' ', ",");
    let report = solve(&format!("sprouts solve 5 --moves {opening}"));
    assert_eq!(
        [&report["to_move"], &report["winner"], &report["nimber"]],
        [&json!("second"), &json!("first"), &json!(0)]
    );
    assert!(report["winning_move"].is_null());
}

#[test]
fn a_listed_move_that_is_illegal_or_unclear_is_named() {
    let desk = Desk::new();
    assert!(
        desk.fails("lucasta solve 5 --moves 1-2;2-1").contains("move 2 (2-1): 2 and 1 are joined already")
    );
    let unclear = desk.fails("sprouts solve 4 --moves 1-1[2];1-5");
    assert!(
        unclear.contains("several ways") && unclear.contains("write 1i-5") && unclear.contains("write 1o-5"),
        "{unclear}"
    );
    assert!(desk.ok("sprouts solve 3 --moves 1-2;1-2").err.contains("is read as 1-2 cw"));
}

#[test]
fn a_limit_ends_the_search_without_a_guess() {
    for (option, limit) in [("--time-limit 0.05", "time"), ("--memory-limit 1MB", "memory")] {
        let run = Desk::new().run(&format!("sprouts solve 60 --json {option}"));
        let report: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!((run.status, &report["stopped_by"]), (1, &json!(limit)));
        assert!(report["winner"].is_null() && report["nimber"].is_null() && run.err.contains("not solved"));
    }
}

#[test]
fn impossible_requests_are_refused() {
    let desk = Desk::new();
    assert!(desk.fails("sprouts solve 0").contains("at least one spot"));
    assert!(desk.fails("lucasta play 100000").contains("past the limit"));
    assert!(desk.fails("lucasta play 5 --picture board.doc").contains("end it in .svg"));
    assert!(desk.fails("sprouts sheet 30 --boards 20").contains("use --boards"));
    assert!(desk.fails("sprouts sheet --pages 60000").contains("past the limit"));
    for line in [
        "sprouts solve 3 --time-limit soon",
        "sprouts solve 3 --memory-limit 0",
        "sprouts play 3 --picture a.svg",
    ] {
        assert_eq!(desk.run(line).status, 2, "{line}");
    }
}

#[test]
fn a_game_is_played_to_its_end() {
    let desk = Desk::new();
    let run = play(&desk, "lucasta play 4", "1-1\nundo\n1-2\nundo\nhint\nmoves\n1-2\n2-3\n");
    assert!(
        run.err.contains("two different points") && run.err.contains("no move to take back"),
        "{}",
        run.err
    );
    for said in [
        "Rub out",
        "Every move loses",
        "  1-2  ",
        "I join 3 to 4",
        "I join 1 to 4, enclosing nothing",
        "You cannot move: I win.",
    ] {
        assert!(run.out.contains(said), "{said} in {}", run.out);
    }
    assert!(
        play(&desk, "lucasta play 3", "1-2\r\n1-3\r\n2-3\r\n").out.ends_with("I cannot move: you win.\n")
    );
    assert!(play(&desk, "lucasta play 2 --misere --second", "").out.ends_with("You cannot move: you win.\n"));
    assert!(play(&desk, "sprouts play 2", "").out.ends_with("unfinished.\n"));
}

#[test]
fn an_unclear_move_is_asked_about() {
    let out = play(&Desk::new(), "sprouts play 3 --moves 1-2", "1-2[3]\nB\nquit\n").out;
    assert!(out.contains("  b) join 1 to 2, going anticlockwise and enclosing 3 (1-2[3] ccw)"), "{out}");
    assert!(
        out.contains("You join 1 to 2, going anticlockwise and enclosing 3 (1-2[3] ccw). The new spot is 5."),
        "{out}"
    );
}

#[test]
fn the_picture_follows_the_game() {
    let desk = Desk::new();
    let after = |typed| {
        play(&desk, "lucasta play 6 --picture board.svg", typed);
        desk.text("board.svg")
    };
    let start = after("");
    assert!(start.contains("<svg"));
    assert_ne!(after("1-2\n"), start);
    assert_eq!(after("1-2\nundo\n"), start);
}

#[test]
fn sheets_come_in_every_format_and_repeat_by_seed() {
    let desk = Desk::new();
    desk.ok("sprouts sheet 4 --pages 2 --format pdf,svg,png --dpi 30");
    assert!(
        desk.read("output/sprouts.pdf").starts_with(b"%PDF")
            && desk.read("output/sprouts-02.png").starts_with(b"\x89PNG")
    );
    assert_ne!(desk.text("output/sprouts-01.svg"), desk.text("output/sprouts-02.svg"));
    let page = |options: &str| {
        desk.ok(&format!("lucasta sheet --out page.svg {options}"));
        desk.text("page.svg")
    };
    assert_eq!(page(""), page("--seed 1"));
    for options in ["--seed 2", "--lang fr", "--misere", "--boards 2", "--paper letter"] {
        assert_ne!(page(""), page(options), "{options}");
    }
}
