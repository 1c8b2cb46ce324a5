//! Text files as Notepad, Excel and Numbers save them.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Diagnostic, Result, limits};

/// Decodes UTF-8, UTF-16 or Windows-1252, drops a byte order mark and makes every line end `\n`.
pub(crate) fn decode_text(bytes: &[u8]) -> Result<String> {
    limits::TEXT_FILE_SIZE.check(bytes.len())?;
    let not_text =
        || Diagnostic::new("this is not a plain text file").hint("save it as text or CSV, in UTF-8");
    let marked = Encoding::for_bom(bytes).or_else(|| unmarked_utf16(bytes).map(|encoding| (encoding, 0)));
    let text = match (marked, std::str::from_utf8(bytes)) {
        (Some((encoding, mark)), _) => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
            .ok_or_else(not_text)?,
        (None, Ok(text)) => text.into(),
        (None, Err(_)) if bytes.contains(&0) => return Err(not_text()),
        (None, Err(_)) => western(bytes)?.into(),
    };
    if text.contains('\0') {
        return Err(not_text());
    }
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    if let Some(index) = text.lines().position(|line| line.contains('\u{1b}')) {
        let error = Diagnostic::new("there is a terminal's colour code in this line");
        return Err(error
            .at(format!("line {}", index + 1))
            .hint("type the line again, or copy it without colours"));
    }
    Ok(unfenced(&text).unwrap_or(text))
}

/// Windows-1252, unless that gives nonsense: no other old encoding can be told from the rest with certainty.
fn western(bytes: &[u8]) -> Result<String> {
    let text = WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned();
    let mut words = text.split(|letter: char| letter.is_ascii() && !letter.is_alphabetic());
    match words.find(|word| is_garbled(word)) {
        Some(word) => Err(Diagnostic::new(format!(
            "its encoding is neither UTF-8 nor Windows-1252, so a word would print as \"{}\"",
            word.replace(char::is_control, "?")
        ))
        .hint("save it again as \"CSV UTF-8\", or as text in UTF-8")),
        None => Ok(text),
    }
}

/// Whether this is what Mac Roman, DOS, Greek, Cyrillic or damaged UTF-8 looks like in Windows-1252.
fn is_garbled(word: &str) -> bool {
    let letters: Vec<char> = word.chars().collect();
    let is_accented = |letter: &char| !letter.is_ascii() && letter.is_alphabetic();
    let is_odd = |letter: &char| !letter.is_alphabetic() && !"’‘´–—·…•×÷°«»“”\u{a0}\u{ad}".contains(*letter);
    letters.iter().any(|letter| letter.is_control() || "‚ƒˆ".contains(*letter))
        || letters.windows(5).any(|run| run.iter().all(is_accented))
        || letters.windows(2).any(|pair| {
            (pair[0].is_lowercase() && is_accented(&pair[1]) && pair[1].is_uppercase())
                || ("Žš".contains(pair[0]) && "bcdfghmnpqrsw".contains(pair[1]))
        })
        || letters.windows(3).any(|run| {
            let is_capital = is_accented(&run[1]) && run[1].is_uppercase();
            run[0].is_alphabetic() && run[2].is_lowercase() && (is_odd(&run[1]) || is_capital)
        })
}

/// Text copied from a chat or a README may bring its ``` lines along. Lines keep their numbers.
fn unfenced(text: &str) -> Option<String> {
    let (before, opened) = text.split_once("```").filter(|(before, _)| before.trim().is_empty())?;
    let inside = opened.trim_end().strip_suffix("\n```")?.split_once('\n')?.1;
    Some(format!("{before}\n{inside}\n"))
}

/// Line ends and Latin letters in UTF-16 put their zero bytes all on one side. A stray zero is no such sign.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |side: usize| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if 30 * even.max(odd) < bytes.len() => None,
        (even, odd) if odd > 4 * even => Some(UTF_16LE),
        (even, odd) if even > 4 * odd => Some(UTF_16BE),
        _ => None,
    }
}
