//! Decides which of the three forms of a position its words make.

use super::words::{Meaning, Word, words};
use crate::babylon::{Colour, Position, Stack};
use crate::wording::fragments::Grouped;
use crate::wording::notation as say;
use crate::{Error, Result};

/// The most stacks written out in one position.
const MOST_WORDS: usize = 1_000_000;

pub(super) fn position(text: &str) -> Result<Position> {
    let words: Vec<Word> = words(text).take(MOST_WORDS + 1).collect::<Result<_>>()?;
    if words.len() > MOST_WORDS {
        return Err(Error::limit(say::too_many_words(Grouped(MOST_WORDS))).with_hint(say::count_stacks()));
    }
    let meanings: Vec<Meaning> = words.iter().map(|word| word.meaning).collect();
    let whole = |error: Error| error.at(text, 0..text.len());
    match meanings[..] {
        [] => return Err(Error::input(say::empty_position()).with_hint(say::position_forms())),
        [Meaning::Number(colours), Meaning::Times, Meaning::Number(each)] => {
            // One colour too many is enough for the refusal, however many were asked for.
            let colours = colours.min(Colour::COUNT as u64 + 1) as usize;
            return Position::start(&vec![each; colours]).map_err(whole);
        }
        _ => {}
    }
    let (mut counts, mut groups) = (Vec::new(), Vec::new());
    for (index, word) in words.iter().enumerate() {
        match word.meaning {
            Meaning::Number(count) => counts.push(count),
            Meaning::Stacks { count, colour, height } => groups.push((Stack { colour, height }, count)),
            Meaning::Times => {
                return Err(Error::input(say::stray_times())
                    .at(text, word.span.clone())
                    .with_hint(say::times_form()));
            }
        }
        if !counts.is_empty() && !groups.is_empty() {
            let pair = words[index - 1].span.start..word.span.end;
            return Err(Error::input(say::lone_number()).at(text, pair).with_hint(say::join_number()));
        }
    }
    if groups.is_empty() { Position::start(&counts) } else { Position::new(groups) }.map_err(whole)
}

pub(super) fn stack(text: &str) -> Result<Stack> {
    match words(text).take(2).collect::<Result<Vec<_>>>()?[..] {
        [
            Word {
                meaning: Meaning::Stacks { count: 1, colour, height: height @ ..=Position::MOST_TABLETS },
                ..
            },
        ] => Ok(Stack { colour, height }),
        _ => Err(Error::input(say::not_one_stack()).at(text, 0..text.len()).with_hint(say::stack_form())),
    }
}
