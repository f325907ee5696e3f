//! Cuts text into cells.

use std::ops::Range;

use super::DecimalMark;
use super::grid::{Cell, Grid, Source};
use super::number::{Content, is_blank, is_currency, is_unbreakable};

/// How one text is cut and read.
#[derive(Debug, Clone, Copy)]
pub(super) struct Dialect {
    pub(super) source: Source,
    pub(super) decimal: Option<DecimalMark>,
}

impl Dialect {
    /// Every cell as it stands.
    pub(super) fn grid(self, text: &str) -> Grid<'_> {
        let mut cutter =
            Cutter { dialect: self, text, cells: Vec::new(), line: 1, column: 0, quoted_lines: 0 };
        let mut at = 0;
        while at < text.len() {
            at = match self.source {
                Source::Delimited(delimiter) => cutter.field(at, char::from(delimiter)),
                _ => cutter.word(at),
            };
        }
        Grid { text, cells: cutter.cells, source: self.source }
    }

    /// The cells, with the words of each title or label gathered into one.
    pub(super) fn labelled_grid(self, text: &str) -> Grid<'_> {
        let mut grid = self.grid(text);
        if grid.cells.iter().any(|cell| cell.content == Content::Text) {
            let mut cells = Vec::with_capacity(grid.cells.len());
            for line in grid.cells.chunk_by(|a, b| a.line == b.line) {
                match self.source {
                    Source::Delimited(_) => self.split_label(text, line, &mut cells),
                    _ => gather_label(text, line, &mut cells),
                }
            }
            grid.cells = cells;
        }
        grid
    }

    /// In `Row: 12, 23` the first cell is a label and a value.
    fn split_label(self, text: &str, line: &[Cell], cells: &mut Vec<Cell>) {
        let (first, span) = (line[0], line[0].span());
        if first.content == Content::Text
            && let Some(at) = text[span.clone()].rfind([':', '='])
            && let value = trimmed(text, span.start + at + 1..span.end)
            && let content = Content::of(&text[value.clone()], self.decimal)
            && content != Content::Text
        {
            cells.push(Cell::new(first.line, first.column, span.start..span.start + at + 1, Content::Text));
            cells.push(Cell::new(first.line, first.column + 1, value, content));
            cells.extend(line[1..].iter().map(|cell| moved(cell, cell.column + 1)));
        } else {
            cells.extend(line);
        }
    }
}

fn moved(cell: &Cell, column: u32) -> Cell {
    Cell::new(cell.line, column, cell.span(), cell.content)
}

/// Makes one cell of `Row 1:` in `Row 1: 12 23`, and of the whole of `A row of 50 boxes`.
fn gather_label(text: &str, line: &[Cell], cells: &mut Vec<Cell>) {
    let is_text = |cell: &Cell| cell.content == Content::Text;
    let words = line.iter().filter(|cell| is_text(cell)).count();
    let colon = line.iter().rposition(|cell| text[cell.span()].ends_with([':', '=']));
    let leading = line.iter().take_while(|cell| is_text(cell)).count();
    let label = match colon {
        _ if words == line.len() => 0,
        _ if leading > 0 && text[line[0].span()].starts_with('#') => line.len(),
        Some(colon) if leading > 0 && !line[colon + 1..].iter().any(is_text) => colon + 1,
        _ if words > leading && 2 * words >= line.len() => line.len(),
        _ => leading,
    };
    if label == 0 {
        return cells.extend(line);
    }
    let span = line[0].span().start..line[label - 1].span().end;
    // `12 e` is a spoilt value, where `12 boxes` is a title.
    let is_spoilt =
        line[0].content.is_numeric() && Content::of(&text[span.clone()], None) == Content::Mistyped;
    cells.push(Cell::new(line[0].line, 0, span, if is_spoilt { Content::Mistyped } else { Content::Text }));
    cells.extend(line[label..].iter().map(|cell| moved(cell, cell.column - line[label - 1].column)));
}

fn trimmed(text: &str, span: Range<usize>) -> Range<usize> {
    let rest = text[span.clone()].trim_start_matches(is_blank);
    let start = span.end - rest.len();
    start..start + rest.trim_end_matches(is_blank).len()
}

struct Cutter<'a> {
    dialect: Dialect,
    text: &'a str,
    cells: Vec<Cell>,
    line: u32,
    column: u32,
    /// Line ends inside the quotes of this record, whose cells all count as on its first line.
    quoted_lines: u32,
}

