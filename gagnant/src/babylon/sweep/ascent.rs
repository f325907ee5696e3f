//! A sweep that keeps only its last tier, as those who read or store its tiers see it.

use std::io::{self, Write};

use super::Keep;
use super::climb::{Alone, Climb};
use super::layout::Layout;
use crate::babylon::Rules;
use crate::budget::Cost;
use crate::{Budget, Result};

pub(super) trait Ascent {
    /// Solves the next tier and gives its number of stacks, until the scope is done.
    fn next_tier(&mut self) -> Result<Option<usize>>;

    /// One byte of the last tier.
    fn byte(&mut self, index: u64) -> u8;

    /// Writes the last tier.
    fn save(&mut self, output: &mut dyn Write) -> io::Result<()>;

    /// Takes as the last tier that of so many `stacks`, whose bytes `read` gives in order.
    fn load(&mut self, stacks: usize, read: &mut dyn FnMut(&mut [u8]) -> Result<()>) -> Result<()>;
}

pub(super) fn cost(layout: &Layout, rules: Rules, budget: &Budget) -> Cost {
    Cost::of_sweep(layout, rules, Keep::Nothing, budget.threads(), 1)
}

/// Starts below the first tier.
pub(super) fn begin<'a>(
    layout: &'a Layout,
    rules: Rules,
    budget: &'a Budget,
) -> Result<Box<dyn Ascent + 'a>> {
    Ok(Box::new(Climb::new(layout, rules, budget, Alone)?))
}

impl Ascent for Climb<'_, Alone> {
    fn next_tier(&mut self) -> Result<Option<usize>> {
        Climb::next_tier(self)
    }

    fn byte(&mut self, index: u64) -> u8 {
        self.lost()[index as usize]
    }

    fn save(&mut self, output: &mut dyn Write) -> io::Result<()> {
        output.write_all(self.lost())
    }

    fn load(&mut self, stacks: usize, read: &mut dyn FnMut(&mut [u8]) -> Result<()>) -> Result<()> {
        self.stand_on(stacks);
        read(self.lost())
    }
}
