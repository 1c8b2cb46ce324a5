//! Files as one zip.

use std::io::{Cursor, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::base::{Diagnostic, Result};

/// The same files give the same bytes: they are sorted, and carry no date.
pub(crate) fn zip(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut sorted: Vec<_> = files.iter().collect();
        sorted.sort_by_key(|(name, _)| name);
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content) in sorted {
            let is_packed =
                [".png", ".jpg", ".jpeg", ".heic", ".pdf"].iter().any(|ending| name.ends_with(ending));
            let method = if is_packed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
            writer.start_file(name, SimpleFileOptions::DEFAULT.compression_method(method))?;
            writer.write_all(content)?;
        }
        Ok(writer.finish()?.into_inner())
    };
    write().map_err(|error| Diagnostic::new(format!("cannot make the zip: {error}")))
}
