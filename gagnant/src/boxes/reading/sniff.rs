//! Finds from the start of a text what separates its cells.

use std::ops::Range;

use super::cells::Dialect;
use super::grid::{Source, quote};
use super::number::{Content, has_between_digits, is_blank, is_currency, is_unbreakable};
use super::{DecimalMark, RowReader};
use crate::wording::rows as say;
use crate::{Error, Result};

const MOST_LINES_BEFORE_LIST: usize = 100;
const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];

/// Blanks the fences of a block copied from Markdown, and a bracket that opens a list.
/// Returns the bracket that must then close the text.
pub(super) fn open_list(text: &mut String) -> Option<char> {
    if text.contains("```") {
        *text = text
            .lines()
            .map(|line| if line.starts_with("```") { "" } else { line })
            .collect::<Vec<_>>()
            .join("\n");
    }
    let mut start = 0;
    for line in text.split_inclusive('\n').take(MOST_LINES_BEFORE_LIST) {
        let bracket =
            BRACKETS.iter().filter_map(|&(opening, closing)| Some((line.find(opening)?, closing))).min();
        if let Some((at, closing)) = bracket
            && line[..at].trim_end().chars().next_back().is_none_or(|c| c == '=' || c == ':')
            && text[start + at..]
                .split_once(closing)
                .is_none_or(|(_, after)| after.chars().all(may_follow_list))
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
        return Err(Error::input(say::unclosed(closing))
            .at(line, line.len()..line.len())
            .with_hint(say::close_it()));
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

pub(super) fn sniff(text: &str, bracketed: bool, reader: &RowReader) -> Result<Dialect> {
    let mut lines: Vec<&str> = text.lines().filter(|line| line.contains(char::is_alphanumeric)).collect();
    let has_digit = |line: &&str| line.contains(char::is_numeric);
    let opens_with_word =
        |line: &&str| line.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_alphabetic);
    let first =
        lines.iter().position(|line| !opens_with_word(line)).or_else(|| lines.iter().position(has_digit));
    let header = first.and_then(|first| lines.drain(..first).next_back());
    lines.retain(has_digit);
    let sample = Sample { text, header, lines, reader };
    Ok(Dialect { source: sample.source(bracketed)?, decimal: reader.decimal })
}

/// How many words of a line hold a digit.
fn width(line: &str) -> usize {
    line.split(' ').filter(|word| word.contains(char::is_numeric)).count()
}

/// How often `mark` stands outside quotes.
fn count(line: &str, mark: char) -> usize {
    line.split('"').step_by(2).map(|outside| outside.matches(mark).count()).sum()
}

/// The numbers, words and single marks of a line, without the spaces between them.
fn tokens(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        line = line.trim_start_matches(|c| is_blank(c) && c != '\t');
        let first = line.chars().next()?;
        let goes_on = |&(at, c): &(usize, char)| {
            let binds = (is_unbreakable(c) || ".,'’".contains(c))
                && line[at + c.len_utf8()..].starts_with(char::is_numeric);
            (first.is_alphabetic() && c.is_alphabetic()) || (first.is_numeric() && (c.is_numeric() || binds))
        };
        let end = line.char_indices().skip(1).find(|next| !goes_on(next)).map_or(line.len(), |(at, _)| at);
        let token;
        (token, line) = line.split_at(end);
        Some(token)
    })
}

impl<'a> Sample<'a> {
    fn source(&self, bracketed: bool) -> Result<Source> {
        if let Some(delimiter) = ['\t', ';'].into_iter().find(|&mark| self.is_delimited_by(mark)) {
            return Ok(Source::Delimited(delimiter as u8));
        }
        let tight_commas =
            (bracketed && self.reader.decimal != Some(DecimalMark::Comma)) || self.commas_separate()?;
        let decimal_commas = !tight_commas
            && self
                .lines
                .iter()
                .any(|line| line.split('"').step_by(2).any(|part| has_between_digits(part, b',')));
        if !decimal_commas && self.is_delimited_by(',') {
            return Ok(Source::Delimited(b','));
        }
        if !self.reader.reads_all() && !self.is_counted(width) {
            let is_column = if bracketed || tight_commas { None } else { self.spaces_group_thousands()? };
            match is_column {
                // There is no tab, so each line is one cell.
                Some(true) => return Ok(Source::Delimited(b'\t')),
                Some(false) => {}
                None => self.refuse_spaced_thousands()?,
            }
        }
        self.refuse_cents_after_currency()?;
        Ok(Source::Loose { tight_commas })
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
        let mut cells =
            self.lines.iter().flat_map(|line| line.split('"').step_by(2)).flat_map(|part| part.split(mark));
        marked > 0 && 2 * marked >= self.lines.len() && !cells.any(is_list)
    }

    /// Whether the first line is one number that counts the pieces of the rest.
    fn is_counted(&self, pieces: impl Fn(&str) -> usize) -> bool {
        self.lines.split_first().is_some_and(|(first, rest)| {
            self.reader.count_first.unwrap_or_else(|| {
                first.trim().parse() == Ok(rest.iter().map(|line| pieces(line)).sum::<usize>())
            })
        })
    }

