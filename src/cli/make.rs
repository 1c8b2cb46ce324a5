//! `rondel make`.

use std::{path::PathBuf, process::ExitCode, time::Instant};

use super::{console, options::Flags, progress::Bar, threads};
use crate::{
    base::Result,
    pipeline::{Deck, Stage, Studio},
    source::Cache,
    spec::{Settings, Values},
};

const EXAMPLES: &str = "\
Examples:
  rondel make                                 57 cards of 8 built-in symbols
  rondel make holiday-photos/                 from your own pictures
  rondel make words.txt --paper letter        from a list of words or emoji
  rondel make --theme animals --per-card 4    13 cards, for small children
  rondel make --back pattern --title Zoo --extras rules,box
  rondel make output/layout.json --only 12    print a lost card again

Lengths take mm, cm, in or pt; a bare number is mm.";

/// Make a deck, ready to print
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A folder or .zip of pictures, a .txt or .csv list, a deck.toml or a layout.json; without one, a built-in theme
    source: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
}

pub(super) fn run(args: &Args) -> Result<ExitCode> {
    let spec = args.flags.spec(args.source.as_deref())?;
    let settings = Settings::read(&spec.resolve(&Values::new())?)?;
    let (bar, cache, start) = (Bar::new(settings.quiet), Cache::default(), Instant::now());
    let progress = |stage: Stage, steps: usize| {
        let label = match stage {
            Stage::Symbols => "Preparing symbols",
            Stage::Layout => "Laying out cards",
            Stage::Files => "Writing files",
        };
        bar.step(label, steps);
    };
    let (summary, times) = threads::install(settings.jobs, || {
        let studio = Studio { cache: &cache, progress: &progress };
        let deck = Deck::plan(&spec, studio)?;
        let planned = start.elapsed();
        let deck = deck.finish(studio)?;
        let laid_out = start.elapsed();
        let (files, warnings) = deck.write(&settings.out, &progress)?;
        let mut summary = deck.summary(files);
        summary.warnings.extend(warnings);
        Ok((
            summary,
            [planned, laid_out - planned, start.elapsed() - laid_out].map(|time| time.as_secs_f64()),
        ))
    })?;
    drop(bar);

    summary
        .notes
        .iter()
        .filter(|_| !settings.quiet)
        .for_each(|note| console::note(format_args!("note: {note}")));
    summary.warnings.iter().for_each(console::warn);
    if settings.json {
        let mut report = serde_json::json!(summary);
        report["seconds"] = serde_json::json!({ "symbols": times[0], "layout": times[1], "files": times[2] });
        console::print(format_args!("{report:#}"))?;
    } else if !settings.quiet {
        console::print(summary)?;
    }
    Ok(ExitCode::SUCCESS)
}
