//! What cannot be seen from outside: the tiers' own bits.

use super::tier::Instructions;
use super::*;
use crate::babylon::{Colour, Rule, Stack};

fn all_rules() -> impl Iterator<Item = Rules> {
    Rule::ALL.iter().flat_map(|&rule| [false, true].map(|misere| Rules { rule, misere }))
}

fn tiers(layout: &Layout, rules: Rules, instructions: Instructions, threads: usize) -> Vec<Vec<u8>> {
    let budget = Budget::default().with_threads(threads);
    let mut climb = Climb::above(Vec::new(), 0, layout, rules, &budget).unwrap();
    climb.instructions = instructions;
    std::iter::from_fn(|| climb.next_tier().unwrap().map(|(_, lost)| lost.to_vec())).collect()
}

#[test]
fn the_portable_path_on_one_thread_gives_the_same_bits() {
    for (tablets, colours) in [(34, 2), (27, 3), (22, 4), (17, 5), (15, 6), (13, 9), (12, 12)] {
        let layout = Layout::new(Scope::whole(tablets, colours));
        for rules in all_rules() {
            let same = tiers(&layout, rules, Instructions::Portable, 1)
                == tiers(&layout, rules, Instructions::best(), 3);
            assert!(same, "{tablets} tablets, {colours} colours, {rules:?}");
        }
    }
}

fn random_position(scope: Scope, random: &mut fastrand::Rng) -> Position {
    let mut heights = vec![1; random.usize(1..=scope.tablets.min(20))];
    for _ in heights.len()..scope.tablets {
        let among = random.usize(1..=heights.len());
        heights[random.usize(..among)] += 1;
    }
    let stack = |height| Stack { colour: Colour::from_index(random.usize(..scope.colours)).unwrap(), height };
    Position::new(heights.into_iter().map(stack).map(|stack| (stack, 1))).unwrap()
}

/// At sizes whose rows span many words, where a plain solver is too slow, each bit must still
/// follow from the bits of the positions that the rules lead to.
#[test]
fn bits_of_large_sweeps_follow_from_the_rules() {
    let mut random = fastrand::Rng::with_seed(2012);
    for (tablets, colours) in [(40, 1), (42, 2), (32, 3), (26, 4), (20, 6)] {
        let layout = Layout::new(Scope::whole(tablets, colours));
        for rules in all_rules() {
            let tiers = tiers(&layout, rules, Instructions::best(), 2);
            let wins = |position: &Position| wins(position, &layout, &tiers[position.stacks() as usize - 1]);
            for _ in 0..300 {
                let position = random_position(layout.scope, &mut random);
                let results: Vec<bool> =
                    position.legal_moves(rules.rule).map(|played| wins(&position.after(played))).collect();
                let expected = if results.is_empty() { rules.misere } else { results.contains(&false) };
                assert_eq!(wins(&position), expected, "{position} {rules:?}");
            }
        }
    }
}
