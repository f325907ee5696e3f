//! Rows as people give them: typed, pasted, or saved by a spreadsheet.
//!
//! Text and sheets both become a `grid` of cells, in which `layout` finds the row. Of a long text
//! only the start becomes a grid; if that shows a bare list, the rest is read as a `stream`.

mod cells;
mod count;
mod grid;
mod layout;
mod number;
#[cfg(feature = "sheets")]
mod ods;
mod plain;
mod preamble;
mod sniff;
mod stream;
#[cfg(test)]
mod tests;
#[cfg(feature = "sheets")]
mod workbook;

use std::io::Read;

use self::count::Numbers;
use self::layout::Form;
use self::stream::Stream;
use super::digest::{Digest, Gather};
use super::{Row, Shape, Solution};
use crate::wording::fragments::Bytes;
use crate::wording::rows as say;
use crate::{Budget, Error, Result, Text, decode_text};

/// The start of a text, from which its layout is decided, and each later chunk.
const CHUNK_SIZE: usize = 256 << 10;
/// The largest input that is held whole: a table, a workbook, or text in UTF-16.
const MOST_BYTES: usize = 256 << 20;
/// The memory that a cell takes while the row is looked for.
const BYTES_A_CELL: usize = 96;

/// The sign between euros and cents.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum DecimalMark {
    /// `1,000` is one, and `1.000` is a thousand.
    Comma,
    /// `1.000` is one, and `1,000` is a thousand.
    Point,
}

/// Reads a row from text, CSV or, with the feature `sheets`, an xlsx or ods workbook.
///
/// Input with two readings is refused until one of the fields settles it.
///
/// ```
/// use gagnant::boxes::RowReader;
/// use gagnant::{Budget, Lang};
///
/// let pasted = "Box\tAmount\n1\t12,00 €\n2\t−5,00 €\n";
/// let mut reader = RowReader::default();
/// assert!(reader.read(pasted.as_bytes(), &Budget::default()).is_err());
///
/// reader.column = Some("amount".into());
/// let (row, notes) = reader.read(pasted.as_bytes(), &Budget::default())?;
/// assert_eq!(row.values(), [12, -5]);
/// assert_eq!(notes[0].get(Lang::En), "Line 1: passed over the header “Box, Amount”.");
/// # Ok::<(), gagnant::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RowReader {
    /// Whether the first number is the count of boxes.
    pub count_first: Option<bool>,
    /// Whether a header stands above the values.
    pub header: Option<bool>,
    /// The decimal mark.
    pub decimal: Option<DecimalMark>,
    /// The column to read, by its header, letter or number; a line, by its label; or `all`, for
    /// every number in reading order.
    pub column: Option<String>,
    /// The sheet to read in a workbook, by its name or number.
    pub sheet: Option<String>,
}

impl RowReader {
    /// Reads a file's bytes or pasted text. The notes say what was passed over: show them.
    pub fn read(&self, source: impl Read, budget: &Budget) -> Result<(Row, Vec<Text>)> {
        let (values, notes) = self.gather::<Vec<i64>>(source, CHUNK_SIZE, budget)?;
        Ok((Row::new(values)?, notes))
    }

    /// Solves the line that [`read`](Self::read) would give, without holding it. A bare list of
    /// any length takes a few megabytes if its values are random, and 8 bytes a box at worst.
    pub fn solve(&self, source: impl Read, budget: &Budget) -> Result<(Solution, Vec<Text>)> {
        let (digest, notes) = self.gather::<Digest>(source, CHUNK_SIZE, budget)?;
        Ok((digest.solution(Shape::Line, digest.openings()), notes))
    }

    /// Reads text that holds values and nothing else, such as a command's arguments.
    /// Nothing is passed over, but for a count if [`count_first`](Self::count_first) says so.
    pub fn read_values(&self, text: &str) -> Result<Row> {
        if text.len() > MOST_BYTES {
            return Err(too_large());
        }
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        let closing = sniff::open_list(&mut text);
        sniff::close_list(&mut text, closing)?;
        // On a single line, a line number would be noise.
        let unnumbered =
            |error: Error| if text.trim_end().contains('\n') { error } else { without_line(&error) };
        let grid = sniff::sniff(&text, closing.is_some(), self).map_err(unnumbered)?.grid(&text);
        let mut values = Vec::new();
        grid.lines()
            .into_iter()
            .try_for_each(|line| grid.read_across(line, &mut values))
            .map_err(unnumbered)?;
        if let Some(cell) =
            grid.cells.iter().find(|cell| number::has_between_digits(grid.text_of(cell), b' '))
            && self.decimal.is_none()
        {
            let error = grid.error_at(cell, say::space_readings(&grid.quote(&[*cell])));
            return Err(unnumbered(error.with_hint(say::settle_spaced_number())));
        }
        let Some((&first, rest)) = values.split_first() else { return Row::new(values) };
        let numbers =
            Numbers { first, rest: rest.to_vec(), form: Form::Line, first_alone: false, notes: Vec::new() };
        Row::new(numbers.boxes(self, false)?.0)
    }

