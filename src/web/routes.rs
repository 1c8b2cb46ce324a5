//! What each address answers. No part of an address is ever a path on the disk.

use hyper::{Method, StatusCode, body::Bytes};
use include_dir::{Dir, include_dir};
use serde_json::{Value, json};

use super::{Editor, download, guard};
use crate::base::{
    Diagnostic, Result,
    limits::{self, Limit},
};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/page");

const FORBIDDEN: &str = "\
Open the whole address that `rondel web` printed. It changes each time Rondel starts.

Ouvrez l’adresse complète affichée par `rondel web`. Elle change à chaque démarrage de Rondel.
";

/// A request that the guard has let in.
pub(super) struct Call {
    pub method: Method,
    pub path: String,
    pub query: String,
    pub body: Bytes,
}

pub(super) struct Reply {
    pub status: StatusCode,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

impl Reply {
    fn new(extension: &str, body: impl Into<Vec<u8>>) -> Self {
        let kind = match extension {
            "html" => "text/html; charset=utf-8",
            "css" => "text/css; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            "json" => "application/json",
            "svg" => "image/svg+xml",
            "png" => "image/png",
            "pdf" => "application/pdf",
            "zip" => "application/zip",
            _ => "text/plain; charset=utf-8",
        };
        Self { status: StatusCode::OK, headers: vec![("content-type", kind.to_owned())], body: body.into() }
    }

    fn with(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.headers.push((name, value.into()));
        self
    }

    fn json(value: &Value) -> Self {
        Self::new("json", value.to_string())
    }

    pub(super) fn refusal(status: StatusCode, error: &Diagnostic) -> Self {
        Self { status, ..Self::json(&json!(error)) }
    }

    pub(super) fn forbidden() -> Self {
        Self { status: StatusCode::FORBIDDEN, ..Self::new("txt", FORBIDDEN) }
    }

    fn not_found() -> Self {
        Self::refusal(StatusCode::NOT_FOUND, &Diagnostic::new("there is nothing at this address"))
    }
}

pub(super) fn body_limit(path: &str) -> &'static Limit {
    if path == "upload" { &limits::FILE_SIZE } else { &limits::TEXT_FILE_SIZE }
}

pub(super) fn answer(editor: &Editor, call: &Call) -> Reply {
    route(editor, call).unwrap_or_else(|error| Reply::refusal(StatusCode::UNPROCESSABLE_ENTITY, &error))
}

fn route(editor: &Editor, call: &Call) -> Result<Reply> {
    let parts: Vec<&str> = call.path.split('/').collect();
    Ok(match (&call.method, &parts[..]) {
        (&Method::GET, ["state"]) => Reply::json(&editor.view().state),
        (&Method::GET, ["sheets"]) => Reply::json(&editor.view().sheets()?),
        (&Method::GET, ["picture", key]) => match editor.view().picture(key) {
            Some(picture) => {
                let (extension, content) = picture.render(editor.cache())?;
                Reply::new(extension, content)
                    .with("content-security-policy", guard::PICTURE_POLICY)
                    .with("cache-control", "private, max-age=86400, immutable")
            }
            None => Reply::not_found(),
        },
        (&Method::GET, ["download", kind]) => {
            let (name, content) = download::file(editor, kind)?;
            Reply::new(extension(&name), content)
                .with("content-disposition", format!("attachment; filename=\"{name}\""))
        }
        (&Method::GET, [name]) => {
            let name = if name.is_empty() { "index.html" } else { name };
            PAGE.get_file(name)
                .map_or_else(Reply::not_found, |file| Reply::new(extension(name), file.contents()))
        }
        (&Method::POST, ["upload"]) => {
            let name = form_urlencoded::parse(call.query.as_bytes()).find(|(key, _)| key == "name");
            let name = name.map(|(_, name)| name).unwrap_or_default();
            Reply::json(&json!({ "upload": editor.uploads.receive(&name, &call.body)? }))
        }
        (&Method::POST, ["edit"]) => {
            let edit = serde_json::from_slice(&call.body)
                .map_err(|error| Diagnostic::new(format!("this is not an edit: {error}")))?;
            let (view, refused) = editor.apply(edit)?;
            Reply::json(&json!({ "state": view.state, "refused": refused }))
        }
        _ => Reply::not_found(),
    })
}

fn extension(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or_default()
}
