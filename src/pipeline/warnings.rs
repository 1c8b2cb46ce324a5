//! What should be looked at before paper is used.

use rustc_hash::FxHashMap;

use super::Deck;
use crate::{
    base::{Diagnostic, Length, plural},
    deal::{Face, Faces},
    source::{FaceRecipe, Origin},
    spec::Format,
};

/// Below this, a picture's pixels show in print.
const LEAST_DPI: f64 = 110.0;
/// A photo is compared closely with so many before it, which keeps the time linear.
pub(super) const BURST: usize = 100;
/// Type can be read when it is much smaller than a picture can be recognised.
const TYPE_SHARE: f64 = 0.4;

/// Each face, with what to call it.
fn faces(deck: &Deck) -> impl Iterator<Item = (usize, String, &FaceRecipe, &Face)> {
    deck.recipes.iter().zip(&deck.symbols).enumerate().flat_map(|(index, (recipe, symbol))| {
        recipe.faces.iter().zip(&symbol.faces).map(move |(own, face)| {
            let label = own.origin.file_name().or(own.origin.word().map(|word| format!("\"{word}\"")));
            (index, label.unwrap_or_else(|| recipe.name.clone()), own, face)
        })
    })
}

pub(super) fn before_layout(deck: &Deck) -> Vec<Diagnostic> {
    let (settings, mut warnings) = (&deck.setup.settings, look_alikes(deck));
    for (symbol, label, _, _) in faces(deck).filter(|(.., face)| face.art.look.is_pale()) {
        let remedy = "darken it, replace it, or choose another --background";
        let message = "it is so close to the card's colour that it will hardly show";
        warnings.push(
            Diagnostic::new(message).at(label).hint(remedy).about(symbol, Diagnostic::new(message).cause()),
        );
    }
    if settings.faces == Faces::Split && deck.symbols.iter().all(|symbol| symbol.faces.len() == 1) {
        let remedy = "give a .csv list with the columns picture and text, or text and match";
        warnings.push(
            Diagnostic::new("no symbol has a second face, so the two piles will look the same").hint(remedy),
        );
    }
    if settings.faces == Faces::Split && deck.symbols.iter().any(|symbol| symbol.faces.len() > 2) {
        let warning =
            Diagnostic::new("two piles show only a symbol's first two faces, so its third is on no card");
        warnings.push(warning.hint("keep two of the columns picture, text and match, or use --faces mixed"));
    }
    let grid = &deck.setup.press.grid;
    let has_footer =
        settings.format.iter().any(|format| matches!(format, Format::Pdf | Format::Tex)) && !grid.is_one_card;
    if has_footer && settings.ruler && grid.footer_place().is_none() {
        let warning =
            Diagnostic::new("the sheets have no room for the ruler, so measure a card to check the scale");
        warnings.push(warning.hint("use a larger --printer-margin, or --no-ruler"));
    }
    warnings
}

/// A face that is no word.
struct Picture<'a> {
    symbol: usize,
    label: String,
    /// Whether the user brought it, and not a theme.
    is_own: bool,
    face: &'a Face,
    origin: &'a Origin,
}

fn look_alikes(deck: &Deck) -> Vec<Diagnostic> {
    let alike = |(first, first_label): (usize, &str), (second, second_label): (usize, &str)| {
        let problem = "look alike, and players may take one for the other";
        let by_name =
            format!("\"{}\" and \"{}\" {problem}", deck.recipes[first].name, deck.recipes[second].name);
        Diagnostic::new(format!("{first_label} and {second_label} {problem}"))
            .hint("replace or remove one of them")
            .about(first, Diagnostic::new(&by_name).cause())
            .about(second, Diagnostic::new(by_name).cause())
    };
    let (mut words, mut pictures, mut warnings) = (FxHashMap::default(), Vec::<Picture>::new(), Vec::new());
    for (symbol, label, recipe, face) in faces(deck) {
        if let Some(word) = recipe.origin.word() {
            // A capital I is drawn like an l, and a zero like an O.
            let keys = [word.to_lowercase(), word.replace('I', "l").replace('0', "O").to_lowercase()];
            let owners = keys.map(|key| words.entry(key).or_insert((symbol, label.clone())).clone());
            let twin = owners.iter().find(|(owner, _)| *owner != symbol);
            warnings.extend(twin.map(|(owner, first)| alike((*owner, first), (symbol, &label))));
            continue;
        }
        // The themes were chosen to differ.
        let is_own = matches!(recipe.origin, Origin::File { .. })
            || matches!(&recipe.origin, Origin::Text(text) if *text == label);
        let twin = pictures.iter().rev().enumerate().find(|&(back, other)| {
            let is_repeat = || {
                back < BURST && face.repeats(other.face) && recipe.origin.content() != other.origin.content()
            };
            other.symbol != symbol
                && (is_own || other.is_own)
                && (other.face.art.look.resembles(&face.art.look) || is_repeat())
        });
        warnings.extend(twin.map(|(_, other)| alike((other.symbol, &other.label), (symbol, &label))));
        pictures.push(Picture { symbol, label, is_own, face, origin: &recipe.origin });
    }
    warnings
}

