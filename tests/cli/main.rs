//! Tests that use the `rondel` command as its users do.

mod pencil;
mod support;
