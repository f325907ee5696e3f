//! Tests: atlas.