pub(super) fn after_layout(deck: &Deck) -> Vec<Diagnostic> {
    let mut sizes: Vec<Vec<(f64, f64)>> =
        deck.symbols.iter().map(|symbol| vec![(f64::MAX, 0.0); symbol.faces.len()]).collect();
    for slot in deck.cards.iter().flat_map(|card| &card.slots) {
        let (least, most) = &mut sizes[slot.symbol][slot.face];
        (*least, *most) = (least.min(slot.pose.size), most.max(slot.pose.size));
    }
    let min_size = deck.setup.settings.min_size.mm();
    let (mut blurred, mut small, mut small_type) = (Vec::new(), Vec::new(), Vec::new());
    for ((symbol, label, _, face), (least, most)) in faces(deck).zip(sizes.into_iter().flatten()) {
        let dpi = face.pixels.map(|pixels| pixels / most * Length::MM_PER_INCH);
        blurred.extend(dpi.filter(|&dpi| dpi < LEAST_DPI).map(|dpi| (dpi.floor(), symbol, label.clone())));
        match face.em {
            Some(em) if em * least < TYPE_SHARE * min_size => small_type.push((em * least, symbol, label)),
            None if least < min_size => small.push((least, symbol, label)),
            _ => {}
        }
    }
    let largest =
        deck.cards.iter().flat_map(|card| &card.slots).map(|slot| slot.pose.size).fold(0.0, f64::max);
    let sharper = format!(
        "use pictures whose subject is {:.0} pixels across or more, or crop them less",
        (largest / 10.0).ceil() * 80.0
    );
    let larger = "use a larger --size, a smaller --size-ratio or fewer symbols a card; or lower --min-size";
    let type_size = TYPE_SHARE * min_size;
    [
        listed(
            blurred,
            "picture",
            "will look blurred, the resolution being too low for the largest printed size",
            "dpi",
            60,
            &sharper,
        ),
        listed(
            small,
            "symbol",
            &format!("will be too small on some cards, at under {min_size} mm across"),
            "mm",
            8,
            larger,
        ),
        listed(
            small_type,
            "word",
            &format!("will be too small on some cards, in type under {type_size:.1} mm high"),
            "mm",
            20,
            larger,
        ),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// One warning that names the `most` worst of those `found`, which are a measure, a symbol and a label each.
fn listed(
    mut found: Vec<(f64, usize, String)>,
    noun: &str,
    problem: &str,
    unit: &str,
    most: usize,
    remedy: &str,
) -> Option<Diagnostic> {
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    let measured = |measure: f64| format!("({} {unit})", (measure * 10.0).floor() / 10.0);
    let named = found.iter().take(most).map(|(measure, _, label)| format!("{label} {}", measured(*measure)));
    let named: Vec<String> = named.chain((found.len() > most).then(|| "...".to_owned())).collect();
    let warning = Diagnostic::new(format!("{} {problem}: {}", plural(found.len(), noun), named.join(", ")));
    (!found.is_empty()).then(|| {
        found.iter().fold(warning.hint(remedy), |warning, &(measure, symbol, _)| {
            warning.about(symbol, Diagnostic::new(format!("it {problem} {}", measured(measure))).cause())
        })
    })
}
