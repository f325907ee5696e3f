//! The arguments that give a row.
