//! Writes a figure in the format asked for.
