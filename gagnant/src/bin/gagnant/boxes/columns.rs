//! Tables for the terminal.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

/// Writes one line of a table, each cell to the right of its width.
pub(super) fn write_line(out: &mut impl Write, cells: &[String], widths: &[usize]) -> io::Result<()> {
    for (cell, width) in cells.iter().zip(widths) {
        write!(out, "  {}{cell}", " ".repeat(width.saturating_sub(cell.width())))?;
    }
    writeln!(out)
}

/// The width of each column.
pub(super) fn widths(lines: &[Vec<String>]) -> Vec<usize> {
    (0..lines[0].len())
        .map(|column| lines.iter().map(|line| line[column].width()).max().unwrap_or(0))
        .collect()
}

/// Writes a table whose first line is its header.
pub(super) fn write(out: &mut impl Write, lines: &[Vec<String>]) -> io::Result<()> {
    let widths = widths(lines);
    lines.iter().try_for_each(|line| write_line(out, line, &widths))
}
