//! Deciding a reading: which way the row runs, and where. Nothing is read here, and nothing is said.

use std::collections::BTreeSet;

use super::grid::{Cell, Grid, Source, area, cell_in, column_name, listed, numbers, quote};
use super::number::{Content, is_amount, is_minus};
use super::options::RowReader;
use super::roles::{Form, Reading, Role};
use super::slots::{Slot, Slots};
use super::words::{is_aside, locate_summaries, names_order, names_values, same_name};
use super::{halves, heading};
use crate::wording::rows as say;
use crate::{Error, Result};

/// The lines of a grid: those above the values, theirs, and the totals and words below.
struct Layout<'a> {
    grid: &'a Grid,
    above: &'a [&'a [Cell]],
    body: &'a [&'a [Cell]],
    foot: &'a [&'a [Cell]],
}

/// Gives every cell a role, or refuses a grid that has two readings.
pub(super) fn decide(grid: &Grid, reader: &RowReader) -> Result<Reading> {
    let mut reading = Reading::new(grid, Role::Unread);
    if let Some([lines, columns]) = reader.column.as_deref().and_then(area) {
        let is_inside = |cell: &&Cell| lines.contains(&cell.line) && columns.contains(&cell.column);
        reading.give(grid, grid.cells.iter().filter(is_inside), Role::Value);
        return Ok(reading);
    }
    halves::refuse(grid, 0..grid.text.len(), reader)?;
    let lines = grid.lines();
    let (above, below) = lines.split_at(heading::length(grid, &lines, reader.header).min(lines.len()));
    let Some(first) = below.first() else {
        let only_words = |last| grid.refuse(last, say::only_words(), say::row_form());
        return grid.cells.last().map_or(Ok(reading), only_words);
    };
    let header = above.last().filter(|it| it.len() + 1 >= first.len() && grid.touch(&it[0], &first[0]));
    reading.give(grid, header.copied().unwrap_or_default(), Role::Header);
    reading.give(grid, above.iter().copied().flatten(), Role::Title);

    let end = below.iter().rposition(|line| !line.iter().all(Cell::is_text)).map_or(1, |last| last + 1);
    let (kept, _) = locate_summaries(below[..end].iter().map(|line| Slot::last_of(line).likeness(grid)));
    // Under a single line, other numbers are a second row, whatever their label.
    let figures = |at: usize| below[at].iter().filter_map(Cell::number);
    let is_second = kept == 1 && end > 1 && numbers(below[1]) > 1 && !figures(0).eq(figures(1));
    let (body, foot) = below.split_at(kept + usize::from(is_second));
    let layout = Layout { grid, above, body, foot };
    let (slots, form) = match &reader.column {
        _ if reader.reads_all() => layout.across(body, foot),
        Some(name) => layout.named(name),
        None => layout.unaided(),
    }?;
    (reading.form, reading.first_alone) = (form, form == Form::Wrapped && first.len() == 1);
    // The first cell under a heading may be the empty one.
    if let (Some(name), [[one], [two], ..]) = (above.last().filter(|_| !reader.reads_all()), below)
        && (one.line == name[0].line + 2 && grid.touch(one, two) && names_values(&grid.quote(*name)))
    {
        return grid.refuse(one, say::missing_before(), say::fill_or_read_all());
    }
    let heads = |it: &&[Cell]| it.len() >= first.len() && (it.len() > 1 || !is_aside(&grid.quote(*it), ""));
    let has_header = reader.header.is_some() || header.is_some_and(heads);
    Slots { grid, slots, is_column: form == Form::Column, has_header, reader }.settle(reading)
}

fn is_labelled(line: &[Cell]) -> bool {
    line.len() > 1 && line[0].is_text()
}

impl<'a> Layout<'a> {
    fn cells(&self) -> impl Iterator<Item = &'a Cell> + use<'a> {
        self.body.iter().copied().flatten()
    }

    fn numeric_columns(&self) -> BTreeSet<u32> {
        self.cells().filter(|cell| cell.is_numeric()).map(|cell| cell.column).collect()
    }

