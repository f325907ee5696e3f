//! Depth-first search.
