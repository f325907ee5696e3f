//! Audits, matches and the census of orders.

use gagnant::boxes::{self, Census, CounterPlay, Sight, State, audit_with};
use gagnant::{Budget, Player};
use pyo3::prelude::*;

use super::game::BoxesGame;
use super::row::{Row, deal};
use super::{plain_state, read_place};
use crate::arguments::{Object, Span, at_least, player, read_seed};
use crate::callback::{Answers, Callback};
use crate::failure::Outcome;
use crate::settings::said;
use crate::work::{json, work};

/// The worst game of a strategy, given as a name or as a function, its seat, and the sentences.
/// A function is asked about each pair of totals only if it `sees_totals`.
#[pyfunction]
pub(crate) fn audit_boxes(
    strategy: &Object,
    wrap: &Object,
    row: &Row,
    seat: &Object,
    sees_totals: bool,
) -> Outcome<(BoxesGame, &'static str, Vec<String>)> {
    let (py, row, seat) = (seat.py(), &row.0, player("seat", seat)?);
    let (line, sentences) = if let Ok(name) = strategy.extract::<&str>() {
        let audit = work(py, |budget| Ok(boxes::audit(name.parse()?, row, seat, budget)?))?;
        let mut sentences = audit.explanation();
        sentences.push(audit.score.verdict());
        (audit.line, sentences)
    } else {
        let strategy = Callback::strategy(strategy, wrap);
        let sight = if sees_totals { Sight::Totals } else { Sight::Boxes };
        let worst = work(py, |budget| counter_play(&strategy, sight, row, seat, budget))?;
        let sentences = vec![worst.explanation(strategy.name(), seat), worst.score.verdict()];
        (worst.line, sentences)
    };
    Ok((BoxesGame::along(row, &line)?, seat.name(), sentences.iter().map(said).collect()))
}

fn counter_play(
    strategy: &Callback,
    sight: Sight,
    row: &boxes::Row,
    seat: Player,
    budget: &Budget,
) -> Outcome<CounterPlay> {
    let audit = |answers: &mut Answers<usize>| {
        let ask =
            |state: &State| answers.ask(strategy, plain_state(state), |answer| read_place(state, answer));
        audit_with(ask, sight, row, seat, budget)
    };
    let mut answers = Answers::new();
    let worst = audit(&mut answers)?;
    if worst.score.winner().player() != Some(seat.opponent()) {
        answers.rewind();
        audit(&mut answers)?;
    }
    Ok(worst)
}

#[pyfunction]
pub(crate) fn contest(
    players: [String; 2],
    games: &Object,
    boxes: &Object,
    values: &Object,
    circle: bool,
    seed: &Object,
) -> Outcome<String> {
    let (py, players) = (games.py(), [players[0].parse()?, players[1].parse()?]);
    let (games, deal, seed) = (at_least("games", 1, games)?, deal(boxes, values, circle)?, read_seed(seed)?);
    work(py, |budget| Ok(json(&boxes::contest(players, &deal, games, seed, budget)?)))
}

#[pyfunction]
pub(crate) fn census(boxes: &Object) -> Outcome<String> {
    let counts = Span::<usize>::of("boxes", boxes)?;
    work(boxes.py(), |budget| {
        Census::admit(counts.last, budget)?;
        let rows =
            (counts.first..=counts.last).step_by(counts.step).map(|count| boxes::census(count, budget));
        Ok(json(&rows.collect::<gagnant::Result<Vec<_>>>()?))
    })
}
