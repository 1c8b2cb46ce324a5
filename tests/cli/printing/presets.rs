//! Each preset against the figures that it stands for.

use kurbo::{BezPath, Point, Rect, Shape};

use super::measure::{SMALL, assert_near, is_ink, pages, picture};
use crate::support::Desk;

#[test]
fn game_crafter_cards_fill_1125_px_and_keep_symbols_in_the_safe_circle() {
    let desk = Desk::new();
    desk.ok(&format!("{SMALL} --preset game-crafter --background #ffeecc --back pattern --only 1,2"));
    for name in ["card-01", "card-02"] {
        let card = picture(&desk, &format!("output/cards/{name}.png"));
        assert_eq!(card.dimensions(), (1125, 1125));
        let drawn = card.enumerate_pixels().filter(|(.., pixel)| pixel.0 != [0xff, 0xee, 0xcc, 255]);
        let reach =
            drawn.map(|(x, y, _)| (f64::from(x) - 562.0).hypot(f64::from(y) - 562.0)).fold(0.0, f64::max);
        assert!((470.0..=488.5).contains(&reach), "{reach}");
    }
    let back = picture(&desk, "output/cards/back.png");
    assert!(back.dimensions() == (1125, 1125) && back.pixels().all(|pixel| pixel[3] == 255));
}

#[test]
fn cricut_sheets_are_transparent_round_the_cards_and_within_its_area() {
    for (paper, width, height) in [("a4", 7.2, 10.62), ("letter", 7.44, 9.94)] {
        let desk = Desk::new();
        desk.ok(&format!("{SMALL} --preset cricut --paper {paper} --dpi 100"));
        let sheet = picture(&desk, "output/sheets/sheet-01.png");
        assert!(f64::from(sheet.width()) <= width * 100.0 && f64::from(sheet.height()) <= height * 100.0);
        assert_eq!(sheet.get_pixel(0, 0)[3], 0);
        // Whole discs, white included, or the cutter would go round each symbol.
        let solid = sheet.pixels().filter(|pixel| pixel[3] > 127).count() as f64;
        let discs = solid / (std::f64::consts::PI * (42.5 / 0.254f64).powi(2));
        assert!(discs > 3.9 && (discs - discs.round()).abs() < 0.03, "{discs}");
    }
}

#[test]
fn silhouette_has_three_marks_and_a_cut_file_that_matches_the_print() {
    for options in ["", "--paper letter --shape square"] {
        let desk = Desk::new();
        desk.ok(&format!("{SMALL} --preset silhouette --background navy --spacing 2 {options}"));
        let page = &pages(&desk, "output/deck.pdf")[0];
        let (right, bottom) = (page.size().width - 10.0, page.size().height - 10.0);
        let marks = page.patches(4.0, |colour| colour[0] < 200);
        for wanted in [
            Rect::new(10.0, 10.0, 15.0, 15.0),
            Rect::new(right - 20.0, 10.0, right, 30.0),
            Rect::new(10.0, bottom - 20.0, 30.0, bottom),
        ] {
            let is_it = |mark: &Rect| {
                mark.center().distance(wanted.center()) + (mark.width() - wanted.width()).abs() < 0.7
            };
            assert!(marks.iter().any(is_it), "{options}: no mark at {wanted:?}");
        }
        let file = desk.text("output/sheets/cut-01.svg");
        let file = roxmltree::Document::parse(&file).unwrap();
        let width = file.root_element().attribute("width").unwrap().strip_suffix("mm").unwrap();
        assert_near(width.parse().unwrap(), page.size().width, 0.3);
        let cuts = file.descendants().filter_map(|node| node.attribute("d"));
        let cuts: Vec<Point> =
            cuts.map(|path| BezPath::from_svg(path).unwrap().bounding_box().center()).collect();
        let cards = page.patches(30.0, is_ink);
        assert!(cuts.len() == cards.len() && cards.len() >= 4);
        assert!(cards.iter().all(|card| cuts.iter().any(|cut| cut.distance(card.center()) < 0.3)));
    }
}

#[test]
fn tabletop_simulator_gets_a_grid_whose_last_slot_is_the_back() {
    let desk = Desk::new();
    desk.ok(&format!("{SMALL} --preset tabletop-simulator --back red"));
    let grid = picture(&desk, "output/atlas/deck-01-3x3-7-cards.png");
    assert_eq!(grid.dimensions(), (4095, 4095));
    let corner = |slot: u32| grid.get_pixel(slot % 3 * 1365 + 5, slot / 3 * 1365 + 5).0;
    assert_eq!([6, 7, 8].map(corner), [[255; 4], [0; 4], [255, 0, 0, 255]]);
    assert_eq!(picture(&desk, "output/atlas/back.png").get_pixel(5, 5).0, [255, 0, 0, 255]);
}

#[test]
fn users_can_add_presets_and_flags_beat_them() {
    let desk = Desk::new();
    desk.write("templates/presets/shop.toml", "paper = \"card\"\nsize = \"60mm\"\nbleed = \"2mm\"\n");
    desk.ok(&format!("{SMALL} --preset shop --bleed 5"));
    assert_near(pages(&desk, "output/deck.pdf")[0].size().width, 70.0, 0.3);
}

#[test]
fn every_preset_says_where_its_figures_come_from_and_is_in_the_manual() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = std::fs::read_to_string(root.join("docs/printing.md")).unwrap();
    for path in std::fs::read_dir(root.join("templates/presets")).unwrap().map(|entry| entry.unwrap().path())
    {
        assert!(std::fs::read_to_string(&path).unwrap().contains("# Figures:"), "{path:?}");
        assert!(manual.contains(&format!("`{}`", path.file_stem().unwrap().display())), "{path:?}");
    }
}
