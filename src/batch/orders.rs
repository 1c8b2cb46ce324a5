//! Reads orders from a spreadsheet, or from a folder of deck.toml files.

use std::{
    collections::hash_map::Entry,
    fs,
    path::{Path, PathBuf},
};

use rustc_hash::FxHashMap;

use crate::{
    base::{
        Diagnostic, Result, is_device_name, limits, nearest,
        table::{Row, Table, check_cell},
    },
    source::files,
    spec::{DECK_FILE, Definition, OPTIONS, Spec, Value, Values},
};

/// What a spreadsheet calls its last row, when that adds up the others.
const TOTALS: [&str; 6] = ["total", "totals", "grand total", "sum", "totaux", "somme"];

pub(crate) struct Order {
    pub id: String,
    /// Where it is written: a line, or a file.
    pub place: String,
    content: Result<Content>,
    is_repeated: bool,
}

#[derive(Default)]
struct Content {
    source: Option<PathBuf>,
    values: Values,
}

impl Order {
    /// Its source's options, under its own, under `flags`.
    pub(super) fn spec(&self, flags: &Values) -> Result<Spec> {
        let content = self.content.as_ref().map_err(Clone::clone)?;
        let mut spec = content.source.as_ref().map_or(Ok(Spec::new()), Spec::open)?;
        spec.values.extend(content.values.clone().into_iter().chain(flags.clone()));
        Ok(spec)
    }

    /// Whether its id names a folder, and no earlier order's.
    pub(super) fn has_own_folder(&self) -> bool {
        !self.is_repeated && check_id(&self.id).is_ok()
    }

    /// Ids that differ only in letter case are one folder on many disks.
    pub(super) fn key(&self) -> String {
        files::composed(&self.id).to_lowercase()
    }
}

/// The orders, and warnings about the file as a whole. A fault in one order is kept in that order.
pub(crate) fn read(path: &Path) -> Result<(Vec<Order>, Vec<Diagnostic>)> {
    let path = &files::locate(path);
    let read = if path.is_dir() {
        from_folder(path).map(|orders| (orders, Vec::new()))
    } else {
        from_table(&files::read(path)?, files::folder_of(path))
    };
    let (mut orders, warnings) = read.map_err(|error| error.at(path.display()))?;
    if orders.is_empty() {
        let hint = "give a .csv file with a row for each order, or a folder of deck.toml files";
        return Err(Diagnostic::new("there are no orders in it").at(path.display()).hint(hint));
    }
    let mut first_places = FxHashMap::default();
    for order in &mut orders {
        let repeated = match first_places.entry(order.key()) {
            Entry::Occupied(first) => {
                Err(Diagnostic::new(format!("its id is repeated: {} has it too", first.get()))
                    .hint("give each order an id of its own"))
            }
            Entry::Vacant(free) => {
                free.insert(order.place.clone());
                Ok(())
            }
        };
        order.is_repeated = repeated.is_err();
        if let Err(error) = check_id(&order.id).and(repeated) {
            order.content = Err(error);
        }
    }
    Ok((orders, warnings.into_iter().map(|warning: Diagnostic| warning.at(path.display())).collect()))
}

/// An id names a folder, which must lie inside the output folder on every system.
fn check_id(id: &str) -> Result<()> {
    let lower = id.to_lowercase();
    let problem = match id {
        "" => "it has no id".to_owned(),
        _ if id.contains(['/', '\\']) || id == ".." => {
            format!("the id \"{id}\" would lead out of its own folder")
        }
        _ if id.len() > 120 => "its id is longer than 120 bytes".to_owned(),
        _ if lower.starts_with("report") && (lower.ends_with(".csv") || lower.ends_with(".json")) => {
            format!("\"{id}\" is the report's name")
        }
        _ if id.starts_with('.')
            || id.ends_with('.')
            || id.contains(|letter: char| letter.is_control() || "<>:\"|?*".contains(letter))
            || is_device_name(id) =>
        {
            format!("the id {id:?} cannot be a folder's name on every system")
        }
        _ => return Ok(()),
    };
    Err(Diagnostic::new(problem).hint("give it an id of letters, digits, - and _"))
}