    fn reads_all(&self) -> bool {
        self.column
            .as_ref()
            .is_some_and(|name| ["all", "tout"].iter().any(|all| all.eq_ignore_ascii_case(name)))
    }

    fn gather<G: Gather>(
        &self,
        mut source: impl Read,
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
        let is_utf16 = bytes.iter().take(64).any(|&byte| byte == 0);
        if let Some(cut) = (!ended && !is_utf16).then(|| head_length(&bytes)).flatten() {
            let mut head = decode_text(&bytes[..cut])?;
            let closing = sniff::open_list(&mut head);
            let dialect = sniff::sniff(&head, closing.is_some(), self)?;
            let grid = dialect.labelled_grid(&head);
            let chosen = self.column.is_some() && !self.reads_all();
            // A list that closes within the head, or a head of words alone, says nothing of the rest.
            let is_sample = !closing.is_some_and(|closing| head.contains(closing))
                && grid.cells.last().is_some_and(|cell| cell.content.is_numeric());
            if is_sample
                && !chosen
                && let found = layout::find(&grid, closing.is_some(), self)?
                && let Some(first) = found.unbroken_from.filter(|_| found.values.len() > 1)
            {
                let second = &grid.cells[first + 1];
                let start = head[..second.span().start].trim_end_matches(['"', '\'']).len();
                let rest = head.as_bytes()[start..].chain(&bytes[cut..]).chain(source);
                let stream = Stream { dialect, form: found.form, closing, chunk_size };
                let (rest, last_line) = stream.read(rest, second.line as usize, budget)?;
                let mut form = found.form;
                if form == Form::Line && last_line > second.line as usize {
                    if matches!(dialect.source, grid::Source::Delimited(_))
                        && closing.is_none()
                        && !self.reads_all()
                    {
                        return Err(Error::input(say::several_long_lines())
                            .on_line(last_line)
                            .with_hint(say::read_them_all()));
                    }
                    form = Form::Wrapped;
                }
                let numbers = Numbers {
                    first: found.values[0],
                    rest,
                    form,
                    first_alone: found.first_alone,
                    notes: found.notes,
                };
                return numbers.boxes(self, closing.is_some());
            }
        } else if !ended {
            // Binary data is refused before more of it is read.
            decode_text(&bytes[..bytes.len().min(64)])?;
        }
        self.text(decode_text(&whole(source, bytes, ended, budget)?)?, budget)
    }

    fn text<G: Gather>(&self, mut text: String, budget: &Budget) -> Result<(G, Vec<Text>)> {
        let cells = text.bytes().filter(|byte| b" \t\n,;".contains(byte)).count();
        budget.admit(2.0 * text.len() as f64 + cells as f64 * BYTES_A_CELL as f64)?;
        let closing = sniff::open_list(&mut text);
        sniff::close_list(&mut text, closing)?;
        let head = &text[..(text.len() > CHUNK_SIZE)
            .then(|| head_length(&text.as_bytes()[..CHUNK_SIZE]))
            .flatten()
            .unwrap_or(text.len())];
        let grid = sniff::sniff(head, closing.is_some(), self)?.labelled_grid(&text);
        budget.check()?;
        Numbers::from(layout::find(&grid, closing.is_some(), self)?).boxes(self, closing.is_some())
    }

    #[cfg(feature = "sheets")]
    fn workbook<G: Gather>(&self, bytes: &[u8], budget: &Budget) -> Result<(G, Vec<Text>)> {
        Numbers::from(workbook::find(bytes, self, budget)?).boxes(self, false)
    }

    #[cfg(not(feature = "sheets"))]
    fn workbook<G: Gather>(&self, _: &[u8], _: &Budget) -> Result<(G, Vec<Text>)> {
        Err(Error::input(say::no_workbooks()).with_hint(say::paste_the_cells()))
    }
}

/// Where to end the sample of a long text: after a line, or else before a separator.
fn head_length(bytes: &[u8]) -> Option<usize> {
    let half = bytes.len() / 2;
    let last = |marks: &[u8]| bytes[half..].iter().rposition(|byte| marks.contains(byte)).map(|at| half + at);
    let line_end = last(b"\r\n").map(|at| at - usize::from(at > 0 && bytes[at - 1] == b'\r'));
    line_end.or_else(|| last(b"\t;")).or_else(|| last(b" ")).or_else(|| last(b","))
}

/// Reads up to `wanted` more bytes. Returns whether the source ended first.
fn fill(source: &mut impl Read, bytes: &mut Vec<u8>, wanted: usize) -> Result<bool> {
    bytes.reserve(wanted.min(2 * CHUNK_SIZE));
    let read = source.take(wanted as u64).read_to_end(bytes);
    let cause =
        |cause: std::io::Error| cause.downcast().unwrap_or_else(|cause| Error::reading("-".as_ref(), &cause));
    Ok(read.map_err(cause)? < wanted)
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

fn without_line(error: &Error) -> Error {
    let mut bare = Error::new(error.kind(), error.message().clone());
    if let Some(place) = error.place() {
        bare = bare.at(&place.excerpt, place.span.clone());
    }
    error.hint().cloned().into_iter().fold(bare, Error::with_hint)
}
