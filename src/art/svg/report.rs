//! Keeps count of what a drawing loses, and of the work that it causes.

use crate::base::{Diagnostic, Result, limits};

pub(super) const EXPORT: &str = "export it again as plain SVG or as PNG";

/// Small steps, such as trying a selector or copying a byte, that are allowed for each element of the limit.
const STEPS_AN_ELEMENT: u64 = 300;
/// More warnings than this about one file help nobody.
const MOST_WARNINGS: usize = 6;

#[derive(Default)]
pub(super) struct Report {
    /// Parts that are not drawn.
    lost: Vec<Diagnostic>,
    /// Parts that are drawn, but not quite as in a browser.
    changed: Vec<Diagnostic>,
    pub has_script: bool,
    /// The pixels of all the pictures in the drawing.
    pub pixels: u64,
    steps: u64,
}

impl Report {
    pub(super) fn lose(&mut self, message: impl Into<String>, hint: &str) {
        add(&mut self.lost, Diagnostic::new(message).hint(hint));
    }

    pub(super) fn change(&mut self, message: impl Into<String>, hint: &str) {
        add(&mut self.changed, Diagnostic::new(message).hint(hint));
    }

    /// Refuses a small file that asks for a vast amount of work.
    pub(super) fn spend(&mut self, steps: usize) -> Result<()> {
        self.steps = self.steps.saturating_add(steps as u64);
        limits::SVG_EXPANSION.check(self.steps / STEPS_AN_ELEMENT)
    }

    pub(super) fn why_blank(&self) -> Diagnostic {
        let blank = |cause: &str| Diagnostic::new(format!("this SVG would print blank: {cause}"));
        match self.lost.first().or(self.changed.first()) {
            Some(cause) => cause.hints().iter().fold(blank(cause.message()), |error, hint| error.hint(hint)),
            None if self.has_script => blank("a script draws it, and scripts are not run").hint(EXPORT),
            None => blank("nothing in it is visible").hint(
                "open it in a browser; its shapes may be hidden, off the page, or without fill and stroke",
            ),
        }
    }

    pub(super) fn into_warnings(self) -> Vec<Diagnostic> {
        self.lost.into_iter().chain(self.changed).collect()
    }
}

fn add(list: &mut Vec<Diagnostic>, warning: Diagnostic) {
    if list.len() < MOST_WARNINGS && !list.contains(&warning) {
        list.push(warning);
    }
}

/// Some of a file's text, short and harmless enough for a message.
pub(super) fn quoted(text: &str) -> String {
    let start: String = text.chars().filter(|letter| !letter.is_control()).take(60).collect();
    format!("\"{start}{}\"", if text.chars().nth(60).is_some() { "…" } else { "" })
}
