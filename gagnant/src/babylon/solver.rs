//! Who wins, by the cheapest method.
