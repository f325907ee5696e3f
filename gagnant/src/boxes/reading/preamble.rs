//! Tells the titles and the header above a row from the row itself.

use super::grid::Cell;
use super::number::Content;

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
pub(super) fn length(lines: &[&[Cell]], header: Option<bool>) -> usize {
    let Some(last) = lines.iter().rposition(|line| numbers(line) > 0) else {
        return lines.iter().take_while(|line| is_all_words(line)).count();
    };
    let mut length = details(&lines[..=last]);
    while length < last {
        let line = lines[length];
        // Under a header, `about 12` is a spoilt value and no second title.
        let under_header = length > 0
            && is_all_words(lines[length - 1])
            && touch(lines[length - 1], line)
            && lines[length - 1].len() == lines[last].len()
            && touch(line, lines[length + 1]);
        if !is_all_words(line)
            && ((under_header && header != Some(true) && lines[last].len() == 1)
                || !is_caption(line, lines[length + 1], lines[last]))
        {
            break;
        }
        length += 1;
    }
    let above = length.checked_sub(1).map(|index| lines[index]);
    match (header, above) {
        (Some(true), None) => 1,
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
