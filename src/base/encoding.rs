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
        (None, Err(_)) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    };
    if text.contains('\0') {
        return Err(not_text());
    }
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

/// Line ends and Latin letters in UTF-16 put their zero bytes all on one side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |side: usize| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > 4 * even => Some(UTF_16LE),
        (even, odd) if even > 4 * odd => Some(UTF_16BE),
        _ => None,
    }
}
