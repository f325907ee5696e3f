//! Phrases about solving.
