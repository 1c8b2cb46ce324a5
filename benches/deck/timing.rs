//! Runs a command under GNU time.

use std::{fs, path::Path, process::Command, time::Instant};

pub struct Usage {
    pub wall: f64,
    /// User and system seconds.
    pub cpu: f64,
    pub megabytes: f64,
    pub output: Vec<u8>,
}

impl Usage {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_slice(&self.output).unwrap()
    }
}

pub fn time(folder: &Path, program: &str, arguments: &[&str]) -> Usage {
    let start = Instant::now();
    let mut command = Command::new("time");
    let run = command
        .args(["-o", "usage.txt", "-f", "%U %S %M", program])
        .args(arguments)
        .current_dir(folder)
        .output();
    let (wall, run) = (start.elapsed().as_secs_f64(), run.expect("GNU time"));
    assert!(run.status.success(), "{program} {arguments:?}: {}", String::from_utf8_lossy(&run.stderr));
    let figures = fs::read_to_string(folder.join("usage.txt")).unwrap();
    let figures: Vec<f64> = figures.split_whitespace().map(|figure| figure.parse().unwrap()).collect();
    Usage { wall, cpu: figures[0] + figures[1], megabytes: figures[2] / 1024.0, output: run.stdout }
}

pub fn rondel(folder: &Path, line: &str) -> Usage {
    time(folder, env!("CARGO_BIN_EXE_rondel"), &line.split_whitespace().collect::<Vec<_>>())
}

/// Each job's middle run, by wall time. The jobs take turns, so that a machine's slow spells fall on all alike.
pub fn medians_in_turn<const N: usize>(rounds: usize, jobs: [&dyn Fn() -> Usage; N]) -> [Usage; N] {
    let mut runs = jobs.map(|_| Vec::new());
    for _ in 0..rounds {
        runs.iter_mut().zip(jobs).for_each(|(runs, job)| runs.push(job()));
    }
    runs.map(|mut runs| {
        runs.sort_by(|a, b| a.wall.total_cmp(&b.wall));
        runs.swap_remove(rounds / 2)
    })
}
