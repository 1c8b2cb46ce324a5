//! Tests that use the `rondel` command as its users do.

mod batch;
mod catalogues;
mod docs;
mod encodings;
mod extras;
mod games;
mod json;
mod layers;
mod library;
mod limits;
mod lists;
mod make;
mod pdf_reader;
mod pencil;
mod pixels;
mod printing;
mod projects;
mod references;
mod sources;
mod spacing;
mod stickers;
mod stored;
mod support;
mod tex;
mod web;
