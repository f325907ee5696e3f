//! Text in aligned columns.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

/// The width of each column.
pub(crate) fn widths<'a>(lines: impl IntoIterator<Item = &'a Vec<String>>) -> Vec<usize> {
    let widths = lines.into_iter().map(|line| line.iter().map(|cell| cell.width()).collect::<Vec<_>>());
    widths.reduce(|a, b| a.into_iter().zip(b).map(|(a, b)| a.max(b)).collect()).unwrap_or_default()
}

/// One line of a table. The cells of numeric columns stand on the right.
pub(crate) fn line(cells: &[String], widths: &[usize], is_numeric: impl Fn(usize) -> bool) -> String {
    let padded = cells.iter().zip(widths).enumerate().map(|(column, (cell, width))| {
        let gap = " ".repeat(width.saturating_sub(cell.width()));
        if is_numeric(column) { gap + cell } else { format!("{cell}{gap}") }
    });
    padded.collect::<Vec<_>>().join("  ").trim_end().to_owned()
}

/// Writes one line of an indented table of numbers.
pub(crate) fn write_line(out: &mut impl Write, cells: &[String], widths: &[usize]) -> io::Result<()> {
    writeln!(out, "  {}", line(cells, widths, |_| true))
}

/// Writes such a table whole.
pub(crate) fn write(out: &mut impl Write, lines: &[Vec<String>]) -> io::Result<()> {
    let widths = widths(lines);
    lines.iter().try_for_each(|line| write_line(out, line, &widths))
}
