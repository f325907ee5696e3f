//! Playing, reviewing and Soluna in the terminal.

mod dialogue;
mod help;
mod reports;

pub(crate) use dialogue::*;
pub(crate) use gagnant::internal::{in_a_circle, sentences, verbatim, with_remark};
pub(crate) use help::*;
pub(crate) use reports::*;

pub(crate) use super::boxes::{column_move, column_value};
pub(crate) use super::solving::side;
