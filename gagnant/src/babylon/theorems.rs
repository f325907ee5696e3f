//! Winners without search.
