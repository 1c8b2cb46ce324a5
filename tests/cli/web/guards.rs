//! What the server refuses, and what it keeps harmless.

use std::fs;

use serde_json::json;

use super::{
    client::{Editor, disc},
    names,
};
use crate::support::Desk;

#[test]
fn only_its_own_page_is_answered() {
    let desk = Desk::new();
    let (editor, other) =
        (Editor::start(&desk, "--per-card 2"), Editor::start(&desk, "--per-card 2 --project other"));
    assert!(editor.host.starts_with("127.0.0.1:") && editor.token.len() >= 32 && editor.token != other.token);
    let (before, edit) = (editor.state(), r#"{"do":"theme","name":"food"}"#);
    for (method, path) in [("GET", "state"), ("GET", ""), ("GET", "download/pdf"), ("POST", "edit")] {
        let head = format!("{}Content-Length: {}\r\n", editor.head(method, path), edit.len());
        for foreign in [
            head.replace(&editor.token, &other.token),
            head.replace(&editor.token, ""),
            head.replace("Host: 127.0.0.1", "Host: site.example"),
            format!("{head}Origin: http://site.example\r\n"),
            format!("{head}Origin: http://{}\r\n", other.host),
            format!("{head}Origin: null\r\n"),
        ] {
            let answer = editor.send(&foreign, edit.as_bytes());
            assert_eq!(answer.status, 403, "{foreign}");
            assert!(!answer.text().contains(&editor.token));
        }
    }
    assert_eq!(editor.state(), before);
    let page = editor.send(&format!("{}Origin: http://{}\r\n", editor.head("GET", ""), editor.host), b"");
    assert!(
        page.status == 200
            && page.head.contains("script-src 'self'")
            && page.head.contains("frame-ancestors 'none'")
    );
}

#[test]
fn no_request_reads_outside_the_project() {
    let desk = Desk::new();
    desk.write("private.svg", disc(3));
    desk.write("private.toml", "gap = 1");
    let (editor, private) = (Editor::start(&desk, "--per-card 2"), desk.path("private.svg"));
    let before = editor.state();
    for option in ["from", "font", "template", "pdfx", "back", "background", "layout", "out"] {
        for path in [private.to_str().unwrap(), "../private.svg", "..\\private.svg"] {
            assert!(
                editor.refusal(json!({ "do": "set", "values": { option: path } })).contains("no file name")
            );
        }
    }
    assert!(
        editor
            .refusal(json!({ "do": "set", "values": { "preset": "../private.toml" } }))
            .contains("choose from")
    );
    for (name, list) in
        [("a.csv", "picture\nFILE"), ("a.csv", "Nom;Image\nx;FILE"), ("a.txt", "text\tphoto\nx\tFILE")]
    {
        let list = list.replace("FILE", private.to_str().unwrap());
        assert!(editor.upload(name, list.as_bytes()).unwrap_err().contains("names picture files"));
    }
    for path in ["../private.svg", "..%2fprivate.svg", "picture/../../private.svg", "deck.toml"] {
        assert_eq!(editor.get(path).status, 404);
    }
    assert_eq!(editor.state(), before);
}

#[test]
fn names_and_drawings_stay_harmless() {
    let desk = Desk::new();
    let editor = Editor::start(&desk, "--per-card 2");
    let scripted = String::from_utf8(disc(1))
        .unwrap()
        .replace("<circle", "<script>alert(1)</script><circle onload='alert(2)'");
    let files =
        [("../../up.svg", scripted.into_bytes()), ("C:\\x\\<b>&\".svg", disc(2)), ("nul.s/v", disc(3))];
    let uploads = files.map(|(name, content)| editor.upload(name, &content).unwrap());
    let state = editor.edit(json!({ "do": "add", "uploads": uploads, "words": ["=1+1", "a, \"b\""] }));
    assert_eq!(names(&state), ["up", "<b>&\"", "v", "=1+1", "a, \"b\""]);
    let listed = |folder: &str| {
        let entries = fs::read_dir(desk.path(folder)).unwrap().map(|entry| entry.unwrap().file_name());
        entries.map(|name| name.into_string().unwrap()).collect::<std::collections::BTreeSet<_>>()
    };
    assert!(listed("").iter().eq(["rondel-project"]));
    assert!(listed("rondel-project/pictures").iter().eq(["b.svg", "up.svg", "v.png"]));
    assert!(!desk.text("rondel-project/symbols.csv").contains("\"=1"), "a spreadsheet would compute it");

    let picture = editor.get(state["symbols"][0]["faces"][0].as_str().unwrap());
    assert!(
        picture.head.contains("sandbox")
            && picture.text().contains("<path")
            && !picture.text().contains("alert")
    );
    drop(editor);
    assert_eq!(names(&Editor::start(&desk, "").state()), names(&state));
}

#[test]
fn an_oversized_upload_is_refused_unread() {
    let desk = Desk::new();
    let editor = Editor::start(&desk, "--per-card 2");
    let answer = editor
        .send(&format!("{}Content-Length: 100000001\r\n", editor.head("POST", "upload?name=a.png")), b"");
    assert!(answer.status == 413 && answer.text().contains("file size"));
    assert!(
        editor
            .refusal(json!({ "do": "card", "card": 99, "change": { "do": "again" } }))
            .contains("no such card")
    );
}
