//! Whether the first number is a box, or the count of the boxes as in contest files.

use super::RowReader;
use super::layout::{Form, Found};
use crate::boxes::digest::Gather;
use crate::wording::fragments::Grouped;
use crate::wording::rows as say;
use crate::{Error, Result, Text};

/// All the numbers read, with the first kept apart.
pub(super) struct Numbers<G> {
    pub(super) first: i64,
    pub(super) rest: G,
    pub(super) form: Form,
    pub(super) first_alone: bool,
    pub(super) notes: Vec<Text>,
}

impl<G: Gather> From<Found> for Numbers<G> {
    fn from(Found { values, form, first_alone, notes, .. }: Found) -> Self {
        let mut rest = G::default();
        rest.add(&values[1..]);
        Self { first: values[0], rest, form, first_alone, notes }
    }
}

impl<G: Gather> Numbers<G> {
    /// The boxes, of which there is at least one. A list in brackets has no count unless told so.
    pub(super) fn boxes(self, reader: &RowReader, bracketed: bool) -> Result<(G, Vec<Text>)> {
        let Self { first, mut rest, form, first_alone, mut notes } = self;
        let (count, others) = (Grouped(first), Grouped(rest.count()));
        let counts_the_rest = usize::try_from(first) == Ok(rest.count());
        let is_count = match (reader.count_first, form) {
            (Some(true), _) if !counts_the_rest => {
                return Err(Error::input(say::wrong_count(count, others)).with_hint(say::check_the_count()));
            }
            (Some(is_count), _) => is_count,
            _ if !first_alone || bracketed => false,
            (_, Form::Column) if counts_the_rest => {
                return Err(Error::input(say::count_or_box(count)).with_hint(say::settle_count()));
            }
            (_, Form::Wrapped) if !counts_the_rest && first >= 0 && !reader.reads_all() => {
                return Err(Error::input(say::wrong_count(count, others)).with_hint(say::check_the_count()));
            }
            _ => counts_the_rest,
        };
        if !is_count {
            rest.prepend(first);
            if form == Form::Wrapped && !bracketed && !reader.reads_all() {
                notes.push(say::read_as_wrapped());
            }
        } else if first == 0 {
            return Err(Error::input(say::no_boxes()).with_hint(say::row_form()));
        } else if reader.count_first.is_none() {
            notes.push(say::took_the_count(count));
        }
        Ok((rest, notes))
    }
}
