//! Sheets, backs and calibration, measured on rendered pages.

mod cutters;
pub mod house;
pub mod measure;
mod presets;

use kurbo::{BezPath, Point, Shape, Size, Vec2};
use measure::{Page, SMALL, assert_near, is_ink, is_like, pages};

use crate::support::Desk;

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];
/// Red above, blue below.
const FLAG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
    <path d="M0 0h10v10H0z" fill="blue"/><path d="M0 0h10v5H0z" fill="red"/></svg>"#;

/// The point of the back page that lies behind `point`, on a sheet turned over its `edge`.
fn behind(point: Point, page: Size, edge: &str) -> Point {
    let upright_edge = if page.height > page.width { "long" } else { "short" };
    if edge == upright_edge {
        Point::new(page.width - point.x, point.y)
    } else {
        Point::new(point.x, page.height - point.y)
    }
}

#[test]
fn sheets_hold_the_promised_cards_at_their_true_size() {
    for (options, count, diameter) in
        [("", 6, 85.0), ("--paper letter", 6, 85.0), ("--preset punch-3in", 8, 76.2)]
    {
        let desk = Desk::new();
        desk.ok(&format!("make --per-card 4 --effort quick --background navy --no-outline {options}"));
        let page = &pages(&desk, "output/deck.pdf")[0];
        let (cards, printable) = (page.cards(), page.size().to_rect().inset(-6.0));
        assert_eq!(cards.len(), count, "{options}");
        let ink = page.patches(0.0, |colour| colour != [255; 3]);
        assert!(ink.iter().all(|patch| printable.contains_rect(*patch)), "{options}");
        for card in cards {
            assert_near(card.width(), diameter, 0.3);
            assert_near(card.height(), diameter, 0.3);
        }
    }
}

#[test]
fn the_ruler_is_true_and_outline_marks_and_ruler_can_each_go() {
    let sheet = |options: &str| {
        let desk = Desk::new();
        desk.ok(&format!("{SMALL} --theme shapes --shape square --fill 0.1 {options}"));
        pages(&desk, "output/deck.pdf").swap_remove(0)
    };
    let is_marked = |colour: [u8; 3]| colour[0] < 245;
    // Six squares of 85 mm share their cuts, from (20, 21) to (190, 276).
    let shows = |page: &Page| {
        let near =
            |x: f64, y: f64| [-0.1, 0.1].iter().any(|step| is_marked(page.at(Point::new(x + step, y))));
        let ruler = page.patches(2.0, is_marked).iter().any(|patch| (patch.width() - 50.0).abs() < 0.6);
        // The tick in the margin goes with the first cut, and the cross between four cards stays.
        [near(105.0, 60.0), near(105.0, 18.0) && near(105.0, 106.8), ruler]
    };
    assert_eq!(shows(&sheet("")), [true, true, true]);
    assert_eq!(shows(&sheet("--no-outline")), [false, true, true]);
    assert_eq!(shows(&sheet("--no-marks")), [true, false, true]);
    assert_eq!(shows(&sheet("--no-ruler")), [true, true, false]);
}

#[test]
fn each_back_lies_behind_its_front_and_the_same_way_up() {
    // Upright paper, landscape paper, staggered rows, and cards that fit best when turned.
    let layouts = [
        "--size 80",
        "--paper 297x210 --size 80",
        "--size 95",
        "--size 90x55 --paper 150x215",
        "--size 55x90 --paper 200x215",
    ];
    for (layout, edge) in layouts.into_iter().flat_map(|layout| [(layout, "long"), (layout, "short")]) {
        let (desk, offset) = (Desk::new(), if edge == "long" { Vec2::new(1.5, -2.0) } else { Vec2::ZERO });
        desk.write("flag.svg", FLAG);
        let style = "--background flag.svg --back flag.svg --fill 0.1 --spacing 8 --no-marks --no-outline";
        desk.ok(&format!("{SMALL} {style} {layout} --duplex {edge} --back-offset {},{}", offset.x, offset.y));
        let (pages, mut seen) = (pages(&desk, "output/deck.pdf"), 0);
        for sheet in pages.chunks(2) {
            let (front, back) = (&sheet[0], &sheet[1]);
            let (cards, backs) = (front.cards(), back.cards());
            assert_eq!(cards.len(), backs.len(), "{layout} {edge}");
            let through = |point| behind(point, front.size(), edge) + offset;
            for card in &cards {
                let own = backs.iter().find(|back| back.center().distance(through(card.center())) < 0.4);
                assert_near(
                    own.unwrap_or_else(|| panic!("{layout} {edge}: {card:?}")).width(),
                    card.width() + 6.0,
                    0.5,
                );
                for corner in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
                    let point =
                        card.center() + Vec2::new(corner.0 * card.width(), corner.1 * card.height()) * 0.345;
                    assert!(is_like(front.at(point), RED) || is_like(front.at(point), BLUE));
                    assert!(is_like(front.at(point), back.at(through(point))), "{layout} {edge}");
                }
            }
            seen += cards.len();
        }
        assert_eq!(seen, 7);
        assert!(
            pages[pages.len() - 2].cards().len() < pages[0].cards().len(),
            "{layout} fills its last sheet"
        );
    }
}

