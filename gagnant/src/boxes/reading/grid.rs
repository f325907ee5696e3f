//! The cells of a text or of a sheet, and errors that point at one.

use std::ops::Range;

use super::number::Content;
use crate::wording::rows as say;
use crate::{Error, Result, Text};

/// Characters of a user's text that a note repeats.
const LONGEST_QUOTE: usize = 50;
/// The memory that a cell takes while the row is looked for.
pub(super) const BYTES_A_CELL: usize = 96;

/// What a workbook tells of a cell, besides its content.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Plain,
    /// A formula such as `SUM`, which may sum up the row or something else.
    Aggregate,
    /// It is in the totals row of a table.
    Total,
}

/// A cell that is not empty. Lines count from 1 and columns from 0.
#[derive(Debug, Clone, Copy)]
pub(super) struct Cell {
    pub(super) line: u32,
    pub(super) column: u32,
    /// Texts are limited to far less than 4 GiB.
    span: [u32; 2],
    pub(super) content: Content,
    pub(super) origin: Origin,
    pub(super) is_hidden: bool,
}

impl Cell {
    pub(super) fn new(line: u32, column: u32, span: Range<usize>, content: Content) -> Self {
        let span = [span.start as u32, span.end as u32];
        Self { line, column, span, content, origin: Origin::Plain, is_hidden: false }
    }

    pub(super) fn is_text(&self) -> bool {
        self.content == Content::Text
    }

    pub(super) fn is_numeric(&self) -> bool {
        self.content.is_numeric()
    }

    pub(super) fn number(&self) -> Option<i128> {
        if let Content::Value(value) = self.content { Some(value.into()) } else { None }
    }

    pub(super) fn name(&self) -> String {
        format!("{}{}", column_name(self.column), self.line)
    }

    /// The cells from this one to `last`, written `B2:B9`.
    pub(super) fn to(&self, last: &Self) -> String {
        format!("{}:{}", self.name(), last.name())
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.span[0] as usize..self.span[1] as usize
    }
}

/// What sets cells apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// Spaces, semicolons or commas, as in a typed list.
    Loose,
    /// One character, as in CSV.
    Delimited(u8),
    /// The cells of a workbook, each on a line of its own in the grid's text.
    #[cfg_attr(not(feature = "sheets"), allow(dead_code))]
    Sheet,
}

pub(super) struct Grid {
    pub(super) text: String,
    /// In reading order.
    pub(super) cells: Vec<Cell>,
    pub(super) source: Source,
    /// The bracket that ends the text, if it is a list in brackets.
    pub(super) closing: Option<char>,
}

impl Grid {
    /// The lines that are not empty.
    pub(super) fn lines(&self) -> Vec<&[Cell]> {
        self.cells.chunk_by(|a, b| a.line == b.line).collect()
    }

    pub(super) fn text_of(&self, cell: &Cell) -> &str {
        &self.text[cell.span()]
    }

    /// Whether no empty line stands between two cells. Markdown and LaTeX draw rules on lines of their own.
    pub(super) fn touch(&self, above: &Cell, below: &Cell) -> bool {
        below.line - above.line <= 1 + u32::from(matches!(self.source, Source::Delimited(b'&' | b'|')))
    }

    /// The bytes of the line of text that holds a cell.
    pub(super) fn line_around(&self, cell: &Cell) -> Range<usize> {
        let Range { start, end } = cell.span();
        let after = self.text[end..].find('\n').map_or(self.text.len(), |length| end + length);
        self.text[..start].rfind('\n').map_or(0, |at| at + 1)..after
    }

    /// Some cells of one line, short and safe to print.
    pub(super) fn quote<'a>(&self, cells: impl IntoIterator<Item = &'a Cell>) -> String {
        let words: Vec<&str> = cells.into_iter().take(LONGEST_QUOTE).map(|cell| self.text_of(cell)).collect();
        quote(&words.join(if self.source == Source::Loose { " " } else { ", " }))
    }

    pub(super) fn refuse<T>(&self, cell: &Cell, message: Text, hint: Text) -> Result<T> {
        let line = self.line_around(cell);
        let span = cell.span().start - line.start..cell.span().end - line.start;
        let error = match self.source {
            Source::Sheet => Error::input(say::in_cell(cell.name(), message)),
            _ => Error::input(message).on_line(cell.line as usize),
        };
        Err(error.at(&self.text[line], span).with_hint(hint))
    }

    /// The value of a cell. One that is no number may be an odd header, if it `opens` a column.
    pub(super) fn value(&self, cell: &Cell, opens: bool) -> Result<i64> {
        if let Content::Value(value) = cell.content {
            return Ok(value);
        }
        let text = &self.quote([cell]);
        let may_separate = text.contains(',') && self.source == Source::Loose;
        let is_formula = self.source == Source::Sheet && text.trim_start_matches("of:").starts_with('=');
        let (message, hint) = match cell.content {
            Content::Fraction if may_separate => (say::fraction(text), say::give_cents_or_separate()),
            Content::Fraction => (say::fraction(text), say::give_cents()),
            Content::Ambiguous if may_separate => (say::three_readings(text), say::choose_among_three()),
            Content::Ambiguous => (say::two_readings(text), say::choose_decimal()),
            Content::TooLarge => (say::too_large(text), say::value_range(i64::MIN, i64::MAX)),
            Content::Rounded => (say::rounded(text), say::write_every_digit()),
            _ if is_formula => (say::not_a_number(text), say::compute_formulas()),
            _ => (say::not_a_number(text), if opens { say::correct_or_header() } else { say::row_form() }),
        };
        self.refuse(cell, message, hint)
    }
}

pub(super) fn cell_in(line: &[Cell], column: u32) -> Option<&Cell> {
    line.binary_search_by_key(&column, |cell| cell.column).ok().map(|index| &line[index])
}

pub(super) fn numbers(line: &[Cell]) -> usize {
    line.iter().filter(|cell| cell.is_numeric()).count()
}

pub(super) fn quote(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(LONGEST_QUOTE).collect();
    start + if chars.next().is_some() { "…" } else { "" }
}

/// The first few of some names.
pub(super) fn listed(names: impl IntoIterator<Item = String>) -> String {
    let shown = names.into_iter().take(9).enumerate().map(|(at, it)| if at < 8 { it } else { "…".into() });
    Vec::from_iter(shown).join(", ")
}

/// A, B, … Z, AA, as spreadsheets name columns.
pub(super) fn column_name(column: u32) -> String {
    let before = if column < 26 { String::new() } else { column_name(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// The lines and the columns of the cells `B2:C9`.
pub(super) fn area(name: &str) -> Option<[Range<u32>; 2]> {
    let corner = |name: &str| {
        let (letters, line) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
        let next = |before: u32, letter: u8| before.checked_mul(26)?.checked_add(u32::from(letter % 32));
        Some([line.parse::<u32>().ok()?, letters.bytes().try_fold(0, next)?.checked_sub(1)?])
    };
    let (one, other) = name.trim().split_once(':')?;
    let (one, other) = (corner(one)?, corner(other)?);
    Some([0, 1].map(|axis| one[axis].min(other[axis])..one[axis].max(other[axis]).saturating_add(1)))
}
