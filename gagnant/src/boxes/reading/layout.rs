//! Finds the row among the cells of a text or a sheet.

use std::collections::BTreeSet;

use super::grid::{Cell, Grid, Source, column_name, listed, quote, same_name};
use super::number::{Content, has_between_digits, is_minus};
use super::summary::{self, Likeness};
use super::{RowReader, preamble};
use crate::wording::rows as say;
use crate::{Error, Result, Text};

/// How the values stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// One on each line.
    Column,
    /// All on one line.
    Line,
    /// Over several lines, of which some hold several.
    Wrapped,
}

/// The values found, of which there is at least one, and how they were found.
pub(super) struct Found {
    pub(super) values: Vec<i64>,
    pub(super) form: Form,
    /// The first value stands alone on its line, as a count would.
    pub(super) first_alone: bool,
    /// The index of the first value's cell, if all the cells after it are values.
    pub(super) unbroken_from: Option<usize>,
    pub(super) notes: Vec<Text>,
}

struct Layout<'a> {
    grid: &'a Grid<'a>,
    above: &'a [&'a [Cell]],
    body: &'a [&'a [Cell]],
    notes: Vec<Text>,
}

pub(super) fn find(grid: &Grid<'_>, bracketed: bool, reader: &RowReader) -> Result<Found> {
    let lines = grid.lines();
    let (above, body) = lines.split_at(preamble::length(grid, &lines, reader.header).min(lines.len()));
    if body.is_empty() {
        let empty = grid
            .cells
            .last()
            .map_or(Error::input(say::no_boxes()), |cell| grid.error_at(cell, say::only_words()));
        return Err(empty.with_hint(say::row_form()));
    }
    let mut notes = preamble::notes(grid, above, body[0]);
    let (kept, stray) = summary::locate(&body.iter().map(|line| likeness(grid, line)).collect::<Vec<_>>());
    let (body, summaries) = body.split_at(kept);
    notes.extend(summaries.iter().map(|line| say::passed_total(line[0].line, &grid.quote(line))));
    let mut layout = Layout { grid, above, body, notes };
    let mut found = match &reader.column {
        _ if reader.reads_all() => layout.across(body),
        Some(name) => layout.named(name, reader),
        None => layout.unaided(bracketed, reader),
    }?;
    // A line chosen by its label is read whatever the others hold.
    if let Some(index) = stray.filter(|_| found.form != Form::Line) {
        return Err(stray_summary(grid, &body[index][0], &grid.quote(body[index])));
    }
    let from = above.iter().map(|line| line.len()).sum::<usize>();
    let labels = body[0].iter().take_while(|cell| cell.content == Content::Text).count();
    found.unbroken_from = (grid.cells.len() - from - labels == found.values.len()).then_some(from + labels);
    Ok(found)
}

/// A line's labels stand before its last number or, failing that, after it.
fn likeness(grid: &Grid<'_>, line: &[Cell]) -> Likeness {
    let of = |cells: &[Cell]| {
        let labels = cells.iter().filter(|cell| cell.content == Content::Text);
        labels.map(|cell| Likeness::of(grid.text_of(cell))).max()
    };
    let last = line.iter().rposition(|cell| cell.content.is_numeric()).unwrap_or(0);
    match grid.source {
        Source::Loose { .. } => of(&line[..1]),
        _ => of(&line[..last]).or_else(|| of(line)),
    }
    .unwrap_or(Likeness::None)
}

fn stray_summary(grid: &Grid<'_>, cell: &Cell, quoted: &str) -> Error {
    grid.error_at(cell, say::summary_among_values(quoted)).with_hint(say::remove_or_rename())
}

fn cell_in(line: &[Cell], column: u32) -> Option<&Cell> {
    line.binary_search_by_key(&column, |cell| cell.column).ok().map(|index| &line[index])
}

fn is_labelled(line: &[Cell]) -> bool {
    line.len() > 1 && line[0].content == Content::Text
}

impl<'a> Layout<'a> {
    fn cells(&self) -> impl Iterator<Item = &'a Cell> + use<'a> {
        self.body.iter().flat_map(|line| line.iter())
    }

