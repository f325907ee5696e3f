//! What playing either game needs.
