//! The sheets of an xlsx or ods workbook, within limits on what it unpacks to.

use std::io::{self, Cursor, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{DataRef, Reader, SheetType, Xlsx, XlsxError};
use zip::ZipArchive;

use super::grid::{Cell, Grid, Source, listed, quote, same_name};
use super::layout::{self, Found};
use super::loading::BYTES_A_CELL;
use super::number::{Content, is_blank};
use super::{RowReader, ods};
use crate::wording::fragments::{Bytes, Grouped};
use crate::wording::rows as say;
use crate::{Budget, Error, Result};

/// A full column of a million rows unpacks to about 50 MB as xlsx, and 200 MB as ods.
const MOST_UNPACKED: u64 = 512 << 20;
/// Cells that are not empty, over all sheets. Empty ones cost nothing, however far apart.
const MOST_CELLS: usize = 5_000_000;
const MOST_SHEETS: usize = 1000;
/// The bytes kept of a cell's text; no number is longer.
const LONGEST_CELL: usize = 512;
/// Spreadsheets keep 15 digits.
const FIRST_ROUNDED: f64 = 1e15;

#[derive(Default)]
struct Sheet {
    name: String,
    text: String,
    cells: Vec<Cell>,
}

/// What a cell holds, as the workbook types it.
#[derive(Clone, Copy)]
pub(super) enum Typed<'a> {
    Number(f64),
    Text(&'a str),
    /// A date, a truth value, an error or a formula with no result, and how to show it.
    Other(&'a str),
}

/// The sheets read so far.
pub(super) struct Book<'a> {
    sheets: Vec<Sheet>,
    cells: usize,
    bytes: usize,
    reader: &'a RowReader,
    budget: &'a Budget,
}

impl Book<'_> {
    /// Starts a sheet. Its cells are kept only if it may be the one to read.
    pub(super) fn open_sheet(&mut self, name: &str) -> Result<bool> {
        if self.sheets.len() == MOST_SHEETS {
            return Err(Error::limit(say::too_many_sheets(MOST_SHEETS)).with_hint(say::keep_the_row_alone()));
        }
        self.sheets.push(Sheet { name: name.to_owned(), ..Sheet::default() });
        let is_wanted = |wanted: &String| same_name(name, wanted) || wanted.parse() == Ok(self.sheets.len());
        Ok(self.reader.sheet.as_ref().is_none_or(is_wanted))
    }

    /// Adds a cell, which is not blank, to the last sheet. Rows and columns count from 0.
    pub(super) fn add(&mut self, row: u32, column: u32, value: Typed<'_>) -> Result<()> {
        self.cells += 1;
        if self.cells > MOST_CELLS {
            return Err(
                Error::limit(say::too_many_cells(Grouped(MOST_CELLS))).with_hint(say::keep_the_row_alone())
            );
        }
        if self.cells.is_multiple_of(4096) {
            self.budget.admit((self.cells * BYTES_A_CELL + 2 * self.bytes) as f64)?;
            self.budget.advance(self.cells as u64, None)?;
        }
        let number;
        let (text, content) = match value {
            Typed::Number(value) => {
                number = value.to_string();
                (&number[..], content_of(value))
            }
            Typed::Text(text) => {
                (text.trim_matches(is_blank), Content::of(text.trim_matches(is_blank), self.reader.decimal))
            }
            Typed::Other(text) => (text, Content::Mistyped),
        };
        let sheet = self.sheets.last_mut().ok_or_else(damaged)?;
        let start = sheet.text.len();
        sheet.text += &text[..text.floor_char_boundary(LONGEST_CELL)];
        // No column is near the top of the range, so `column + 1` is safe everywhere.
        sheet.cells.push(Cell::new(
            row.saturating_add(1).min(u32::MAX - 1),
            column.min(u32::MAX - 1),
            start..sheet.text.len(),
            content,
        ));
        sheet.text.push('\n');
        self.bytes += sheet.text.len() - start;
        Ok(())
    }
}

/// A formula such as `=0.1*30` may miss its whole result in the 16th digit, which no sheet shows.
fn content_of(value: f64) -> Content {
    match value.abs() {
        size if size >= FIRST_ROUNDED => Content::Rounded,
        size if (value - value.round()).abs() <= (size * 4.0 * f64::EPSILON).min(1e-6) => {
            Content::Value(value.round() as i64)
        }
        _ => Content::Fraction,
    }
}

pub(super) fn damaged() -> Error {
    Error::input(say::damaged_workbook()).with_hint(say::save_as_workbook())
}