#[test]
fn a_patterned_back_covers_its_card_though_printed_3_mm_off() {
    let desk = Desk::new();
    desk.ok(&format!("{SMALL} --background navy --back pattern --title Zoo --separate-backs"));
    let (fronts, backs) = (pages(&desk, "output/deck.pdf"), pages(&desk, "output/backs.pdf"));
    assert_eq!((fronts.len(), backs.len()), (2, 2));
    for (front, back) in fronts.iter().zip(&backs) {
        for (card, degrees) in
            front.cards().into_iter().flat_map(|card| (0..360).map(move |step| (card, step)))
        {
            let edge = card.center() + Vec2::from_angle(f64::from(degrees).to_radians()) * (42.5 + 2.6);
            assert!(!is_like(back.at(behind(edge, front.size(), "long")), [255; 3]));
        }
    }
}

#[test]
fn what_is_read_off_the_test_sheet_cancels_the_printers_error() {
    for (paper, edge) in [("a4", "long"), ("letter", "short"), ("297x210", "long")] {
        let (desk, error, options) =
            (Desk::new(), Vec2::new(-2.0, 3.0), format!("--paper {paper} --duplex {edge}"));
        desk.ok(&format!("calibrate {options} --format pdf,svg"));
        let sheet = pages(&desk, "output/calibrate.pdf");
        let (size, is_black) = (sheet[0].size(), |colour: [u8; 3]| colour.iter().all(|&value| value < 160));
        let cross = sheet[0].patches(50.0, is_black)[0];
        assert_near(cross.width(), 60.0, 0.4);
        // The printer moves the back page by `error`, so the cross shows at this point of it.
        let seen = behind(cross.center(), size, edge) - error;

        let drawing = desk.text("output/calibrate-02.svg");
        let drawing = roxmltree::Document::parse(&drawing).unwrap();
        let places = |label: &str| -> Vec<Point> {
            let texts = drawing.descendants().filter(|node| node.attribute("aria-label") == Some(label));
            texts
                .map(|text| BezPath::from_svg(text.attribute("d").unwrap()).unwrap().bounding_box().center())
                .collect()
        };
        let read = |scale: &str, along: fn(Point) -> f64| {
            let name = places(scale)[0];
            let nearest = |label| {
                places(label).into_iter().min_by(|a, b| a.distance(name).total_cmp(&b.distance(name)))
            };
            let [low, high] = ["-5", "+5"].map(|label| along(nearest(label).unwrap()));
            (-5.0 + 10.0 * (along(seen) - low) / (high - low)).round()
        };
        let (x, y) = (read("X", |point| point.x), read("Y", |point| point.y));

        let dot = sheet[0].patches(5.5, is_black).into_iter().find(|patch| patch.width() < 7.0).unwrap();
        let ring = sheet[1].patches(15.0, |colour| colour[0] < 200)[0];
        assert!(ring.center().distance(behind(dot.center(), size, edge)) < 0.5);

        desk.ok(&format!("{SMALL} {options} --only 1 --background navy --back navy --back-offset={x},{y}"));
        let deck = pages(&desk, "output/deck.pdf");
        let (front, back) = (deck[0].cards()[0].center(), deck[1].cards()[0].center());
        assert!((back + error).distance(behind(front, size, edge)) < 0.4, "{options}: read {x},{y}");
    }
}

#[test]
fn bleed_adds_background_and_border_and_leaves_the_card_as_it_was() {
    let card = |options: &str| {
        let desk = Desk::new();
        desk.ok(&format!(
            "{SMALL} --only 1 --paper card --size 80 --background yellow --border blue {options}"
        ));
        pages(&desk, "output/deck.pdf").swap_remove(0)
    };
    let (plain, bled) = (card(""), card("--bleed 3"));
    assert_near(bled.size().width, 86.0, 0.3);
    assert!(
        [(0.3, 0.3), (0.3, 43.0), (43.0, 4.6), (85.0, 85.0)]
            .iter()
            .all(|&at| is_like(bled.at(at.into()), BLUE))
    );
    let points =
        (0..320).flat_map(|x| (0..320).map(move |y| Point::new(f64::from(x) / 4.0, f64::from(y) / 4.0)));
    let inside: Vec<Point> = points.filter(|point| point.distance(Point::new(40.0, 40.0)) < 39.5).collect();
    let changed =
        inside.iter().filter(|&&point| !is_like(plain.at(point), bled.at(point + (3.0, 3.0)))).count();
    assert!(changed < inside.len() / 500, "{changed} pixels moved");

    let desk = Desk::new();
    desk.ok(&format!("{SMALL} --background navy --bleed 3 --spacing 2"));
    assert_near(pages(&desk, "output/deck.pdf")[0].patches(30.0, is_ink)[0].width(), 91.0, 0.3);
}

#[test]
fn impossible_requests_say_what_would_work() {
    let desk = Desk::new();
    let error = desk.fails(&format!("{SMALL} --size 250"));
    assert!(error.contains("--paper a3") && error.contains("197 mm"), "{error}");
    desk.ok(&format!("{SMALL} --size 250 --paper a3"));
    desk.ok(&format!("{SMALL} --size 197"));
    assert!(desk.fails(&format!("{SMALL} --cut-contour Black")).contains("CutContour"));
    assert!(desk.fails("calibrate --paper 80x80").contains("--paper a5"));
}
