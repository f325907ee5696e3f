//! Playing, reviewing and Soluna in the terminal.

mod dialogue;
mod help;
mod reports;

pub(crate) use dialogue::*;
pub(crate) use help::*;
pub(crate) use reports::*;
