//! Help and output: solving.
