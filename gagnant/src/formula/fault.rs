//! Why a formula has no value, and the limits that it is held to.

use crate::wording::formulas as say;
use crate::wording::fragments::Grouped;
use crate::{Error, Text};

/// The most binary digits in a number.
pub(super) const MOST_BITS: u64 = 1 << 24;
/// The most operations on the 64-bit words of large numbers: a few tenths of a second.
pub(super) const MOST_WORK: u64 = 200_000_000;
/// The most operations of any other kind: about as long.
pub(super) const MOST_STEPS: u64 = 20_000_000;
/// The most items in all the lists of one evaluation together.
pub(super) const MOST_ITEMS: usize = 2_000_000;
/// Loops can nest lists and generators deeper than the text does. This many calls fit any stack.
pub(super) const MOST_DEPTH: usize = 1_300;

pub(crate) type Outcome<T> = Result<T, Fault>;

/// The type of a value, as errors name it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sort {
    Number,
    Answer,
    List,
    Tuple,
    Range,
    Set,
    Generator,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    DivisionByZero,
    NegativeShift,
    NotWhole,
    NotReal,
    FloatOverflow,
    FloatInList,
    NotANumber(Sort),
    NotAList(Sort),
    NotAnAnswer(Sort),
    Mismatch(Sort, Sort),
    /// With the length of the list.
    NoSuchIndex(u32),
    NoSuchItem,
    Empty,
    ZeroStep,
    /// With the number of variables.
    Unpacking(u32),
    NotInSets(Sort),
    SetOrder,
    Unset,
    TooLarge,
    TooLong,
    TooMany,
    TooDeep,
}

impl Sort {
    /// What to do with such a value where it does not fit.
    fn advice(self, example: fn() -> Text) -> Text {
        if self == Self::Answer { example() } else { say::using_lists() }
    }

    fn name(self) -> Text {
        match self {
            Self::Number => say::a_number(),
            Self::Answer => say::an_answer(),
            Self::List => say::a_list(),
            Self::Tuple => say::a_tuple(),
            Self::Range => say::a_range(),
            Self::Set => say::a_set(),
            Self::Generator => say::a_generator(),
        }
    }
}

impl Fault {
    /// `about` adds to a message what the formula was evaluated on.
    pub(super) fn error(self, about: impl Fn(Text) -> Text, example: fn() -> Text) -> Error {
        let (message, hint) = match self {
            Self::DivisionByZero => (say::division_by_zero(), say::guard_it()),
            Self::NegativeShift => (say::negative_shift(), say::guard_it()),
            Self::NotWhole => (say::not_whole(), say::negative_powers()),
            Self::NotReal => (say::not_real(), say::negative_powers()),
            Self::FloatOverflow => (say::float_overflow(), say::negative_powers()),
            Self::FloatInList => (say::float_in_list(), say::negative_powers()),
            Self::NotANumber(found) => (say::needs(say::a_number(), found.name()), found.advice(example)),
            Self::NotAList(found) => (say::needs(say::a_list(), found.name()), say::making_lists()),
            Self::NotAnAnswer(found) => (say::needs(say::an_answer(), found.name()), example()),
            Self::Mismatch(a, b) => (say::mismatch(a.name(), b.name()), a.max(b).advice(example)),
            Self::NoSuchIndex(0) | Self::Empty => (say::empty_list(), say::guard_it()),
            Self::NoSuchIndex(length) => (say::no_such_index(length - 1), say::guard_it()),
            Self::NoSuchItem => (say::no_such_item(), say::guard_it()),
            Self::ZeroStep => (say::zero_step(), say::guard_it()),
            Self::Unpacking(variables) => (say::unpacking(variables), say::one_variable()),
            Self::NotInSets(found) => (say::not_in_sets(found.name()), say::set_members()),
            Self::SetOrder => (say::set_order(), say::sort_it()),
            Self::Unset => (say::unset(), say::order_of_loops()),
            Self::TooLarge => (say::too_large(Grouped(MOST_BITS)), say::smaller_numbers()),
            Self::TooLong => (say::too_much_work(), say::less_work()),
            Self::TooMany => (say::too_many_items(Grouped(MOST_ITEMS)), say::less_work()),
            Self::TooDeep => (say::lists_too_deep(), say::less_work()),
        };
        let past_limit = matches!(self, Self::TooLarge | Self::TooLong | Self::TooMany | Self::TooDeep);
        if past_limit { Error::limit(about(message)) } else { Error::input(about(message)) }.with_hint(hint)
    }
}
