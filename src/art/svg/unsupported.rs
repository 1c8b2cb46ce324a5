//! Tells the user of styles that a browser follows and Rondel cannot.

use roxmltree::Node;

use super::{
    drawing::Element,
    report::{EXPORT, Report, quoted},
};
use crate::base::Result;

#[derive(Clone, Copy)]
pub(super) enum Problem {
    UnsetVariable,
    Unknown,
}

/// `problems` holds each property that was left out, with its value. A colour that is not understood is an error.
pub(super) fn report(
    element: &Element,
    problems: &[(&str, &str, Problem)],
    node: Node,
    is_copy: bool,
    report: &mut Report,
) -> Result<()> {
    // In a `symbol` or in `defs`, a `use` may still set the variable.
    let is_template =
        || !is_copy && node.ancestors().any(|node| ["symbol", "defs"].contains(&node.tag_name().name()));
    for &(name, value, problem) in problems {
        let style = quoted(&format!("{name}: {value}"));
        match problem {
            Problem::Unknown if ["fill", "stroke", "color", "stop-color"].contains(&name) => {
                return Err(super::undrawable(format!("the colour {style} is not understood")));
            }
            Problem::Unknown => {
                report.lose(format!("the style {style} cannot be drawn, and is left out"), EXPORT)
            }
            Problem::UnsetVariable if is_template() => {}
            Problem::UnsetVariable => report.lose(
                format!("the style {style} names a CSS variable that the file does not set"),
                "write the value itself in its place",
            ),
        }
    }
    let has = |name: &str| element.get(name).is_some_and(|value| value != "none");
    if has("animation") || has("animation-name") {
        report_animation(report);
    }
    let turns_about_itself =
        has("transform") && element.get("transform-box").is_some_and(|own| own != "view-box");
    let is_moved =
        ["translate", "rotate", "scale"].into_iter().any(|name| has(name) && !node.has_attribute(name));
    if turns_about_itself || is_moved {
        report.change("a part that is placed by a CSS transform may be out of place", EXPORT);
    }
    if element.get("vector-effect") == Some("non-scaling-stroke") && element.get("stroke") != Some("none") {
        report.change(
            "lines that keep their width on screen grow and shrink with the symbol",
            "if they look wrong, convert strokes to paths in the editor",
        );
    }
    Ok(())
}

pub(super) fn report_animation(report: &mut Report) {
    report
        .change("it is animated, and prints as it is before the animation starts", "export one frame as PNG");
}
