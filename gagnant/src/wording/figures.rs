//! Phrases about figures.
