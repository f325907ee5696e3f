//! Rows as people give them: typed, pasted, or saved by a spreadsheet.

use std::io::Read;

use super::Row;
use crate::wording::rows as say;
use crate::{Budget, Error, Result, Text};

/// The sign between euros and cents.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum DecimalMark {
    /// `12,00` is twelve.
    Comma,
    /// `12.00` is twelve.
    Point,
}

/// Reads a row from text or from a workbook. Its fields settle input that has two readings.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RowReader {
    /// Whether the first number is the count of boxes.
    pub count_first: Option<bool>,
    /// Whether the first line is a header.
    pub header: Option<bool>,
    /// The decimal mark.
    pub decimal: Option<DecimalMark>,
    /// The column to read: its header, its letter or its number.
    pub column: Option<String>,
    /// The sheet to read in a workbook: its name or its number.
    pub sheet: Option<String>,
}

impl RowReader {
    /// Reads a file's bytes or pasted text. The notes say what was passed over: show them.
    pub fn read(&self, mut source: impl Read, _budget: &Budget) -> Result<(Row, Vec<Text>)> {
        let mut bytes = Vec::new();
        source.read_to_end(&mut bytes).map_err(|cause| Error::reading("-".as_ref(), &cause))?;
        Ok((self.read_values(&crate::decode_text(&bytes)?)?, Vec::new()))
    }

    /// Reads text that holds values and nothing else.
    pub fn read_values(&self, text: &str) -> Result<Row> {
        let words = text.split([' ', ',', '\n', '[', ']']).filter(|word| !word.is_empty());
        let values =
            words.map(|word| word.replace('−', "-").parse().map_err(|_| Error::input(say::row_form())));
        Row::new(values.collect::<Result<Vec<i64>>>()?)
    }
}
