//! Gets each sticker its stencil: from a saved layout if one has it, and otherwise from the model.

use std::io::Read;

use kurbo::Rect;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{Plan, Progress, Setup, Spec, Stage};
use crate::{
    art::{
        picture::{self, Cut},
        sticker::{self, Stencil},
    },
    base::{Diagnostic, Result, fingerprint, problem},
    host::Host,
    import::{FaceRecipe, Recipe},
    options::Settings,
    project::{LAYOUT_FILE, Layout},
};

/// A photo whose stencil is yet to be found.
fn lacks_stencil(face: &FaceRecipe, settings: &Settings, host: &Host) -> bool {
    face.stencil.is_none()
        && face.cut.unwrap_or(settings.cut) == Cut::Sticker
        && face.origin.is_picture()
        && face.origin.read(host).is_ok_and(|bytes| picture::is_picture(&bytes))
}

/// The fingerprint of the user's own model, or 0 without one. The file may be past the limit on pictures.
pub(super) fn own_model(settings: &Settings, host: &Host) -> u64 {
    let Some(Ok(mut file)) = settings.model.as_ref().map(|path| host.files.open(path)) else {
        return settings.model.is_some().into();
    };
    let (mut sum, mut block) = (Vec::new(), Vec::new());
    while file.by_ref().take(1 << 20).read_to_end(&mut block).is_ok_and(|length| length > 0) {
        sum.extend(fingerprint(&block).to_le_bytes());
        block.clear();
    }
    fingerprint(&sum)
}

/// See [`Stencil::request`].
fn request(model: u64, face: &FaceRecipe) -> u32 {
    (model ^ face.crop.map_or(0, |crop| fingerprint(crop.to_string().as_bytes()))) as u32
}

/// Takes the stencils that were found for the same photos in the same way, for a layout or for the last run.
pub(super) fn recall(recipes: &mut [Recipe], spec: &Spec, settings: &Settings) {
    let faces = recipes.iter_mut().flat_map(|recipe| &mut recipe.faces);
    let is_wanted =
        |face: &&mut FaceRecipe| face.stencil.is_none() && face.cut.unwrap_or(settings.cut) == Cut::Sticker;
    let wanted = Vec::from_iter(faces.filter(is_wanted));
    if wanted.is_empty() {
        return;
    }
    let files = [Some(settings.out.join(LAYOUT_FILE)), settings.layout.clone()];
    let saved = Vec::from_iter(files.iter().flatten().filter_map(|path| Layout::read(path, &spec.host).ok()));
    let saved = saved.iter().chain(spec.layouts.iter().rev().map(|layout| &**layout));
    let known: FxHashMap<_, _> = (saved.flat_map(|layout| &layout.recipes).flat_map(|recipe| &recipe.faces))
        .filter_map(|face| {
            face.stencil.as_ref().map(|stencil| ((face.origin.content(), stencil.request()), stencil))
        })
        .collect();
    let model = own_model(settings, &spec.host);
    for face in wanted {
        face.stencil = known.get(&(face.origin.content(), request(model, face))).copied().cloned();
    }
}

impl Setup {
    /// Finds the stencils that are lacking, and says whether there were any.
    pub(super) fn find_stencils(&self, recipes: &mut [Recipe], progress: Progress) -> Result<bool> {
        let (settings, host) = (&self.settings, self.painter().host);
        let faces = recipes.iter_mut().flat_map(|recipe| &mut recipe.faces);
        let wanted = Vec::from_iter(faces.filter(|face| lacks_stencil(face, settings, host)));
        let count = wanted.len();
        if count == 0 {
            return Ok(false);
        }
        host.pictures.load_model(settings.model.as_deref(), &|steps| progress(Stage::Download, steps))?;
        let model = own_model(settings, host);
        let find = |face: &mut FaceRecipe| {
            face.stencil = Some(self.stencil(face, model)?);
            progress(Stage::Stickers, count);
            Ok(())
        };
        super::in_order(wanted.into_par_iter().with_max_len(1).map(find).collect()).map(|_| true)
    }

    /// The same for one face.
    pub(super) fn find_stencil(&self, face: &mut FaceRecipe) -> Result<()> {
        let (settings, host) = (&self.settings, self.painter().host);
        if lacks_stencil(face, settings, host) {
            face.stencil = Some(self.stencil(face, own_model(settings, host))?);
        }
        Ok(())
    }

    /// A crop says where to look, which picks one person from a group.
    fn stencil(&self, face: &FaceRecipe, model: u64) -> Result<Stencil> {
        let host = self.painter().host;
        let find = || {
            let (mut bytes, mut part) = (face.origin.read(host)?, Rect::new(0.0, 0.0, 1.0, 1.0));
            if let Some(crop) = face.crop {
                let convert = |bytes: &[u8]| host.pictures.convert(bytes);
                (bytes, part) = picture::cropped(&bytes, crop, sticker::PHOTO_PIXELS, &convert)?;
            }
            Ok(host
                .pictures
                .stencil(&bytes, self.settings.model.as_deref())?
                .answering(request(model, face), part))
        };
        let placed = |error: Diagnostic| {
            if error.id().starts_with("model-") { error } else { face.origin.place(error) }
        };
        host.guarded(face.origin.content(), find).map_err(placed)
    }
}

impl Plan {
    /// For a deck that is mostly photo discs, where nobody asked for those.
    pub(super) fn sticker_hint(&self) -> Option<Diagnostic> {
        let is_photo_disc = |&index: &usize| {
            self.recipes[index].faces[0].cut == Some(Cut::Disc) && self.symbols[index].faces[0].view.is_some()
        };
        let discs = (0..self.symbols.len()).filter(is_photo_disc).count();
        let is_unasked = self.reprint.is_none() && !self.has_option("cut");
        (cfg!(feature = "model") && is_unasked && 2 * discs > self.symbols.len())
            .then(|| problem!("try-stickers"))
    }
}
