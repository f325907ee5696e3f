//! Amounts that a separator may have cut in two. The rule looks at neighbours only, so that it holds
//! anywhere in a list of any length.

use std::ops::Range;

use super::grid::{Cell, Grid, Source, quote};
use super::number::{Content, has_currency_at_ends, is_blank};
use super::options::RowReader;
use crate::wording::rows as say;
use crate::{Result, Text};

/// Refuses two neighbours that may be the halves of one amount, such as `1 000`, `12,00` or `12 € 50`.
/// Only the pairs that start `within` these bytes are looked at.
pub(super) fn refuse(grid: &Grid, within: Range<usize>, reader: &RowReader) -> Result<()> {
    let (text, is_space, is_other) = (&grid.text, |c| is_blank(c) && c != '\n', |c: char| !c.is_numeric());
    let (is_list, commas) = (reader.column.is_none(), reader.decimal.is_none() && reader.column.is_none());
    let spaces = !reader.reads_all() && reader.count_first != Some(true);
    // A cell may hold its currency, or leave it out.
    let start = |it: &Cell| it.span().end - grid.text_of(it).trim_start_matches(is_other).len();
    let end = |it: &Cell| it.span().start + grid.text_of(it).trim_end_matches(is_other).len();
    let before = |it: &Cell| text[..start(it)].trim_end_matches(|c| is_space(c) || c == '-');
    let led = |it: &Cell| has_currency_at_ends(before(it))[1];
    let followed = |it: &Cell| has_currency_at_ends(text[end(it)..].trim_start_matches(is_space))[0];
    for line in grid.cells.chunk_by(|a, b| a.line == b.line).filter(|_| grid.source != Source::Sheet) {
        let currency_leads = line.iter().find(|cell| cell.is_numeric()).is_some_and(led);
        let pairs = line.array_windows().filter(|[one, other]| one.is_numeric() && other.is_numeric());
        for [one, other] in pairs.filter(|[one, _]| within.contains(&one.span().start)) {
            let both = Cell::new(one.line, one.column, one.span().start..other.span().end, Content::Text);
            let [later, joined] = [other, &both].map(|cell| grid.text_of(cell).trim_end_matches('.'));
            let is_short = later.len() == 3 && later.starts_with('0') && one.span().len() < 3;
            let is_padded = is_short || later.starts_with("000");
            let is_amount = || (later.contains(is_other) || led(one) || followed(other)) && is_list;
            let is_one = || (is_padded || is_amount()) && Content::of(joined, reader.decimal).is_numeric();
            let has_cents = || end(other) == start(other) + 2 && followed(one) && !followed(other);
            let (doubt, hint): (fn(&str) -> Text, _) = match &text[one.span().end..other.span().start] {
                "," if commas && (is_padded || later == "00") => (say::comma_readings, say::settle_commas()),
                " " if spaces && is_one() => (say::space_readings, say::settle_spaced_number()),
                gap if gap.contains([',', ';', '\t', '&', '|']) || currency_leads || !has_cents() => continue,
                _ => (say::cents_readings, say::give_cents_or_currency()),
            };
            return grid.refuse(&both, doubt(&quote(joined)), hint);
        }
    }
    Ok(())
}
