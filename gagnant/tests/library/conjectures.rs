//! Tests: conjectures.
