//! What the fuzz targets share. Beyond not crashing, each asserts what its reader promises.

use std::time::Duration;

use gagnant::{Budget, Lang, Result};

/// Small, so that work which ignores its budget shows up as a timeout or as too much memory.
pub fn budget() -> Budget {
    Budget::default().with_threads(1).with_memory(64 << 20).with_time_limit(Duration::from_millis(200))
}

/// The value, or nothing once the error has been seen to print safely in each language.
pub fn accepted<T>(outcome: Result<T>) -> Option<T> {
    outcome
        .inspect_err(|error| {
            for lang in [Lang::En, Lang::Fr] {
                let report = error.render(lang);
                assert!(!report.is_empty() && !report.contains(|c: char| c.is_control() && c != '\n'));
            }
        })
        .ok()
}

/// The bytes as the program would read them from a file.
pub fn text(bytes: &[u8]) -> Option<String> {
    accepted(gagnant::decode_text(bytes))
}
