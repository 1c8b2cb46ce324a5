//! Holds the pencil-game solver to its speed targets: `cargo bench --bench pencil`.
//!
//! Each start is solved by a process of its own, so on one core and from an empty table. A target
//! is met when all the starts up to its size take no longer than allowed, together.

use std::process::{Command, ExitCode};

use serde_json::Value;

struct Target {
    game: &'static str,
    misere: bool,
    /// Sizes, each with the seconds allowed to get that far.
    allowed: &'static [(usize, f64)],
    /// The published outcomes.
    first_wins: fn(usize) -> bool,
}

const TARGETS: [Target; 4] = [
    Target {
        game: "sprouts",
        misere: false,
        allowed: &[(14, 10.0), (17, 60.0)],
        first_wins: |spots| spots % 6 >= 3,
    },
    Target {
        game: "sprouts",
        misere: true,
        allowed: &[(8, 30.0)],
        first_wins: |spots| [1, 5, 6].contains(&spots),
    },
    Target {
        game: "lucasta",
        misere: false,
        allowed: &[(40, 10.0)],
        first_wins: |spots| spots == 2 || spots % 4 == 3,
    },
    Target {
        game: "lucasta",
        misere: true,
        allowed: &[(24, 10.0)],
        first_wins: |spots| ![2, 3, 5, 7, 9, 12, 13, 17, 21].contains(&spots),
    },
];

fn main() -> ExitCode {
    let mut all_met = true;
    for target in TARGETS {
        let (mut reached, mut seconds, mut positions) = (0, 0.0, 0);
        for &(largest, allowed) in target.allowed {
            let mut is_right = true;
            for spots in reached + 1..=largest {
                let started = std::time::Instant::now();
                let report = solve(&target, spots, allowed);
                seconds += started.elapsed().as_secs_f64();
                positions += report["positions"].as_u64().unwrap_or(0);
                let winner = if (target.first_wins)(spots) { "first" } else { "second" };
                is_right &= report["solved"] == true && report["winner"] == winner;
            }
            reached = largest;
            all_met &= is_right && seconds <= allowed;
            let play = if target.misere { "misère" } else { "normal" };
            let result = match (is_right, seconds <= allowed) {
                (false, _) => "WRONG OR UNSOLVED",
                (true, false) => "TOO SLOW",
                (true, true) => "ok",
            };
            println!(
                "{} {play} 1 to {largest:2}: {seconds:6.2} s of {allowed} s, {positions:7} positions, {result}",
                target.game
            );
        }
    }
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn solve(target: &Target, spots: usize, time_limit: f64) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_rondel"))
        .args([target.game, "solve", &spots.to_string(), "--json", "--time-limit", &time_limit.to_string()])
        .args(target.misere.then_some("--misere"))
        .output()
        .expect("rondel starts");
    serde_json::from_slice(&output.stdout).expect("rondel prints JSON")
}
