//! The page's calls about the boxes game. Amounts travel as text, since they can pass 2^53.

mod advice;
mod rows;

pub(crate) use advice::{audit, branches, choose, figure, orders, review, verdict};
use gagnant::boxes::{Game, Parity, Row, Shape, State};
use gagnant::{Error, Result};
pub(crate) use rows::{Reading, deal};
use serde_json::{Value, json};

use crate::limits::{MOST_BOXES, admit_text};
use crate::reply::text;
use crate::setup::Setup;
use crate::wording as say;

fn fitting(row: Row) -> Result<Row> {
    if row.values().len() > MOST_BOXES {
        return Err(Error::limit(say::too_many_boxes(MOST_BOXES)));
    }
    Ok(row)
}

pub(crate) fn game(setup: &Setup) -> Result<Game> {
    let row = fitting(admit_text(&setup.start)?.parse()?)?;
    let mut game = Game::new(row.with_shape(if setup.circle { Shape::Circle } else { Shape::Line }));
    setup.moves.iter().try_for_each(|step| play(&mut game, step))?;
    Ok(game)
}

pub(crate) fn play(game: &mut Game, step: &[usize]) -> Result<()> {
    match step {
        [place] => game.play(place.saturating_add(1)),
        _ => Err(Error::input(say::no_such_move())),
    }
}

/// The library numbers places from 1, and the page from 0.
fn step(place: usize) -> Value {
    json!([place - 1])
}

fn boxes_left(state: &State) -> String {
    state.remaining().map(|(_, value)| value.to_string()).collect::<Vec<_>>().join(" ")
}

/// The move that takes `place`, in the words of a list of moves.
fn described(state: &State, place: usize) -> Value {
    let value = state.row().values()[place - 1];
    json!({ "seat": state.turn(), "short": value.to_string(), "said": text(&say::take_box(place, gagnant::internal::Grouped(value))) })
}

/// All that the page draws.
pub(crate) fn table(game: &Game) -> Value {
    let state = game.state();
    let mut boxes: Vec<_> = game
        .row()
        .values()
        .iter()
        .map(|value| json!({ "value": value.to_string(), "taken": null }))
        .collect();
    let mut log = Vec::new();
    for (before, &place) in game.states().zip(game.moves()) {
        log.push(described(&before, place));
        boxes[place - 1]["taken"] = json!({ "seat": before.turn(), "turn": log.len() });
    }
    // Boxes keep the places that they had at the start, and so the tint that they had.
    let left =
        (1..).zip(game.row().values()).map(|(place, &value)| if state.holds(place) { value } else { 0 });
    let (parity, score) = (Parity::of(left), state.score());
    json!({
        "game": "boxes",
        "position": boxes_left(state),
        "mover": state.turn(),
        "outcome": state.is_over().then(|| score.winner().name()),
        "log": log,
        "boxes": boxes,
        "open": state.legal_places().into_iter().map(|place| place - 1).collect::<Value>(),
        "totals": { "first": score.first.to_string(), "second": score.second.to_string() },
        "parity": [parity.odd.to_string(), parity.even.to_string()],
    })
}
