//! Tests: babylon.
