//! Puts cards on pages.

mod paper;

pub(crate) use paper::Paper;
