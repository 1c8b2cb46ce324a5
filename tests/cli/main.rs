//! Tests that use the `rondel` command as its users do.

mod batch;
mod docs;
mod extras;
mod games;
mod layers;
mod limits;
mod lists;
mod make;
mod pdf_reader;
mod pencil;
mod pixels;
mod printing;
mod references;
mod sources;
mod spacing;
mod stored;
mod support;
mod tex;
mod web;
