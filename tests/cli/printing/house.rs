//! What a print house checks: page boxes, the cut plate and PDF/X-4.

use std::collections::BTreeSet;

use lopdf::{Dictionary, Document, Object};

use super::measure::{Page, SMALL, assert_near, outside, pages, picture};
use crate::support::Desk;

const TITLE: &str = "Zoé & <Max>";

/// An ICC 2.1 profile of this class whose tables give mid grey for every mix of four inks.
pub fn profile(class: &[u8; 4]) -> Vec<u8> {
    let table = |inputs: u8, outputs: u8| {
        let identity = [1u32, 0, 0, 0, 1, 0, 0, 0, 1].map(|value| (value << 16).to_be_bytes()).concat();
        let curves = |count: u8| (0..count).flat_map(|_| 0..=255).collect::<Vec<u8>>();
        let grid = vec![128; usize::from(outputs) << inputs];
        [b"mft1\0\0\0\0", &[inputs, outputs, 2, 0][..], &identity, &curves(inputs), &grid, &curves(outputs)]
            .concat()
    };
    let description = [&b"desc\0\0\0\0\0\0\0\x0bTest press\0"[..], &[0; 81]].concat();
    let tags = [(b"desc", description), (b"A2B0", table(4, 3)), (b"B2A0", table(3, 4))];
    let mut file =
        [&[0; 8][..], &[2, 0x10, 0, 0], class, b"CMYKLab ", &[7, 208, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0], b"acsp"]
            .concat();
    file.resize(68, 0);
    file.extend([0xf6d6u32, 0x10000, 0xd32d].map(u32::to_be_bytes).concat());
    file.resize(128, 0);
    file.extend(3u32.to_be_bytes());
    let mut offset = 132 + 12 * tags.len();
    for (name, data) in &tags {
        file.extend([**name, (offset as u32).to_be_bytes(), (data.len() as u32).to_be_bytes()].concat());
        offset += data.len();
    }
    file.extend(tags.into_iter().flat_map(|tag| tag.1));
    file[..4].copy_from_slice(&(offset as u32).to_be_bytes());
    file
}

fn make(desk: &Desk, options: &str) -> Document {
    let line = format!("{SMALL} --preset print-house --back pattern --numbers {options} --title");
    let run = desk.run_with(&line.split_whitespace().chain([TITLE]).collect::<Vec<_>>(), b"");
    assert_eq!(run.status, 0, "{}", run.err);
    Document::load_mem(&desk.read("output/deck.pdf")).unwrap()
}

/// Follows keys, and the first item of any array on the way.
#[track_caller]
fn find<'a>(document: &'a Document, start: &'a Dictionary, path: &str) -> &'a Object {
    let (key, rest) = path.split_once('/').unwrap_or((path, ""));
    let found = start.get_deref(key.as_bytes(), document).unwrap_or_else(|_| panic!("no {key}"));
    let next = found.as_array().ok().and_then(|items| items.first()).unwrap_or(found);
    if rest.is_empty() {
        found
    } else {
        find(document, document.dereference(next).unwrap().1.as_dict().unwrap(), rest)
    }
}

fn text(object: &Object) -> String {
    object.as_name().map_or_else(
        |_| lopdf::decode_text_string(object).unwrap(),
        |name| String::from_utf8_lossy(name).into(),
    )
}

