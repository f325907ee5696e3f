//! Files named on the command line, where `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use gagnant::phrasing::Bytes;
use gagnant::{Error, Result};

use crate::wording::general as say;

/// The largest file that is read whole: a batch, a proof or a game record.
const MOST_BYTES: u64 = 256 << 20;

pub(crate) fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|cause| Error::reading(path, &cause))?))
}

/// The whole file, whatever its encoding and line endings.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(|cause| Error::reading(path, &cause))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(Error::limit(say::file_too_large(&path.to_string_lossy(), Bytes(MOST_BYTES as f64))));
    }
    gagnant::decode_text(&bytes)
}