impl Cutter<'_> {
    fn content(&self, span: Range<usize>) -> Content {
        Content::of(&self.text[span], self.dialect.decimal)
    }

    fn end_lines(&mut self, count: u32) {
        self.line += count + std::mem::take(&mut self.quoted_lines);
        self.column = 0;
    }

    fn keep(&mut self, span: Range<usize>) {
        let span = trimmed(self.text, span);
        if !span.is_empty() {
            self.cells.push(Cell::new(self.line, self.column, span.clone(), self.content(span)));
        }
    }

    /// The inside of the quotes that open at `at`, if they close where a cell can end.
    fn quoted(&self, at: usize, ends_cell: impl Fn(&str) -> bool) -> Option<Range<usize>> {
        /// A stray quote must not send every cell looking to the end of the file.
        const LONGEST: usize = 4096;
        let quote = self.text[at..].chars().next().filter(|c| ['"', '\''].contains(c))?;
        let inside = &self.text[at + 1..self.text.floor_char_boundary(at + LONGEST)];
        let mut marks = inside.match_indices(quote).map(|(index, _)| index);
        let length = loop {
            let index = marks.next()?;
            if !inside[index + 1..].starts_with(quote) {
                break index;
            }
            marks.next();
        };
        ends_cell(&self.text[at + length + 2..]).then_some(at + 1..at + 1 + length)
    }

    /// Reads one field of CSV and what ends it.
    fn field(&mut self, at: usize, delimiter: char) -> usize {
        let ends = |rest: &str| {
            rest.trim_start_matches(' ').chars().next().is_none_or(|c| c == delimiter || c == '\n')
        };
        let start = self.text.len() - self.text[at..].trim_start_matches(' ').len();
        let quoted = self.quoted(start, ends);
        let from = quoted.as_ref().map_or(start, |inside| inside.end);
        let end = self.text[from..].find([delimiter, '\n']).map_or(self.text.len(), |length| from + length);
        self.keep(quoted.unwrap_or(start..end));
        self.quoted_lines += self.text[start..from].matches('\n').count() as u32;
        self.column += 1;
        if self.text[end..].starts_with('\n') {
            self.end_lines(1);
        }
        end + 1
    }

    /// Reads the separators before a word of a typed list, and the word.
    fn word(&mut self, at: usize) -> usize {
        let text = self.text;
        let separates = |c: char| is_blank(c) || c == ';' || c == ',';
        let start = text.len() - text[at..].trim_start_matches(separates).len();
        let mut gap = &text[at..start];
        if let Some((before, after)) = gap.rsplit_once('\n') {
            self.end_lines(1 + before.matches('\n').count() as u32);
            gap = after;
        }
        // Two marks with nothing between them leave a cell empty.
        self.column += gap.matches([',', ';']).count().saturating_sub(1) as u32;

        if let Some(inside) = self.quoted(start, |rest| rest.chars().next().is_none_or(separates)) {
            self.keep(inside.clone());
            self.quoted_lines += text[inside.clone()].matches('\n').count() as u32;
            self.column += 1;
            return inside.end + 1;
        }
        let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        let commas_bind = self.dialect.source == Source::Loose { tight_commas: false };
        let mut end = text.len();
        for (offset, c) in text[start..].char_indices() {
            let at = start + offset;
            let binds =
                is_unbreakable(c) || (c == ',' && commas_bind && is_digit(at - 1) && is_digit(at + 1));
            let ends_label = matches!(c, ':' | '=') && !is_digit(at.wrapping_sub(1));
            if ends_label || (separates(c) && !binds) {
                end = at + usize::from(ends_label);
                break;
            }
        }
        let word = trimmed(text, start..end);
        if !text[word.clone()].contains(is_unbreakable) || self.content(word.clone()).is_numeric() {
            self.keep_word(word);
        } else {
            // Text copied from a web page has no-break spaces between its words too.
            let mut from = word.start;
            for piece in text[word].split_inclusive(is_unbreakable) {
                self.keep_word(trimmed(text, from..from + piece.len()));
                from += piece.len();
            }
        }
        end
    }

    fn keep_word(&mut self, span: Range<usize>) {
        if !span.is_empty() && !is_currency(&self.text[span.clone()]) {
            self.keep(span);
            self.column += 1;
        }
    }
}
