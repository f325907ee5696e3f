//! Help and output: atlas.
