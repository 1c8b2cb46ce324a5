//! From a recipe to art.

use std::{
    fs,
    path::{Component, Path},
    sync::{Arc, mpsc},
};

use super::{Cache, FaceRecipe, Origin, converter, files, theme, zip};
use crate::{
    art::{
        Art, Backdrop,
        picture::{self, Crop, Cut, Treatment},
        svg, word,
    },
    base::{Colour, Diagnostic, Result, fingerprint, without_panic},
    deal::Face,
    text::Fonts,
};

const PUT_BACK: &str =
    "put the original back, or make the deck again from its source (all its cards will change)";

/// What all the symbols of a deck are drawn with.
#[derive(Clone, Copy)]
pub(crate) struct Easel<'a> {
    pub cache: &'a Cache,
    pub fonts: &'a Fonts,
    pub backdrop: Backdrop,
    pub cut: Cut,
}

#[derive(Clone)]
pub(crate) struct Drawn {
    pub face: Face,
    pub warnings: Vec<Diagnostic>,
    /// How a raster picture was cut and cropped.
    pub treated: Option<(Cut, Option<Crop>)>,
}

impl Easel<'_> {
    /// Errors and warnings name the file.
    pub(crate) fn draw(&self, recipe: &FaceRecipe) -> Result<Drawn> {
        let Backdrop { colour, pixels } = self.backdrop;
        let key = fingerprint(
            format!("{recipe:?} {colour:?} {pixels} {} {}", self.cut, self.fonts.id()).as_bytes(),
        );
        let placed = |problem: Diagnostic| recipe.origin.place().into_iter().fold(problem, Diagnostic::at);
        self.cache.get_or_draw(key, || {
            let undrawable = || {
                Err(Diagnostic::new("it cannot be drawn")
                    .hint("open it in another program, and export it as PNG"))
            };
            let drawn =
                without_panic(|| self.draw_anew(recipe)).unwrap_or_else(undrawable).map_err(placed)?;
            Ok(Drawn { warnings: drawn.warnings.into_iter().map(placed).collect(), ..drawn })
        })
    }

    /// A picture as it is, to cover a card's back or background.
    pub(crate) fn cover(&self, path: &Path) -> Result<Drawn> {
        let origin = Origin::File {
            path: files::locate(path),
            entry: None,
            fingerprint: fingerprint(&files::read(path)?),
        };
        Self { cut: Cut::Whole, ..*self }.draw(&origin.into())
    }

    fn draw_anew(&self, recipe: &FaceRecipe) -> Result<Drawn> {
        let ink = recipe.colour.unwrap_or(Colour::BLACK);
        let (mut warnings, mut treated, mut pixels_across, mut room) = (Vec::new(), None, None, None);
        let mut view = None;
        let tree = match &recipe.origin {
            Origin::Text(text) => {
                let tree;
                (tree, room) = word::draw(text, ink, recipe.underline, self.fonts)?;
                tree
            }
            origin => match origin.read()? {
                bytes if recipe.links.is_some_and(|links| origin.links(&bytes) != Some(links)) => {
                    return Err(Diagnostic::new(
                        "a file that it links to has changed or gone since the deck was laid out",
                    )
                    .hint(PUT_BACK));
                }
                bytes if !picture::is_picture(&bytes) && svg::is_svg(&bytes) => {
                    let loaded = svg::load(
                        &bytes,
                        &svg::Context { fonts: self.fonts, ink, link: &|name| origin.read_beside(name) },
                    )?;
                    warnings = loaded.warnings;
                    loaded.tree
                }
                bytes => {
                    let treatment = Treatment {
                        cut: recipe.cut.unwrap_or(self.cut),
                        crop: recipe.crop,
                        pixels: self.backdrop.pixels,
                        border: self.border(ink),
                    };
                    let prepared = picture::prepare(&bytes, &treatment, &converter::convert)?;
                    (warnings, treated, pixels_across) = (
                        prepared.warnings,
                        Some((prepared.cut, prepared.crop)),
                        Some(prepared.pixels_across),
                    );
                    view = prepared.view.map(Arc::new);
                    prepared.tree
                }
            },
        };
        let art = Arc::new(Art::new(tree, room.as_ref(), self.backdrop)?);
        // Both measures are per unit of a placed symbol's size, which spans two of the art's units.
        let per_tree_unit = art.to_unit.determinant().abs().sqrt() / 2.0;
        let em = recipe.origin.word().map(|_| word::EM * per_tree_unit);
        Ok(Drawn {
            face: Face { art, em, view, pixels: pixels_across.map(|pixels| pixels / per_tree_unit) },
            warnings,
            treated,
        })
    }

    /// A coloured ring helps to tell photos apart. A picture that covers the card has none.
    fn border(&self, ink: Colour) -> Colour {
        if self.backdrop.colour.is_some() { ink } else { Colour::WHITE }
    }
}

