//! Text files as Notepad, Excel and Numbers save them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::{Diagnostic, Place, Result, limits, problem};

pub(crate) struct PlainText {
    /// Without a byte order mark, and with `\n` at every line's end.
    pub text: String,
    /// Says which encoding was detected, unless it is Unicode: a detector can be wrong.
    pub note: Option<Diagnostic>,
}

impl PlainText {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self> {
        limits::TEXT_FILE_SIZE.check(bytes.len())?;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let (text, encoding, is_damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
        if text.contains('\0') {
            return Err(problem!("not-text"));
        }
        if is_damaged {
            return Err(problem!("text-damaged", encoding = encoding.name()));
        }
        let mut words = text.split(|letter: char| letter.is_ascii() && !letter.is_alphabetic());
        let word =
            words.find(|word| !word.is_ascii()).filter(|_| ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding));
        let note = word.map(|word| {
            problem!(
                "text-not-unicode",
                encoding = encoding.name(),
                word = String::from_iter(word.chars().take(40))
            )
        });

        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        if let Some(index) = text.lines().position(|line| line.contains('\u{1b}')) {
            return Err(problem!("text-colour-code").at(Place::Line(index + 1)));
        }
        Ok(Self { text: unfenced(&text).unwrap_or(text), note })
    }
}

pub(crate) fn decode_text(bytes: &[u8]) -> Result<String> {
    Ok(PlainText::decode(bytes)?.text)
} // TRANSITIONAL

/// Text copied from a chat or a README may bring its ``` lines along. Lines keep their numbers.
fn unfenced(text: &str) -> Option<String> {
    let (before, opened) = text.split_once("```").filter(|(before, _)| before.trim().is_empty())?;
    let inside = opened.trim_end().strip_suffix("\n```")?.split_once('\n')?.1;
    Some(format!("{before}\n{inside}\n"))
}
