//! What the solver says about a game under way.

use std::collections::HashMap;

use gagnant::Result;
use gagnant::babylon::{Move, Position};
use gagnant::play::Level;
use gagnant::{Player, babylon::Mistake};
use serde_json::{Value, json};

use super::table::{Table, short};
use super::with_solver;
use crate::limits::{PATIENCE, watched_budget};
use crate::reply::text;
use crate::setup::Setup;

pub(crate) fn choose(setup: &Setup, level: Level, seed: u64) -> Result<Value> {
    let table = Table::new(setup)?;
    let decision = with_solver(setup.rules(), |solver| {
        table.game().decide(level, seed, solver, PATIENCE, &watched_budget())
    })?;
    Ok(
        json!({ "step": table.step(decision.played), "reason": text(&decision.reason), "guess": decision.guess }),
    )
}

pub(crate) fn verdict(setup: &Setup) -> Result<Value> {
    let table = Table::new(setup)?;
    let solution =
        with_solver(setup.rules(), |solver| solver.solve(table.game().position(), &watched_budget()))?;
    Ok(json!({
        "outcome": solution.winner,
        "headline": text(&solution.verdict()),
        "reason": solution.reason().as_ref().map(text),
        "strategies": [],
    }))
}

/// One branch for each result; if `distinct`, moves that only swap like colours are one.
pub(crate) fn branches(setup: &Setup, judged: bool, distinct: bool) -> Result<Value> {
    let table = Table::new(setup)?;
    let (position, mover, rule) = (table.game().position(), table.game().to_move(), setup.rule);
    let key = |played: Move| position.play(if distinct { position.shown_as(played) } else { played }, rule);

    // The board lets either of two stacks go on top, and must find the verdict both ways.
    let mut pairs: HashMap<Position, Vec<_>> = HashMap::new();
    for &(stack, _) in position.groups() {
        for &(onto, _) in position.groups().iter().filter(|&&(onto, _)| rule.allows(stack, onto)) {
            if let Ok(result) = key(Move { stack, onto }) {
                pairs.entry(result).or_default().push([stack, onto]);
            }
        }
    }
    let (mut moves, mut results) = (Vec::new(), Vec::new());
    for played in position.legal_moves(rule) {
        let result = position.play(played, rule)?;
        if let Some(alike) = pairs.remove(&key(played)?) {
            moves.push((played, alike));
            results.push(result);
        }
    }

    let winners = if judged {
        with_solver(setup.rules(), |solver| solver.winners(&results, &watched_budget()))?
    } else {
        Vec::new()
    };
    let can_win = winners.contains(&Player::Second);
    let branch = |(index, ((played, alike), result)): (usize, (&(Move, _), &Position))| {
        let judgement = winners.get(index).map(|&winner| {
            let wins = winner == Player::Second;
            json!({ "outcome": if wins { mover } else { mover.opponent() }, "best": wins || !can_win, "worth": null })
        });
        json!({
            "step": table.step(*played),
            "seat": mover,
            "short": short(*played),
            "said": text(&played.describe()),
            "result": result,
            "finished": result.is_finished(rule),
            "pairs": alike,
            "judgement": judgement,
        })
    };
    Ok(moves.iter().zip(&results).enumerate().map(branch).collect())
}

pub(crate) fn review(setup: &Setup) -> Result<Value> {
    let whole = Table::new(setup)?;
    let review =
        with_solver(setup.rules(), |solver| whole.game().review(solver, PATIENCE, &watched_budget()))?;
    let mut table = Table::new(&Setup { moves: Vec::new(), ..setup.clone() })?;
    let mut mistakes = Vec::new();
    for (at, (step, reviewed)) in setup.moves.iter().zip(&review.moves).enumerate() {
        let better =
            reviewed.mistake.as_ref().and_then(|mistake| mistake.better).map(|better| table.step(better));
        table.play(step)?;
        if let Some(mistake) = &reviewed.mistake {
            let punishment = punishment(table.clone(), mistake)?;
            mistakes.push(json!({ "at": at, "comment": text(&mistake.explain()), "better": better, "punishment": punishment }));
        }
    }
    let winning = [review.winning].into_iter().chain(review.moves.iter().map(|reviewed| reviewed.winning));
    Ok(json!({
        "standings": winning.map(|outcome| json!({ "outcome": outcome, "margin": null })).collect::<Value>(),
        "mistakes": mistakes,
        "decisive": review.decisive(),
        "summary": text(&review.summary()),
    }))
}

fn punishment(mut table: Table, mistake: &Mistake) -> Result<Value> {
    let follow = |&played: &Move| {
        let step = table.step(played);
        table.play(&step).map(|()| json!(step))
    };
    mistake.punishment.iter().map(follow).collect()
}
