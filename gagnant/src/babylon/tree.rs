//! Trees of Babylon.
