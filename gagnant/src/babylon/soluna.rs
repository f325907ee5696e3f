//! Soluna.
