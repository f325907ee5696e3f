//! Phrases about rows.
