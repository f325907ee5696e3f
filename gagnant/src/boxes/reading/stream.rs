//! Reads the values of a long text in chunks, on several threads, without ever holding it whole.

use std::io::Read;
use std::sync::Mutex;

use super::cells::Dialect;
use super::grid::Source;
use super::layout::Form;
use super::plain::{self, MARGIN, Separators};
use super::{fill, sniff};
use crate::boxes::digest::Gather;
use crate::wording::fragments::Bytes;
use crate::wording::rows as say;
use crate::{Budget, Error, Result, decode_text, parallel};

/// Chunks read before the threads set to work. With their size, this bounds the memory in use.
const CHUNKS_A_ROUND: usize = 16;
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

impl Stream {
    /// Reads `source`, which starts with a value on line `line`. Also returns the last value's line.
    pub(super) fn read<G: Gather>(
        self,
        mut source: impl Read,
        mut line: usize,
        budget: &Budget,
    ) -> Result<(G, usize)> {
        let mut chunks = vec![Vec::new(); CHUNKS_A_ROUND];
        let (mut gathered, mut carried) = (G::default(), Vec::new());
        loop {
            let (mut filled, mut ended) = (0, false);
            while filled < chunks.len() && !ended {
                ended = self.next_chunk(&mut source, &mut chunks[filled], &mut carried)?;
                filled += 1;
            }
            let parts: Vec<Mutex<Option<Result<Part<G>>>>> = (0..filled).map(|_| Mutex::new(None)).collect();
            parallel::share(&mut vec![(); budget.threads()], filled, |(), index| {
                let part = self.part(&chunks[index], ended && index + 1 == filled);
                *parts[index].lock().expect("each part has one writer") = Some(part);
                Ok(())
            })?;
            let mut last_line = line;
            for part in parts.into_iter().filter_map(|part| part.into_inner().expect("no writer panicked")) {
                let part = part.map_err(|error| match error.line() {
                    Some(within) => error.on_line(line + within - 1),
                    None => error,
                })?;
                (last_line, line) = (line + part.last_line, line + part.line_ends);
                gathered.append(part.values);
                budget.admit(gathered.bytes() as f64)?;
            }
            if ended {
                return Ok((gathered, last_line));
            }
            budget.advance(gathered.count() as u64, None)?;
        }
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
