//! Reads orders from a spreadsheet, or from a folder of deck.toml files.

use std::{
    collections::hash_map::Entry,
    path::{Path, PathBuf},
};

use rustc_hash::FxHashMap;

use crate::{
    Spec,
    base::{
        Diagnostic, Place, Result, is_device_name, limits, message, nearest, problem,
        table::{Document, Row, Table, check_cell},
    },
    host::{Host, composed, extension, folder_of, read_error},
    options::{Definition, Key, OPTIONS},
    project::DECK_FILE,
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

struct Content {
    source: Option<PathBuf>,
    options: Spec,
}

impl Order {
    /// Its source's options, under its own, under `flags`.
    pub(super) fn spec(&self, flags: &Spec) -> Result<Spec> {
        let content = self.content.as_ref().map_err(Clone::clone)?;
        let spec = content.source.as_ref().map_or(Ok(Spec::new()), Spec::open)?;
        Ok(spec.with_options_of(&content.options).with_options_of(flags))
    }

    /// Whether its id names a folder, and no earlier order's.
    pub(super) fn has_own_folder(&self) -> bool {
        !self.is_repeated && check_id(&self.id).is_ok()
    }

    /// Ids that differ only in letter case are one folder on many disks.
    pub(super) fn key(&self) -> String {
        composed(&self.id).to_lowercase()
    }
}

/// What there is to say about the orders' file as a whole.
#[derive(Default)]
pub(crate) struct Remarks {
    pub warnings: Vec<Diagnostic>,
    pub notes: Vec<Diagnostic>,
}

/// A fault in one order is kept in that order.
pub(crate) fn read(path: &Path, host: &Host) -> Result<(Vec<Order>, Remarks)> {
    let path = &host.files.locate(path);
    let read = if host.files.has_folder(path) {
        from_folder(path, host).map(|orders| (orders, Remarks::default()))
    } else {
        from_table(&host.files.read(path)?, folder_of(path), host)
    };
    let (mut orders, Remarks { warnings, notes }) = read.map_err(|error| error.at(path))?;
    if orders.is_empty() {
        return Err(problem!("orders-none").at(path));
    }
    let mut first_places = FxHashMap::default();
    for order in &mut orders {
        let repeated = match first_places.entry(order.key()) {
            Entry::Occupied(first) => Err(problem!("order-id-repeated", first = first.get())),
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
    let placed = |remarks: Vec<Diagnostic>| remarks.into_iter().map(|remark| remark.at(path)).collect();
    Ok((orders, Remarks { warnings: placed(warnings), notes: placed(notes) }))
}

/// An id names a folder, which must lie inside the output folder on every system.
fn check_id(id: &str) -> Result<()> {
    let lower = id.to_lowercase();
    Err(match id {
        "" => problem!("order-no-id"),
        _ if id.contains(['/', '\\']) || id == ".." => {
            problem!("order-id-escapes", id)
        }
        _ if id.len() > 120 => problem!("order-id-too-long"),
        _ if lower.starts_with("report") && (lower.ends_with(".csv") || lower.ends_with(".json")) => {
            problem!("order-id-is-report", id)
        }
        _ if id.starts_with('.')
            || id.ends_with('.')
            || id.contains(|letter: char| letter.is_control() || "<>:\"|?*".contains(letter))
            || is_device_name(id) =>
        {
            problem!("order-id-unportable", id = format!("{id:?}"))
        }
        _ => return Ok(()),
    })
}

fn from_folder(folder: &Path, host: &Host) -> Result<Vec<Order>> {
    let names = host.files.list(folder).map_err(read_error)?;
    let order = |path: PathBuf| {
        let id = match extension(&path).as_str() {
            _ if host.files.has_file(&path.join(DECK_FILE)) => path.file_name(),
            "toml" => path.file_stem(),
            _ => None,
        };
        let id = composed(&id?.to_string_lossy());
        let place = path.display().to_string();
        (!id.starts_with('.')).then(|| Order {
            id,
            place,
            content: Ok(Content { source: Some(path), options: Spec::new() }),
            is_repeated: false,
        })
    };
    let mut orders: Vec<Order> = names.iter().filter_map(|name| order(folder.join(name))).collect();
    limits::ROWS.check(orders.len())?;
    orders.sort_by(|a, b| a.place.cmp(&b.place));
    Ok(orders)
}

fn from_table(bytes: &[u8], base: &Path, host: &Host) -> Result<(Vec<Order>, Remarks)> {
    let is_known = |heading: &str| {
        matches!(heading, "id" | "source") || OPTIONS.iter().any(|option| option.name == heading)
    };
    let (document, note) = Document::read(bytes)?;
    let table = Table::find(&document, is_known, true)?
        .filter(|table| table.columns.iter().any(|heading| heading == "id"))
        .ok_or_else(|| problem!("orders-no-id-column"))?;
    // A shop's own columns may stay in the file, but a misspelt option would spoil every deck without a word.
    let mut warnings = Vec::from_iter(table.doubt.clone());
    for heading in table.unknown_columns(is_known) {
        let names = OPTIONS.iter().map(|option| option.name).chain(["source"]);
        let slips = if heading.chars().count() > 5 { 2 } else { 1 };
        // People rarely mistype a first letter: "order" and "remarks" are not "border" and "marks".
        let is_slip = |name: &&str| {
            name.chars().next() == heading.chars().next()
                && strsim::damerau_levenshtein(name, heading) <= slips
        };
        if let Some(name) = nearest(heading, names).filter(is_slip) {
            return Err(problem!("orders-misspelt-column", heading, name));
        }
        let column = table.columns.iter().position(|own| own == heading).unwrap_or_default();
        let mut cells =
            table.rows.iter().filter_map(|row| row.cells.get(column)).filter(|cell| !cell.is_empty());
        if !table.columns.iter().any(|own| own == "source")
            && cells.any(|cell| cell.contains(char::is_alphabetic) && host.files.has(&base.join(cell)))
        {
            return Err(problem!("orders-no-source-column", heading));
        }
        let warning = match heading {
            "" => problem!("column-without-heading"),
            _ => problem!("orders-column-unused", heading),
        };
        let meant =
            heading.split('-').filter(|word| is_known(word) && !table.columns.iter().any(|own| own == word));
        warnings.push(meant.fold(warning, |warning, name| warning.advise(message!("orders-head-it", name))));
    }
    let id_column = table.columns.iter().position(|heading| heading == "id").unwrap_or_default();
    let order = |row: &Row| Order {
        id: composed(row.cells.get(id_column).map_or("", String::as_str)),
        place: format!("line {}", row.line),
        content: table.cells(row).and_then(|cells| content(&cells, base)),
        is_repeated: false,
    };
    let mut orders: Vec<Order> = table.rows.iter().map(order).collect();
    if let Some(total) = orders.pop_if(|last| TOTALS.contains(&last.key().as_str())) {
        warnings.push(problem!("orders-total").at(Place::Name(total.place)));
    }
    Ok((orders, Remarks { warnings, notes: note.into_iter().chain(table.note.clone()).collect() }))
}

fn content(cells: &[(&str, &str)], base: &Path) -> Result<Content> {
    let (mut source, mut options) = (None, Spec::new());
    for &(column, cell) in cells {
        match Definition::find(column) {
            _ if column == "source" => source = Some(base.join(check_cell(cell)?)),
            Ok(option) if option.key == Key::Out => {
                return Err(problem!("order-chooses-folder").at(Place::Option(option.name)));
            }
            Ok(option) => {
                let cell = check_cell(cell).map_err(|error| error.at(Place::Option(option.name)))?;
                options = options.with_in(base, column, cell)?;
            }
            Err(_) => {}
        }
    }
    Ok(Content { source, options })
}
