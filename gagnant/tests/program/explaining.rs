//! Tests: explaining.
