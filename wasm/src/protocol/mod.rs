//! All that passes between the page and the library. The page's types are generated from these.

mod answers;
mod common;
mod failure;
mod questions;
mod research;
mod shapes;
mod teaching;

pub(crate) use answers::*;
pub(crate) use common::*;
pub(crate) use failure::*;
pub(crate) use questions::*;
pub(crate) use research::*;
pub(crate) use shapes::shapes;
pub(crate) use teaching::*;