    fn numeric_columns(&self) -> BTreeSet<u32> {
        self.cells().filter(|cell| cell.content.is_numeric()).map(|cell| cell.column).collect()
    }

    fn is_loose(&self) -> bool {
        matches!(self.grid.source, Source::Loose { .. })
    }

    fn heading(&self, column: u32) -> Option<&'a str> {
        let mut headers = self.above.iter().rev().take(2).filter(|line| line.len() > 1);
        headers.find_map(|line| cell_in(line, column)).map(|cell| self.grid.text_of(cell))
    }

    fn unaided(&mut self, bracketed: bool, reader: &RowReader) -> Result<Found> {
        let columns = self.numeric_columns();
        match columns.first() {
            _ if self.body.len() == 1 => self.across(self.body),
            Some(&column) if columns.len() == 1 => {
                self.refuse_signs_apart(column)?;
                self.refuse_strays(column)?;
                self.down(column, reader)
            }
            Some(_) if !bracketed && self.is_table() => Err(self.several()),
            _ => self.across(self.body),
        }
    }

    /// In `− 5` the sign is no label. A dash that follows a name, or stands for one, may be.
    fn refuse_signs_apart(&self, column: u32) -> Result<()> {
        let Some(before) = column.checked_sub(1) else { return Ok(()) };
        let neighbours = || self.body.iter().filter_map(|line| Some((line, cell_in(line, before)?)));
        let has_plus = neighbours().any(|(_, cell)| self.grid.text_of(cell) == "+");
        let is_sign = |&(line, cell): &(&&[Cell], &Cell)| {
            let text = self.grid.text_of(cell);
            let opens_line = line[0].column == before && self.heading(before).is_none();
            is_minus(text) && (has_plus || opens_line || !["-", "–"].contains(&text))
        };
        neighbours().find(is_sign).map_or(Ok(()), |(_, cell)| {
            Err(self.grid.error_at(cell, say::sign_apart()).with_hint(say::join_the_sign()))
        })
    }

    /// Beside the only column of numbers, `5O` is a mistake, unless it fills a column as dates do.
    fn refuse_strays(&self, column: u32) -> Result<()> {
        let mut full = BTreeSet::new();
        for cell in self.cells().filter(|cell| cell.column != column) {
            let is_filled = || self.body.iter().all(|line| cell_in(line, cell.column).is_some());
            let trails = self.is_loose() && cell.column > column;
            if (cell.content == Content::Mistyped || trails) && !full.contains(&cell.column) {
                if !is_filled() && self.heading(cell.column).is_none() {
                    self.grid.value(cell)?;
                }
                full.insert(cell.column);
            }
        }
        Ok(())
    }

    /// Whether lines of several numbers are columns side by side, and not one row wrapped.
    fn is_table(&self) -> bool {
        let body = self.body;
        if body.iter().filter(|line| is_labelled(line) && line[1].content.is_numeric()).count() > 1 {
            return true;
        }
        let aligned = body.iter().all(|line| line[0].column == body[0][0].column);
        if body[0].len() == 1
            && aligned
            && self.above.last().is_none_or(|header| header.len() == 1 || self.is_loose())
        {
            return false;
        }
        let same_width = body.iter().all(|line| line.len() == body[0].len());
        let headed = self.above.last().is_some_and(|header| header.len() == body[0].len());
        let counts_from =
            |start: i64| (start..).zip(body).all(|(place, line)| line[0].content == Content::Value(place));
        let numbered = (body.len() > 2 || body[0].len() == 2) && (counts_from(1) || counts_from(0));
        let first_line_numbered = body.len() == 2
            && same_width
            && body[0].len() > 2
            && (1..).zip(body[0]).all(|(place, cell)| cell.content == Content::Value(place));
        numbered
            || match self.grid.source {
                Source::Loose { .. } => {
                    (headed && same_width)
                        || (first_line_numbered
                            && body[1][0].content != Content::Value(body[0].len() as i64 + 1))
                }
                Source::Sheet => true,
                Source::Delimited(delimiter) => {
                    let marks = |line: &[Cell]| {
                        self.grid.text[self.grid.line_around(&line[0])].matches(char::from(delimiter)).count()
                    };
                    let first = marks(body[0]);
                    headed || body.iter().all(|line| marks(line) == first)
                }
            }
    }

    fn several(&self) -> Error {
        let lines = self.body.iter().filter(|line| is_labelled(line)).map(|line| self.grid.quote(&line[..1]));
        let lines = listed(lines);
        let hint = if lines.is_empty() { say::choose_column() } else { say::choose_column_or_line(lines) };
        Error::input(say::several_columns(self.column_names())).with_hint(hint)
    }

    fn column_names(&self) -> String {
        listed(self.numeric_columns().into_iter().map(|column| match self.heading(column) {
            Some(heading) => format!("{} ({})", column_name(column), quote(heading)),
            None => column_name(column),
        }))
    }

    /// The column with this header, else the line with this label, else a letter or a number.
    fn named(&mut self, name: &str, reader: &RowReader) -> Result<Found> {
        let is_named = |cell: &&Cell| same_name(self.grid.text_of(cell), name);
        let in_header = self.above.iter().rev().map(|line| line.iter().filter(is_named).collect::<Vec<_>>());
        let headers = in_header.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default();
        let lines: Vec<&[Cell]> =
            self.body.iter().copied().filter(|line| is_labelled(line) && is_named(&&line[0])).collect();
        let is_called = |&column: &u32| {
            column_name(column).eq_ignore_ascii_case(name.trim()) || name.trim().parse() == Ok(column + 1)
        };
        let columns: BTreeSet<u32> = self.cells().map(|cell| cell.column).collect();
        match (&headers[..], &lines[..]) {
            ([_], _) if self.body.len() == 1 && self.above.iter().all(|line| line.len() == 1) => {
                self.across(self.body)
            }
            ([header], _) => self.down(header.column, reader),
            ([], [line]) => self.across(&[line]),
            ([_, twin, ..], _) => {
                Err(self.grid.error_at(twin, say::name_twice()).with_hint(say::choose_by_letter()))
            }
            ([], [_, twin, ..]) => {
                Err(self.grid.error_at(&twin[0], say::name_twice()).with_hint(say::rename_one()))
            }
            ([], []) => match columns.into_iter().find(is_called) {
                Some(column) => self.down(column, reader),
                None => Err(Error::input(say::no_such_column(&quote(name)))
                    .with_hint(say::the_columns(self.column_names()))),
            },
        }
    }

    fn down(&mut self, column: u32, reader: &RowReader) -> Result<Found> {
        let grid = self.grid;
        let filled =
            self.body.iter().rposition(|line| cell_in(line, column).is_some()).map_or(0, |last| last + 1);
        let (lines, after) = self.body.split_at(filled);
        // Data frames and cross-tables have an empty corner and may have numbers for headers.
        if let [first, second, ..] = lines
            && reader.header.is_none()
            && self.above.last().is_none_or(|line| line.len() == 1)
            && first[0].column > second[0].column
        {
            return Err(grid.error_at(&first[0], say::header_or_values()).with_hint(say::settle_header()));
        }
        let mut cells = Vec::new();
        for line in lines {
            let missing = || {
                grid.error_at(&line[0], say::missing_in_column(column_name(column)))
                    .with_hint(say::fill_the_gap())
            };
            cells.push(cell_in(line, column).ok_or_else(missing)?);
        }
        let values = cells.iter().map(|cell| self.value(cell)).collect::<Result<Vec<i64>>>()?;
        let mut others = self.cells().filter(|cell| cell.column != column).peekable();
        let alone = others.peek().is_none();
        if !alone && reader.column.is_none() {
            self.notes.push(say::passed_labels(
                column_name(column),
                listed(others.map(|cell| grid.quote(&[*cell]))),
            ));
        }
        if let Some(line) = after.first() {
            self.notes.push(say::column_ends(column_name(column), line[0].line));
        }
        self.found(values, cells.into_iter(), Form::Column, alone)
    }

    /// Every number of these lines, in reading order, after any label.
    fn across(&mut self, lines: &[&'a [Cell]]) -> Result<Found> {
        let mut values = Vec::new();
        let mut read = Vec::new();
        // Under a header and above lone values, `about 12` is a spoilt value.
        let heads_a_column =
            !self.above.is_empty() && lines.len() > 1 && lines[1..].iter().all(|line| line.len() == 1);
        for (index, line) in lines.iter().enumerate() {
            let labels =
                line[..line.len() - 1].iter().take_while(|cell| cell.content == Content::Text).count();
            let (label, mut cells) = line.split_at(if index == 0 && !heads_a_column { labels } else { 0 });
            if let Some(last) = label.last() {
                self.refuse_label_ending_in_a_value(last)?;
                self.notes.push(say::passed_label(last.line, &self.grid.quote(label)));
            }
            if label.is_empty() && lines.len() == 1 && cells[0].column > 0 {
                self.notes.push(say::starts_in_column(cells[0].line, column_name(cells[0].column)));
            }
            if lines.len() == 1 && !self.is_loose() {
                cells = self.without_summaries(cells)?;
            }
            if index == 0 {
                self.value(&cells[0])?;
            }
            self.grid.read_across(cells, &mut values)?;
            read.push(cells);
        }
        let form = match lines.len() {
            1 => Form::Line,
            count if count == values.len() => Form::Column,
            _ => Form::Wrapped,
        };
        let first_alone = lines.len() > 1 && lines[0].len() == 1;
        self.found(values, read.into_iter().flatten(), form, first_alone)
    }

    /// The cells of a line, less those at its end that are headed as totals.
    fn without_summaries(&mut self, cells: &'a [Cell]) -> Result<&'a [Cell]> {
        let headings: Vec<&str> = cells.iter().map(|cell| self.heading(cell.column).unwrap_or("")).collect();
        let (kept, stray) = summary::locate(&headings.iter().copied().map(Likeness::of).collect::<Vec<_>>());
        if let Some(index) = stray {
            return Err(stray_summary(self.grid, &cells[index], &quote(headings[index])));
        }
        for cell in &cells[kept..] {
            self.notes.push(say::passed_total(cell.line, &self.grid.quote(&[*cell])));
        }
        Ok(&cells[..kept])
    }

    /// In a typed `Boxes 12, 23`, the 12 may be a box.
    fn refuse_label_ending_in_a_value(&self, label: &Cell) -> Result<()> {
        let typed = [", ", "; "].iter().any(|mark| self.grid.text[label.span().end..].starts_with(mark));
        let last_word = self.grid.text_of(label).rsplit(' ').next().unwrap_or_default();
        if typed && Content::of(last_word, None).is_numeric() {
            return Err(self
                .grid
                .error_at(label, say::label_or_value(last_word))
                .with_hint(say::end_label_with_colon()));
        }
        Ok(())
    }

    /// The value of a cell. On the first line, one that is no number may be an odd header.
    fn value(&self, cell: &Cell) -> Result<i64> {
        let may_be_header = self.body.len() > 1
            && cell.line == self.body[0][0].line
            && !cell.content.is_numeric()
            && !self.grid.is_bare_formula(cell);
        self.grid
            .value(cell)
            .map_err(|error| if may_be_header { error.with_hint(say::correct_or_header()) } else { error })
    }

    fn found(
        &mut self,
        values: Vec<i64>,
        mut cells: impl Iterator<Item = &'a Cell>,
        form: Form,
        first_alone: bool,
    ) -> Result<Found> {
        if values.is_empty() {
            return Err(Error::input(say::no_boxes()).with_hint(say::the_columns(self.column_names())));
        }
        if let Some(cell) = cells.find(|cell| has_between_digits(self.grid.text_of(cell), b' ')) {
            self.notes.push(say::read_as_one(cell.line, &self.grid.quote(&[*cell])));
        }
        Ok(Found { values, form, first_alone, unbroken_from: None, notes: std::mem::take(&mut self.notes) })
    }
}
