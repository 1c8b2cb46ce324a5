//! Art as a form that pages can place many times.

use lopdf::{Dictionary, Document, Object};
use printpdf::{DictItem, ExternalStream, ExternalXObject};

use crate::{
    base::{Place, Result, message, problem},
    scene::Placed,
};

/// The form's coordinates are the tree's, with y upwards from its bottom edge.
pub(super) fn convert(placed: &Placed) -> Result<ExternalXObject> {
    let failure = |cause: String| {
        let name = placed.symbol.as_deref().map(|name| Place::Name(name.to_owned()));
        problem!("export-pdf-art", cause).at(name.unwrap_or(message!("export-a-picture").into()))
    };
    let file = svg2pdf::to_pdf(
        &placed.art.tree,
        svg2pdf::ConversionOptions::default(),
        svg2pdf::PageOptions::default(),
    )
    .map_err(|error| failure(error.to_string()))?;
    page_as_form(&file).map_err(|error| failure(error.to_string()))
}

fn page_as_form(file: &[u8]) -> lopdf::Result<ExternalXObject> {
    let document = Document::load_mem(file)?;
    let page =
        document.get_dictionary(document.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?)?;
    let mut form = page.get_deref(b"Contents", &document)?.as_stream()?.clone();
    form.dict.set("Type", "XObject");
    form.dict.set("Subtype", "Form");
    form.dict.set("BBox", page.get(b"MediaBox")?.clone());
    form.dict.set("Resources", page.get(b"Resources")?.clone());
    Ok(ExternalXObject { stream: stream(&form, &document)?, width: None, height: None, dpi: None })
}

fn stream(stream: &lopdf::Stream, document: &Document) -> lopdf::Result<ExternalStream> {
    Ok(ExternalStream {
        dict: entries(&stream.dict, document)?,
        content: stream.content.clone(),
        compress: false,
    })
}

fn entries(
    dictionary: &Dictionary,
    document: &Document,
) -> lopdf::Result<std::collections::BTreeMap<String, DictItem>> {
    let entry = |(key, value): (&Vec<u8>, _)| {
        Ok((String::from_utf8_lossy(key).into_owned(), inline(value, document)?))
    };
    dictionary.iter().map(entry).collect()
}

/// Replaces references by what they refer to, since they mean nothing in another document.
fn inline(object: &Object, document: &Document) -> lopdf::Result<DictItem> {
    Ok(match document.dereference(object)?.1 {
        Object::Array(items) => {
            DictItem::Array(items.iter().map(|item| inline(item, document)).collect::<lopdf::Result<_>>()?)
        }
        Object::Dictionary(dictionary) => DictItem::Dict { map: entries(dictionary, document)? },
        Object::Stream(inner) => DictItem::Stream { stream: stream(inner, document)? },
        plain => DictItem::from_lopdf(plain),
    })
}