fn from_folder(folder: &Path) -> Result<Vec<Order>> {
    let entries =
        fs::read_dir(folder).map_err(|error| Diagnostic::new(format!("it cannot be read: {error}")))?;
    let order = |path: PathBuf| {
        let id = match files::extension(&path).as_str() {
            _ if path.join(DECK_FILE).is_file() => path.file_name(),
            "toml" => path.file_stem(),
            _ => None,
        };
        let id = files::composed(&id?.to_string_lossy());
        let place = path.display().to_string();
        (!id.starts_with('.')).then(|| Order {
            id,
            place,
            content: Ok(Content { source: Some(path), values: Values::new() }),
            is_repeated: false,
        })
    };
    let mut orders: Vec<Order> = entries.flatten().filter_map(|entry| order(entry.path())).collect();
    limits::ROWS.check(orders.len())?;
    orders.sort_by(|a, b| a.place.cmp(&b.place));
    Ok(orders)
}

fn from_table(bytes: &[u8], base: &Path) -> Result<(Vec<Order>, Vec<Diagnostic>)> {
    let is_known = |heading: &str| {
        matches!(heading, "id" | "source") || OPTIONS.iter().any(|option| option.name == heading)
    };
    let table = Table::read(bytes, is_known)?
        .filter(|table| table.columns.iter().any(|heading| heading == "id"))
        .ok_or_else(|| {
            Diagnostic::new("no column is headed \"id\"")
                .hint("add a first row that names the columns: id, source, and any options of `rondel make`")
        })?;
    // A shop's own columns may stay in the file, but a misspelt option would spoil every deck without a word.
    let mut warnings: Vec<Diagnostic> = table.doubt.clone().into_iter().collect();
    for heading in table.unknown_columns(is_known) {
        let names = OPTIONS.iter().map(|option| option.name).chain(["source"]);
        let slips = if heading.chars().count() > 5 { 2 } else { 1 };
        // People rarely mistype a first letter: "order" and "remarks" are not "border" and "marks".
        let is_slip = |name: &&str| {
            name.chars().next() == heading.chars().next()
                && strsim::damerau_levenshtein(name, heading) <= slips
        };
        if let Some(name) = nearest(heading, names).filter(is_slip) {
            let error = Diagnostic::new(format!("the column \"{heading}\" is no option"))
                .hint(format!("did you mean \"{name}\"?"));
            return Err(error.hint("if it is a column of your own, give it a name less like an option's"));
        }
        let column = table.columns.iter().position(|own| own == heading).unwrap_or_default();
        let mut cells =
            table.rows.iter().filter_map(|row| row.cells.get(column)).filter(|cell| !cell.is_empty());
        if !table.columns.iter().any(|own| own == "source")
            && cells.any(|cell| cell.contains(char::is_alphabetic) && base.join(cell).exists())
        {
            return Err(Diagnostic::new(format!(
                "the column \"{heading}\" names files, but no column is headed \"source\""
            ))
            .hint(
                "head it \"source\"; if the decks are to have built-in symbols, add an empty source column",
            ));
        }
        let warning = Diagnostic::new(match heading {
            "" => "a column without a heading is not used".to_owned(),
            _ => format!("the column \"{heading}\" is no option, and is not used"),
        });
        let meant =
            heading.split('-').filter(|word| is_known(word) && !table.columns.iter().any(|own| own == word));
        warnings.push(
            meant.fold(warning, |warning, name| warning.hint(format!("to use it, head it \"{name}\""))),
        );
    }
    let id_column = table.columns.iter().position(|heading| heading == "id").unwrap_or_default();
    let order = |row: &Row| Order {
        id: files::composed(row.cells.get(id_column).map_or("", String::as_str)),
        place: format!("line {}", row.line),
        content: table.cells(row).and_then(|cells| content(&cells, base)),
        is_repeated: false,
    };
    let mut orders: Vec<Order> = table.rows.iter().map(order).collect();
    if let Some(total) = orders.pop_if(|last| TOTALS.contains(&last.key().as_str())) {
        warnings.push(Diagnostic::new("the last row is taken for a total, and is no order").at(total.place));
    }
    Ok((orders, warnings))
}

fn content(cells: &[(&str, &str)], base: &Path) -> Result<Content> {
    let mut spec = Spec::new();
    for &(column, cell) in cells {
        match column {
            "source" => spec.source = Some(base.join(check_cell(cell)?)),
            "out" => {
                return Err(Diagnostic::new("an order cannot choose its folder")
                    .at(column)
                    .hint("empty the cell: each order goes to the folder named by its id"));
            }
            _ if Definition::find(column).is_ok() => {
                spec.set(column, Value::new(check_cell(cell).map_err(|error| error.at(column))?, base))?
            }
            _ => {}
        }
    }
    Ok(Content { source: spec.source, values: spec.values })
}
