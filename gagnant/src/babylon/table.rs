//! Winners of many starts.
