//! The boxes game: take from either end of a row; the higher total wins.

mod game;
mod tree;

pub use game::*;
pub use tree::*;
