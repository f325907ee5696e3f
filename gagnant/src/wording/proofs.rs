//! Phrases about proofs.
