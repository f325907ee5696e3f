//! A solver in a dozen lines, from the library's rules alone. The benchmark uses it as a yardstick.
//!
//! ```sh
//! cargo run --release --example plain_solver 4x4
//! ```

use std::collections::HashMap;

use gagnant::babylon::{Position, Rule};

fn mover_wins(position: &Position, known: &mut HashMap<Position, bool>) -> bool {
    let position = position.canonical();
    if let Some(&wins) = known.get(&position) {
        return wins;
    }
    let mut results = position.legal_moves(Rule::Both).flat_map(|played| position.play(played, Rule::Both));
    let wins = results.any(|result| !mover_wins(&result, known));
    drop(results);
    known.insert(position, wins);
    wins
}

fn main() -> gagnant::Result<()> {
    for text in std::env::args().skip(1) {
        println!("{}", if mover_wins(&text.parse()?, &mut HashMap::new()) { "first" } else { "second" });
    }
    Ok(())
}
