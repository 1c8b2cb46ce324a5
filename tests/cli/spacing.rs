//! The gap and the margin, proved on pixels over random shapes, spacings and awkward silhouettes.

use crate::{
    pixels::{Blot, Card, flat_colour},
    printing::measure::outside,
    support::{Desk, Dice, svg},
};

const SCALE: f64 = 10.0;
/// Between pixel centres, so a true distance can seem this much less.
const PIXEL_ERROR: f64 = 0.06;

/// Needles, rings, slit rings, crescents, combs, crosses and scattered parts.
fn awkward(dice: &mut Dice, ink: &str) -> String {
    let width = dice.pick(&[0.8, 1.5, 4.0, 12.0]);
    let mut number = |low, high| format!("{:.1}", dice.between(low, high));
    let stroke =
        |path: String| format!(r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}"/>"#);
    let body = match number(0.0, 8.9).as_bytes()[0] {
        b'0' => stroke(format!("M8 {} L92 {}", number(8.0, 92.0), number(8.0, 92.0))),
        b'1' => stroke(format!("M50 10 A{0} 40 0 1 0 50 90 A{0} 40 0 1 0 50 10", number(20.0, 42.0))),
        b'2' => stroke(format!("M50 10 A40 40 0 1 0 {} 10.5", number(50.5, 60.0))),
        b'3' => format!(r#"<path d="M60 5 A45 45 0 1 0 60 95 A{} 45 0 0 1 60 5"/>"#, number(15.0, 40.0)),
        b'4' => stroke(format!("M10 90V10H90V{}M{} 10V90", number(30.0, 90.0), number(30.0, 70.0))),
        b'5' => stroke(format!("M5 {0}H95M{0} 5V95", number(10.0, 90.0))),
        b'6' => (0..4)
            .map(|_| {
                format!(
                    r#"<circle cx="{}" cy="{}" r="{}"/>"#,
                    number(10.0, 90.0),
                    number(10.0, 90.0),
                    number(1.0, 9.0)
                )
            })
            .collect(),
        b'7' => format!(r#"<path d="M2 50L98 {}V{}Z"/>"#, number(40.0, 49.0), number(51.0, 60.0)),
        _ => format!(r#"<rect x="5" y="5" width="90" height="{}"/>"#, number(10.0, 90.0)),
    };
    svg(&format!(r#"<g fill="{ink}">{body}</g>"#))
}

/// How far a point is inside a convex polygon, given by its sides' directions and distances, with rounded corners.
fn depth(sides: &[(f64, f64)], corner: f64, x: f64, y: f64) -> f64 {
    let normal = |side: usize| sides[side % sides.len()].0.to_radians().sin_cos();
    let mut depth = f64::MAX;
    for side in 0..sides.len() {
        let ((sine, cosine), (next_sine, next_cosine)) = (normal(side), normal(side + 1));
        depth = depth.min(sides[side].1 - x * cosine - y * sine);
        let (a, b, turn) = (
            sides[side].1 - corner,
            sides[(side + 1) % sides.len()].1 - corner,
            cosine * next_sine - sine * next_cosine,
        );
        let (across, down) =
            (x - (a * next_sine - b * sine) / turn, y - (b * cosine - a * next_cosine) / turn);
        if cosine * down - sine * across > 0.0 && across * next_sine - down * next_cosine > 0.0 {
            depth = depth.min(corner - across.hypot(down));
        }
    }
    depth
}

/// Makes one random deck, checks every card, and gives their number.
/// `draw` turns the files of this `format` into pixels, on which distances may be `error` too small.
fn check_deck(seed: u64, format: &str, error: f64, draw: fn(&Desk) -> Vec<Card>) -> usize {
    let (desk, mut dice) = (Desk::new(), Dice(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
    let (per_card, cards) = dice.pick(&[(3, 7), (4, 13), (5, 21), (6, 12), (8, 10), (12, 4)]);
    (0..60).for_each(|number| {
        desk.write(&format!("art/{number}.svg"), awkward(&mut dice, &flat_colour(number)))
    });
    let (size, corner) = (dice.between(45.0, 100.0).round(), dice.pick(&[0.0, 4.0, 12.0]));
    let (gap, margin) = (dice.pick(&[0.0, 0.5, 1.5, 2.5, 5.0]), dice.pick(&[0.0, 1.0, 3.0, 6.0]));
    let (half, short) = (size / 2.0, (size * 0.7).round() / 2.0);
    let square = |across| vec![(0.0, across), (90.0, half), (180.0, across), (270.0, half)];
    let (shape, sides, corner) = match dice.pick(&["circle", "square", "hexagon", "rectangle"]) {
        "circle" => (format!("circle --size {size}"), square(half), half),
        "square" => (format!("square --size {size} --corner {corner}"), square(half), corner),
        "hexagon" => {
            let sides = (0..6).map(|side| (30.0 + 60.0 * f64::from(side), half * 0.75f64.sqrt())).collect();
            (format!("hexagon --size {size} --corner {corner}"), sides, corner)
        }
        _ => (format!("rectangle --size {}x{size} --corner {corner}", 2.0 * short), square(short), corner),
    };
    let line = format!(
        "make art --format {format} --per-card {per_card} --cards {cards} --shape {shape} --gap {gap} --margin {margin} --seed {seed} \
         --rotation {} --size-ratio {} --fill {} --effort {}",
        dice.pick(&[180, 180, 30, 0]),
        dice.pick(&[1.0, 2.2, 4.0]),
        dice.pick(&[1.0, 1.0, 0.7]),
        dice.pick(&["quick", "quick", "normal"]),
    );
    desk.ok(&line);
    let made = draw(&desk);
    assert_eq!(made.len(), cards);
    for (index, card) in made.iter().enumerate() {
        assert_eq!(card.blots.len(), per_card, "card {}\n{line}", index + 1);
        let (found_gap, found_margin) =
            (card.gap(gap + 0.2), card.margin(|x, y| depth(&sides, corner, x, y)));
        assert!(found_gap >= gap - error, "card {}: gap {found_gap}\n{line}", index + 1);
        assert!(found_margin >= margin - error, "card {}: margin {found_margin}\n{line}", index + 1);
    }
    cards
}

/// `RONDEL_STRESS_CARDS=10000` makes this the full trial.
#[test]
fn gap_and_margin_hold_on_awkward_art() {
    let wanted = std::env::var("RONDEL_STRESS_CARDS").map_or(200, |cards| cards.parse().unwrap());
    let (mut cards, mut decks) = (0, 0);
    while cards < wanted {
        decks += 1;
        cards += check_deck(decks, "svg", PIXEL_ERROR, |desk| desk.cards("output", SCALE));
    }
    println!("{cards} cards in {decks} decks");
}

/// The silhouettes come from resvg, so a fault of resvg's would hide from the test above.
#[test]
#[ignore = "needs poppler"]
fn gap_and_margin_hold_in_the_pdf_as_poppler_draws_it() {
    let draw = |desk: &Desk| {
        // 20 pixels a mm.
        outside(desk, "output", "pdftoppm -r 508 -aa no -aaVector no -tiff deck.pdf page");
        let pages = desk.list("output").into_iter().filter(|name| name.starts_with("page"));
        pages
            .map(|name| {
                Card::from_colours(
                    &image::open(desk.path(&format!("output/{name}"))).unwrap().into_rgb8(),
                    20.0,
                )
            })
            .collect()
    };
    // Without anti-aliasing, poppler inks every pixel that a shape touches.
    let cards: usize = (1..=8).map(|seed| check_deck(seed, "pdf --paper card", 0.1, draw)).sum();
    assert!(cards > 50);
}

#[test]
fn a_needle_keeps_the_margin_to_its_very_tip() {
    let desk = Desk::new();
    for number in 0..3 {
        desk.write(
            &format!("art/{number}.svg"),
            svg(&format!(r#"<path d="M2 50L98 47.{number}V52.{}Z"/>"#, 9 - number)),
        );
    }
    desk.ok("make art --format svg");
    for card in desk.cards("output", 40.0) {
        assert!(card.margin(|x, y| 42.5 - x.hypot(y)) > 3.0 - PIXEL_ERROR / 4.0);
    }
}

#[test]
fn open_outlines_leave_no_card_half_empty() {
    let desk = Desk::new();
    for number in 0..57 {
        let shape = match number % 3 {
            0 => format!(
                r#"<path d="M{} 70A34 34 0 1 1 64 70M38 84h24M42 96h16" fill="none" stroke="teal" stroke-width="5"/>"#,
                20 + number / 3
            ),
            _ => format!(r#"<circle cx="50" cy="50" r="{}" fill="navy"/>"#, 10.0 + f64::from(number) / 2.0),
        };
        desk.write(&format!("art/{number}.svg"), svg(&shape));
    }
    desk.ok("make art --format svg");
    let breadth = |card: &Card| card.blots.iter().map(|blot| blot.area.sqrt()).sum::<f64>();
    let mut breadths: Vec<f64> = desk.cards("output", 2.0).iter().map(breadth).collect();
    breadths.sort_by(f64::total_cmp);
    assert!(breadths[0] > 0.7 * breadths[28], "{breadths:?}");
}

#[test]
fn nothing_is_packed_inside_a_ring_with_a_mouth() {
    let desk = Desk::new();
    desk.icons("art", 12);
    desk.write(
        "art/c.svg",
        svg(r#"<path d="M44 10.5A40 40 0 1 0 56 10.5" fill="none" stroke="red" stroke-width="2"/>"#),
    );
    desk.ok("make art --format svg");
    let cards = desk.cards("output", 4.0);
    assert_eq!(cards.iter().filter_map(|card| card.blot("c")).count(), 4);
    for (card, ring) in cards.iter().filter_map(|card| Some((card, card.blot("c")?))) {
        let middle = [0, 1]
            .map(|axis| ring.edge.iter().map(|point| point[axis]).sum::<f64>() / ring.edge.len() as f64);
        let nearest = |blot: &Blot| {
            blot.edge.iter().map(|[x, y]| (x - middle[0]).hypot(y - middle[1])).fold(f64::MAX, f64::min)
        };
        assert!(card.blots.iter().all(|blot| nearest(blot) >= nearest(ring)));
    }
}

#[test]
fn the_judge_sees_faults() {
    let card = |second: &str| {
        let ring = r#"<g data-symbol="a"><circle cx="30" cy="30" r="20" fill="none" stroke="red"/></g>"#;
        let file = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="80mm" height="80mm">{ring}<g data-symbol="b">{second}</g></svg>"#
        );
        Card::new(&file, SCALE)
    };
    assert!(card(r#"<circle cx="30" cy="30" r="3"/>"#).gap(5.0) < 0.0, "a symbol in a hole");
    let apart = card(r#"<circle cx="57" cy="30" r="5"/>"#);
    assert!((apart.gap(5.0) - 1.5).abs() < 0.12);
    assert!((apart.margin(|x, _| 40.0 - x.abs()) - 9.5).abs() < 0.12);
}

#[test]
fn spacing_that_cannot_be_met_says_what_to_change() {
    for flags in ["--gap 40", "--margin 45", "--gap 31", "--size 12 --per-card 14"] {
        let desk = Desk::new();
        let error = desk.fails(&format!("make {flags}"));
        assert!(error.contains("do not fit") && error.contains("smaller --gap"), "{flags}: {error}");
        assert!(desk.list("output").is_empty());
    }
}
