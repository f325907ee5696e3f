//! Best play from the start of a row.

use serde::Serialize;

use super::{Parity, Row, Score, Shape, State, StrongBox};
use crate::{Budget, Result};

/// What a move is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Worth {
    /// The place of the box taken, from 1.
    pub place: usize,
    /// The value of that box.
    pub value: i64,
    /// First's final total minus second's, if both play their best after this move.
    pub margin: i128,
}

/// The result of best play, beside what simpler strategies can promise.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The number of boxes.
    pub boxes: usize,
    /// How they stand.
    pub shape: Shape,
    /// The totals when both players play their best.
    #[serde(flatten)]
    pub score: Score,
    /// Each opening move, by place.
    pub openings: Vec<Worth>,
    /// The totals of the odd and even places, which are a guarantee only with an even count.
    pub parity: Parity,
    /// The strong box, if there is one.
    pub strong: Option<StrongBox>,
}

/// Solves a line in linear time, or a circle in quadratic time at worst.
pub fn solve(row: &Row, budget: &Budget) -> Result<Solution> {
    let values = row.values();
    let openings = State::new(row.clone()).worths(budget)?;
    let parity = Parity::of(values.iter().copied());
    let margin = openings.iter().map(|worth| worth.margin).max().expect("a row has a box");
    let score = Score::sharing(parity.odd + parity.even, margin);
    Ok(Solution {
        boxes: values.len(),
        shape: row.shape(),
        score,
        openings,
        parity,
        strong: StrongBox::of(values),
    })
}

/// The places of the boxes left, in the order that best play takes them.
pub fn best_line(state: &State, budget: &Budget) -> Result<Vec<usize>> {
    let mut state = state.clone();
    let mut line = Vec::new();
    while !state.is_over() {
        let place = super::Strategy::Optimal.choose(&state, 0, budget)?.place;
        state.take(place)?;
        line.push(place);
    }
    Ok(line)
}
