//! What a symbol looks like.

pub(crate) mod picture;
pub(crate) mod svg;

/// A drawing, trimmed to what it draws.
pub(crate) struct Art;
