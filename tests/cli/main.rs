//! Tests that use the `rondel` command as its users do.

mod games;
mod pencil;
mod support;
