//! The small vocabulary that every other module speaks.

pub(crate) mod article;
mod choice;
mod colour;
mod diagnostic;
mod length;
pub(crate) mod limits;
mod locale;
mod message;
pub(crate) mod panics;
pub(crate) mod plain_text;
mod random;
pub(crate) mod table;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) use choice::{choice, nearest, unknown_choice};
pub(crate) use colour::Colour;
pub use diagnostic::{Diagnostic, Result};
pub(crate) use diagnostic::{Place, Worded, problem};
pub(crate) use length::{Length, parse_number};
pub(crate) use locale::{Front, Lang, Reader, say};
pub(crate) use message::{Argument, Message, message};
pub(crate) use panics::without_panic;
pub(crate) use random::Random;

/// A hash of some content that is the same on every machine and in every version.
pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    xxhash_rust::xxh3::xxh3_64(bytes)
}

/// Tells things apart within one run. Unlike a fingerprint, it is never stored.
pub(crate) fn identity(value: &impl std::hash::Hash) -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    value.hash(&mut hasher);
    std::hash::Hasher::finish(&hasher)
}

/// A short, plain name for a file that holds something called `name`, safe on every system and in TeX.
pub(crate) fn file_stem(name: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let letters: String = name.nfd().filter(char::is_ascii).take(40).collect::<String>().to_lowercase();
    let words: Vec<&str> =
        letters.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "symbol".to_owned() } else { words.join("-") }
}

/// Text in lower case and without accents, to compare and sort by.
pub(crate) fn folded(text: &str) -> String {
    use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
    let letters: String = text.nfd().filter(|&letter| !is_combining_mark(letter)).collect();
    letters.to_lowercase().replace('œ', "oe").replace('ß', "ss")
}

/// Whether Windows keeps this file name, with any extension, for a device.
pub(crate) fn is_device_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_lowercase();
    matches!(
        stem.as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    )
}

/// Nothing here is left half changed under a lock, so one that a panic has poisoned is still good.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
