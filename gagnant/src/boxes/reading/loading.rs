//! From bytes to numbers: as a workbook, as a stream, or as a text held whole.

use std::io::{self, Read};

use encoding_rs::WINDOWS_1252;

use super::count::Numbers;
use super::grid::{Cell, Source};
use super::layout::{self, Form, Found};
use super::stream::Stream;
use super::{RowReader, sniff};
use crate::boxes::digest::Gather;
use crate::wording::fragments::Bytes;
use crate::wording::rows as say;
use crate::{Budget, Error, Result, Text, decode_text};

/// The start of a text, from which its layout is decided, and each later chunk.
pub(super) const CHUNK_SIZE: usize = 256 << 10;
/// The largest input that is held whole: a table, a workbook, or text in UTF-16.
const MOST_BYTES: usize = 256 << 20;
/// The memory that a cell takes while the row is looked for.
pub(super) const BYTES_A_CELL: usize = 96;

/// The start of a bare list.
struct Head {
    found: Found,
    stream: Stream,
    /// The text from the second value on, in the encoding of the file, and that value's line.
    rest: Vec<u8>,
    line: usize,
}

impl RowReader {
    pub(super) fn gather<G: Gather>(
        &self,
        mut source: impl Read + Send,
        chunk_size: usize,
        budget: &Budget,
    ) -> Result<(G, Vec<Text>)> {
        let mut bytes = Vec::new();
        let ended = fill(&mut source, &mut bytes, chunk_size)?;
        if bytes.starts_with(b"PK\x03\x04") {
            return self.workbook(&whole(source, bytes, ended, budget)?, budget);
        }
        if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(Error::input(say::old_workbook()).with_hint(say::save_as_workbook()));
        }
        if let Some(start) = bytes.get(..64).filter(|start| !ended && start.contains(&0)) {
            // This is UTF-16, or binary data that is refused before more of it is read.
            decode_text(start)?;
        } else if !ended
            && let Some(cut) = head_length(&bytes)
            && let Some(head) = self.head(&bytes[..cut], chunk_size)?
        {
            return self.long_list(head, bytes[cut..].chain(source), budget);
        }
        self.text(decode_text(&whole(source, bytes, ended, budget)?)?, budget)
    }

    /// Reads the start of a long text, if it shows a list that can be streamed.
    fn head(&self, bytes: &[u8], chunk_size: usize) -> Result<Option<Head>> {
        let mut text = decode_text(bytes)?;
        let closing = sniff::open_list(&mut text);
        let dialect = sniff::sniff(&text, closing.is_some(), self)?;
        let grid = dialect.labelled_grid(&text);
        let is_closed = closing.is_some_and(|closing| text.contains(closing));
        let is_table = self.column.is_some() && !self.reads_all();
        if is_closed || is_table || !grid.cells.last().is_some_and(|cell: &Cell| cell.content.is_numeric()) {
            return Ok(None);
        }
        let found = layout::find(&grid, closing.is_some(), self)?;
        let Some(second) = found.unbroken_from.and_then(|first| grid.cells.get(first + 1)) else {
            return Ok(None);
        };
        let rest = &text[text[..second.span().start].trim_end_matches(['"', '\'']).len()..];
        let rest = if str::from_utf8(bytes).is_ok() {
            rest.into()
        } else {
            WINDOWS_1252.encode(rest).0.into_owned()
        };
        let stream = Stream { dialect, form: found.form, closing, chunk_size };
        Ok(Some(Head { found, stream, rest, line: second.line as usize }))
    }

    fn long_list<G: Gather>(
        &self,
        head: Head,
        tail: impl Read + Send,
        budget: &Budget,
    ) -> Result<(G, Vec<Text>)> {
        let Head { found: Found { values, mut form, first_alone, notes, .. }, stream, rest, line } = head;
        let (rest, last_line) = stream.read(rest.chain(tail), line, budget)?;
        let bracketed = stream.closing.is_some();
        if form == Form::Line && last_line > line {
            if matches!(stream.dialect.source, Source::Delimited(_)) && !bracketed && !self.reads_all() {
                return Err(Error::input(say::several_long_lines())
                    .on_line(last_line)
                    .with_hint(say::read_them_all()));
            }
            form = Form::Wrapped;
        }
        Numbers { first: values[0], rest, form, first_alone, notes }.boxes(self, bracketed)
    }

    fn text<G: Gather>(&self, mut text: String, budget: &Budget) -> Result<(G, Vec<Text>)> {
        admit(&text, budget)?;
        let closing = sniff::open_list(&mut text);
        sniff::close_list(&mut text, closing)?;
        let head = &text[..text.as_bytes().get(..CHUNK_SIZE).and_then(head_length).unwrap_or(text.len())];
        let grid = sniff::sniff(head, closing.is_some(), self)?.labelled_grid(&text);
        budget.check()?;
        Numbers::from(layout::find(&grid, closing.is_some(), self)?).boxes(self, closing.is_some())
    }

    #[cfg(feature = "sheets")]
    fn workbook<G: Gather>(&self, bytes: &[u8], budget: &Budget) -> Result<(G, Vec<Text>)> {
        Numbers::from(super::workbook::find(bytes, self, budget)?).boxes(self, false)
    }

    #[cfg(not(feature = "sheets"))]
    fn workbook<G: Gather>(&self, _: &[u8], _: &Budget) -> Result<(G, Vec<Text>)> {
        Err(Error::input(say::no_workbooks()).with_hint(say::paste_the_cells()))
    }
}

