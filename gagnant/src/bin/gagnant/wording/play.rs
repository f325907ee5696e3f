//! Help and output: play.
