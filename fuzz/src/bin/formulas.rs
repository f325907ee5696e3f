//! A formula is evaluated or refused within its limit on work, and negating it negates it.
#![no_main]

use gagnant::babylon::Formula;
use gagnant_fuzz::accepted;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(formula) = accepted(text.parse::<Formula>()) else { return };
    let opposite = accepted(format!("not ({text})").parse::<Formula>());
    for counts in [&[1][..], &[5, 4, 3], &[1 << 58, 7]] {
        let both = accepted(formula.holds_for(counts))
            .zip(opposite.as_ref().and_then(|it| accepted(it.holds_for(counts))));
        assert!(both.is_none_or(|(one, other)| one != other));
    }
});
