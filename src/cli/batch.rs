//! `rondel batch`.

use std::{
    path::PathBuf,
    process::ExitCode,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use super::{console, options::Flags, progress::Bar, threads};
use crate::{
    Cache, Result,
    base::{Lang, Place, say},
    batch::{self, Batch, Order, Outcome, Shard, Status},
    native,
    project::Output,
};

const EXAMPLES: &str = "\
Examples:
  rondel batch orders.csv --out today/
  rondel batch orders.csv --dry-run               check every order first
  rondel batch orders.csv --preset print-house --zip
  parallel rondel batch orders.csv --shard {}/4 ::: 1 2 3 4

orders.csv has the columns id and source, and any option of `rondel make`. Flags apply to every order.";

/// Make many decks from one spreadsheet
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A .csv file with a row for each order, or a folder of deck.toml files
    orders: PathBuf,
    /// Check every order, and write only the report
    #[arg(long)]
    dry_run: bool,
    /// Also pack each order's files into ID/ID.zip
    #[arg(long)]
    zip: bool,
    /// Do only share I of N
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    flags: Flags,
}

pub(super) fn run(args: &Args) -> Result<ExitCode> {
    let (flags, host) = (args.flags.spec(None)?, native::host());
    let settings = args.flags.options.settings();
    let (mut orders, remarks) = batch::read(&args.orders, &host)?;
    remarks
        .notes
        .iter()
        .filter(|_| !settings.quiet)
        .for_each(|note| console::note(format_args!("note: {note}")));
    remarks.warnings.iter().for_each(console::warn);
    orders.retain(|order| args.shard.is_none_or(|shard| shard.holds(order)));
    // A folder that cannot be written to should stop the run now, not fail every order.
    drop(Output::open(&settings.out, &host)?);

    let bar = Bar::new(settings.quiet);
    let batch = Batch {
        out: &settings.out,
        flags: &flags,
        host: &host,
        is_dry_run: args.dry_run,
        zip: args.zip,
        cache: Cache::default(),
        downloading: &|steps| bar.download(steps),
    };
    let outcomes = fulfil_all(&batch, &orders, settings.jobs, &bar)?;
    drop(bar);
    let (report, json) = batch::write_report(&outcomes, &remarks, &settings.out, args.shard, &host)?;

    let count = |status: &Status| outcomes.iter().filter(|outcome| outcome.status == *status).count();
    if settings.json {
        console::print(json)?;
    } else if !settings.quiet {
        let mut counts: Vec<String> = Status::ALL
            .iter()
            .filter(|status| count(status) > 0)
            .map(|status| format!("{} {status}", count(status)))
            .collect();
        let warned = outcomes.iter().filter(|outcome| !outcome.warnings.is_empty()).count();
        counts.extend((warned > 0).then(|| format!("{warned} with warnings")));
        let noted = outcomes.iter().filter(|outcome| !outcome.notes.is_empty()).count();
        counts.extend((noted > 0).then(|| format!("{noted} with notes")));
        let counts = if counts.is_empty() { "nothing to do".to_owned() } else { counts.join(", ") };
        console::print(format_args!(
            "{}: {counts}.\nReport: {}",
            say!(Lang::ENGLISH, "count-orders", count = outcomes.len()),
            settings.out.join(report).display()
        ))?;
    }
    Ok(if count(&Status::Failed) > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Each worker has a pool of its own and takes one order at a time, which bounds memory.
fn fulfil_all(batch: &Batch, orders: &[Order], jobs: Option<usize>, bar: &Bar) -> Result<Vec<Outcome>> {
    let jobs = jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from));
    let workers = jobs.min(orders.len()).max(1);
    let (next, outcomes) = (AtomicUsize::new(0), orders.iter().map(|_| OnceLock::new()).collect::<Vec<_>>());
    let work = || {
        while let Some((order, slot)) = orders.iter().zip(&outcomes).nth(next.fetch_add(1, Ordering::Relaxed))
        {
            let outcome = slot.get_or_init(|| batch.fulfil(order));
            if let Some(error) = &outcome.error {
                bar.aside(|| {
                    console::error(
                        &error.clone().at(Place::Name(format!("order {:?} ({})", order.id, order.place))),
                    )
                });
            }
            bar.step("Orders", orders.len());
        }
        Ok(())
    };
    threads::install_several(workers, jobs.div_ceil(workers), work)?;
    Ok(outcomes.into_iter().filter_map(OnceLock::into_inner).collect())
}
