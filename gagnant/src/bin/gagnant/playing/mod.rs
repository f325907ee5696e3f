//! Playing either game in the terminal.