impl Origin {
    /// The file's content, which must be what it was when the recipe was written.
    pub(crate) fn read(&self) -> Result<Vec<u8>> {
        let (path, entry, expected) = match self {
            Self::File { path, entry, fingerprint } => (files::locate(path), entry, *fingerprint),
            Self::BuiltIn(name) => {
                return theme::file(name)
                    .map(<[u8]>::to_vec)
                    .ok_or_else(|| Diagnostic::new(format!("no built-in icon is called {name}")));
            }
            Self::Text(text) => return Ok(text.clone().into_bytes()),
        };
        let bytes = match entry {
            _ if !path.is_file() => return Err(Diagnostic::new("this picture has gone").hint(PUT_BACK)),
            Some(entry) => zip::read(&path, entry)?,
            None => files::read_unnamed(&path)?,
        };
        if fingerprint(&bytes) != expected {
            return Err(
                Diagnostic::new("this picture has changed since the deck was laid out").hint(PUT_BACK)
            );
        }
        Ok(bytes)
    }

    /// The files that this SVG, whose content is `bytes`, links to, by their paths from it.
    pub(crate) fn linked_files(&self, bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
        let has = |word: &[u8]| bytes.windows(word.len()).any(|found| found == word);
        let is_plain_text = std::str::from_utf8(bytes).is_ok() && !bytes.contains(&0);
        if picture::is_picture(bytes)
            || (is_plain_text && ![&b"image"[..], b"Image", b"@import", b"stylesheet"].into_iter().any(has))
        {
            return Vec::new();
        }
        let (sender, found) = mpsc::channel();
        let link = |name: &str| {
            self.read_beside(name)
                .inspect(|content| _ = sender.send((name.replace('\\', "/"), content.clone())))
        };
        // Whatever is wrong with the drawing is reported when it is drawn.
        let _ = svg::load(bytes, &svg::Context { fonts: &Fonts::default(), ink: Colour::BLACK, link: &link });
        found.try_iter().collect()
    }

    /// One fingerprint for all its [`linked_files`](Self::linked_files), if it has any.
    pub(super) fn links(&self, bytes: &[u8]) -> Option<u64> {
        self.linked_files(bytes).iter().map(|(_, content)| fingerprint(content)).reduce(u64::wrapping_add)
    }

    /// A file that an SVG links to, provided that it is in the SVG's own folder or below.
    fn read_beside(&self, link: &str) -> Option<Vec<u8>> {
        let Self::File { path, entry, .. } = self else { return None };
        let link = link.replace('\\', "/");
        let link = link.trim_start_matches("./");
        if !Path::new(link).components().all(|part| matches!(part, Component::Normal(_))) {
            return None;
        }
        if let Some(entry) = entry {
            return zip::read(
                path,
                &format!("{}{link}", &entry[..entry.rfind('/').map_or(0, |slash| slash + 1)]),
            )
            .ok();
        }
        let folder = fs::canonicalize(Path::new(".").join(files::folder_of(path))).ok()?;
        let target = fs::canonicalize(files::locate(&folder.join(link))).ok()?;
        (target.starts_with(&folder) && target.is_file()).then(|| files::read_unnamed(&target).ok())?
    }
}
