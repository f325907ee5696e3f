//! The page's calls about Babylon.

mod advice;
mod solver;
mod stacks;
mod study;

pub(crate) use stacks::{Stacks, read_position, write_position};
pub(crate) use study::{card, follow_card, verify, winners};