    /// Whether a comma between two digits separates them.
    fn commas_separate(&self) -> Result<bool> {
        let decimal = self.reader.decimal;
        let commas = |line: &str| (count(line, ','), line.contains(", "));
        let headed = self.header.map(commas).is_some_and(|header| {
            header.0 > 0
                && self.lines.iter().all(|line| commas(line).0 == header.0 && (commas(line).1 || !header.1))
        });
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
        if words.iter().any(is_no_number) {
            let zeros = words
                .iter()
                .find(|word| word.split(',').skip(1).any(|piece| piece == "00" || piece == "000"));
            return match zeros {
                Some(word) if decimal.is_none() => Err(self.ambiguous_commas(word)),
                _ => Ok(true),
            };
        }
        if decimal.is_some() {
            return Ok(false);
        }
        let pieces: Vec<&str> = word.split(',').collect();
        let padded = words
            .iter()
            .flat_map(|word| word.split(',').skip(1))
            .any(|piece| piece.len() > 1 && piece.starts_with('0'));
        let counted =
            self.is_counted(|line| line.split(',').filter(|piece| !piece.trim().is_empty()).count());
        let one_a_line = self.words().count() == self.lines.len();
        let alone = one_a_line && self.lines.len() == 1;
        match self.content(word) {
            _ if padded || !one_a_line => Ok(false),
            // `12,0` is twelve, or two boxes.
            Content::Value(_) if alone && self.header.is_none() => Err(self.ambiguous_commas(word)),
            Content::Fraction if alone => Ok(self.header.is_none()),
            _ if alone => Ok(pieces.len() > 2),
            _ if counted => {
                Ok(words.len() + 2 >= self.lines.len() && (self.lines.len() == 2 || pieces.len() > 2))
            }
            _ => Ok(self.reader.column.is_some() && self.header.is_none() && words.len() == self.lines.len()),
        }
    }

    /// Whether this is a column in which plain spaces set thousands apart, as in `1 200`.
    /// `None` if it does not look like one.
    fn spaces_group_thousands(&self) -> Result<Option<bool>> {
        let spaced = self.lines.iter().find(|line| has_between_digits(line, b' ') && count(line, ' ') > 0);
        let Some(spaced) = spaced else { return Ok(None) };
        let widest = self.lines.iter().map(|line| width(line)).max().unwrap_or(0);
        let is_column = self.lines.len() > 1
            && (widest <= 2 || width(self.lines[0]) < widest)
            && self.lines.iter().all(|line| self.content(line).is_numeric());
        let headed =
            self.header.is_some_and(|header| !header.trim().contains(' ') || width(self.lines[0]) == 1);
        match self.reader {
            _ if !is_column => Ok(None),
            _ if headed => Ok(Some(true)),
            RowReader { decimal: Some(_), .. } => Ok(Some(true)),
            RowReader { column: Some(_), .. } => Ok(Some(false)),
            _ => Err(self.ambiguous_space(spaced.trim()).with_hint(say::settle_spaced_column())),
        }
    }

    /// Within a line, thousands give themselves away by `000`, by decimals or by a currency.
    fn refuse_spaced_thousands(&self) -> Result<()> {
        let is_table = self.reader.column.is_some()
            && self.lines.len() > 1
            && self.lines.iter().all(|line| width(line) == width(self.lines[0]));
        for line in &self.lines {
            let words = line.split([' ', '\t', ';']).map(|word| word.trim_end_matches([',', '.']));
            let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
            for (index, &[before, word]) in words.array_windows().enumerate() {
                let beside = [index.checked_sub(1), Some(index + 2)];
                let is_amount = word.len() > 3
                    || before.contains(['€', '$', '£'])
                    || beside
                        .iter()
                        .any(|&at| at.and_then(|at| words.get(at)).is_some_and(|w| is_currency(w)));
                let both = &self.text[self.span_of(before).start..self.span_of(word).end];
                if (word.starts_with("000") || (is_amount && !is_table))
                    && has_between_digits(both, b' ')
                    && self.content(both).is_numeric()
                {
                    return Err(self.ambiguous_space(both).with_hint(say::settle_spaced_number()));
                }
            }
        }
        Ok(())
    }

    /// `12 € 50` may be 12.50, unlike `12 € 50 €` and `€ 12 € 50`.
    fn refuse_cents_after_currency(&self) -> Result<()> {
        let is_number = |token: &str| token.starts_with(char::is_numeric);
        for line in &self.lines {
            let tokens: Vec<&str> = [""].into_iter().chain(tokens(line)).chain([""]).collect();
            let mut currency_leads = false;
            for &[before, token, after, next] in tokens.array_windows() {
                if !is_currency(token) {
                    currency_leads &= is_number(token) || ["-", "−", "–", "+"].contains(&token);
                } else if !is_number(before) {
                    currency_leads = true;
                } else if !currency_leads && is_number(after) && after.len() == 2 && !is_currency(next) {
                    let amount = &self.text[self.span_of(before).start..self.span_of(after).end];
                    let error = Error::input(say::cents_readings(&quote(amount)));
                    return Err(self.point_at(amount, error.with_hint(say::give_cents_or_currency())));
                }
            }
        }
        Ok(())
    }

    fn span_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    fn point_at(&self, part: &str, error: Error) -> Error {
        let span = self.span_of(part);
        let start = self.text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        error
            .at(line, span.start - start..span.end - start)
            .on_line(1 + self.text[..start].matches('\n').count())
    }

    fn ambiguous_commas(&self, word: &str) -> Error {
        self.point_at(word, Error::input(say::comma_readings(&quote(word))).with_hint(say::settle_commas()))
    }

    fn ambiguous_space(&self, words: &str) -> Error {
        self.point_at(words, Error::input(say::space_readings(&quote(words))))
    }
}
