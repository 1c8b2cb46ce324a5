//! Tests that use the `rondel` command as its users do.

mod extras;
mod games;
mod pdf_reader;
mod pencil;
mod printing;
mod support;
mod tex;
mod web;
