//! Errors and warnings: what is wrong, where, and what to do about it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The result of anything that a user's input can make fail.
pub type Result<T> = std::result::Result<T, Diagnostic>;

/// An error or a warning, worded for someone who is not a programmer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    message: String,
    place: Option<String>,
    hints: Vec<String>,
    /// The symbols that a warning is about, by their places in the deck, each with the message as it applies to it.
    #[serde(skip)]
    symbols: Vec<(usize, String)>,
}

impl Diagnostic {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None, hints: Vec::new(), symbols: Vec::new() }
    }

    /// Several problems as one, each on a line of its own with its first remedy.
    pub(crate) fn together(heading: &str, problems: &[Self]) -> Self {
        let line = |problem: &Self| match problem.hints.first() {
            Some(hint) => format!("\n  - {} ({hint})", problem.headline()),
            None => format!("\n  - {}", problem.headline()),
        };
        Self::new(format!("{heading}:{}", problems.iter().map(line).collect::<String>()))
    }

    /// Names the file, line or option at fault. An outer place goes before an inner one.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.place = Some(match self.place {
            Some(inner) => format!("{place}, {inner}"),
            None => place.to_string(),
        });
        self
    }

    /// Adds a remedy.
    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    /// Names a symbol that this is about, and what to say beside it.
    pub(crate) fn about(mut self, symbol: usize, message: impl Into<String>) -> Self {
        self.symbols.push((symbol, message.into()));
        self
    }

    /// Each symbol's own share of this warning.
    pub(crate) fn by_symbol(&self) -> impl Iterator<Item = (usize, Self)> {
        let share = |message: &String| Self { hints: self.hints.clone(), ..Self::new(message) };
        self.symbols.iter().map(move |(symbol, message)| (*symbol, share(message)))
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The file, line or option at fault, when there is one.
    pub fn place(&self) -> Option<&str> {
        self.place.as_deref()
    }

    /// What to do about it.
    pub fn hints(&self) -> &[String] {
        &self.hints
    }

    /// The place and the message, without the hints.
    pub(crate) fn headline(&self) -> String {
        match &self.place {
            Some(place) => format!("{place}: {}", self.message),
            None => self.message.clone(),
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline())?;
        self.hints.iter().try_for_each(|hint| write!(f, "\n  hint: {hint}"))
    }
}

impl std::error::Error for Diagnostic {}

/// "1 card", "57 cards".
pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
