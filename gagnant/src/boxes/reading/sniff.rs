//! Finds from the start of a text what separates its cells.

use super::cells::Dialect;
use super::grid::{Cell, Grid, Source, quote};
use super::number::{Content, has_between_digits, is_blank, is_currency};
use super::options::{DecimalMark, RowReader};
use crate::wording::rows as say;
use crate::{Error, Result, Text};

const MOST_LINES_BEFORE_LIST: usize = 100;

/// Blanks the fences and the rules that Markdown and LaTeX put around values.
pub(super) fn without_markup(mut text: String) -> String {
    if text.contains('&') && text.contains(r"\\") {
        let marks = r"\\ \hline \toprule \midrule \bottomrule $";
        text = marks.split(' ').fold(text, |text, mark| text.replace(mark, " "));
    }
    let is_markup = |line: &str| {
        let is_rule = line.contains('|') && !line.contains(char::is_alphanumeric) && line.contains("--");
        let is_frame = line.contains(r"\begin{") || line.contains(r"\end{");
        is_rule || line.starts_with("```") || (is_frame && !line.contains('&'))
    };
    let kept = text.split('\n').map(|line| if is_markup(line) { "" } else { line });
    if text.contains(['`', '|', '&']) { Vec::from_iter(kept).join("\n") } else { text }
}

/// Blanks a bracket that opens a list. Returns the bracket that must then close the text.
pub(super) fn open_list(text: &mut String) -> Option<char> {
    let mut start = 0;
    for line in text.split_inclusive('\n').take(MOST_LINES_BEFORE_LIST) {
        let bracket = "[({".chars().zip("])}".chars()).filter_map(|it| Some((line.find(it.0)?, it.1)));
        if let Some((at, closing)) = bracket.min()
            && line[..at].trim_end().chars().next_back().is_none_or(|c| c == '=' || c == ':')
            && text[start + at..].split_once(closing).is_none_or(|it| it.1.chars().all(may_follow_list))
        {
            text.replace_range(start + at..=start + at, " ");
            return Some(closing);
        }
        if line.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            break;
        }
        start += line.len();
    }
    None
}

/// Removes the closing bracket, without which the list may have been cut short.
pub(super) fn close_list(text: &mut String, closing: Option<char>) -> Result<()> {
    let Some(closing) = closing else { return Ok(()) };
    let list = text.trim_end_matches(may_follow_list);
    let Some(inside) = list.strip_suffix(closing) else {
        let line = list.rsplit('\n').next().unwrap_or(list);
        let error = Error::input(say::unclosed(closing)).with_hint(say::close_it());
        return Err(error.at(line, line.len()..line.len()));
    };
    text.truncate(inside.len());
    Ok(())
}

fn may_follow_list(c: char) -> bool {
    is_blank(c) || c == ';' || c == '.'
}

/// The lines that hold the values, and the line of words above them.
struct Sample<'a> {
    text: &'a str,
    header: Option<&'a str>,
    lines: Vec<&'a str>,
    reader: &'a RowReader,
}

pub(super) fn sniff(text: &str, closing: Option<char>, reader: &RowReader) -> Result<Dialect> {
    let mut lines: Vec<&str> = text.lines().filter(|line| line.contains(char::is_alphanumeric)).collect();
    let has_digit = |line: &&str| line.contains(char::is_numeric);
    let has_value = |line: &&str| line.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_numeric);
    let first = lines.iter().position(has_value).or_else(|| lines.iter().position(has_digit));
    let header = first.and_then(|first| lines.drain(..first).next_back());
    lines.retain(has_digit);
    let (source, tight_commas) = Sample { text, header, lines, reader }.separators(closing.is_some())?;
    Ok(Dialect { source, tight_commas, decimal: reader.decimal, closing })
}

/// How many words of a line hold a digit.
fn width(line: &str) -> usize {
    line.split(' ').filter(|word| word.contains(char::is_numeric)).count()
}

/// How often `mark` stands outside quotes.
fn count(line: &str, mark: char) -> usize {
    line.split('"').step_by(2).map(|outside| outside.matches(mark).count()).sum()
}

impl<'a> Sample<'a> {
    /// What sets cells apart, and whether a comma between two digits does.
    fn separators(&self, bracketed: bool) -> Result<(Source, bool)> {
        // These may stand in a name, as in `R&D`, unless they leave a number on its own.
        let last = self.lines.last().unwrap_or(&"");
        let rules = "&|".chars().filter(|&mark| last.split(mark).any(|cell| self.content(cell).is_numeric()));
        if let Some(mark) = rules.chain(['\t', ';']).find(|&mark| self.is_delimited_by(mark)) {
            return Ok((Source::Delimited(mark as u8), false));
        }
        let is_code = bracketed && self.reader.decimal != Some(DecimalMark::Comma);
        let tight = is_code || self.commas_separate()?;
        let has_decimals = !tight && self.unquoted().any(|part| has_between_digits(part, b','));
        if !has_decimals && self.is_delimited_by(',') {
            return Ok((Source::Delimited(b','), tight));
        }
        let is_list = bracketed || tight || self.reader.reads_all() || self.is_counted(|it| width(it));
        // There is no tab, so that each line is then one cell.
        let is_column = !is_list && self.is_spaced_column()?;
        Ok((if is_column { Source::Delimited(b'\t') } else { Source::Loose }, tight))
    }

