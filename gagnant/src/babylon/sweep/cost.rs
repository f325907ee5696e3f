//! What a sweep will take, known before it starts.

use super::Keep;
use super::climb::may_be_finished;
use super::layout::{Layout, count_rests};
use super::partitions::Class;
use crate::babylon::Rules;
use crate::budget::Cost;

/// The most tablets in a sweep: a class is two bytes, and the count of its partitions 32 bits.
pub(super) const MOST_TABLETS: usize = Class::SPAN - 1;

impl Cost {
    /// The time is that on one core.
    pub(super) fn of_sweep(layout: &Layout, rules: Rules, keep: Keep, threads: usize) -> Self {
        let scope = layout.scope;
        let tiers: Vec<f64> = (0..=scope.stacks).map(|stacks| layout.tier_bytes(stacks)).collect();
        let largest = tiers.iter().copied().fold(0.0, f64::max);
        let twice_solved =
            (1..=scope.stacks).filter(|&stacks| rules.misere && may_be_finished(layout, rules.rule, stacks));
        let finished = twice_solved.map(|stacks| tiers[stacks]).fold(0.0, f64::max);
        let kept = if keep == Keep::Everything { tiers.iter().sum() } else { 0.0 };

        let blocks_by_lead = count_rests(scope, |_| 1.0);
        let (mut blocks, mut words, mut widest) = (0.0, 0.0, 0.0_f64);
        for stacks in 1..=scope.stacks {
            for (lead, rows) in layout.leads(stacks) {
                blocks += blocks_by_lead[lead.sizes().0][stacks - lead.sizes().1];
                words += rows * layout.counts.of(lead).div_ceil(64) as f64;
                widest = widest.max(layout.counts.of(lead) as f64);
            }
        }
        let classes = (1..=scope.tablets)
            .flat_map(|n| (1..=n.min(scope.stacks_of_a_colour)).map(move |k| Class::new(n, k)));
        // A partition has at most about √(2n) different parts, and each is listed once.
        let parts = |class: Class| f64::from(class.stacks).min(f64::from(class.tablets).sqrt());
        let listed: f64 = classes.map(|class| layout.counts.of(class) as f64 * parts(class)).sum();
        let rests: f64 = blocks_by_lead.iter().flatten().sum();
        let colours = scope.colours as f64;
        let tables = 7.0 * listed + (20.0 + 2.0 * colours) * rests + 4e4 * scope.tablets as f64;
        let scratch = threads as f64 * (5e5 + 100.0 * widest);
        Self {
            seconds: 1e-4 * scope.stacks as f64
                + 1e-9 * (60.0 * listed + 14.0 * colours * words + 38.0 * colours * colours * blocks),
            bytes: 2.05 * largest + finished + kept + tables + scratch,
        }
    }
}
