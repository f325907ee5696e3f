//! The options that choose how Babylon is solved.
