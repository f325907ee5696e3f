//! Positions to aim for.
