//! Phrases about formulas.
