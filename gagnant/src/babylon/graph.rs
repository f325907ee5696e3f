//! Every reachable position.
