//! Game trees.
