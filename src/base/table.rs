//! Tables as spreadsheets save them: any usual separator, a title above the header, empty rows and columns.

use std::cmp::Reverse;

use super::{Diagnostic, Place, Result, limits, plain_text::PlainText, problem};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// Each kind of table needs one of these, so a row that has one is surely the header.
const KEYS: [&str; 3] = ["text", "picture", "id"];
/// A title and notes may stand above the header, but not pages of them.
const HEADER_WITHIN: usize = 50;

pub(crate) struct Table {
    /// Lower case, with a hyphen between words. A column without a heading has an empty name.
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
    /// A warning, when the row taken for the header may be no header.
    pub doubt: Option<Diagnostic>,
    /// About its encoding.
    pub note: Option<Diagnostic>,
}

pub(crate) struct Row {
    pub line: usize,
    /// Trimmed. There may be more or fewer than there are columns.
    pub cells: Vec<String>,
}

impl Table {
    /// The header is the first row with the most names that `is_known` accepts, among the rows with a key heading;
    /// failing those, the first row with any such name. `None` if no row has one.
    pub(crate) fn read(bytes: &[u8], is_known: impl Fn(&str) -> bool) -> Result<Option<Self>> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(problem!("table-is-workbook"));
        }
        let PlainText { text, note } = PlainText::decode(bytes)?;
        limits::ROWS.check(text.lines().count())?;
        let known = |row: &Row| row.cells.iter().filter(|cell| is_known(&column_name(cell))).count();
        let has_key = |row: &Row| {
            row.cells
                .iter()
                .map(|cell| column_name(cell))
                .any(|name| KEYS.contains(&name.as_str()) && is_known(&name))
        };
        let merit = |row: &Row| if has_key(row) { 1 + known(row) } else { known(row).min(1) };
        let candidate = |separator: u8| {
            let start: Vec<Row> = rows(&text, separator).take(HEADER_WITHIN).collect();
            let (header, row) = start.iter().enumerate().rev().max_by_key(|(_, row)| merit(row))?;
            let overflowing =
                start[header..].iter().filter(|other| other.cells.len() > row.cells.len()).count();
            (merit(row) > 0).then_some(((merit(row), known(row), Reverse(overflowing)), separator, header))
        };
        let Some((_, separator, header)) =
            SEPARATORS.into_iter().rev().filter_map(candidate).max_by_key(|found| found.0)
        else {
            return Ok(None);
        };

        // A quote that is never closed would swallow every later row without a word.
        let text = text + "\n\0";
        let mut rows: Vec<Row> = rows(&text, separator).collect();
        let above: Vec<Row> = rows.drain(..header.min(rows.len())).collect();
        if let Some(last) = rows.pop().filter(|last| last.cells != ["\0"]) {
            return Err(problem!("table-open-quote").at(Place::Line(last.line)));
        }
        let names = |row: &Row| row.cells.iter().map(|cell| column_name(cell)).collect::<Vec<_>>();
        let columns = rows.first().map(names).unwrap_or_default();
        let mut seen = rustc_hash::FxHashSet::default();
        if let Some(twice) = columns.iter().find(|name| is_known(name) && !seen.insert(*name)) {
            return Err(problem!("table-column-twice", name = twice));
        }
        // A list without a header may have a heading among its words, which would cost all the words above it.
        let Some(heading) = rows.first() else { return Ok(None) };
        let is_plain_title = above.len() < 3 && has_key(heading) && above.iter().all(|row| known(row) == 0);
        let is_weak = known(heading) == 1 || (!has_key(heading) && above.len() >= 3);
        let doubt = (!above.is_empty() && !is_plain_title && is_weak).then(|| {
            let skipped: Vec<String> =
                above.iter().map(|row| row.cells.join(" ").trim().to_owned()).collect();
            problem!("table-doubtful-header", line = heading.line, skipped)
        });
        // Tables pasted one below another repeat their header. With one column, that could be a word.
        let rows =
            rows.into_iter().skip(1).filter(|row| columns.len() == 1 || names(row) != columns).collect();
        Ok(Some(Self { columns, rows, doubt, note }))
    }

    /// A row's cells that are not empty, by column.
    pub(crate) fn cells<'a>(&'a self, row: &'a Row) -> Result<Vec<(&'a str, &'a str)>> {
        let filled = row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        let named = |(index, cell): (usize, &'a String)| match self.columns.get(index) {
            Some(column) => Ok((column.as_str(), cell.as_str())),
            None => Err(problem!("table-stray-cell", cell)),
        };
        filled.map(named).collect()
    }

    /// The columns that hold something but that `is_known` does not accept.
    pub(crate) fn unknown_columns(&self, is_known: impl Fn(&str) -> bool) -> Vec<&str> {
        let mut is_used = vec![false; self.columns.len()];
        for row in &self.rows {
            row.cells.iter().zip(&mut is_used).for_each(|(cell, is_used)| *is_used |= !cell.is_empty());
        }
        self.columns
            .iter()
            .zip(is_used)
            .filter(|(name, is_used)| *is_used && !is_known(name))
            .map(|(name, _)| name.as_str())
            .collect()
    }
}

/// "Per Card", "per_card" and "--per-card" all name `per-card`.
pub(crate) fn column_name(heading: &str) -> String {
    let heading = heading.to_lowercase();
    let words =
        heading.split(|letter: char| letter.is_whitespace() || matches!(letter, '_' | '-' | '#' | ':' | '*'));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// Refuses what a spreadsheet leaves in a cell whose formula has failed.
pub(crate) fn check_cell(cell: &str) -> Result<&str> {
    const FAILURES: [&str; 11] = [
        "#N/A", "#NAME?", "#NOM?", "#REF!", "#VALUE!", "#VALEUR!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!",
        "#ERROR!",
    ];
    match FAILURES.contains(&cell) {
        true => Err(problem!("table-formula-error", cell)),
        false => Ok(cell),
    }
}

/// The rows that are not empty.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let text = without_space_before_quotes(text, separator);
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(std::io::Cursor::new(text.clone()));
    let row = move |record: csv::StringRecord| {
        // The reader's position is where the last row ended, before any empty lines.
        let (line, byte) =
            record.position().map_or((0, 0), |position| (position.line() as usize, position.byte() as usize));
        let skipped = text.iter().skip(byte).take_while(|&&byte| byte == b'\n').count();
        Row { line: line + skipped, cells: record.iter().map(|cell| trim(cell).to_owned()).collect() }
    };
    reader
        .into_records()
        .map_while(std::result::Result::ok)
        .map(row)
        .filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
}

/// People type `a, "b, c"`, where CSV wants the quote to follow the comma at once.
fn without_space_before_quotes(text: &str, separator: u8) -> Vec<u8> {
    let (mut tidy, mut is_quoted) = (Vec::with_capacity(text.len()), false);
    for byte in text.bytes() {
        if byte == b'"' && !is_quoted {
            let start = tidy.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1);
            let before = start.checked_sub(1).map(|last| tidy[last]);
            let opens_cell = before.is_none_or(|before| before == separator || before == b'\n');
            is_quoted = opens_cell || tidy.last() == Some(&b'"');
            tidy.truncate(if opens_cell { start } else { tidy.len() });
        } else if byte == b'"' {
            is_quoted = false;
        }
        tidy.push(byte);
    }
    tidy
}

/// Drops white space, and the invisible marks that pasting brings along.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|letter: char| {
        letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
    })
}
