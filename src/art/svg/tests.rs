//! Drawings are loaded, and judged by what resvg draws of them.

mod hostile;

use std::io::Write;

use base64::Engine;
use resvg::tiny_skia::{Pixmap, Transform};

use super::*;

const RED: [u8; 4] = [255, 0, 0, 255];
const DISC: &str = r#"<circle cx="10" cy="10" r="9"/>"#;

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">{body}</svg>"#)
}

fn red_picture(format: image::ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_pixel(20, 20, image::Rgba(RED)).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn open(bytes: impl AsRef<[u8]>) -> Result<Loaded> {
    let link = |name: &str| match name {
        "a picture.bmp" => Some(red_picture(image::ImageFormat::Bmp)),
        "inner.svg" => Some(svg(r#"<rect width="20" height="20" fill="oklch(62.8% 0.258 29.23)"/>"#).into()),
        "loop.svg" => Some(svg(r#"<image href="loop.svg"/>"#).into()),
        "look.css" => Some(b"circle { fill: red }".to_vec()),
        _ => None,
    };
    load(bytes.as_ref(), &Context { fonts: &Fonts::default(), ink: Colour([0, 0, 255]), link: &link })
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    open(bytes).err().expect("it was accepted").message().to_owned()
}

fn middle(loaded: &Loaded) -> [u8; 4] {
    let mut canvas = Pixmap::new(20, 20).unwrap();
    resvg::render(&loaded.tree, Transform::identity(), &mut canvas.as_mut());
    let pixel = canvas.pixel(10, 10).unwrap();
    [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]
}

#[track_caller]
fn assert_red(bytes: impl AsRef<[u8]>) {
    let text = String::from_utf8_lossy(bytes.as_ref());
    assert!(is_svg(bytes.as_ref()), "{text}");
    let loaded = open(&bytes).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert!(
        middle(&loaded).iter().zip(RED).all(|(a, b)| a.abs_diff(b) <= 2),
        "{:?}\n{text}",
        middle(&loaded)
    );
    assert_eq!(loaded.warnings, [], "{text}");
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Each makes the disc red in a browser.
const RED_STYLES: &[&str] = &[
    ":root { fill: red }",
    "* { fill: var(--none, var(--neither, red)) }",
    ":root { --a: var(--b); --b: red } circle { fill: var(--a, blue) }",
    "circle { fill: blue; fill: color(display-p3 1 0 0) }",
    "circle { fill: red; fill: nonsense; fill: future(1) }",
    "circle { FILL: rgb(100% 0% 0% / 100%) }",
    "circle { fill: hwb(0 0% 0%) }",
    "circle { fill: oklch(62.8% 0.258 29.23) }",
    "circle { fill: lab(54.29 80.8 69.89) }",
    "circle { fill: light-dark(red, blue) }",
    "circle { fill: color-mix(in srgb, red 100%, blue) }",
    "circle { fill: color-mix(in oklch, red, #f00) }",
    "svg { color: red } circle { fill: currentcolor }",
    "circle { fill: red !important } svg > circle { fill: blue }",
    "svg circle { fill: red } circle { fill: blue } circle:hover { fill: blue }",
    "style + circle:nth-child(2n):last-child:not(.a, #b)[r^='9'] { fill: red } circle:first-child { fill: blue }",
    "/* } */ circle { fill: red } @media (prefers-color-scheme: dark) { circle { fill: white } }",
    "@font-face { src: url(data:a;b) } @media screen { circle { fill: red } }",
    "@import url('look.css');",
    "circle { fill: red; cx: 90px; transform: translateX(-80px) rotate(0turn) }",
];

#[test]
fn modern_css_is_applied() {
    RED_STYLES.iter().for_each(|css| assert_red(svg(&format!("<style>{css}</style>{DISC}"))));
}

#[test]
fn a_use_hands_its_variables_to_what_it_shows() {
    assert_red(svg(r##"<symbol id="a"><circle cx="10" cy="10" r="9" fill="var(--c)"/></symbol>
        <use href="#a" style="--c: blue"/><use href="#a" style="--c: red"/>"##));
}

#[test]
fn files_are_read_however_they_were_saved() {
    let plain = svg(&format!(r#"<g id="é" fill="red">{DISC}</g>"#));
    let wide = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{plain}").encode_utf16().flat_map(bytes).collect()
    };
    assert_red(wide(u16::to_le_bytes));
    assert_red(wide(u16::to_be_bytes));
    assert_red(gzip(plain.as_bytes()));
    assert_red(format!("\u{feff}\r\n<?xml version='1.0'?><!-- <html> --><!DOCTYPE svg>{plain}\n<p>junk"));
    assert_red(format!("<?xml-stylesheet href='look.css'?>{}", svg(DISC)));
    assert_red(format!(
        "<!DOCTYPE svg [<!-- it's --><!ENTITY c 'red'><!ENTITY d '{DISC}'>]>{}",
        svg("<g fill='&c;'>&d;</g>")
    ));
    assert_red(
        r##"<svg viewbox="0 0 20 20"><title>A&nbsp;& B</title><defs><circle id="a b" cx="10" cy="10" r="9"/></defs>
        <use xlink:href="#a%20b" fill="red"/></svg>"##,
    );
    for other in [format!("<!DOCTYPE html><html>{plain}</html>"), "svg".to_owned(), String::new()] {
        assert!(!is_svg(other.as_bytes()));
    }
}

#[test]
fn a_file_that_is_not_in_unicode_is_drawn_with_a_note() {
    let file = svg(&format!(r#"<title>Un éléphant</title><g fill="red">{DISC}</g>"#));
    let loaded = open(encoding_rs::WINDOWS_1252.encode(&file).0).unwrap();
    assert_eq!(middle(&loaded), RED);
    let [note] = &loaded.warnings[..] else { panic!("{:?}", loaded.warnings) };
    assert!(note.id() == "text-not-unicode" && note.message().contains("éléphant"), "{note}");
    let damaged = ["\u{feff}".as_bytes(), file.as_bytes(), b"\xff"].concat();
    assert_eq!(open(damaged).err().unwrap().id(), "text-damaged");
}

#[test]
fn pictures_of_any_format_are_embedded_or_linked() {
    let webp = base64::engine::general_purpose::STANDARD.encode(red_picture(image::ImageFormat::WebP));
    let embedded = format!("data:image/png;base64,\n{webp}");
    for address in [&embedded, "a%20picture.bmp", r"file:///C:\Old\a picture.bmp", "inner.svg"] {
        assert_red(svg(&format!(r#"<image href="{address}"/>"#)));
    }
}

#[test]
fn no_file_is_read_but_through_the_context() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("private.png");
    std::fs::write(&path, red_picture(image::ImageFormat::Png)).unwrap();
    let path = path.display();
    assert!(refusal(svg(&format!(r#"<image href="{path}"/>"#))).contains("is not in the SVG's folder"));
    assert!(
        refusal(format!("<!DOCTYPE svg [<!ENTITY a SYSTEM '{path}'>]>{}", svg("&a;")))
            .contains("does not define")
    );
}

#[test]
fn current_colour_takes_the_ink() {
    let inked = open(svg(&format!(r#"<g fill="currentColor">{DISC}</g>"#))).unwrap();
    assert_eq!(middle(&inked), [0, 0, 255, 255]);
    let own = open(svg(&format!(r#"<g fill="currentColor" color="red">{DISC}</g>"#))).unwrap();
    assert_eq!(middle(&own), [255, 0, 0, 255]);
}

#[test]
fn a_lost_part_is_a_warning_and_alone_an_error() {
    for (part, cause) in [
        (r#"<image href="gone.png"/>"#, "\"gone.png\" is not in the SVG's folder"),
        (r#"<image href="data:image/png;base64,AAAA"/>"#, "embedded picture is left out"),
        (r#"<use href="sprites.svg#cat"/>"#, "in another file"),
        (r##"<meshgradient id="m"/><rect width="9" height="9" fill="url(#m)"/>"##, "mesh gradient"),
        (r##"<g id="a"><use href="#a"/></g>"##, "contains that part itself"),
        ("<foreignObject><img/></foreignObject>", "foreignObject"),
    ] {
        let error = refusal(svg(part));
        assert!(error.contains("would print blank") && error.contains(cause), "{error}");
        assert!(open(svg(&format!("{DISC}{part}"))).unwrap().warnings[0].message().contains(cause));
        assert_eq!(open(svg(&format!("{DISC}<g display='none'>{part}</g>"))).unwrap().warnings, []);
    }
}

#[test]
fn nothing_is_black_or_blank_in_silence() {
    assert!(refusal(svg(r#"<circle r="9" fill="future(1)"/>"#)).contains("not understood"));
    assert!(refusal(svg("<script>draw()</script>")).contains("script"));
    assert!(refusal(svg(r#"<circle r="9" fill="none"/>"#)).contains("nothing in it is visible"));
    assert!(refusal(svg("<text y='9'>a猫</text>")).contains("no installed font has \"猫\""));
    assert!(refusal(svg("\n<g></a>")).contains("damaged at line 2"));
    assert!(refusal(&svg(DISC)[..70]).contains("truncated"));
    let unset = open(svg(r#"<circle r="9" fill="var(--brand)"/>"#)).unwrap();
    assert!(unset.warnings[0].message().contains("CSS variable"));
}

#[test]
fn text_becomes_outlines() {
    for (text, warning) in [
        (r#"<text y="16" style="font: bold 20px 'Brand Sans'">██</text>"#, "\"Brand Sans\" is not installed"),
        (r#"<foreignObject width="20" height="20"><div>██</div></foreignObject>"#, "HTML text"),
        (
            r#"<flowRoot><flowRegion><rect width="20"/></flowRegion><flowPara>██</flowPara></flowRoot>"#,
            "flowed text",
        ),
    ] {
        let loaded = open(svg(text)).unwrap();
        survey::visit(loaded.tree.root(), true, &mut |node| assert!(!matches!(node, usvg::Node::Text(_))));
        assert!(middle(&loaded)[3] > 200, "{text}");
        assert!(loaded.warnings[0].message().contains(warning));
    }
}