#[test]
fn pages_have_nested_boxes_and_an_overprinting_spot_colour_on_its_own_layer() {
    let document = make(&Desk::new(), "--cut-contour Thru-Cut");
    let catalog = document.catalog().unwrap();
    assert_eq!(text(find(&document, catalog, "ViewerPreferences/PrintScaling")), "None");
    assert_eq!(text(find(&document, catalog, "OCProperties/OCGs/Name")), "Thru-Cut");
    assert_eq!(document.page_iter().count(), 14);
    for (index, id) in document.page_iter().enumerate() {
        let page = document.get_dictionary(id).unwrap();
        for (name, corners) in
            [("MediaBox", [0.0, 91.0]), ("BleedBox", [0.0, 91.0]), ("TrimBox", [3.0, 88.0])]
        {
            for (side, value) in find(&document, page, name).as_array().unwrap().iter().enumerate() {
                assert_near(f64::from(value.as_float().unwrap()) * 25.4 / 72.0, corners[side / 2], 0.01);
            }
        }
        let operations = document.get_and_decode_page_content(id).unwrap().operations;
        let layer: Vec<_> = operations
            .iter()
            .skip_while(|step| step.operator != "BDC")
            .take_while(|step| step.operator != "EMC")
            .collect();
        // Cutter marks go on one side only.
        assert_eq!(layer.is_empty(), index % 2 == 1);
        if layer.is_empty() {
            continue;
        }
        let operand = |operator: &str| {
            layer.iter().find(|step| step.operator == operator).unwrap().operands.last().unwrap()
        };
        let resource = |kind: &str, operator: &str, rest: &str| {
            find(&document, page, &format!("Resources/{kind}/{}{rest}", text(operand(operator))))
        };
        assert_eq!(text(resource("Properties", "BDC", "/Name")), "Thru-Cut");
        assert!(resource("ExtGState", "gs", "/OP").as_bool().unwrap());
        let space = resource("ColorSpace", "CS", "").as_array().unwrap();
        assert_eq!(space[..3].iter().map(text).collect::<Vec<_>>(), ["Separation", "Thru-Cut", "DeviceCMYK"]);
        assert_eq!(
            space[3].as_dict().unwrap().get(b"C1").unwrap(),
            &Object::from([0, 1, 0, 0].map(Object::from).to_vec())
        );
        assert_near(f64::from(operand("w").as_float().unwrap()) * 72.0 / 25.4, 0.25, 0.001);
    }
}

#[test]
fn pdfx_has_its_version_intent_fonts_tagged_colour_and_metadata() {
    let desk = Desk::new();
    desk.write("press.icc", profile(b"prtr"));
    let photo =
        image::RgbaImage::from_fn(500, 500, |x, y| [200, (x / 2) as u8, 255, 255 - (y / 4) as u8].into());
    photo.save(desk.path("photo.png")).unwrap();
    let document = make(&desk, "--pdfx press.icc --background photo.png");
    let at = |path: &str| find(&document, &document.trailer, path);
    assert!(desk.read("output/deck.pdf").starts_with(b"%PDF-1.6"));
    assert!(!document.is_encrypted());
    assert_eq!(at("ID").as_array().unwrap().len(), 2);

    assert_eq!(text(at("Root/OutputIntents/S")), "GTS_PDFX");
    assert_eq!(text(at("Root/OutputIntents/Info")), "Test press");
    assert!(!text(at("Root/OutputIntents/OutputConditionIdentifier")).is_empty());
    let embedded = at("Root/OutputIntents/DestOutputProfile").as_stream().unwrap();
    assert_eq!(embedded.get_plain_content().unwrap(), profile(b"prtr"));
    assert_eq!(embedded.dict.get(b"N").unwrap().as_i64().unwrap(), 4);

    let packet = String::from_utf8(at("Root/Metadata").as_stream().unwrap().content.clone()).unwrap();
    let packet = roxmltree::Document::parse(&packet).unwrap();
    let field = |name: &str| -> String {
        let node = packet
            .descendants()
            .find(|node| node.tag_name().name() == name)
            .unwrap_or_else(|| panic!("no {name}"));
        node.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect()
    };
    for (xmp, info, value) in [
        ("title", "Title", TITLE),
        ("Trapped", "Trapped", "False"),
        ("GTS_PDFXVersion", "GTS_PDFXVersion", "PDF/X-4"),
    ] {
        assert_eq!([field(xmp), text(at(&format!("Info/{info}")))], [value; 2]);
    }
    let digits = |date: String| date.replace(|letter: char| !letter.is_ascii_digit(), "");
    for (xmp, info) in
        [("CreateDate", "CreationDate"), ("ModifyDate", "ModDate"), ("MetadataDate", "ModDate")]
    {
        assert_eq!(digits(field(xmp)).len(), 14);
        assert_eq!(digits(field(xmp)), digits(text(at(&format!("Info/{info}")))));
    }
    assert!(
        ["DocumentID", "InstanceID", "VersionID", "RenditionClass"]
            .iter()
            .all(|name| !field(name).is_empty())
    );

    for page in document.page_iter().map(|id| document.get_dictionary(id).unwrap()) {
        assert!(page.has(b"TrimBox") && !page.has(b"ArtBox"));
        assert_eq!(
            text(&find(&document, page, "Resources/ColorSpace/DefaultRGB").as_array().unwrap()[0]),
            "ICCBased"
        );
        // Type 3 fonts carry their own outlines.
        assert!(!find(&document, page, "Resources/Font/T0/CharProcs").as_dict().unwrap().is_empty());
    }
    let mut forms = 0;
    for object in document.objects.values() {
        let Ok(entries) = object.as_dict().or(object.as_stream().map(|stream| &stream.dict)) else {
            continue;
        };
        assert!(!format!("{entries:?}").contains("DeviceRGB"));
        assert!(!entries.has_type(b"Font") || entries.has(b"CharProcs"));
        // A page's default colour space does not reach into forms, which must name their own.
        if entries.get(b"Subtype").is_ok_and(|kind| text(kind) == "Form") {
            let content = object.as_stream().unwrap().get_plain_content().unwrap();
            assert!(!content.split(u8::is_ascii_whitespace).any(|word| word.eq_ignore_ascii_case(b"rg")));
            forms += 1;
        }
    }
    assert!(forms >= 7);
}

