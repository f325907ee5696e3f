//! Help and output: explaining.
