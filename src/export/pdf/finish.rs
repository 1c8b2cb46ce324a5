//! What printpdf cannot say, or says wrongly: page boxes, print preferences, the spot colour, metadata.

use kurbo::Rect;
use lopdf::{Dictionary, Document, Object, ObjectId, StringFormat, dictionary, text_string};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{CUT, content::Writer, pdfx};
use crate::{
    base::{Length, fingerprint},
    export::{Metadata, printable, round},
    scene::Frame,
};

pub(super) fn finish(
    mut document: Document,
    frames: &[Frame],
    writer: &Writer,
    metadata: &Metadata,
) -> lopdf::Result<Vec<u8>> {
    document.version = "1.6".to_owned();
    let fonts = writer.fonts.embed(&mut document);
    let fonts = document.add_object(fonts);
    let mut spaces = Dictionary::new();
    if let Some(ink) = &writer.cut_ink {
        spaces.set(CUT, document.add_object(spot_colour(ink)));
        name_layers(&mut document, ink)?;
    }
    let mut info = dictionary! { "Title" => text_string(&printable(&metadata.title)), "Producer" => text_string("Rondel") };
    if let Some(credit) = &metadata.credit {
        info.set("Subject", text_string(credit));
    }
    let catalog = document.catalog_mut()?;
    catalog.remove(b"OutputIntents");
    catalog.remove(b"Metadata");
    catalog.set("ViewerPreferences", dictionary! { "PrintScaling" => "None" });

    // The identifier follows from the content, so that the same deck gives the same bytes.
    let streams = document.objects.values().filter_map(|object| object.as_stream().ok());
    let hash = streams.fold(0u64, |hash, stream| hash.rotate_left(7) ^ fingerprint(&stream.content));
    let identifier = u128::from(hash) << 64 | u128::from(fingerprint(metadata.title.as_bytes()));
    document
        .trailer
        .set("ID", vec![Object::String(identifier.to_be_bytes().to_vec(), StringFormat::Hexadecimal); 2]);

    if let Some(profile) = &metadata.print_profile {
        spaces.set("DefaultRGB", pdfx::conform(&mut document, &mut info, profile, metadata, identifier)?);
    }
    let info = document.add_object(info);
    document.trailer.set("Info", info);
    for (page, frame) in document.page_iter().collect::<Vec<_>>().into_iter().zip(frames) {
        set_boxes(document.get_dictionary_mut(page)?, frame);
        let resources = document.get_dictionary(page)?.get(b"Resources")?.as_reference()?;
        let resources = document.get_dictionary_mut(resources)?;
        resources.remove(b"Shading");
        resources.set("Font", fonts);
        resources.set("ColorSpace", spaces.clone());
        let overprint = dictionary! { "Type" => "ExtGState", "OP" => true, "op" => true, "OPM" => 1 };
        resources.set(
            "ExtGState",
            writer.cut_ink.iter().map(|_| (CUT, overprint.clone().into())).collect::<Dictionary>(),
        );
    }
    share_profiles(&mut document);
    document.renumber_objects();
    let streams = document.objects.par_iter_mut().filter_map(|(_, object)| object.as_stream_mut().ok());
    streams.filter(|stream| stream.allows_compression).try_for_each(lopdf::Stream::compress)?;
    let mut file = Vec::new();
    document.save_to(&mut file)?;
    Ok(file)
}

fn set_boxes(page: &mut Dictionary, frame: &Frame) {
    let paper = frame.size.to_rect();
    let (trim, bleed) = frame.trim.unwrap_or((paper, 0.0));
    let in_points = |rect: Rect| {
        let corners = [rect.x0, paper.y1 - rect.y1, rect.x1, paper.y1 - rect.y0];
        corners.map(|value| Object::Real(round(value / Length::MM_PER_POINT, 3) as f32)).to_vec()
    };
    page.set("MediaBox", in_points(paper));
    page.set("BleedBox", in_points(trim.inflate(bleed, bleed).intersect(paper)));
    page.set("TrimBox", in_points(trim));
    page.remove(b"CropBox");
    page.remove(b"Annots");
}

/// An ink of its own, shown as pure magenta.
fn spot_colour(name: &str) -> Vec<Object> {
    let integers = |values: &[i64]| values.iter().map(|&value| Object::Integer(value)).collect::<Vec<_>>();
    let tint = dictionary! {
        "FunctionType" => 2, "Domain" => integers(&[0, 1]), "N" => 1,
        "C0" => integers(&[0, 0, 0, 0]), "C1" => integers(&[0, 1, 0, 0]),
    };
    vec!["Separation".into(), name.into(), "DeviceCMYK".into(), tint.into()]
}

/// PDF/X wants the layer configuration named, and printpdf writes names without an encoding.
fn name_layers(document: &mut Document, name: &str) -> lopdf::Result<()> {
    let properties = document.catalog_mut()?.get_mut(b"OCProperties")?.as_dict_mut()?;
    properties.get_mut(b"D")?.as_dict_mut()?.set("Name", text_string("Default"));
    for layer in properties.get(b"OCGs")?.as_array()?.clone() {
        document
            .set_object(layer.as_reference()?, dictionary! { "Type" => "OCG", "Name" => text_string(name) });
    }
    Ok(())
}

/// Every art brings its own copy of the sRGB profile; keeps one, and drops all that nothing refers to.
fn share_profiles(document: &mut Document) {
    let mut first_with: FxHashMap<&[u8], ObjectId> = FxHashMap::default();
    let mut kept: FxHashMap<ObjectId, ObjectId> = FxHashMap::default();
    for (&id, object) in &document.objects {
        if let Some(stream) = object.as_stream().ok().filter(|stream| stream.dict.has(b"N")) {
            kept.insert(id, *first_with.entry(&stream.content).or_insert(id));
        }
    }
    let used = document.traverse_objects(|object| {
        if let Object::Reference(id) = object {
            *id = kept.get(id).copied().unwrap_or(*id);
        }
    });
    let used: rustc_hash::FxHashSet<ObjectId> = used.into_iter().collect();
    document.objects.retain(|id, _| used.contains(id));
}
