//! Tells the titles and the header above a row from the row itself.

use super::grid::{Cell, Grid};
use super::number::{Content, is_currency};
use crate::Text;
use crate::wording::rows as say;

/// The most titles that are quoted in notes.
const MOST_QUOTED: usize = 10;
/// The most lines of export details, such as `Date;2024`, above a header.
const MOST_DETAILS: usize = 30;

fn numbers(line: &[Cell]) -> usize {
    line.iter().filter(|cell| cell.content.is_numeric()).count()
}

fn words(line: &[Cell]) -> usize {
    line.iter().filter(|cell| cell.content == Content::Text).count()
}

fn is_all_words(line: &[Cell]) -> bool {
    words(line) == line.len()
}

/// Whether no empty line stands between two lines.
fn touch(above: &[Cell], below: &[Cell]) -> bool {
    above[0].line + 1 == below[0].line
}

/// The number of lines above the values. `header` is the user's word on whether there is one.
pub(super) fn length(grid: &Grid<'_>, lines: &[&[Cell]], header: Option<bool>) -> usize {
    let Some(last) = lines.iter().rposition(|line| numbers(line) > 0) else {
        return lines.iter().take_while(|line| is_all_words(line)).count();
    };
    let mut length = details(&lines[..=last]);
    while length < last {
        let (line, next) = (lines[length], lines[length + 1]);
        if grid.text_of(&line[0]).starts_with("# ") {
            length += 1;
            continue;
        }
        let is_spoilt = length > 0
            && header != Some(true)
            && is_spoilt(grid, [lines[length - 1], line, next], lines[last]);
        if is_spoilt || !(is_all_words(line) || is_caption(line, next, lines[last]) || is_units(grid, line)) {
            break;
        }
        length += 1;
    }
    let above = length.checked_sub(1).map(|index| lines[index]);
    match (header, above) {
        (Some(true), None) => 1,
        (Some(true), _) if numbers(lines[length]) == 0 => length + 1,
        (Some(true), Some(above)) if lines[length].len() > 1 && above.len() == 1 && length < last => {
            length + 1
        }
        (Some(true), Some(above)) if !touch(above, lines[length]) && length < last => length + 1,
        (Some(false), Some(above)) if touch(above, lines[length]) && above.len() == lines[length].len() => {
            length - 1
        }
        _ => length,
    }
}

/// Says which lines were passed over, above the `first` line of values.
pub(super) fn notes(grid: &Grid<'_>, above: &[&[Cell]], first: &[Cell]) -> Vec<Text> {
    let Some((last, titles)) = above.split_last() else { return Vec::new() };
    let title = |line: &&[Cell]| say::passed_title(line[0].line, &grid.quote(line));
    let quoted = if titles.len() > MOST_QUOTED + 1 { MOST_QUOTED } else { titles.len() };
    let mut notes: Vec<Text> = titles[..quoted].iter().map(title).collect();
    notes.extend((quoted < titles.len()).then(|| say::passed_more(titles.len() - quoted)));
    let is_header = last.len() + 1 >= first.len() && touch(last, first);
    notes.push(if is_header { say::passed_header(last[0].line, &grid.quote(last)) } else { title(last) });
    notes
}

/// The number of labelled lines that are followed by a header, and so are not the table.
fn details(lines: &[&[Cell]]) -> usize {
    let labelled =
        lines.iter().take(MOST_DETAILS).take_while(|line| line[0].content == Content::Text).count();
    let is_header = |&index: &usize| {
        let (above, line) = (&lines[..index], lines[index]);
        let like_data = |above: &&[Cell]| above.len() == line.len() && numbers(above) > 0;
        is_all_words(line)
            && above.iter().all(|above| numbers(above) <= 1)
            && (!touch(lines[index - 1], line) || (line.len() > 1 && !above.iter().any(like_data)))
    };
    (1..labelled).find(is_header).unwrap_or(0)
}

/// Whether a line that is not all words, such as `Exercise 3`, is unlike the values below it.
fn is_caption(line: &[Cell], next: &[Cell], last: &[Cell]) -> bool {
    let heads_a_number = |cell: &Cell| {
        let below = last.binary_search_by_key(&cell.column, |below| below.column);
        cell.content == Content::Text && below.is_ok_and(|index| last[index].content.is_numeric())
    };
    line[0].content == Content::Text
        && (numbers(line) < 2 || words(line) > 1)
        && (line.iter().any(heads_a_number) || (line.len() <= 2 && numbers(next) > 2 && numbers(last) > 2))
}

/// Whether a line straight under a whole header is a first record whose value is missing or
/// written like `about 12`, and no second header.
fn is_spoilt(grid: &Grid<'_>, [above, line, next]: [&[Cell]; 3], last: &[Cell]) -> bool {
    let is_header = |line: &[Cell]| is_all_words(line) && line.len() >= last.len();
    let has_digit = |cell: &Cell| grid.text_of(cell).contains(|c: char| c.is_ascii_digit());
    let lacks_value = || line.len() < last.len() && line[0].column == last[0].column;
    is_header(above)
        && !is_header(next)
        && touch(above, line)
        && touch(line, next)
        && match last {
            _ if numbers(line) > 0 => true,
            [_] => false,
            [label, ..] => {
                label.content == Content::Text && (lacks_value() || line[1..].iter().any(has_digit))
            }
            [] => false,
        }
}

/// Whether a line gives units, with a dash for a column that has none.
fn is_units(grid: &Grid<'_>, line: &[Cell]) -> bool {
    let is_unit = |cell: &Cell| is_currency(grid.text_of(cell).trim_matches(['(', ')', '[', ']']));
    line.iter().any(is_unit)
        && line.iter().all(|cell| cell.content == Content::Text || grid.text_of(cell) == "-")
}
