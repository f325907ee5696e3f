//! Reads the values of a long text in chunks, on several threads, without ever holding it whole.

use std::collections::BTreeMap;
use std::io::Read;
use std::sync::Mutex;

use super::cells::Dialect;
use super::grid::Source;
use super::layout::Form;
use super::loading::fill;
use super::plain::{self, MARGIN, Separators};
use super::sniff;
use crate::boxes::digest::Gather;
use crate::wording::fragments::Bytes;
use crate::wording::rows as say;
use crate::{Budget, Error, Result, decode_text, parallel};

/// The threads wait for each other after this many chunks, so that none runs far ahead.
const CHUNKS_A_ROUND: usize = 128;
/// More would only wait for the source.
const MOST_THREADS: usize = 16;
const UNPOISONED: &str = "a panic in another thread ends the work";
/// The longest stretch of text with no place to cut it.
const LONGEST_UNBROKEN: usize = 16 << 20;

/// What the start of the text showed of the rest.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stream {
    pub(super) dialect: Dialect,
    pub(super) form: Form,
    pub(super) closing: Option<char>,
    pub(super) chunk_size: usize,
}

/// The values of a chunk, its line ends, and the line of its last value, from 0.
struct Part<G> {
    values: G,
    line_ends: usize,
    last_line: usize,
}

/// The text not yet handed to a thread.
struct Unread<R> {
    source: R,
    carried: Vec<u8>,
    chunks_read: usize,
    ended: bool,
}

/// The parts joined so far, and those that are done before their turn.
struct Joined<G> {
    values: G,
    parts: usize,
    line: usize,
    last_line: usize,
    early: BTreeMap<usize, Result<Part<G>>>,
}

impl<G: Gather> Joined<G> {
    /// Errors wait for their turn too, so that the first in the text is the one reported.
    fn add(&mut self, index: usize, part: Result<Part<G>>, budget: &Budget) -> Result<()> {
        self.early.insert(index, part);
        while let Some(part) = self.early.remove(&self.parts) {
            let part = part.map_err(|error| match error.line() {
                Some(within) => error.on_line(self.line + within - 1),
                None => error,
            })?;
            (self.last_line, self.line) = (self.line + part.last_line, self.line + part.line_ends);
            self.values.append(part.values);
            self.parts += 1;
        }
        budget.admit(self.values.bytes() as f64)?;
        budget.advance(self.values.count() as u64, None)
    }
}

impl Stream {
    /// Reads `source`, which starts with a value on line `line`. Also returns the last value's line.
    pub(super) fn read<G: Gather>(
        self,
        source: impl Read + Send,
        line: usize,
        budget: &Budget,
    ) -> Result<(G, usize)> {
        let unread = Mutex::new(Unread { source, carried: Vec::new(), chunks_read: 0, ended: false });
        let joined = Mutex::new(Joined {
            values: G::default(),
            parts: 0,
            line,
            last_line: line,
            early: BTreeMap::new(),
        });
        let mut chunks = vec![Vec::new(); budget.threads().min(MOST_THREADS)];
        while !unread.lock().expect(UNPOISONED).ended {
            parallel::share(&mut chunks, CHUNKS_A_ROUND, |chunk, _| {
                let (index, is_last) = {
                    let Unread { source, carried, chunks_read, ended } =
                        &mut *unread.lock().expect(UNPOISONED);
                    if *ended {
                        return Ok(());
                    }
                    let is_last = self.next_chunk(source, chunk, carried);
                    (*ended, *chunks_read) = (is_last != Ok(false), *chunks_read + 1);
                    (*chunks_read - 1, is_last)
                };
                let part = is_last.and_then(|is_last| self.part(chunk, is_last));
                joined.lock().expect(UNPOISONED).add(index, part, budget)
            })?;
        }
        let Joined { values, last_line, .. } = joined.into_inner().expect(UNPOISONED);
        Ok((values, last_line))
    }

    /// Fills `chunk`, between margins, up to the start of a value. Returns whether the text ended.
    fn next_chunk(self, source: &mut impl Read, chunk: &mut Vec<u8>, carried: &mut Vec<u8>) -> Result<bool> {
        chunk.clear();
        chunk.extend([b'\n'; MARGIN]);
        chunk.append(carried);
        let ended = loop {
            if fill(source, chunk, self.chunk_size)? {
                break true;
            }
            if let Some(cut) = self.last_cut(&chunk[MARGIN..]) {
                carried.extend(chunk.drain(MARGIN + cut..));
                break false;
            }
            if chunk.len() > LONGEST_UNBROKEN {
                return Err(
                    Error::limit(say::unbroken(Bytes(LONGEST_UNBROKEN as f64))).with_hint(say::row_form())
                );
            }
        };
        chunk.extend([b'\n'; MARGIN]);
        Ok(ended)
    }

    /// The start of the last value that follows a separator.
    fn last_cut(self, text: &[u8]) -> Option<usize> {
        let has_quotes = text.iter().rev().take(64).any(|&byte| byte == b'"');
        let starts_value = |at: usize| match text[at] {
            b'0'..=b'9' | b'-' => !has_quotes,
            b'"' | b'$' | 0x80.. => text[at..].iter().take(8).any(u8::is_ascii_digit),
            _ => false,
        };
        let follows_separator = |at: usize| match (self.dialect.source, &text[..at]) {
            (_, [.., b'\n' | b'\r']) => true,
            (Source::Delimited(mark), [.., last] | [.., last, b' ']) if *last == mark => true,
            (Source::Loose { tight_commas }, [.., last]) => {
                b" \t;".contains(last) || (tight_commas && *last == b',')
            }
            _ => false,
        };
        let opens_line = |at: usize| text[at - 1] == b'\n' && text[at].is_ascii_digit();
        (1..text.len()).rev().find(|&at| opens_line(at) || (starts_value(at) && follows_separator(at)))
    }

    fn part<G: Gather>(self, padded: &[u8], is_last: bool) -> Result<Part<G>> {
        if !is_last
            && let Some((values, line_ends)) =
                plain::read(padded, Separators::new(self.dialect.source, self.form))
        {
            return Ok(Part { values, line_ends, last_line: line_ends });
        }
        let mut text = decode_text(&padded[MARGIN..padded.len() - MARGIN])?;
        if is_last {
            sniff::close_list(&mut text, self.closing)?;
        } else {
            // Stands for the value that follows, so that a gap before it is seen.
            text.push('0');
        }
        let grid = self.dialect.grid(&text);
        let mut read = Vec::new();
        for line in grid.lines() {
            grid.read_across(line, &mut read)?;
            if let (Form::Column, [_, second, ..]) = (self.form, line) {
                return Err(grid.error_at(second, say::second_value()).with_hint(say::one_a_line()));
            }
        }
        let mut values = G::default();
        values.add(&read[..read.len().saturating_sub(usize::from(!is_last))]);
        let last_line = grid.cells.last().map_or(0, |cell| cell.line as usize - 1);
        Ok(Part { values, line_ends: text.matches('\n').count(), last_line })
    }
}
