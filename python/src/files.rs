//! Files that the caller names.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gagnant::Error;
use gagnant::phrasing::Bytes;
use pyo3::prelude::*;

use crate::failure::{Failure, Outcome, report};
use crate::wording as say;
use crate::work::work;

/// The largest file that is read whole: a proof, a game record or a table.
const MOST_BYTES: u64 = 256 << 20;

pub(crate) fn open(path: &Path) -> Outcome<File> {
    File::open(path).map_err(|cause| unreadable(path, &cause))
}

/// The library's message in the exception that Python would raise, such as `FileNotFoundError`.
fn unreadable(path: &Path, cause: &io::Error) -> Failure {
    PyErr::from(io::Error::new(cause.kind(), report(&Error::reading(path, cause)))).into()
}

/// The whole file, whatever its encoding and line endings.
#[pyfunction]
pub(crate) fn read_text(py: Python<'_>, path: PathBuf) -> Outcome<String> {
    work(py, |_| {
        let mut bytes = Vec::new();
        open(&path)?
            .take(MOST_BYTES + 1)
            .read_to_end(&mut bytes)
            .map_err(|cause| unreadable(&path, &cause))?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(
                Error::limit(say::file_too_large(&path.to_string_lossy(), Bytes(MOST_BYTES as f64))).into()
            );
        }
        Ok(gagnant::decode_text(&bytes)?)
    })
}
