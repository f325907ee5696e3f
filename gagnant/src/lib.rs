//! Solves, explains and plays two mathematical games: [Babylon](babylon) and the boxes game.

pub mod babylon;
pub mod boxes;
pub mod figure;
pub mod play;
pub mod tree;

mod budget;
mod decoding;
mod error;
mod parallel;
mod player;
mod wording;

pub use budget::{Budget, Progress};
pub use decoding::decode_text;
pub use error::{Error, ErrorKind, Place, Result};
pub use player::Player;
pub use wording::{Lang, Text};

/// What the `phrases!` macro needs. Not part of the stable interface.
#[doc(hidden)]
pub mod phrasing {
    pub use crate::wording::fragments::{Bytes, Counted, Fragment, Grouped, text};
}
