//! Files that are read whole: batches, proofs, game records and tables.

use std::io::Read;
use std::path::Path;

use flate2::read::MultiGzDecoder;

use crate::wording::fragments::Bytes;
use crate::wording::general as say;
use crate::{Error, Result, decode_text};

const MOST_BYTES: u64 = 256 << 20;
const GZIP_OPENING: [u8; 2] = [0x1f, 0x8b];

/// The text of the file opened from `path`, whatever its encoding and line endings, gzipped or not.
pub fn read_text(source: impl Read, path: &Path) -> Result<String> {
    let mut bytes = read_whole(source, path)?;
    if bytes.starts_with(&GZIP_OPENING) {
        bytes = read_whole(MultiGzDecoder::new(&bytes[..]), path)?;
    }
    decode_text(&bytes)
}

fn read_whole(source: impl Read, path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(|cause| Error::reading(path, &cause))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(Error::limit(say::file_too_large(&path.to_string_lossy(), Bytes(MOST_BYTES as f64))));
    }
    Ok(bytes)
}
