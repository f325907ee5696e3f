//! Help and output: boxes.
