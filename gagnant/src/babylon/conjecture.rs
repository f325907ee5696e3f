//! Formulas tested over many starts.
