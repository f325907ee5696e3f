//! Deciding a reading: which places along the row are boxes. Columns and lines share the rules.

use std::ops::{Range, RangeInclusive};

use super::grid::{Cell, Grid, Origin, Source, numbers};
use super::number::{is_amount, is_priced};
use super::options::RowReader;
use super::roles::{Reading, Role};
use super::words::{Likeness, in_series, is_aside, is_average, is_heading, locate_summaries, words};
use crate::Result;
use crate::wording::rows as say;

const YEARS: RangeInclusive<i128> = 2001..=2050;
const ORDINALS: [&str; 9] = ["e", "er", "re", "ère", "ème", "st", "nd", "rd", "th"];

/// A place for a box: its cell, and its record, which is its line in a column and its heading in a line.
pub(super) struct Slot<'a> {
    pub(super) cell: Option<&'a Cell>,
    pub(super) record: &'a [Cell],
}

impl<'a> Slot<'a> {
    pub(super) fn last_of(record: &'a [Cell]) -> Self {
        Self { cell: record.iter().rfind(|cell| !cell.is_text()), record }
    }

    fn labels(&self) -> impl Iterator<Item = &'a Cell> {
        self.record.iter().filter(|it| self.cell.is_none_or(|cell| cell.span() != it.span()))
    }

    fn name(&self, grid: &'a Grid) -> &'a str {
        self.labels().next().map_or("", |label| grid.text_of(label))
    }

    /// The labels that count stand before the cell or, failing that, after it.
    pub(super) fn likeness(&self, grid: &Grid) -> Likeness {
        let of = |label: &Cell| label.is_text().then(|| Likeness::of(grid.text_of(label)));
        let before = self.labels().filter(|it| self.cell.is_none_or(|cell| it.column < cell.column));
        let worded = before.filter_map(of).max().or_else(|| self.labels().filter_map(of).max());
        let declared = self.cell.filter(|cell| cell.origin == Origin::Total).map(|_| Likeness::Full);
        let is_names = self.cell.is_none() && self.record.len() > 1 && numbers(self.record) == 0;
        declared.or(worded.filter(|_| !is_names)).unwrap_or(Likeness::None)
    }
}

pub(super) struct Slots<'a> {
    pub(super) grid: &'a Grid,
    pub(super) slots: Vec<Slot<'a>>,
    pub(super) is_column: bool,
    pub(super) has_header: bool,
    pub(super) reader: &'a RowReader,
}

