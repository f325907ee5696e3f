//! Deciding, first part: where the titles and the header end.

use super::grid::{Cell, Grid, Source, cell_in, numbers};
use super::number::{self, is_priced};
use super::words::{in_series, is_aside, is_heading, names_values, words};

/// The most lines of details, such as `Class;6`, above a header.
const MOST_DETAILS: usize = 30;

fn is_all_words(line: &[Cell]) -> bool {
    line.iter().all(Cell::is_text)
}

/// The number of lines above the values. `header` is the user's word on whether there is one.
pub(super) fn length(grid: &Grid, lines: &[&[Cell]], header: Option<bool>) -> usize {
    let Some(last) = lines.iter().rposition(|line| numbers(line) > 0) else {
        return lines.iter().take_while(|line| is_all_words(line)).count();
    };
    let top = Top { grid, lines, last: lines[last] };
    let from = top.details(last.min(MOST_DETAILS), header == Some(true));
    let length = (from..last).find(|&at| !top.is_heading(at)).unwrap_or(last);
    let Some(above) = lines[..length].last() else { return usize::from(header == Some(true)) };
    let (first, touch) = (lines[length], grid.touch(&above[0], &lines[length][0]));
    let above_is_title = length < last && (!touch || (first.len() > 1 && above.len() == 1));
    match header {
        Some(true) => length + usize::from(numbers(first) == 0 || above_is_title),
        Some(false) if touch && above.len() == first.len() => length - 1,
        _ => length - usize::from(touch && top.is_spoilt(length - 1)),
    }
}

/// The lines of a table, and the last that holds a number, which shows what a record looks like.
struct Top<'a> {
    grid: &'a Grid,
    lines: &'a [&'a [Cell]],
    last: &'a [Cell],
}

impl Top<'_> {
    fn label(&self, line: &[Cell]) -> &str {
        self.grid.text_of(&line[0])
    }

    fn is_worded(&self, line: &[Cell]) -> bool {
        line.iter().any(|cell| is_heading(self.grid.text_of(cell), self.label(self.last)))
    }

    /// The number of lines before `end` that are followed by a header, and so are not the table.
    fn details(&self, end: usize, has_header: bool) -> usize {
        let width = self.last.len();
        let is_detail = |line: &[Cell]| is_aside(self.label(line), self.label(self.last));
        let is_title = |line: &[Cell]| numbers(line) < 2 && (line[0].is_text() || line.len() < width.min(2));
        let is_record = |it: &&&[Cell]| it.len() == width && !is_all_words(it) && !is_detail(it);
        let is_header = |&at: &usize| {
            let (above, line) = (&self.lines[..at], self.lines[at]);
            let is_new = line.len() > 1 && above.iter().all(|above| self.label(above) != self.label(line));
            let is_apart = !self.grid.touch(&above[at - 1][0], &line[0]);
            // `Ada;12` above `Bo;away` is no title above a header: each such line asks for one more sign.
            let signs = if is_new { usize::from(is_apart) + usize::from(self.is_worded(line)) } else { 0 };
            let is_sure = has_header || above.iter().filter(is_record).take(2).count() <= signs;
            is_all_words(line) && (is_apart || line.len() > 1) && is_sure
        };
        let titles = (0..end).take_while(|&at| is_detail(self.lines[at]) || is_title(self.lines[at])).count();
        (1..titles).rfind(is_header).unwrap_or(0)
    }

    /// Whether a line is words, a comment, units, or a caption such as `Exercise 3` unlike the values.
    fn is_heading(&self, at: usize) -> bool {
        let (line, last) = (self.lines[at], self.last);
        let heads = |it: &Cell| it.is_text() && cell_in(last, it.column).is_some_and(Cell::is_numeric);
        let is_short = line.len() <= 2 && numbers(self.lines[at + 1]) > 2 && numbers(last) > 2;
        let is_wordy = line[0].is_text() && (numbers(line) < 2 || line[1..].iter().any(Cell::is_text));
        is_all_words(line) || self.is_legend(line) || (is_wordy && (is_short || line.iter().any(heads)))
    }

    /// Whether a line is a comment, or gives units, with a dash for a column that has none.
    fn is_legend(&self, line: &[Cell]) -> bool {
        let text = self.grid.quote(line);
        text.starts_with("# ") || (is_priced(&text) && !text.contains(char::is_numeric))
    }

    /// Whether the line just above the values is their first record, with its value missing or in words.
    fn is_spoilt(&self, at: usize) -> bool {
        let (Self { grid, last, .. }, line, label) = (self, self.lines[at], self.label(self.lines[at]));
        let is_header = |it: &&&[Cell]| is_all_words(it) && it.len() >= last.len();
        let is_above = |it: &&&[Cell]| grid.touch(&it[0], &line[0]) && !grid.quote(**it).starts_with("# ");
        let header = self.lines[..at].last().filter(is_header).filter(is_above);
        let is_amount = label.contains(char::is_numeric) && words(label).count() < 4 && header.is_some();
        let lacks_value = line.iter().all(|cell| cell_in(last, cell.column).is_some_and(Cell::is_text));
        let is_word = !label.contains(' ') && !is_amount;
        let is_lower = |cell: &Cell| grid.text_of(cell).starts_with(char::is_lowercase);
        // A title has no empty cell after it, unless a spreadsheet saved it.
        let is_saved = grid.source == Source::Sheet || grid.line_around(&line[0]).end > line[0].span().end;
        let is_name =
            words(label).count() == 1 && !self.label(last).contains(' ') && grid.source != Source::Loose;
        let is_counted = label.starts_with(char::is_numeric) && !words(label).any(|it| is_heading(it, ""));
        let is_uncut = label.rsplit_once([',', ';']).is_some_and(|(_, it)| it.parse::<i64>().is_ok());
        let is_like_box = if last.len() == 1 { is_counted && words(label).count() == 2 } else { is_uncut };
        match (header.copied(), line) {
            _ if self.is_worded(line) => false,
            (_, [_]) if (is_like_box || is_priced(label)) && number::is_amount(label) => true,
            _ if self.is_legend(line) => false,
            (Some(_), _) if numbers(line) > 0 => true,
            (Some(it), [_]) if last.len() == 1 && is_word => names_values(&grid.quote(it)),
            _ if !last.iter().any(Cell::is_text) => is_amount && line.len() == 1 && last.len() == 1,
            (Some(header), _) => lacks_value || (numbers(last) == 1 && !is_aside(self.label(header), label)),
            _ if numbers(last) > 1 => false,
            (None, [_]) => lacks_value && (in_series(label, self.label(last)) || (is_name && is_saved)),
            (None, [name, value]) => is_name && last.len() == 2 && !is_lower(name) && is_lower(value),
            _ => false,
        }
    }
}
