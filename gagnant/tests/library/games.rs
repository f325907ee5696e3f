//! Tests: games.
