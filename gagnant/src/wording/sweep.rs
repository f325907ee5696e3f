//! Phrases about sweep.
