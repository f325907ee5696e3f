//! Whatever stands in place of a tier's file, the answer is right or refused. The first byte picks the tier.
#![no_main]

use gagnant::babylon::{Method, Position, Rules, Solver};
use gagnant_fuzz::{accepted, budget};

const QUESTIONS: [&str; 3] = ["A6, B3, C2, D", "A2, A, B2, B, C2, C, D2, D", "4x3"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, file)) = bytes.split_first() else { return };
    let position: Position = QUESTIONS[usize::from(choice) % QUESTIONS.len()].parse().unwrap();
    let store = tempfile::tempdir().unwrap();
    let folder = store.path().join("both-normal-12-tablets-4-colours");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join(format!("{:03}.tier", position.stacks())), file).unwrap();
    let solver = |method| Solver::new(Rules::default()).with_method(method);
    if let Some(winner) =
        accepted(solver(Method::Sweep).with_store(store.path()).winner(&position, &budget()))
    {
        assert!(
            accepted(solver(Method::Search).winner(&position, &budget())).is_none_or(|right| right == winner)
        );
    }
});