    fn unquoted(&self) -> impl Iterator<Item = &'a str> {
        self.lines.iter().flat_map(|line| line.split('"').step_by(2))
    }

    fn content(&self, text: &str) -> Content {
        Content::of(text.trim_matches(is_blank).trim_matches('"'), self.reader.decimal)
    }

    fn words(&self) -> impl Iterator<Item = &'a str> {
        let words = self.lines.iter().flat_map(|line| line.split([' ', '\t', ';']));
        words.map(|word| word.trim_end_matches(',')).filter(|word| !word.is_empty())
    }

    /// Whether most lines have the mark, and it leaves no cell that is itself a list.
    fn is_delimited_by(&self, mark: char) -> bool {
        let marked = self.lines.iter().filter(|line| count(line, mark) > 0).count();
        let is_list = |cell: &str| {
            let after_label = cell.rsplit([':', '=']).next().unwrap_or(cell);
            let pieces = after_label.split(|c| is_blank(c) || c == ',' || c == ';');
            let mut pieces = pieces.filter(|piece| !piece.is_empty() && !is_currency(piece));
            pieces.clone().nth(1).is_some()
                && !self.content(after_label).is_numeric()
                && pieces.all(|piece| self.content(piece).is_numeric())
        };
        let mut cells = self.unquoted().flat_map(|part| part.split(mark));
        marked > 0 && 2 * marked >= self.lines.len() && !cells.any(is_list)
    }

    /// Whether the first line is one number that counts the pieces of the rest.
    fn is_counted(&self, pieces: impl Fn(&&str) -> usize) -> bool {
        let [first, rest @ ..] = &self.lines[..] else { return false };
        self.reader.count_first.unwrap_or(first.trim().parse() == Ok(rest.iter().map(pieces).sum::<usize>()))
    }

    /// Whether a comma between two digits separates them.
    fn commas_separate(&self) -> Result<bool> {
        let decimal = self.reader.decimal;
        let commas = |line: &str| (count(line, ','), line.contains(", "));
        let fits = |it: (usize, bool), line| commas(line).0 == it.0 && (commas(line).1 || !it.1);
        let header = self.header.map(commas).filter(|header| header.0 > 0);
        let headed = header.is_some_and(|header| self.lines.iter().all(|line| fits(header, line)));
        if headed || (self.reader.reads_all() && decimal.is_none()) {
            return Ok(true);
        }
        let words: Vec<&str> = self.words().filter(|word| count(word, ',') > 0).collect();
        let Some(&word) = words.first() else { return Ok(false) };
        let is_no_number = |word: &&str| match self.content(word) {
            Content::Fraction | Content::Value(_) if decimal == Some(DecimalMark::Point) => {
                Content::of(word.split('.').next().unwrap_or(word), None) != Content::Ambiguous
            }
            content => !content.is_numeric(),
        };
        let mut later = words.iter().flat_map(|word| word.split(',').skip(1));
        let padded = later.any(|piece| piece.len() > 1 && piece.starts_with('0'));
        let counted = self.is_counted(|line| line.split(',').filter(|it| !it.trim().is_empty()).count());
        let (lines, is_bare, is_long) = (self.lines.len(), self.header.is_none(), count(word, ',') > 1);
        match (self.content(word), lines) {
            _ if words.iter().any(is_no_number) => Ok(true),
            _ if padded || decimal.is_some() || self.words().count() != lines => Ok(false),
            // `12,0` is twelve, or two boxes.
            (Content::Value(_), 1) if is_bare => self.refuse(word, say::comma_readings, say::settle_commas()),
            (content, 1) => Ok(if content == Content::Fraction { is_bare } else { is_long }),
            _ if counted => Ok(words.len() + 2 >= lines && (lines == 2 || is_long)),
            _ => Ok(self.reader.column.is_some() && is_bare && words.len() == lines),
        }
    }

    /// Whether this is a column in which plain spaces set thousands apart, as in `1 200`.
    fn is_spaced_column(&self) -> Result<bool> {
        let spaced = self.lines.iter().find(|line| has_between_digits(line, b' ') && count(line, ' ') > 0);
        let Some(spaced) = spaced.filter(|_| self.lines.len() > 1) else { return Ok(false) };
        let (first, widest) = (width(self.lines[0]), self.lines.iter().map(|line| width(line)).max());
        let is_number = |line: &&str| self.content(line).is_numeric();
        if (widest > Some(2) && widest == Some(first)) || !self.lines.iter().all(is_number) {
            return Ok(false);
        }
        let headed = self.header.is_some_and(|header| !header.trim().contains(' ') || first == 1);
        let is_column = headed || self.reader.decimal.is_some();
        let refuse = || self.refuse(spaced.trim(), say::space_readings, say::settle_spaced_column());
        if is_column || self.reader.column.is_some() { Ok(is_column) } else { refuse() }
    }

    fn refuse<T>(&self, part: &str, message: fn(&str) -> Text, hint: Text) -> Result<T> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        let line = self.text[..start].split('\n').count() as u32;
        let grid = Grid { text: self.text.into(), cells: Vec::new(), source: Source::Loose, closing: None };
        grid.refuse(
            &Cell::new(line, 0, start..start + part.len(), Content::Text),
            message(&quote(part)),
            hint,
        )
    }
}
