//! Phrases about boxes.