    fn heading(&self, column: u32) -> Option<&'a Cell> {
        self.above.iter().rev().take(2).filter(|line| line.len() > 1).find_map(|line| cell_in(line, column))
    }

    fn column_names(&self) -> String {
        let heading = |at| self.heading(at).map(|cell| format!(" ({})", self.grid.quote([cell])));
        listed(self.numeric_columns().iter().map(|&at| column_name(at) + &heading(at).unwrap_or_default()))
    }

    fn unaided(&self) -> Result<(Vec<Slot<'a>>, Form)> {
        match Vec::from_iter(self.numeric_columns())[..] {
            [column] if self.body.len() > 1 => self.refuse_strays(column).map(|()| self.down(column)),
            [_, _, ..] if self.body.len() > 1 && self.grid.closing.is_none() && self.is_table() => {
                let labelled = self.body.iter().filter(|line| is_labelled(line));
                let hint = match listed(labelled.map(|line| self.grid.quote(&line[..1]))) {
                    lines if lines.is_empty() => say::choose_column(),
                    lines => say::choose_column_or_line(lines),
                };
                Err(Error::input(say::several_columns(self.column_names())).with_hint(hint))
            }
            _ => self.across(self.body, self.foot),
        }
    }

    /// Beside the only column of numbers, the sign of `− 5` is no label. Nor is `5O`, unless its like
    /// fill a column, as dates do. A dash that follows a name, or stands for one, may be.
    fn refuse_strays(&self, column: u32) -> Result<()> {
        let (grid, mut seen) = (self.grid, BTreeSet::new());
        let is_unfilled = self.heading(column + 1).is_some() && self.cells().all(|it| it.column <= column);
        let name = self.heading(column).filter(|it| is_unfilled || names_order(grid.text_of(it)));
        let figures = self.cells().filter(|it| it.column == column || is_amount(grid.text_of(it)));
        if let Some(name) = name.filter(|_| (1..).zip(figures).all(|(at, it)| it.number() == Some(at))) {
            return grid.refuse(name, say::only_order(), say::fill_or_insist(column_name(column)));
        }
        let has_plus = self.cells().any(|cell| cell.column + 1 == column && grid.text_of(cell) == "+");
        for (line, cell) in self.body.iter().flat_map(|line| line.iter().map(move |cell| (line, cell))) {
            let (at, text) = (cell.column, grid.text_of(cell));
            let is_dash = ["-", "–"].contains(&text) && (line[0].column < at || self.heading(at).is_some());
            if at + 1 == column && is_minus(text) && (has_plus || !is_dash) {
                return grid.refuse(cell, say::sign_apart(), say::join_the_sign());
            }
            let is_odd = cell.content == Content::Mistyped || (grid.source == Source::Loose && at > column);
            let is_full = || self.body.iter().all(|line| cell_in(line, at).is_some());
            if is_odd && at != column && seen.insert(at) && self.heading(at).is_none() && !is_full() {
                grid.value(cell, false)?;
            }
        }
        Ok(())
    }

    /// Whether lines of several numbers are columns side by side, and not one row wrapped.
    fn is_table(&self) -> bool {
        let (Self { grid, body, .. }, width) = (self, self.body[0].len());
        let header = self.above.last().map(|header| header.len());
        let is_aligned = body.iter().all(|line| line[0].column == body[0][0].column);
        let start = i128::from(body[0][0].number() != Some(0));
        let is_next = |at: i128, it: i128| it == at || (it == at + 1 && at > start + 1);
        let is_numbered = (start..).zip(*body).all(|(at, it)| is_next(at, it[0].number().unwrap_or(-1)));
        let places = (start..).zip(self.cells()).take_while(|(at, it)| it.number() == Some(*at)).count();
        let is_headed = header == Some(width) || (body.len() == 2 && width > 2 && places == width);
        let marks = |line: &[Cell], mark| grid.text[grid.line_around(&line[0])].matches(mark).count();
        let is_even = |mark: char| body.array_windows().all(|[a, b]| marks(a, mark) == marks(b, mark));
        match grid.source {
            _ if body.iter().filter(|line| is_labelled(line) && line[1].is_numeric()).count() > 1 => true,
            _ if width == 1 && is_aligned && (header <= Some(1) || grid.source == Source::Loose) => false,
            _ if (body.len() > 2 || width == 2) && is_numbered => true,
            Source::Loose => is_headed && body.iter().all(|line| line.len() == width),
            Source::Delimited(mark) => header == Some(width) || is_even(mark.into()),
            Source::Sheet => true,
        }
    }

    /// The column with this header, else the line with this label, else a letter or a number.
    fn named(&self, name: &str) -> Result<(Vec<Slot<'a>>, Form)> {
        let is_named = |cell: &&Cell| same_name(self.grid.text_of(cell), name);
        let mut headers = self.above.iter().rev().map(|line| Vec::from_iter(line.iter().filter(is_named)));
        let headers = headers.find(|cells| !cells.is_empty()).unwrap_or_default();
        let lines = self.body.iter().chain(self.foot).filter(|it| is_labelled(it) && is_named(&&it[0]));
        let is_called = |&at: &u32| same_name(&column_name(at), name) || name.trim().parse() == Ok(at + 1);
        let is_titled = self.body.len() == 1 && self.above.iter().all(|line| line.len() == 1);
        let unknown = || Error::input(say::no_such_column(&quote(name)));
        match (&headers[..], &Vec::from_iter(lines)[..]) {
            ([_], _) if is_titled => self.across(self.body, self.foot),
            ([header], _) => Ok(self.down(header.column)),
            ([], [line]) => self.across(&[line], &[]),
            ([_, twin, ..], _) => self.grid.refuse(twin, say::name_twice(), say::choose_by_letter()),
            ([], [_, twin, ..]) => self.grid.refuse(&twin[0], say::name_twice(), say::rename_one()),
            _ if let Some(at) = self.cells().map(|it| it.column).find(is_called) => Ok(self.down(at)),
            _ => Err(unknown().with_hint(say::the_columns(self.column_names()))),
        }
    }

    fn down(&self, column: u32) -> (Vec<Slot<'a>>, Form) {
        let slot = |line: &&'a [Cell]| Slot { cell: cell_in(line, column), record: line };
        (self.body.iter().chain(self.foot).map(slot).collect(), Form::Column)
    }

    /// Every cell of these lines in reading order, then the `foot`.
    fn across(&self, lines: &[&'a [Cell]], foot: &[&'a [Cell]]) -> Result<(Vec<Slot<'a>>, Form)> {
        let (grid, first, is_line) = (self.grid, lines[0], lines.len() == 1);
        // In a typed `Boxes 12, 23`, the 12 may be a box.
        if let Some(label) = first.iter().take_while(|cell| cell.is_text()).last()
            && [", ", "; "].iter().any(|mark| grid.text[label.span().end..].starts_with(mark))
            && let Some((_, word)) = grid.text_of(label).rsplit_once(' ')
            && Content::of(word, None).is_numeric()
        {
            return grid.refuse(label, say::label_or_value(word), say::end_label_with_colon());
        }
        let heads = |line: &[Cell]| first.iter().all(|it| it.is_text() || cell_in(line, it.column).is_some());
        let above = if is_line && grid.source != Source::Loose { self.above } else { &[] };
        let header = above.iter().rev().take(2).find(|it| it.len() > 1 && heads(it)).map_or(&[][..], |it| it);
        let slot = |cell, name: Option<_>| Slot { cell, record: name.map_or(&[], std::slice::from_ref) };
        let filled = lines.iter().copied().flatten().map(|it| slot(Some(it), cell_in(header, it.column)));
        let empty = header.iter().filter(|it| cell_in(first, it.column).is_none());
        let mut slots: Vec<_> = filled.chain(empty.map(|name| slot(None, Some(name)))).collect();
        slots.sort_by_key(|it| it.cell.or(it.record.first()).map(|it| it.column).filter(|_| is_line));
        slots.extend(foot.iter().map(|line| Slot::last_of(line)));
        let is_column = lines[1..].iter().all(|line| line.len() == 1) && numbers(first) <= 1;
        let form = if is_column { Form::Column } else { Form::Wrapped };
        Ok((slots, if is_line { Form::Line } else { form }))
    }
}
