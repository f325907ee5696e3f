//! Where results and notes go.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use gagnant::{Error, Result, Text};
use serde::Serialize;
use tempfile::TempPath;

use crate::{language, progress};

/// Standard output, or a file that is replaced only by [`Output::finish`], so that a command
/// which fails leaves it as it was.
pub(crate) struct Output {
    writer: BufWriter<Box<dyn Write>>,
    path: Option<PathBuf>,
    draft: Option<TempPath>,
    terminal: bool,
}

impl Output {
    pub(crate) fn open(path: Option<&Path>) -> Result<Self> {
        match path.filter(|path| *path != Path::new("-")) {
            Some(path) => Self::file(path).map_err(|cause| Error::writing(path, &cause)),
            None => {
                let writer = BufWriter::with_capacity(1 << 16, Box::new(io::stdout()) as Box<dyn Write>);
                Ok(Self { writer, path: None, draft: None, terminal: io::stdout().is_terminal() })
            }
        }
    }

    fn file(path: &Path) -> io::Result<Self> {
        // Writing through a link must not replace the link.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&path).ok();
        let (file, draft) = if existing.as_ref().is_some_and(|found| !found.is_file()) {
            (File::options().append(true).open(&path)?, None)
        } else {
            let folder = path.parent().unwrap_or(Path::new(""));
            let draft = tempfile::Builder::new()
                .prefix(".gagnant-")
                .make_in(folder, |name| File::create_new(name))?;
            if let Some(existing) = existing {
                File::options().append(true).open(&path)?;
                draft.as_file().set_permissions(existing.permissions())?;
            }
            let (file, draft) = draft.into_parts();
            (file, Some(draft))
        };
        Ok(Self {
            writer: BufWriter::with_capacity(1 << 16, Box::new(file)),
            path: Some(path),
            draft,
            terminal: false,
        })
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.terminal
    }

    /// Whether the results will replace a file.
    pub(crate) fn is_draft(&self) -> bool {
        self.draft.is_some()
    }

    /// Writes a text in the user's language, on a line of its own.
    pub(crate) fn say(&mut self, text: &Text) -> io::Result<()> {
        writeln!(self, "{}", text.get(language::current()))
    }

    /// Writes one line of JSON.
    pub(crate) fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, value)?;
        writeln!(self)
    }

    /// Puts the file in place.
    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        let Self { writer, path, draft, .. } = self;
        drop(writer);
        match draft.zip(path) {
            Some((draft, path)) => draft.persist(&path).map_err(|failed| naming(Some(&path), failed.error)),
            None => Ok(()),
        }
    }
}

fn naming(path: Option<&Path>, cause: io::Error) -> io::Error {
    match path {
        Some(path) => io::Error::new(cause.kind(), Error::writing(path, &cause)),
        None => cause,
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.terminal {
            progress::clear();
        }
        self.writer.write(bytes).map_err(|cause| naming(self.path.as_deref(), cause))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|cause| naming(self.path.as_deref(), cause))
    }
}

/// Writes a line on standard error. If that is closed there is nobody left to tell.
pub(crate) fn note(text: &Text) {
    progress::clear();
    let _ = writeln!(io::stderr(), "{}", text.get(language::current()));
}
