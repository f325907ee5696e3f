//! Tests: trees.
