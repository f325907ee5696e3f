//! The cells of a text or of a sheet, and errors that point at one.

use std::ops::Range;

use super::number::Content;
use crate::wording::rows as say;
use crate::{Error, Result, Text};

/// Characters of a user's text that a note repeats.
const LONGEST_QUOTE: usize = 50;

/// A cell that is not empty. Lines count from 1 and columns from 0.
#[derive(Debug, Clone, Copy)]
pub(super) struct Cell {
    pub(super) line: u32,
    pub(super) column: u32,
    start: u32,
    end: u32,
    pub(super) content: Content,
}

impl Cell {
    /// Texts are limited to far less than 4 GiB.
    pub(super) fn new(line: u32, column: u32, span: Range<usize>, content: Content) -> Self {
        Self { line, column, start: span.start as u32, end: span.end as u32, content }
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// What sets cells apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// Spaces, semicolons or commas, as in a typed list. A comma between two digits may be exempt.
    Loose { tight_commas: bool },
    /// One character, as in CSV.
    Delimited(u8),
    /// The cells of a workbook, each on a line of its own in the grid's text.
    #[cfg_attr(not(feature = "sheets"), allow(dead_code))]
    Sheet,
}

pub(super) struct Grid<'a> {
    pub(super) text: &'a str,
    /// In reading order.
    pub(super) cells: Vec<Cell>,
    pub(super) source: Source,
}

impl Grid<'_> {
    /// The lines that are not empty.
    pub(super) fn lines(&self) -> Vec<&[Cell]> {
        self.cells.chunk_by(|a, b| a.line == b.line).collect()
    }

    pub(super) fn text_of(&self, cell: &Cell) -> &str {
        &self.text[cell.span()]
    }

    /// The bytes of the line of text that holds a cell.
    pub(super) fn line_around(&self, cell: &Cell) -> Range<usize> {
        let Range { start, end } = cell.span();
        let after = self.text[end..].find('\n').map_or(self.text.len(), |length| end + length);
        self.text[..start].rfind('\n').map_or(0, |at| at + 1)..after
    }

    /// Some cells of one line, short and safe to print.
    pub(super) fn quote(&self, cells: &[Cell]) -> String {
        let words: Vec<&str> = cells.iter().take(LONGEST_QUOTE).map(|cell| self.text_of(cell)).collect();
        quote(&words.join(if matches!(self.source, Source::Loose { .. }) { " " } else { ", " }))
    }

    pub(super) fn error_at(&self, cell: &Cell, message: Text) -> Error {
        let line = self.line_around(cell);
        let span = cell.span().start - line.start..cell.span().end - line.start;
        if self.source == Source::Sheet {
            let message = say::in_cell(column_name(cell.column), cell.line, message);
            return Error::input(message).at(&self.text[line], span);
        }
        Error::input(message).at(&self.text[line], span).on_line(cell.line as usize)
    }

    /// Whether a workbook holds this cell's formula, but not its result.
    pub(super) fn is_bare_formula(&self, cell: &Cell) -> bool {
        self.source == Source::Sheet
            && cell.content == Content::Mistyped
            && ["=", "of:="].iter().any(|start| self.text_of(cell).starts_with(start))
    }

    pub(super) fn value(&self, cell: &Cell) -> Result<i64> {
        if let Content::Value(value) = cell.content {
            return Ok(value);
        }
        let written = quote(self.text_of(cell));
        let may_separate = written.contains(',') && matches!(self.source, Source::Loose { .. });
        let (message, hint) = match cell.content {
            Content::Fraction if may_separate => (say::fraction(&written), say::give_cents_or_separate()),
            Content::Fraction => (say::fraction(&written), say::give_cents()),
            Content::Ambiguous if may_separate => {
                (say::three_readings(&written), say::choose_decimal_or_separate())
            }
            Content::Ambiguous => (say::two_readings(&written), say::choose_decimal()),
            Content::TooLarge => (say::too_large(&written), say::value_range(i64::MIN, i64::MAX)),
            Content::Rounded => (say::rounded(&written), say::write_every_digit()),
            _ if self.is_bare_formula(cell) => (say::not_a_number(&written), say::compute_formulas()),
            _ => (say::not_a_number(&written), say::row_form()),
        };
        Err(self.error_at(cell, message).with_hint(hint))
    }

    /// The values of some neighbours on a line, with no empty cell between them.
    pub(super) fn read_across(&self, cells: &[Cell], values: &mut Vec<i64>) -> Result<()> {
        for (index, cell) in cells.iter().enumerate() {
            if index > 0 && cells[index - 1].column + 1 < cell.column {
                return Err(self.error_at(cell, say::missing_before()).with_hint(say::fill_the_gap()));
            }
            values.push(self.value(cell)?);
        }
        Ok(())
    }
}

pub(super) fn quote(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(LONGEST_QUOTE).collect();
    start + if chars.next().is_some() { "…" } else { "" }
}

/// The first few of some names.
pub(super) fn listed(names: impl IntoIterator<Item = String>) -> String {
    const MOST: usize = 8;
    let mut names = names.into_iter();
    let mut shown: Vec<String> = names.by_ref().take(MOST).collect();
    shown.extend(names.next().map(|_| "…".to_owned()));
    shown.join(", ")
}

/// A, B, … Z, AA, as spreadsheets name columns.
pub(super) fn column_name(column: u32) -> String {
    let before = if column < 26 { String::new() } else { column_name(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// Whether two names differ at most by case, accents, spaces and punctuation.
pub(super) fn same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        let unaccented = |c| match c {
            'à' | 'â' | 'ä' => 'a',
            'é' | 'è' | 'ê' | 'ë' => 'e',
            'î' | 'ï' => 'i',
            'ô' | 'ö' => 'o',
            'ù' | 'û' | 'ü' => 'u',
            'ç' => 'c',
            _ => c,
        };
        name.chars().flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric()).map(unaccented)
    }
    one == other || (letters(one).next().is_some() && letters(one).eq(letters(other)))
}
