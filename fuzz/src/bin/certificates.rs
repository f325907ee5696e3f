//! No text verifies as a certificate of the wrong winner, and a valid one is written in a form that is valid.
#![no_main]

use gagnant::babylon::{Certificate, Family, Parity, Position, Rules, Solver, Starts};
use gagnant_fuzz::{accepted, budget, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(text) = text(bytes) else { return };
    if let Some(family) = accepted(text.parse::<Family>()) {
        assert_eq!(family.to_string().parse::<Family>().unwrap(), family);
    }
    let Some(check) = accepted(Certificate::verify(&text, &budget())) else { return };
    let Some(certificate) = check.certificate() else { return };
    let mut written = Vec::new();
    certificate.write(&mut written).unwrap();
    let again = accepted(Certificate::verify(str::from_utf8(&written).unwrap(), &budget()));
    assert!(again.is_none_or(|again| again.is_valid()));

    let mut solver = Solver::new(Rules::default());
    for counts in
        Starts::new(1..=6, 1..=14).unwrap().iter().filter(|counts| certificate.family().holds(counts))
    {
        let winner = accepted(solver.winner(&Position::start(&counts).unwrap(), &budget()));
        let claimed = certificate.winner(Parity::of(counts.iter().sum()));
        assert!(winner.zip(claimed).is_none_or(|(winner, claimed)| winner == claimed));
    }
});
