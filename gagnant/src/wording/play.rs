//! Phrases about play.
