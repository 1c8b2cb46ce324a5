//! The editor: a page, and a server on this computer that hands its requests to the pipeline.
//!
//! The work is a `Draft`, saved in a `Project` folder after every `Edit`. The page shows a `View` of it,
//! in which every picture is drawn by the exporters that write the files.

mod download;
mod draft;
mod edit;
mod editor;
mod guard;
mod import;
mod picture;
mod project;
mod routes;
mod server;
mod store;
mod symbols;
mod tray;
mod upload;
mod view;

pub(crate) use draft::is_kept;
pub(crate) use editor::Editor;
pub(crate) use server::Server;
