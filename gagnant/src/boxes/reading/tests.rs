//! The stream against the cell reader.
