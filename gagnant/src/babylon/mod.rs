//! Babylon: pile stacks of the same top colour or the same height; the last to move wins.

mod notation;
mod position;
mod rules;

pub use position::{Colour, Position, Stack};
pub use rules::{Move, Rule, Rules};

mod conjecture;
mod game;
mod graph;
mod proof;
mod search;
mod soluna;
mod solver;
mod sweep;
mod table;
mod theorems;
mod tree;

pub use conjecture::*;
pub use game::*;
pub use graph::*;
pub use proof::*;
pub use soluna::*;
pub use solver::*;
pub use table::*;
pub use theorems::*;
pub use tree::*;
