//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::Path;

/// The ending of a file that is being written.
pub(crate) const DRAFT_ENDING: &str = ".draft";

/// Gives `path` what `write` writes, once all of that is on the disk. A failure leaves the old file
/// as it was. A link stays a link, and a device or a pipe is simply written to.
pub fn replace_file(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().map_or(path.is_symlink(), |found| !found.is_file()) {
        return write(&mut File::options().create(true).append(true).open(&path)?);
    }
    let (mut file, draft) = tempfile::Builder::new()
        .prefix(".gagnant-")
        .suffix(DRAFT_ENDING)
        .make_in(path.parent().unwrap_or(Path::new("")), |name| File::create_new(name))?
        .into_parts();
    if let Some(existing) = existing {
        // Renaming needs no right to write the file, so ask for that first.
        File::options().append(true).open(&path)?;
        file.set_permissions(existing.permissions())?;
    }
    write(&mut file)?;
    file.sync_all()?;
    drop(file);
    Ok(draft.persist(&path)?)
}
