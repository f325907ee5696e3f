//! Tests: proofs.
