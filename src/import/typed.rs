//! The habits of people and spreadsheets that would otherwise be printed on the cards.

use std::path::Path;

use super::{Recipe, folder};
use crate::base::{Diagnostic, problem};

type Lines<'a> = Vec<(usize, &'a str)>;

/// A list whose lines are mostly numbered or bulleted, without those marks. Its other lines are titles.
pub(super) fn unmarked(lines: Lines) -> (Lines, Option<Diagnostic>) {
    let items: Lines = lines.iter().filter_map(|&(index, line)| Some((index, after_mark(line)?))).collect();
    // "3. Oktober" is a date, unless the numbers count up. They may start again under each title.
    let number = |(_, line): &(usize, &str)| line.split_once(['.', ')'])?.0.parse::<u32>().ok();
    let numbers: Vec<u32> = lines.iter().filter_map(number).collect();
    let counts_up = numbers.windows(2).all(|pair| pair[1] == 1 || pair[1].wrapping_sub(pair[0]) == 1);
    if items.len() < 3 || 4 * items.len() < 3 * lines.len() || !counts_up {
        return (lines, None);
    }
    let titles = lines.iter().map(|(_, line)| *line).filter(|line| after_mark(line).is_none());
    (items, doubt(titles, "list-title"))
}

fn after_mark(line: &str) -> Option<&str> {
    let unnumbered = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = match unnumbered.len() < line.len() {
        true => unnumbered.strip_prefix(['.', ')'])?,
        // "- 3" may be a number.
        false => line
            .strip_prefix(['-', '*', '•', '–'])
            .filter(|rest| !rest.trim_start().starts_with(char::is_numeric))?,
    };
    rest.starts_with(char::is_whitespace).then(|| rest.trim_start())
}

/// Warnings about symbols that are probably not what was meant.
pub(super) fn doubts(recipes: &[Recipe]) -> impl Iterator<Item = Diagnostic> {
    let words = || recipes.iter().flat_map(|recipe| &recipe.faces).filter_map(|face| face.origin.word());
    let is_most = |count: usize| 4 * count >= 3 * recipes.len();
    let is_pair = |word: &&str| {
        let sides = [" = ", " - ", " – ", " : ", " → "].iter().find_map(|sign| word.split_once(sign));
        sides.is_some_and(|(left, right)| [left, right].iter().all(|side| side.contains(char::is_alphabetic)))
    };
    let singles =
        || recipes.iter().filter(|recipe| recipe.faces.len() == 1).map(|recipe| recipe.name.as_str());
    let are_pairs = is_most(words().filter(is_pair).count());
    let have_two = is_most(recipes.len() - singles().count());
    [
        doubt(words().filter(|word| folder::is_named_as_picture(Path::new(word))), "list-file-name"),
        doubt(words().filter(|word| is_date(word)), "list-date"),
        doubt(
            words().filter(|word| word.len() > 1 && word.chars().all(|letter| matches!(letter, '?' | ' '))),
            "list-lost-letters",
        ),
        doubt(words().filter(|word| are_pairs && is_pair(word)), "list-pair"),
        doubt(singles().filter(|_| have_two), "list-lone-word"),
    ]
    .into_iter()
    .flatten()
}

/// "02-Jan", "Mar-04" or "01-févr".
fn is_date(word: &str) -> bool {
    const MONTHS: &str =
        "jan feb mar apr may jun jul aug sep oct nov dec janv févr mars avr mai juin juil août sept déc";
    let is_month =
        |part: &str| MONTHS.split(' ').any(|month| month == part.trim_end_matches('.').to_lowercase());
    let is_day = |part: &str| part.len() <= 2 && part.parse::<u8>().is_ok();
    word.split_once('-').is_some_and(|(a, b)| (is_day(a) && is_month(b)) || (is_month(a) && is_day(b)))
}

/// One warning that names the first of `found`, and counts the rest.
fn doubt<'a>(mut found: impl Iterator<Item = &'a str>, id: &'static str) -> Option<Diagnostic> {
    let first = found.next()?;
    Some(problem!(id, first, others = found.count()))
}
