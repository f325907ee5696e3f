//! Tests: solving.
