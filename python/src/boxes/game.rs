//! A game of boxes.

use gagnant::boxes::{self, Computer, Game, State, best_line};
use gagnant::figure::Figure;
use gagnant::play::Record;
use pyo3::prelude::*;

use super::row::Row;
use super::{PlainState, plain_state, read_place};
use crate::arguments::{Object, read_seed};
use crate::callback::Callback;
use crate::failure::{Outcome, guarded, notes};
use crate::pictures::{Rendering, picture};
use crate::settings::said;
use crate::work::{json, work};

#[pyclass(module = "gagnant._core")]
pub(crate) struct BoxesGame(Game);

impl BoxesGame {
    pub(super) fn along(row: &boxes::Row, line: &[usize]) -> Outcome<Self> {
        let mut game = Game::new(row.clone());
        line.iter().try_for_each(|&place| game.play(place))?;
        Ok(Self(game))
    }
}

#[pymethods]
impl BoxesGame {
    #[new]
    fn new(row: &Row) -> Self {
        Self(Game::new(row.0.clone()))
    }

    /// The game in a record, and the reader's notes.
    #[staticmethod]
    fn parse(py: Python<'_>, text: &str) -> Outcome<(Self, Vec<String>)> {
        let record: Record<Game> = work(py, |_| Ok(text.parse()?))?;
        Ok((Self(record.game), notes(&record.notes)))
    }

    #[staticmethod]
    fn best(py: Python<'_>, row: &Row) -> Outcome<Self> {
        work(py, |budget| Self::along(&row.0, &best_line(&State::new(row.0.clone()), budget)?))
    }

    fn record(&self) -> Outcome<String> {
        guarded(|| Ok(self.0.to_string()))
    }

    fn row(&self) -> Row {
        Row(self.0.row().clone())
    }

    fn moves(&self) -> Vec<usize> {
        self.0.moves().to_vec()
    }

    fn state(&self) -> PlainState {
        plain_state(self.0.state())
    }

    fn winner(&self) -> Option<&'static str> {
        self.0.state().is_over().then(|| self.0.state().score().winner().name())
    }

    fn play(&mut self, played: &Object) -> Outcome<()> {
        guarded(|| Ok(self.0.play(read_place(self.0.state(), played)?)?))
    }

    fn undo(&mut self) -> Outcome<Option<usize>> {
        guarded(|| Ok(self.0.undo()))
    }

    /// The move of a user's strategy.
    fn ask(&self, strategy: &Object, wrap: &Object) -> Outcome<usize> {
        let strategy = Callback::strategy(strategy, wrap)?;
        guarded(|| strategy.ask(self.state(), |answer| read_place(self.0.state(), answer)))
    }

    /// The computer's move, its reason, and whether it is a guess.
    fn decide(&self, opponent: &str, seed: &Object) -> Outcome<(usize, String, bool)> {
        let (py, opponent, seed) = (seed.py(), opponent.parse::<Computer>()?, read_seed(seed)?);
        let decision = work(py, |budget| Ok(opponent.decide(&self.0, seed, budget)?))?;
        Ok((decision.played, said(&decision.reason), decision.guess))
    }

    /// The review, a comment for each mistake, the index of the decisive one, and the summary.
    fn review(&self, py: Python<'_>) -> Outcome<(String, Vec<String>, Option<usize>, String)> {
        work(py, |budget| {
            let review = self.0.review(budget)?;
            let mistakes = review.moves.iter().filter_map(|reviewed| reviewed.mistake.as_ref());
            let comments = mistakes.map(|mistake| said(&mistake.explain())).collect();
            Ok((json(&review), comments, review.decisive(), said(&review.summary())))
        })
    }

    fn picture(&self, py: Python<'_>, rendering: Rendering) -> Outcome<String> {
        picture(py, rendering, || Figure::boxes_game(&self.0))
    }

    fn picture_by_parity(&self, py: Python<'_>, rendering: Rendering) -> Outcome<String> {
        picture(py, rendering, || Figure::boxes_by_parity(&self.0))
    }
}