#[test]
fn only_a_printers_profile_will_do() {
    let desk = Desk::new();
    let files = [
        (profile(b"mntr"), "a screen"),
        (profile(b"scnr"), "not a printer"),
        (b"hello".to_vec(), "not an ICC"),
        (profile(b"prtr")[..900].to_vec(), "cut short"),
    ];
    for (content, problem) in files {
        desk.write("other.icc", content);
        let error = desk.fails(&format!("{SMALL} --pdfx other.icc"));
        assert!(
            error.contains("other.icc") && error.contains(problem) && error.contains("ask the print house"),
            "{error}"
        );
    }
}

#[test]
#[ignore = "needs Ghostscript"]
fn the_cut_has_a_plate_of_its_own_and_knocks_nothing_out() {
    let desk = Desk::new();
    desk.ok(&format!("{SMALL} --preset print-house --only 1 --background blue"));
    outside(&desk, "", "gs -q -sDEVICE=tiffsep -r406.4 -o plate.tif output/deck.pdf");
    let (cut, cyan) = (picture(&desk, "plate(CutContour).tif"), picture(&desk, "plate(Cyan).tif"));
    let inked: Vec<_> = cut.enumerate_pixels().filter(|(.., pixel)| pixel[0] < 128).collect();
    assert!(inked.len() > 3000);
    for (x, y, _) in inked {
        assert_near((f64::from(x) / 16.0 - 45.5).hypot(f64::from(y) / 16.0 - 45.5), 42.5, 0.2);
        assert_eq!(cyan.get_pixel(x, y), cyan.get_pixel(5, 5));
    }
    assert!(cyan.get_pixel(5, 5)[0] < 128);
}

#[test]
fn the_box_is_a_dieline_with_bleed_and_two_spot_colours() {
    let desk = Desk::new();
    make(&desk, "--extras box");
    let document = Document::load_mem(&desk.read("output/extras.pdf")).unwrap();
    let layers = find(&document, document.catalog().unwrap(), "OCProperties/OCGs").as_array().unwrap();
    let name = |layer: &Object| {
        text(find(&document, document.dereference(layer).unwrap().1.as_dict().unwrap(), "Name"))
    };
    assert_eq!(
        BTreeSet::from_iter(layers.iter().map(name)),
        ["Crease", "CutContour"].map(String::from).into()
    );
    let page = document.get_dictionary(document.page_iter().next().unwrap()).unwrap();
    let trim = find(&document, page, "TrimBox").as_array().unwrap();
    assert_near(f64::from(trim[0].as_float().unwrap()) * 25.4 / 72.0, 3.0, 0.01);
    let page = &pages(&desk, "output/extras.pdf")[0];
    assert_near(page.cards()[0].height(), page.size().height, 0.6);
}

