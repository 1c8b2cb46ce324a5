//! SVG files, drawn as a browser shows them.

use crate::base::{Colour, Diagnostic, Result, encoding};
use crate::text::Fonts;

/// What a drawing takes from its surroundings.
pub(crate) struct Context<'a> {
    pub fonts: &'a Fonts,
    /// Stands for `currentColor`.
    pub ink: Colour,
    /// Reads a file that lies beside the drawing.
    pub link: &'a (dyn Fn(&str) -> Option<Vec<u8>> + Sync),
}

/// A drawing, ready to be a symbol.
pub(crate) struct Loaded {
    pub tree: usvg::Tree,
    /// Whether all of it is drawn in `currentColor`.
    pub one_colour: bool,
    pub warnings: Vec<Diagnostic>,
}

pub(crate) fn is_svg(bytes: &[u8]) -> bool {
    encoding::decode_text(bytes).is_ok_and(|text| text.contains("<svg"))
}

pub(crate) fn load(bytes: &[u8], context: &Context) -> Result<Loaded> {
    let text = encoding::decode_text(bytes)?;
    let mut options = usvg::Options::default();
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    let inked = text.replace("currentColor", &context.ink.to_string());
    let tree = usvg::Tree::from_str(&inked, &options).map_err(|error| Diagnostic::new(error.to_string()))?;
    Ok(Loaded { tree, one_colour: inked != text, warnings: Vec::new() })
}
