//! Rows that are pasted or dealt.

use gagnant::boxes::{self, Deal, Role, Row, RowReader, TableCell};
use gagnant::{Error, Result};

use crate::limits::{MOST_BOXES, admit_text, budget};
use crate::protocol::{Cell, DecimalMark, ReadRow, RowReading, texts};
use crate::wording as say;

pub(super) fn fitting(row: Row) -> Result<Row> {
    if row.values().len() > MOST_BOXES {
        return Err(Error::limit(say::too_many_boxes(MOST_BOXES)));
    }
    Ok(row)
}

impl RowReading {
    fn reader(&self) -> RowReader {
        let mut reader = RowReader::default();
        reader.count_first = self.count_first;
        reader.header = self.header;
        reader.decimal = self.decimal.map(|mark| match mark {
            DecimalMark::Comma => boxes::DecimalMark::Comma,
            DecimalMark::Point => boxes::DecimalMark::Point,
        });
        reader.column.clone_from(&self.column);
        reader
    }

    pub(crate) fn cells(&self, pasted: &str) -> Vec<Cell> {
        let shown = |TableCell { line, column, text, role, .. }| Cell {
            line,
            column,
            text,
            read: role == Role::Value,
        };
        let cells = admit_text(pasted).map(|pasted| self.reader().cells(pasted.as_bytes(), &budget()));
        cells.into_iter().flatten().map(shown).collect()
    }

    pub(crate) fn read(&self, pasted: &str) -> Result<ReadRow> {
        let (row, notes) = self.reader().read(admit_text(pasted)?.as_bytes(), &budget())?;
        Ok(ReadRow { row: fitting(row)?.to_string(), notes: texts(&notes) })
    }
}

/// Values of two digits at most, which fit on a small lid.
pub(crate) fn deal(count: usize, strong: bool, seed: u64) -> Result<Row> {
    fitting(if strong { Deal::strong_box_row(count, seed)? } else { Deal::new(count, 1..=99)?.row(seed) })
}