#[test]
fn the_cut_colour_falls_back_on_the_profiles_own_space() {
    for space in [b"RGB ", b"GRAY"] {
        let (desk, mut other) = (Desk::new(), profile(b"prtr"));
        other[16..20].copy_from_slice(space);
        desk.write("press.icc", other);
        let document = make(&desk, "--pdfx press.icc --only 1");
        assert!(!format!("{:?}", document.objects).contains("DeviceCMYK"));
        assert!(format!("{:?}", document.objects).contains("Separation"));
    }
}

#[test]
fn a_credit_that_is_not_printed_is_named() {
    let desk = Desk::new();
    let is_named =
        |options: &str| desk.ok(&format!("{SMALL} {options}")).err.contains("credits.txt on the packaging");
    assert_eq!(
        ["--paper card", "--paper card --extras box", "--paper card --theme shapes", ""].map(is_named),
        [true, false, false, false]
    );
}

#[test]
#[ignore = "needs Ghostscript"]
fn with_a_cmyk_profile_black_and_grey_type_and_marks_use_k_alone() {
    let desk = Desk::new();
    desk.write("press.icc", profile(b"prtr"));
    desk.write("words.txt", "one\ntwo\nthree\nfour\nfive\nsix\nseven\n");
    desk.ok(
        "make words.txt --effort quick --colour black --shape square --numbers --only 1,2 --pdfx press.icc",
    );
    outside(&desk, "", "gs -q -sDEVICE=tiffsep -r150 -o plate.tif output/deck.pdf");
    let inked = ["Cyan", "Magenta", "Yellow", "Black"].map(|ink| {
        picture(&desk, &format!("plate({ink}).tif")).pixels().filter(|pixel| pixel[0] < 250).count()
    });
    assert!(inked[..3] == [0; 3] && inked[3] > 10_000, "{inked:?}");
}

#[test]
#[ignore = "needs poppler, MuPDF, Ghostscript and qpdf"]
fn three_other_readers_agree() {
    // They show a dieline's overprinted creases differently, so the box is the one to fold at home.
    ["--extras legend,rules,box,answers --style party", "--cut-contour Cut"]
        .into_iter()
        .for_each(readers_agree_on);
}

fn readers_agree_on(options: &str) {
    let desk = Desk::new();
    desk.write("press.icc", profile(b"prtr"));
    let options = format!("--back pattern --title Zoo --bleed 2 --border teal {options}");
    desk.ok(&format!("{SMALL} {options} --pdfx press.icc --out pdfx"));
    desk.ok(&format!("{SMALL} {options}"));
    outside(&desk, "", "qpdf --check pdfx/deck.pdf");
    outside(&desk, "", "qpdf --check output/deck.pdf");
    let said = outside(&desk, "", "pdftoppm -r 101.6 -png -thinlinemode shape output/deck.pdf poppler")
        + &outside(
            &desk,
            "",
            "gs -q -sDEVICE=png16m -r406.4 -dDownScaleFactor=4 -o gs-%02d.png output/deck.pdf",
        );
    assert_eq!(said, "");
    outside(&desk, "", "mutool draw -q -r 101.6 -o mupdf-%02d.png output/deck.pdf");
    let pages = pages(&desk, "output/deck.pdf");
    for (index, page) in pages.iter().enumerate() {
        for (reader, digits) in [("poppler", pages.len().to_string().len()), ("mupdf", 2), ("gs", 2)] {
            let difference =
                page.difference(&Page(picture(&desk, &format!("{reader}-{:0digits$}.png", index + 1))));
            assert!(difference < 0.1, "{reader}, page {}: {difference}", index + 1);
        }
    }
}
