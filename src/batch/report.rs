//! What became of each order, as CSV and as JSON.

use std::path::Path;

use serde::Serialize;

use super::{Remarks, Shard};
use crate::{
    base::{Diagnostic, Result, choice, problem},
    host::Host,
    project::{Output, Stale},
};

choice! {
    Status {
        Done = "done",
        /// Made by an earlier run, from the same inputs.
        Unchanged = "unchanged",
        /// Found good by a dry run.
        Checked = "checked",
        Failed = "failed",
    }
}

#[derive(Serialize)]
pub(crate) struct Outcome {
    pub id: String,
    pub place: String,
    #[serde(serialize_with = "status_name")]
    pub status: Status,
    pub cards: usize,
    pub seconds: f64,
    /// From the batch's output folder.
    pub files: Vec<String>,
    pub warnings: Vec<Diagnostic>,
    pub notes: Vec<Diagnostic>,
    /// How to print or cut the files.
    pub printing: Vec<String>,
    pub error: Option<Diagnostic>,
}

fn status_name<S: serde::Serializer>(status: &Status, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_str(status.name())
}

/// Each shard has a report of its own. Gives the CSV file's name, and the JSON text.
pub(crate) fn write_report(
    outcomes: &[Outcome],
    Remarks { warnings, notes }: &Remarks,
    folder: &Path,
    shard: Option<Shard>,
    host: &Host,
) -> Result<(String, String)> {
    let name =
        shard.map_or("report".to_owned(), |shard| format!("report-{}-of-{}", shard.number, shard.count));
    let failure = |error: &dyn std::error::Error| problem!("report-unwritable", cause = error.to_string());
    let json = serde_json::to_string_pretty(
        &serde_json::json!({ "orders": outcomes, "warnings": warnings, "notes": notes }),
    )
    .map_err(|error| failure(&error))?;
    let output = Output::open(folder, host)?;
    output.add(&format!("{name}.json"), json.as_bytes())?;
    output.add(&format!("{name}.csv"), &table(outcomes).map_err(|error| failure(&error))?)?;
    output.commit(&name, Stale::Remove)?;
    Ok((format!("{name}.csv"), json))
}

fn table(outcomes: &[Outcome]) -> csv::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut writer = csv::Writer::from_writer(&mut bytes);
    writer.write_record([
        "id", "status", "cards", "seconds", "error", "warnings", "notes", "files", "printing", "place",
    ])?;
    for Outcome { id, place, status, cards, seconds, files, warnings, notes, printing, error } in outcomes {
        let (cards, seconds) = (cards.to_string(), seconds.to_string());
        let cells = [
            id,
            status.name(),
            &cards,
            &seconds,
            &one_line(error.as_slice()),
            &one_line(warnings),
            &one_line(notes),
            &files.join(" | "),
            &printing.join(" "),
            place,
        ];
        writer.write_record(cells.map(inert))?;
    }
    writer.flush()?;
    drop(writer);
    // Excel reads UTF-8 only after a byte order mark, which plain ASCII is better off without.
    Ok(if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() })
}

fn one_line(problems: &[Diagnostic]) -> String {
    let flat =
        |problem: &Diagnostic| problem.to_string().lines().map(str::trim).collect::<Vec<_>>().join(" / ");
    problems.iter().map(flat).collect::<Vec<_>>().join(" | ")
}

/// A spreadsheet runs a cell that starts like a formula, and some split cells at a semicolon first.
fn inert(cell: &str) -> String {
    let part = |part: &str| {
        if part.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{part}") } else { part.to_owned() }
    };
    cell.replace(char::is_control, " ").split(';').map(part).collect::<Vec<_>>().join(";")
}
