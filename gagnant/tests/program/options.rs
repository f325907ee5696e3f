//! Tests: options.
