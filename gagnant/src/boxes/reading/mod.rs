//! Rows as people give them: typed, pasted, or saved by a spreadsheet.
//!
//! Text and sheets both become a `grid` of cells, in which `layout` finds the row. Of a long text
//! only the start becomes a grid; if that shows a bare list, the rest is read as a `stream`.

mod cells;
mod count;
mod grid;
mod layout;
mod loading;
mod number;
#[cfg(feature = "sheets")]
mod ods;
mod plain;
mod preamble;
mod sniff;
mod stream;
mod summary;
#[cfg(test)]
mod tests;
#[cfg(feature = "sheets")]
mod workbook;

use std::io::Read;

use self::count::Numbers;
use self::layout::Form;
use self::loading::CHUNK_SIZE;
use super::digest::Digest;
use super::{Row, Shape, Solution};
use crate::wording::rows as say;
use crate::{Budget, Error, Result, Text};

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
    pub fn read(&self, source: impl Read + Send, budget: &Budget) -> Result<(Row, Vec<Text>)> {
        let (values, notes) = self.gather::<Vec<i64>>(source, CHUNK_SIZE, budget)?;
        Ok((Row::new(values)?, notes))
    }

    /// Solves the line that [`read`](Self::read) would give, without holding it. A bare list of
    /// any length takes a few megabytes if its values are random, and 8 bytes a box at worst.
    pub fn solve(&self, source: impl Read + Send, budget: &Budget) -> Result<(Solution, Vec<Text>)> {
        let (digest, notes) = self.gather::<Digest>(source, CHUNK_SIZE, budget)?;
        Ok((digest.solution(Shape::Line, digest.openings()), notes))
    }

    /// Reads text that holds values and nothing else, such as a command's arguments.
    /// Nothing is passed over, but for a count if [`count_first`](Self::count_first) says so.
    pub fn read_values(&self, text: &str) -> Result<Row> {
        if text.len() > CHUNK_SIZE {
            let budget = Budget::default();
            if let (row, notes) = self.read(text.as_bytes(), &budget)?
                && notes.is_empty()
            {
                return Ok(row);
            }
            loading::admit(text, &budget)?;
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
}

fn without_line(error: &Error) -> Error {
    let mut bare = Error::new(error.kind(), error.message().clone());
    if let Some(place) = error.place() {
        bare = bare.at(&place.excerpt, place.span.clone());
    }
    error.hint().cloned().into_iter().fold(bare, Error::with_hint)
}
