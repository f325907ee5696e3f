//! A saved table holds each of its starts once.
#![no_main]

use gagnant::babylon::SavedTable;
use gagnant_fuzz::{accepted, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(table) = text(bytes).and_then(|text| accepted(text.parse::<SavedTable>())) else { return };
    assert!(table.rows().all(|row| table.winner(&row.counts) == Some(row.winner)));
});
