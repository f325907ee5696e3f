//! Where the nodes of a tree stand along their tiers, so that none overlaps another.

use crate::tree::Node;

/// Passes over the tiers of a merged tree, down and up in turn.
const PASSES: usize = 24;
/// Swapping neighbours is too slow in a tier with more nodes than this, and would not help it.
const WIDEST_SWAPPED: usize = 200;

/// The centre of each node, given the room that each takes. The least edge is at zero.
pub(super) fn centres(nodes: &[Node], room: &[f64], merged: bool) -> Vec<f64> {
    let mut centres = if merged { Tiers::new(nodes).arranged(room) } else { tidy(nodes, room) };
    let least = centres.iter().zip(room).map(|(centre, room)| centre - room / 2.0).fold(f64::MAX, f64::min);
    centres.iter_mut().for_each(|centre| *centre -= least);
    centres
}

/// Reingold and Tilford's layout: subtrees are pushed together until their outlines touch, and a
/// parent stands midway over its children.
fn tidy(nodes: &[Node], room: &[f64]) -> Vec<f64> {
    // For each subtree, its two edges at each depth from its root down, measured from that root.
    let mut outlines: Vec<Vec<(f64, f64)>> = vec![Vec::new(); nodes.len()];
    let mut centres = vec![0.0; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        let mut below: Vec<(f64, f64)> = Vec::new();
        let mut last = 0.0;
        for branch in &node.branches {
            let outline = std::mem::take(&mut outlines[branch.child]);
            last = below.iter().zip(&outline).map(|(before, own)| before.1 - own.0).fold(0.0, f64::max);
            centres[branch.child] = last;
            for (level, (low, high)) in outline.into_iter().enumerate() {
                match below.get_mut(level) {
                    Some(edges) => edges.1 = high + last,
                    None => below.push((low + last, high + last)),
                }
            }
        }
        let middle = last / 2.0;
        node.branches.iter().for_each(|branch| centres[branch.child] -= middle);
        let below = below.into_iter().map(|(low, high)| (low - middle, high - middle));
        outlines[index] = [(-room[index] / 2.0, room[index] / 2.0)].into_iter().chain(below).collect();
    }
    for (index, node) in nodes.iter().enumerate() {
        node.branches.iter().for_each(|branch| centres[branch.child] += centres[index]);
    }
    centres
}

/// Sugiyama's method for a graph in tiers: order each tier to cut crossings, then straighten.
struct Tiers {
    order: Vec<Vec<usize>>,
    /// Each node's place in its tier.
    rank: Vec<usize>,
    /// Each node's parents, then its children.
    neighbours: Vec<[Vec<usize>; 2]>,
}

impl Tiers {
    fn new(nodes: &[Node]) -> Self {
        let mut order = vec![Vec::new(); nodes[nodes.len() - 1].depth + 1];
        let mut rank = Vec::new();
        let mut neighbours = vec![[Vec::new(), Vec::new()]; nodes.len()];
        for (index, node) in nodes.iter().enumerate() {
            rank.push(order[node.depth].len());
            order[node.depth].push(index);
            for branch in &node.branches {
                neighbours[branch.child][0].push(index);
                neighbours[index][1].push(branch.child);
            }
        }
        Self { order, rank, neighbours }
    }

    fn arranged(mut self, room: &[f64]) -> Vec<f64> {
        let mut best = (self.crossings(), self.order.clone());
        for pass in 0..PASSES {
            let (side, tiers) = (pass % 2, self.order.len());
            for step in 0..tiers {
                self.sort_by_neighbours(if side == 0 { step } else { tiers - 1 - step }, side);
            }
            for tier in (0..tiers).cycle().take(3 * tiers) {
                self.swap_neighbours(tier);
            }
            let crossings = self.crossings();
            if crossings < best.0 {
                best = (crossings, self.order.clone());
            }
        }
        let mut centres = vec![0.0; room.len()];
        for tier in best.1.iter().cycle().take((PASSES + 1) * best.1.len()) {
            let wish =
                |&node: &usize| mean(self.neighbours[node].iter().flatten().map(|&other| centres[other]));
            let wishes: Vec<f64> = tier.iter().map(|node| wish(node).unwrap_or(0.0)).collect();
            spread(tier, &wishes, room, &mut centres);
        }
        centres
    }

    fn sort_by_neighbours(&mut self, tier: usize, side: usize) {
        let key = |node: usize| {
            let ranks = self.neighbours[node][side].iter().map(|&other| self.rank[other] as f64);
            mean(ranks).unwrap_or(self.rank[node] as f64)
        };
        self.order[tier].sort_by(|&a, &b| key(a).total_cmp(&key(b)));
        for (rank, &node) in self.order[tier].iter().enumerate() {
            self.rank[node] = rank;
        }
    }

    fn swap_neighbours(&mut self, tier: usize) {
        if self.order[tier].len() > WIDEST_SWAPPED {
            return;
        }
        for place in 1..self.order[tier].len() {
            let (a, b) = (self.order[tier][place - 1], self.order[tier][place]);
            let both_sides = |a, b| self.crossed(a, b, 0) + self.crossed(a, b, 1);
            if both_sides(b, a) < both_sides(a, b) {
                self.order[tier].swap(place - 1, place);
                self.rank.swap(a, b);
            }
        }
    }

    /// The crossings on one side between the edges of two nodes, if `a` stands before `b`.
    fn crossed(&self, a: usize, b: usize, side: usize) -> usize {
        let before = |end: usize| {
            self.neighbours[b][side].iter().filter(move |&&other| self.rank[other] < self.rank[end])
        };
        self.neighbours[a][side].iter().map(|&end| before(end).count()).sum()
    }

    fn crossings(&self) -> usize {
        let mut crossings = 0;
        for pair in self.order.windows(2) {
            let mut arrived = vec![0; pair[1].len()];
            for &node in &pair[0] {
                let ends = || self.neighbours[node][1].iter().map(|&child| self.rank[child]);
                crossings += ends().map(|end| arrived[end + 1..].iter().sum::<usize>()).sum::<usize>();
                ends().for_each(|end| arrived[end] += 1);
            }
        }
        crossings
    }
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// Puts the nodes of a tier, in order, as near to their wishes as their room allows. Neighbours
/// that would overlap are pooled into a run, which then moves as one.
fn spread(tier: &[usize], wishes: &[f64], room: &[f64], centres: &mut [f64]) {
    // For each run: the sum of the shifts that its nodes wish from a tight packing, and their number.
    let mut runs: Vec<(f64, usize)> = Vec::new();
    let shift = |(sum, count): (f64, usize)| sum / count as f64;
    let mut edge = 0.0;
    for (&node, wish) in tier.iter().zip(wishes) {
        centres[node] = edge + room[node] / 2.0;
        edge += room[node];
        let mut run = (wish - centres[node], 1);
        while let Some(before) = runs.pop_if(|before| shift(*before) > shift(run)) {
            run = (run.0 + before.0, run.1 + before.1);
        }
        runs.push(run);
    }
    let shifts = runs.into_iter().flat_map(|run| std::iter::repeat_n(shift(run), run.1));
    tier.iter().zip(shifts).for_each(|(&node, shift)| centres[node] += shift);
}
