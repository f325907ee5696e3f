//! Files named on the command line, where `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use gagnant::{Error, Result};

pub(crate) fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|cause| Error::reading(path, &cause))?))
}

/// The whole file, whatever its encoding and line endings.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    gagnant::internal::read_text(open(path)?, path)
}