impl Slots<'_> {
    /// Completes a reading with the roles of these cells.
    pub(super) fn settle(&self, mut reading: Reading) -> Result<Reading> {
        let (grid, is_column) = (self.grid, self.is_column);
        let Range { start, end } = self.without_asides();
        let (kept, stray) = locate_summaries(self.slots[start..end].iter().map(|slot| slot.likeness(grid)));
        let (boxes, totals) = self.slots[start..end].split_at(kept);
        if let Some(total) = stray.map(|at| boxes[at].record).filter(|record| !record.is_empty()) {
            return grid.refuse(&total[0], say::total_among(&grid.quote(total)), say::remove_or_rename());
        }
        let cells: Vec<&Cell> = boxes.iter().filter_map(|slot| slot.cell).collect();
        let range = cells.first().zip(cells.last()).map(|(first, last)| first.to(last)).unwrap_or_default();
        if let Some(&Slot { record, .. }) = boxes.iter().find(|slot| slot.cell.is_none()) {
            let missing = say::missing_for(&grid.quote(record));
            return grid.refuse(&record[0], missing, say::fill_or_choose(range));
        }
        grid.value(cells[0], is_column && kept > 1)?;
        if self.reader.column.is_none() {
            self.refuse_rivals(boxes, &cells, range)?;
            reading.give(grid, boxes.iter().flat_map(Slot::labels), Role::Label);
        }
        self.refuse_odd_ends(boxes, &cells, totals.first())?;
        let before = (&self.slots[..start], if is_column { Role::Remark } else { Role::Label });
        for (slots, role) in [before, (totals, Role::Total), (&self.slots[end..], Role::Remark)] {
            reading.give(grid, slots.iter().flat_map(|slot| slot.record.iter().chain(slot.cell)), role);
        }
        let is_bare = boxes.iter().all(|slot| slot.labels().next().is_none());
        let is_saved = grid.source == Source::Sheet || reading.roles.contains(&Role::Header);
        let is_labelled = start > 0 && (grid.source != Source::Loose || cells[0].line > 1);
        let is_plain = is_bare && grid.closing.is_none() && !self.reader.reads_all();
        let is_table = is_saved || is_labelled || grid.text.contains("\n\"\"\n");
        let is_spaced = kept > 2 && cells.array_windows().all(|[above, below]| !grid.touch(above, below));
        reading.first_alone |= is_bare && is_column;
        reading.refuses_gaps = is_table && is_plain && is_column && !is_spaced;
        let ends_apart = matches!(cells[..], [.., a, b, c] if c.line - b.line > b.line - a.line);
        reading.may_end_in_total = (is_table || ends_apart) && is_plain && totals.is_empty();
        reading.give(grid, cells, Role::Value);
        Ok(reading)
    }

    /// The slots that are left without those at the ends that have no number, and are set apart by a name.
    fn without_asides(&self) -> Range<usize> {
        let &Self { grid, ref slots, is_column, .. } = self;
        let has_number = |slot: &&Slot<'_>| slot.cell.is_some_and(Cell::is_numeric);
        let boxes = || slots.iter().filter(has_number).filter(|slot| slot.likeness(grid) < Likeness::Full);
        let model = boxes().next().map_or("", |slot| slot.name(grid));
        let is_series = boxes().nth(1).is_some() && boxes().all(|slot| in_series(slot.name(grid), model));
        let breaks_series =
            |name: &str| is_series && !is_column && !model.is_empty() && !in_series(name, model);
        let is_label = |(at, slot): &(usize, &Slot<'_>)| {
            let (name, opens) = (slot.name(grid), *at == 0 && slot.cell.is_some() && !is_series);
            let is_apart = opens || name.is_empty() || breaks_series(name) || is_heading(name, model);
            !is_column && slot.cell.is_none_or(Cell::is_text) && is_apart
        };
        let is_remark = |[above, slot]: &[Slot<'_>; 2]| {
            let (name, is_empty) = (slot.name(grid), slot.cell.is_none());
            let is_below = slot.record.first().zip(above.cell).is_some_and(|(it, up)| it.line > up.line + 1);
            let is_prose = (words(name).count() > 3 && !is_priced(name)) || name.contains(": ") || is_below;
            // Columns of numbers may differ in length.
            let is_spare = is_prose || numbers(slot.record) == slot.record.len();
            let is_wordy = slot.cell.is_none_or(|it| it.is_text() && !is_amount(grid.text_of(it)));
            let is_apart = is_aside(name, model) || (is_wordy && breaks_series(name));
            let may_be_row = !is_column && slot.record.len() > 1 && grid.source != Source::Loose;
            !has_number(&slot) && !may_be_row && (is_apart || (is_empty && is_spare && !model.is_empty()))
        };
        let end = slots.len() - slots.array_windows().rev().take_while(|pair| is_remark(pair)).count();
        slots[..end - 1].iter().enumerate().take_while(is_label).count()..end
    }

    /// Refuses a total that is not one, and a first or last box that may be something else.
    fn refuse_odd_ends(&self, boxes: &[Slot<'_>], cells: &[&Cell], total: Option<&Slot<'_>>) -> Result<()> {
        let (&Self { grid, is_column, reader, .. }, count) = (self, cells.len());
        let (first, last) = (cells[0], cells[count - 1]);
        let Some(sum) = cells.iter().map(|cell| cell.number()).sum::<Option<i128>>() else { return Ok(()) };
        if let Some(&Slot { cell: Some(cell), record }) = total
            && let Some(value) = cell.number().filter(|&value| value != sum && cell.origin != Origin::Total)
            && !(is_average(&grid.quote(record)) && (value * count as i128 - sum).abs() < count as i128)
            && (is_column || numbers(record) < 2)
        {
            let hint = say::without_or_with(first.to(last), first.to(cell));
            return grid.refuse(cell, say::false_total(&grid.quote(record), sum), hint);
        }
        let counted = |is: fn(i128) -> bool| cells.iter().filter(|it| it.number().is_some_and(is)).count();
        let gaps = cells.array_windows().filter(|[above, below]| !grid.touch(above, below)).count();
        // Data frames and cross-tables have an empty corner, and may have numbers for headers.
        let has_corner = matches!(boxes, [a, b, ..] if a.labels().count() == 0 && b.labels().count() > 0);
        for (end, next) in [(0, 1), (count - 1, count.wrapping_sub(2))].into_iter().filter(|_| count > 1) {
            let (cell, name, fellow) = (cells[end], boxes[end].name(grid), boxes[next].name(grid));
            let stands_out = !in_series(name, fellow) && (end > 0 || reader.header != Some(false));
            let value = cell.number().unwrap_or(0);
            let may_be_title = end == 0 && is_column && !self.has_header && reader.count_first.is_none();
            let is_alone = stands_out && gaps == 1 && count > 2 && !grid.touch(first, cells[1]);
            let is_year = (end == 0 || gaps == 1 || name.is_empty() != fellow.is_empty())
                && YEARS.contains(&value)
                && count > 2
                && counted(|it| it.abs() >= 1000) == 1;
            let is_odd = stands_out
                && (is_year || is_aside(name, fellow) || (may_be_title && is_heading(name, fellow)));
            let is_sum = stands_out && 2 * value == sum && counted(|it| it != 0) > 2 + usize::from(end == 0);
            let is_formula = cell.origin == Origin::Aggregate && cells[next].origin == Origin::Plain;
            if may_be_title && (is_odd || is_alone || has_corner || (is_year && name.is_empty())) {
                return grid.refuse(cell, say::header_or_values(), say::settle_header());
            } else if is_odd || is_sum || is_formula {
                let rest = if end == 0 { cells[1].to(last) } else { first.to(cells[next]) };
                let doubt = if is_odd { say::aside_or_box } else { say::total_or_box };
                return grid.refuse(cell, doubt(value), say::without_or_with(rest, first.to(last)));
            }
        }
        Ok(())
    }

    /// Refuses to read `cells` if the labels beside them could be the values instead.
    fn refuse_rivals(&self, boxes: &[Slot<'_>], cells: &[&Cell], range: String) -> Result<()> {
        let is_ordered = cells.array_windows().all(|[a, b]| a.number().map(|it| it + 1) == b.number());
        let is_rival = |label: &&Cell| {
            let text = self.grid.text_of(label);
            let follows = label.column > cells[0].column && cells[0].column == cells[cells.len() - 1].column;
            let opens = (follows || is_ordered) && text.starts_with(|c: char| !c.is_alphabetic());
            let suffix = words(text).next().unwrap_or_default().trim_start_matches(char::is_numeric);
            let opens = opens && (is_ordered || !ORDINALS.contains(&suffix));
            (follows && is_ordered) || (is_amount(text) && (opens || is_priced(text)))
        };
        let rivals: Vec<&Cell> = boxes.iter().filter_map(|slot| slot.labels().find(is_rival)).collect();
        if cells.len() < 2 || 2 * rivals.len() < cells.len() {
            return Ok(());
        }
        let doubt = if is_ordered { say::only_numbered } else { say::rival_value };
        self.grid.refuse(rivals[0], doubt(&self.grid.quote([rivals[0]])), say::write_bare_or_choose(range))
    }
}
