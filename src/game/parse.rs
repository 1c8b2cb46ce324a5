//! Reads a configuration.

use super::Configuration;
use crate::base::{Result, encoding::decode_text};

/// A configuration that someone wrote.
#[derive(Clone, Debug)]
pub(crate) struct Parsed {
    pub configuration: Configuration,
    /// What each symbol was called.
    pub labels: Vec<String>,
}

pub(crate) fn parse(bytes: &[u8]) -> Result<Parsed> {
    let text = decode_text(bytes)?;
    let mut labels: Vec<String> = text.split_whitespace().map(str::to_owned).collect();
    labels.sort_by_key(|label| (label.len(), label.clone()));
    labels.dedup();
    let number = |token: &str| labels.iter().position(|label| label == token);
    let cards = text.lines().map(|line| line.split_whitespace().filter_map(number).collect::<Vec<_>>());
    let configuration = Configuration { cards: cards.filter(|card| !card.is_empty()).collect() };
    Ok(Parsed { configuration, labels })
}
