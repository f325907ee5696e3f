//! The blocks of one matrix: every sorted list of classes that the colours behind the lead can have.

use std::sync::OnceLock;

use super::directory::Directory;
use super::partitions::{Class, Counts};
use super::scope::Scope;

/// Random but fixed, and zero for the empty class.
static CLASS_KEYS: [u64; Class::SPAN * Class::SPAN] = {
    let mut keys = [0; _];
    let mut state: u64 = 0x2011_2012_0403_0688;
    let mut index = 1;
    while index < keys.len() {
        state = state.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(0x1405_7b7e_f767_814f);
        keys[index] = (state ^ state >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        index += 1;
    }
    keys
};

pub(super) struct Rests {
    /// The colours behind the lead.
    width: usize,
    /// `width` classes for each block, greatest first and padded with empty ones. Blocks are in
    /// decreasing order.
    classes: Vec<Class>,
    /// The first row of each block, then the number of rows.
    starts: Vec<usize>,
    directory: OnceLock<(Directory, Vec<u32>)>,
}

impl Rests {
    /// The rests with so many stacks behind a lead of so many tablets.
    pub(super) fn new(scope: Scope, counts: &Counts, lead: usize, stacks: usize) -> Self {
        let width = scope.colours - 1;
        let mut rests = Self { width, classes: Vec::new(), starts: vec![0], directory: OnceLock::new() };
        rests.complete(
            scope,
            counts,
            &mut Vec::new(),
            Class::new(lead, lead),
            (scope.tablets - lead, stacks),
        );
        rests.classes.shrink_to_fit();
        rests.starts.shrink_to_fit();
        rests
    }

    /// The directory of the blocks, and each block's slot in it.
    pub(super) fn directory(&self) -> &(Directory, Vec<u32>) {
        self.directory.get_or_init(|| {
            let keys: Vec<u64> =
                (0..self.len()).map(|block| Self::key(self.classes(block).iter().copied())).collect();
            let directory = Directory::new(&keys);
            let slots = keys.iter().map(|&key| directory.slot(key) as u32).collect();
            (directory, slots)
        })
    }

    /// The first row of the block with these classes, greatest first.
    pub(super) fn first_row(&self, classes: &[Class]) -> usize {
        let (mut low, mut high) = (0, self.len());
        while high - low > 1 {
            let middle = low.midpoint(high);
            if &self.classes(middle)[..classes.len()] >= classes { low = middle } else { high = middle }
        }
        assert!(self.classes(low).starts_with(classes), "the position is within the scope");
        self.start(low)
    }

    /// Adds each block that begins with `chosen` and shares the tablets and stacks that are left
    /// among classes no greater than `most`.
    fn complete(
        &mut self,
        scope: Scope,
        counts: &Counts,
        chosen: &mut Vec<Class>,
        most: Class,
        left: (usize, usize),
    ) {
        let (tablets, stacks) = left;
        let colours = self.width - chosen.len();
        if left == (0, 0) {
            self.classes.extend(chosen.iter().copied().chain(std::iter::repeat_n(Class::EMPTY, colours)));
            self.starts.push(
                self.start(self.len()) + chosen.iter().map(|&class| counts.of(class)).product::<usize>(),
            );
        } else if colours > 0 && stacks > 0 && stacks <= tablets.min(colours * scope.stacks_of_a_colour) {
            for own_tablets in (tablets.div_ceil(colours)..=tablets.min(most.tablets.into())).rev() {
                let fewest = (stacks + own_tablets).saturating_sub(tablets).max(1);
                for own_stacks in (fewest..=own_tablets.min(stacks).min(scope.stacks_of_a_colour)).rev() {
                    let class = Class::new(own_tablets, own_stacks);
                    if class <= most {
                        chosen.push(class);
                        self.complete(
                            scope,
                            counts,
                            chosen,
                            class,
                            (tablets - own_tablets, stacks - own_stacks),
                        );
                        chosen.pop();
                    }
                }
            }
        }
    }

    /// A sum of one well-mixed number for each class: it needs no sorting, a move updates it by
    /// subtraction, and the empty class adds nothing.
    #[inline(always)]
    pub(super) fn key(classes: impl IntoIterator<Item = Class>) -> u64 {
        classes.into_iter().fold(0, |sum: u64, class| sum.wrapping_add(CLASS_KEYS[class.index()]))
    }

    pub(super) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn classes(&self, block: usize) -> &[Class] {
        &self.classes[block * self.width..][..self.width]
    }

    /// The first row of a block; past the last block, the number of rows.
    pub(super) fn start(&self, block: usize) -> usize {
        self.starts[block]
    }

    /// The first block that starts at or after a row, or the number of blocks.
    pub(super) fn block_from(&self, row: usize) -> usize {
        self.starts.partition_point(|&start| start < row).min(self.len())
    }
}
