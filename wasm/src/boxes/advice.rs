//! What the solver and the strategies say about a row.

use gagnant::boxes::{self, Census, Opponent, ReviewedMove, Strategy, Winner};
use gagnant::figure::{Figure, TreeStyle};
use gagnant::tree::Tree;
use gagnant::{Error, Player, Result};
use serde_json::{Value, json};

use super::{boxes_left, described, game, step};
use crate::limits::watched_budget;
use crate::reply::{text, texts};
use crate::setup::{FigureKind, Setup, TreeShape};
use crate::wording as say;

fn steps(places: &[usize]) -> Value {
    places.iter().copied().map(step).collect()
}

pub(crate) fn choose(setup: &Setup, opponent: Opponent, seed: u64) -> Result<Value> {
    let decision = game(setup)?.decide(opponent, seed, &watched_budget())?;
    Ok(json!({ "step": step(decision.played), "reason": text(&decision.reason), "guess": decision.guess }))
}

pub(crate) fn verdict(setup: &Setup) -> Result<Value> {
    let solution = boxes::solve(game(setup)?.row(), &watched_budget())?;
    Ok(json!({
        "outcome": solution.score.winner().name(),
        "headline": text(&solution.score.verdict()),
        "reason": null,
        "strategies": texts(&solution.guarantees()),
    }))
}

pub(crate) fn branches(setup: &Setup, judged: bool) -> Result<Value> {
    let game = game(setup)?;
    let state = game.state();
    let worths = if judged { state.worths(&watched_budget())? } else { Vec::new() };
    let for_mover = |margin: i128| if state.turn() == Player::First { margin } else { -margin };
    let best = worths.iter().map(|worth| for_mover(worth.margin)).max();
    let branch = |place: usize| {
        let mut after = state.clone();
        after.take(place)?;
        let judgement = worths.iter().find(|worth| worth.place == place).map(|worth| {
            let own = for_mover(worth.margin);
            json!({ "outcome": Winner::of_margin(worth.margin).name(), "best": Some(own) == best, "worth": own.to_string() })
        });
        let mut branch = described(state, place);
        branch["step"] = step(place);
        branch["result"] = boxes_left(&after).into();
        branch["finished"] = after.is_over().into();
        branch["pairs"] = json!([]);
        branch["judgement"] = judgement.into();
        Ok(branch)
    };
    state.legal_places().into_iter().map(branch).collect()
}

pub(crate) fn review(setup: &Setup) -> Result<Value> {
    let review = game(setup)?.review(&watched_budget())?;
    let standing =
        |margin: i128| json!({ "outcome": Winner::of_margin(margin).name(), "margin": margin.to_string() });
    let margins = [review.margin].into_iter().chain(review.moves.iter().map(|reviewed| reviewed.margin));
    let mistake = |(at, reviewed): (usize, &ReviewedMove)| {
        let mistake = reviewed.mistake.as_ref()?;
        Some(json!({
            "at": at,
            "comment": text(&mistake.explain()),
            "better": step(mistake.better),
            "punishment": steps(&mistake.punishment),
        }))
    };
    Ok(json!({
        "standings": margins.map(standing).collect::<Value>(),
        "mistakes": review.moves.iter().enumerate().filter_map(mistake).collect::<Value>(),
        "decisive": review.decisive(),
        "summary": text(&review.summary()),
    }))
}

pub(crate) fn figure(setup: &Setup, kind: FigureKind, shape: TreeShape) -> Result<Figure> {
    let (mut game, budget) = (game(setup)?, watched_budget());
    match kind {
        FigureKind::Position => Figure::row(game.row()),
        FigureKind::Game => Figure::boxes_game(&game),
        FigureKind::Line => {
            boxes::best_line(game.state(), &budget)?.into_iter().try_for_each(|place| game.play(place))?;
            Figure::boxes_game(&game)
        }
        FigureKind::Tree | FigureKind::Strategy => {
            Figure::tree(&Tree::boxes(game.row(), &shape.options(kind), &budget)?, TreeStyle::default())
        }
        FigureKind::Card => Err(Error::input(say::not_for_this_game())),
    }
}

pub(crate) fn audit(setup: &Setup, strategy: Strategy, seat: Player) -> Result<Value> {
    let audit = boxes::audit(strategy, game(setup)?.row(), seat, &watched_budget())?;
    Ok(json!({ "moves": steps(&audit.line), "sentences": texts(&audit.explanation()) }))
}

pub(crate) fn orders(most: usize) -> Result<Value> {
    let budget = watched_budget();
    Census::admit(most, &budget)?;
    (1..=most).map(|count| Ok(json!(boxes::census(count, &budget)?))).collect()
}
