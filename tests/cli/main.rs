//! Tests that use the `rondel` command as its users do.

mod games;
mod pdf_reader;
mod pencil;
mod support;
