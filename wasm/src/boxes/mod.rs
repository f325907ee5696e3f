//! The page's calls about the boxes game.

mod advice;
mod rows;

pub(crate) use advice::{audit, game, orders, step};
pub(crate) use rows::deal;