pub(super) fn find(bytes: &[u8], reader: &RowReader, budget: &Budget) -> Result<Found> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    check_unpacked_size(&mut archive, budget)?;
    let mut book = Book { sheets: Vec::new(), cells: 0, bytes: 0, reader, budget };
    match archive.by_name("content.xml") {
        Ok(content) => ods::read(io::BufReader::new(content), &mut book)?,
        Err(_) => catch_unwind(AssertUnwindSafe(|| read_xlsx(bytes, &mut book)))
            .unwrap_or_else(|_| Err(damaged()))?,
    }

    let mut sheets = book.sheets;
    let names =
        |sheets: &[Sheet], indices: &[usize]| listed(indices.iter().map(|&index| quote(&sheets[index].name)));
    let all: Vec<usize> = (0..sheets.len()).collect();
    let holding = |wanted: fn(&Cell) -> bool| -> Vec<usize> {
        all.iter().copied().filter(|&index| sheets[index].cells.iter().any(wanted)).collect()
    };
    let (used, numeric) = (holding(|_| true), holding(|cell| cell.content.is_numeric()));
    let chosen = match (&reader.sheet, &numeric[..]) {
        (Some(name), _) => {
            let by_name = sheets.iter().position(|sheet| sheet.name == *name);
            let by_name = by_name.or_else(|| sheets.iter().position(|sheet| same_name(&sheet.name, name)));
            let by_number =
                name.parse::<usize>().ok().and_then(|number| all.get(number.checked_sub(1)?).copied());
            let unknown = || {
                Error::input(say::no_such_sheet(&quote(name)))
                    .with_hint(say::the_sheets(names(&sheets, &all)))
            };
            by_name.or(by_number).ok_or_else(unknown)?
        }
        (None, [only]) => *only,
        (None, []) => {
            *used.first().ok_or_else(|| Error::input(say::no_boxes()).with_hint(say::row_form()))?
        }
        (None, several) => {
            return Err(
                Error::input(say::several_sheets(names(&sheets, several))).with_hint(say::choose_sheet())
            );
        }
    };
    let mut cells = std::mem::take(&mut sheets[chosen].cells);
    cells.sort_by_key(|cell| (cell.line, cell.column));
    let grid = Grid { text: &sheets[chosen].text, cells, source: Source::Sheet };
    let mut found = layout::find(&grid, false, reader)?;
    let others: Vec<usize> = used.into_iter().filter(|&index| index != chosen).collect();
    if reader.sheet.is_none() && !others.is_empty() {
        found.notes.insert(0, say::passed_sheets(names(&sheets, &[chosen]), names(&sheets, &others)));
    }
    Ok(found)
}

/// Unpacks everything once, since the sizes that an archive declares may be false.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>, budget: &Budget) -> Result<()> {
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| damaged())?;
        let (declared, room) = (entry.size(), MOST_UNPACKED - unpacked);
        if declared > room {
            let message = say::unpacks_too_far(Bytes(MOST_UNPACKED as f64));
            return Err(Error::limit(message).with_hint(say::keep_the_row_alone()));
        }
        // One text may be held twice while it is parsed, and empty shared texts cost more than their bytes.
        budget.admit(3.0 * declared as f64)?;
        if io::copy(&mut entry.take(declared + 1), &mut io::sink()).ok() != Some(declared) {
            return Err(damaged());
        }
        unpacked += declared;
        budget.check()?;
    }
    Ok(())
}

/// Reads cell by cell: a whole range would be as large as its farthest corner.
fn read_xlsx(bytes: &[u8], book: &mut Book<'_>) -> Result<()> {
    let fault = |_: XlsxError| damaged();
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(fault)?;
    for sheet in workbook.sheets_metadata().to_vec() {
        book.budget.check()?;
        if !book.open_sheet(&sheet.name)? || sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(fault)?;
        while let Some(cell) = cells.next_cell_with_formula().map_err(fault)? {
            let shown;
            let value = match &cell.value {
                DataRef::Int(number) => Typed::Number(*number as f64),
                DataRef::Float(number) => Typed::Number(*number),
                DataRef::String(text) => Typed::Text(text),
                DataRef::SharedString(text) => Typed::Text(text),
                DataRef::Empty if cell.formula.is_none() => continue,
                other => {
                    shown = match other {
                        DataRef::Empty => format!("={}", cell.formula.as_deref().unwrap_or_default()),
                        DataRef::DateTime(_) => "date".to_owned(),
                        _ => calamine::Data::from(other.clone()).to_string(),
                    };
                    Typed::Other(&shown)
                }
            };
            if !matches!(value, Typed::Text(text) if text.chars().all(is_blank)) {
                book.add(cell.pos.0, cell.pos.1, value)?;
            }
        }
    }
    if book.sheets.is_empty() { Err(damaged()) } else { Ok(()) }
}