/// Refuses a text whose cells would not fit.
pub(super) fn admit(text: &str, budget: &Budget) -> Result<()> {
    if text.len() > MOST_BYTES {
        return Err(too_large());
    }
    let separators =
        text.chars().filter(|&c| c.is_whitespace() || matches!(c, ',' | ';' | ':' | '=')).count();
    budget.admit(2.0 * text.len() as f64 + separators as f64 * BYTES_A_CELL as f64)
}

/// Where to end the sample of a long text: after a line, or else before a separator.
fn head_length(bytes: &[u8]) -> Option<usize> {
    let half = bytes.len() / 2;
    let last = |marks: &[u8]| bytes[half..].iter().rposition(|byte| marks.contains(byte)).map(|at| half + at);
    let line_end = last(b"\r\n").map(|at| at - usize::from(at > 0 && bytes[at - 1] == b'\r'));
    // An amount keeps its currency, or `12 € 50 €` would end like 12.50.
    let before_number = || {
        let opens = |&[space, next]: &[u8; 2]| space == b' ' && (next.is_ascii_digit() || next == b'-');
        bytes[half..].array_windows().rposition(opens).map(|at| half + at)
    };
    line_end.or_else(|| last(b"\t;")).or_else(before_number).or_else(|| last(b" ")).or_else(|| last(b","))
}

/// Reads up to `wanted` more bytes. Returns whether the source ended first.
pub(super) fn fill(source: &mut impl Read, bytes: &mut Vec<u8>, wanted: usize) -> Result<bool> {
    let named =
        |cause: io::Error| cause.downcast().unwrap_or_else(|cause| Error::reading("-".as_ref(), &cause));
    bytes.reserve(wanted);
    Ok(source.take(wanted as u64).read_to_end(bytes).map_err(named)? < wanted)
}

/// `bytes` with the rest of the source.
fn whole(mut source: impl Read, mut bytes: Vec<u8>, mut ended: bool, budget: &Budget) -> Result<Vec<u8>> {
    while !ended {
        ended = fill(&mut source, &mut bytes, 16 * CHUNK_SIZE)?;
        if bytes.len() > MOST_BYTES {
            return Err(too_large());
        }
        budget.admit(3.0 * bytes.len() as f64)?;
        budget.check()?;
    }
    Ok(bytes)
}

fn too_large() -> Error {
    Error::limit(say::table_too_large(Bytes(MOST_BYTES as f64))).with_hint(say::give_a_bare_list())
}
