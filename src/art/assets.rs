//! The large pieces of data: emoji, their names and the face model. A program holds them; a page fetches each when it is needed.

#[cfg(not(target_family = "wasm"))]
pub(crate) use embedded::*;
#[cfg(target_family = "wasm")]
pub(crate) use fetched::*;

#[cfg(not(target_family = "wasm"))]
mod embedded {
    pub(crate) fn emoji(name: &str) -> Option<&'static str> {
        twemoji_assets::svg::SvgTwemojiAsset::from_emoji(name).map(|asset| asset.data.0)
    }

    pub(crate) fn lexicon() -> &'static str {
        static FILES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/templates/lexicon");
        static WHOLE: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| {
            let lists =
                FILES.files().filter(|file| file.path().extension().is_some_and(|ending| ending == "txt"));
            lists.filter_map(include_dir::File::contents_utf8).collect()
        });
        &WHOLE
    }

    pub(crate) fn face_model() -> Option<&'static [u8]> {
        Some(include_bytes!(concat!(env!("OUT_DIR"), "/face-model.bin")))
    }
}

#[cfg(target_family = "wasm")]
mod fetched {
    use std::{
        collections::BTreeMap,
        sync::{
            Mutex, OnceLock,
            atomic::{AtomicUsize, Ordering},
        },
    };

    use crate::base::locked;

    /// By name. One whose file has not come yet has an empty one.
    static EMOJI: Mutex<BTreeMap<&str, &str>> = Mutex::new(BTreeMap::new());
    static FACE_MODEL: OnceLock<Vec<u8>> = OnceLock::new();
    static LEXICON: OnceLock<String> = OnceLock::new();
    /// How often the lexicon was asked for before it had come.
    pub(crate) static LEXICON_MISSED: AtomicUsize = AtomicUsize::new(0);
    /// How often an emoji was asked for before its file had come.
    pub(crate) static EMOJI_MISSED: AtomicUsize = AtomicUsize::new(0);

    /// Takes names and files in turn, each ended by a zero.
    pub(crate) fn add_emoji(pack: String) {
        let mut parts = pack.leak().split('\0');
        locked(&EMOJI).extend(std::iter::from_fn(|| parts.next().zip(parts.next())));
    }

    pub(crate) fn add_lexicon(text: String) {
        LEXICON.get_or_init(|| text);
    }

    pub(crate) fn lexicon() -> &'static str {
        LEXICON_MISSED.fetch_add(LEXICON.get().is_none().into(), Ordering::Relaxed);
        LEXICON.get().map_or("", String::as_str)
    }

    pub(crate) fn add_face_model(model: Vec<u8>) {
        FACE_MODEL.get_or_init(|| model);
    }

    pub(crate) fn emoji(name: &str) -> Option<&'static str> {
        let (name, file) = locked(&EMOJI).get_key_value(name).map(|(name, file)| (*name, *file))?;
        if file.is_empty() {
            EMOJI_MISSED.fetch_add(1, Ordering::Relaxed);
            // Whatever is made of this is thrown away, but two emoji must not seem the same meanwhile.
            return Some(name);
        }
        Some(file)
    }

    pub(crate) fn face_model() -> Option<&'static [u8]> {
        FACE_MODEL.get().map(Vec::as_slice)
    }
}
