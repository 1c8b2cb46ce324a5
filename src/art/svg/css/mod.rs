//! The CSS that drawings use and usvg lacks.

mod colour;
mod property;
mod selector;
mod sheet;
mod syntax;
mod variables;

pub(super) use property::{Verdict, is_property, translate};
pub(super) use sheet::{Declaration, Sheet, declarations};
pub(super) use syntax::url;
pub(super) use variables::Variables;
