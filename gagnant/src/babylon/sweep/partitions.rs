//! The stacks of one colour are an integer partition. This numbers them within their class.
//!
//! A class lists first its partitions that have a part 1, in the order of what is left without
//! it; then the others, in the order of what is left when every part is lowered by 1:
//!
//! ```text
//! class (7, 3):   5 1 1    4 2 1    3 3 1  |  3 2 2
//!                 └─ class (6, 2) + a 1 ─┘    └ class (4, 3), each part raised
//! ```
//!
//! Adding a given part to partitions keeps them in order. Everything else rests on that: the
//! `t`-th partition that holds a part `h` is the `t`-th of the smaller class, plus `h`.

/// How many tablets and stacks one colour has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Class {
    pub(super) tablets: u8,
    pub(super) stacks: u8,
}

impl Class {
    /// A colour that is on top of no stack. It has one partition, the empty one.
    pub(super) const EMPTY: Self = Self { tablets: 0, stacks: 0 };
    /// One more than the most tablets in a class.
    pub(super) const SPAN: usize = 128;

    pub(super) fn new(tablets: usize, stacks: usize) -> Self {
        Self { tablets: tablets as u8, stacks: stacks as u8 }
    }

    pub(super) fn sizes(self) -> (usize, usize) {
        (self.tablets.into(), self.stacks.into())
    }

    /// Its place in a table of all classes.
    pub(super) fn index(self) -> usize {
        usize::from(self.tablets) * Self::SPAN + usize::from(self.stacks)
    }

    /// The least and the greatest height that a stack can have.
    pub(super) fn heights(self) -> (u8, u8) {
        (if self.stacks == 1 { self.tablets } else { 1 }, self.tablets + 1 - self.stacks)
    }

    /// After losing a stack of this height.
    pub(super) fn without(self, height: u8) -> Self {
        Self { tablets: self.tablets - height, stacks: self.stacks - 1 }
    }

    /// After one of its stacks is put on another colour's stack of this height.
    pub(super) fn grown(self, height: u8) -> Self {
        Self { tablets: self.tablets + height, ..self }
    }

    /// After two of its stacks are joined.
    pub(super) fn merged(self) -> Self {
        self.without(0)
    }
}

/// The number of partitions in each class.
#[derive(Debug)]
pub(super) struct Counts(Vec<u32>);

impl Counts {
    pub(super) fn up_to(tablets: usize) -> Self {
        let mut counts = Self(vec![0; (tablets + 1) * Class::SPAN]);
        counts.0[Class::EMPTY.index()] = 1;
        for n in 1..=tablets {
            for k in 1..=n {
                let count = counts.of(Class::new(n - 1, k - 1)) + counts.of(Class::new(n - k, k));
                counts.0[Class::new(n, k).index()] = count as u32;
            }
        }
        counts
    }

    pub(super) fn of(&self, class: Class) -> usize {
        self.0[class.index()] as usize
    }

    /// The class and the number of the partition with these parts, tallest first.
    pub(super) fn rank(&self, parts: &[u8]) -> (Class, usize) {
        let class = Class::new(parts.iter().sum::<u8>().into(), parts.len());
        let (mut tablets, mut rank, mut lowered) = (usize::from(class.tablets), 0, 0);
        for (index, &part) in parts.iter().enumerate().rev() {
            while part - lowered > 1 {
                rank += self.of(Class::new(tablets - 1, index));
                tablets -= index + 1;
                lowered += 1;
            }
            tablets -= 1;
        }
        (class, rank)
    }
}

/// For each class and height, the partitions that hold a part of that height.
pub(super) struct Holders {
    /// By class, then by height from 1.
    lists: Vec<Vec<Vec<u32>>>,
}

impl Holders {
    pub(super) fn new(counts: &Counts, tablets: usize, most_stacks: usize) -> Self {
        let mut holders = Self { lists: vec![Vec::new(); (tablets + 1) * Class::SPAN] };
        for n in 1..=tablets {
            for k in 1..=n.min(most_stacks) {
                let (shorter, lowered) = (Class::new(n - 1, k - 1), Class::new(n - k, k));
                let with_a_one = counts.of(shorter) as u32;
                let taller = (2..=(n + 1 - k) as u8).map(|height| {
                    let raised = holders.of(lowered, height - 1).iter().map(|index| with_a_one + index);
                    holders.of(shorter, height).iter().copied().chain(raised).collect()
                });
                holders.lists[Class::new(n, k).index()] =
                    std::iter::once((0..with_a_one).collect()).chain(taller).collect();
            }
        }
        holders
    }

    /// In increasing order.
    pub(super) fn of(&self, class: Class, height: u8) -> &[u32] {
        self.lists[class.index()].get(usize::from(height) - 1).map_or(&[], Vec::as_slice)
    }

    /// Calls `visit(before, after)` for each way to join two stacks of one colour, with `before`
    /// in `class` and `after` in `class.merged()`. With `unequal` false, only equal heights join.
    #[inline(always)]
    pub(super) fn for_each_merge(&self, class: Class, unequal: bool, mut visit: impl FnMut(usize, usize)) {
        if class.stacks < 2 {
            return;
        }
        let tallest = class.tablets + 2 - class.stacks;
        for short in 1..=tallest / 2 {
            let with_short = self.of(class, short);
            for tall in short..=if unequal { tallest - short } else { short } {
                let with_tall = self.of(class.without(short), tall);
                for (&partial, &after) in with_tall.iter().zip(self.of(class.merged(), short + tall)) {
                    visit(with_short[partial as usize] as usize, after as usize);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn partitions(tablets: u8, tallest: u8) -> Vec<Vec<u8>> {
        if tablets == 0 {
            return vec![Vec::new()];
        }
        let led_by = |first| {
            partitions(tablets - first, first).into_iter().map(move |rest| [vec![first], rest].concat())
        };
        (1..=tallest.min(tablets)).flat_map(led_by).collect()
    }

    #[test]
    fn ranks_fill_each_class_and_holders_list_them() {
        let counts = Counts::up_to(14);
        let holders = Holders::new(&counts, 14, 14);
        for stacks in 1..=14 {
            let class = Class::new(14, stacks);
            let mut members: Vec<_> =
                partitions(14, 14).into_iter().filter(|parts| parts.len() == stacks).collect();
            members.sort_by_key(|parts| counts.rank(parts));
            assert!(
                members
                    .iter()
                    .map(|parts| counts.rank(parts))
                    .eq((0..counts.of(class)).map(|rank| (class, rank)))
            );
            for height in 1..=14 {
                let holding =
                    (0..).zip(&members).filter(|(_, parts)| parts.contains(&height)).map(|(rank, _)| rank);
                assert_eq!(holders.of(class, height), holding.collect::<Vec<u32>>());
            }
        }
    }
}
