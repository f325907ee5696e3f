//! Trees of the boxes game.
