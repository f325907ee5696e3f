//! Cuts text into cells.

use std::ops::Range;

use super::grid::{Cell, Grid, Source};
use super::number::{Content, is_blank, is_currency, is_nil, is_unbreakable};
use super::options::DecimalMark;

/// How one text is cut and read.
#[derive(Debug, Clone, Copy)]
pub(super) struct Dialect {
    pub(super) source: Source,
    /// A comma between two digits sets them apart.
    pub(super) tight_commas: bool,
    pub(super) decimal: Option<DecimalMark>,
    pub(super) closing: Option<char>,
}

impl Dialect {
    /// Every cell as it stands.
    pub(super) fn grid(self, text: String) -> Grid {
        let (mut at, cells) = (0, Vec::new());
        let mut cutter = Cutter { dialect: self, text: &text, cells, line: 1, column: 0, quoted: 0 };
        while at < text.len() {
            at = match self.source {
                Source::Delimited(delimiter) => cutter.field(at, char::from(delimiter)),
                _ => cutter.word(at),
            };
        }
        Grid { cells: cutter.cells, text, source: self.source, closing: self.closing }
    }

    /// The cells, with the words of each title or label gathered into one.
    pub(super) fn labelled_grid(self, text: String) -> Grid {
        let mut grid = self.grid(text);
        for line in std::mem::take(&mut grid.cells).chunk_by(|a, b| a.line == b.line) {
            match self.source {
                Source::Delimited(_) => self.split_label(&grid.text, line, &mut grid.cells),
                _ => gather_label(&grid.text, line, &mut grid.cells),
            }
        }
        grid
    }

    /// In `Row: 12, 23` the first cell is a label and a value.
    fn split_label(self, text: &str, line: &[Cell], cells: &mut Vec<Cell>) {
        let (first, span) = (line[0], line[0].span());
        if first.is_text()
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
    let words = line.iter().filter(|cell| cell.is_text()).count();
    let colon = line.iter().rposition(|cell| text[cell.span()].ends_with([':', '=']));
    let leading = line.iter().take_while(|cell| cell.is_text()).count();
    let label = match colon {
        _ if words == line.len() => 0,
        _ if leading > 0 && text[line[0].span()].starts_with('#') => line.len(),
        Some(colon) if leading > 0 && !line[colon + 1..].iter().any(Cell::is_text) => colon + 1,
        _ if words > leading && 2 * words >= line.len() => line.len(),
        _ => leading,
    };
    let Some(last) = line[..label].last() else { return cells.extend(line) };
    let span = line[0].span().start..last.span().end;
    // `12 e` is a spoilt value, where `12 boxes` is a title.
    let is_spoilt = line[0].is_numeric() && Content::of(&text[span.clone()], None) == Content::Mistyped;
    cells.push(Cell::new(line[0].line, 0, span, if is_spoilt { Content::Mistyped } else { Content::Text }));
    cells.extend(line[label..].iter().map(|cell| moved(cell, cell.column - last.column)));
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
    quoted: u32,
}

impl Cutter<'_> {
    fn end_lines(&mut self, count: u32) {
        (self.line, self.column) = (self.line + count + std::mem::take(&mut self.quoted), 0);
    }

    fn keep(&mut self, span: Range<usize>, read: fn(&str, Option<DecimalMark>) -> Content) {
        self.quoted += self.text[span.clone()].matches('\n').count() as u32;
        let span = trimmed(self.text, span);
        if !span.is_empty() {
            let content = read(&self.text[span.clone()], self.dialect.decimal);
            self.cells.push(Cell::new(self.line, self.column, span, content));
        }
        self.column += 1;
    }

    /// The inside of the quotes that open at `at`, if they close where a cell can end.
    fn inside_quotes(&self, at: usize, ends_cell: impl Fn(&str) -> bool) -> Option<Range<usize>> {
        let quote = self.text[at..].chars().next().filter(|c| ['"', '\''].contains(c))?;
        // A stray quote must not send every cell looking to the end of the file.
        let inside = &self.text[at + 1..self.text.floor_char_boundary(at + 4096)];
        // A doubled quote stands for one.
        let ends = |&(count, at): &(usize, usize)| count % 2 == 0 && !inside[at + 1..].starts_with(quote);
        let (_, length) = inside.match_indices(quote).map(|(at, _)| at).enumerate().find(ends)?;
        ends_cell(&self.text[at + length + 2..]).then_some(at + 1..at + 1 + length)
    }

    /// Reads one field of CSV and what ends it.
    fn field(&mut self, at: usize, delimiter: char) -> usize {
        let ends = |it: &str| it.chars().find(|&c| c != ' ').is_none_or(|c| c == delimiter || c == '\n');
        let start = self.text.len() - self.text[at..].trim_start_matches(' ').len();
        let quoted = self.inside_quotes(start, ends);
        let from = quoted.as_ref().map_or(start, |inside| inside.end);
        let end = self.text[from..].find([delimiter, '\n']).map_or(self.text.len(), |length| from + length);
        self.keep(quoted.unwrap_or(start..end), Content::of_cell);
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
        let gap = text[at..start].rsplit('\n').next().unwrap_or_default();
        let opens_line = at == 0 || gap.len() < start - at;
        if opens_line {
            self.end_lines(text[at..start].matches('\n').count() as u32);
        }
        // Two marks with nothing between them leave a cell empty.
        self.column += gap.matches([',', ';']).count().saturating_sub(1) as u32;

        if let Some(inside) = self.inside_quotes(start, |rest| rest.chars().next().is_none_or(separates)) {
            self.keep(inside.clone(), Content::of_cell);
            return inside.end + 1;
        }
        let line = if opens_line { text[start..].lines().next().unwrap_or_default() } else { "" };
        if is_nil(line) {
            self.keep(start..start + line.len(), Content::of_cell);
            return start + line.len();
        }
        let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        let binds = |at: usize| !self.dialect.tight_commas && is_digit(at - 1) && is_digit(at + 1);
        let end = |at: usize, c: char| match c {
            ':' | '=' => (!is_digit(at.wrapping_sub(1))).then_some(at + 1),
            _ => (separates(c) && !is_unbreakable(c) && !(c == ',' && binds(at))).then_some(at),
        };
        let end = text[start..].char_indices().find_map(|(at, c)| end(start + at, c)).unwrap_or(text.len());
        let word = trimmed(text, start..end);
        // Text copied from a web page has no-break spaces between its words too.
        let (written, mut from) = (&text[word.clone()], word.start);
        let splits = written.contains(is_unbreakable) && !Content::of(written, None).is_numeric();
        for piece in written.split_inclusive(|c| splits && is_unbreakable(c)) {
            let span = trimmed(text, from..from + piece.len());
            if !span.is_empty() && !is_currency(&text[span.clone()]) {
                self.keep(span, Content::of);
            }
            from += piece.len();
        }
        end
    }
}
