//! A link that opens is written in a form that opens the same.
#![no_main]

use gagnant_fuzz::accepted;
use gagnant_wasm::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(link) = accepted(text.parse::<Link>()) {
        assert_eq!(link.to_string().parse::<Link>().map(|again| again.to_string()), Ok(link.to_string()));
    }
});
