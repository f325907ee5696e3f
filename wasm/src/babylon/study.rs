//! Cards, figures, tables and conjectures.

use gagnant::babylon::{Counterexample, Flaw, Formula, Position, Proof, ProofReader, Rules, Solver, Starts};
use gagnant::figure::{Figure, TreeStyle};
use gagnant::internal::Grouped;
use gagnant::tree::Tree;
use gagnant::{Error, Player, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::table::{Table, fitting};
use super::with_solver;
use crate::limits::{MOST_TARGETS, admit_text, watched_budget};
use crate::reply::{text, texts};
use crate::setup::{FigureKind, Setup, TreeShape};
use crate::wording as say;

fn showable(proof: Proof) -> Result<Proof> {
    match proof.targets.len() {
        ..=MOST_TARGETS => Ok(proof),
        count => Err(Error::limit(say::too_many_targets(Grouped(count), Grouped(MOST_TARGETS)))),
    }
}

pub(crate) fn proof(setup: &Setup) -> Result<Proof> {
    let table = Table::new(setup)?;
    showable(with_solver(setup.rules(), |solver| {
        Proof::find(solver, table.game().start(), &watched_budget())
    })?)
}

pub(crate) fn verify(setup: &Setup, card: &str) -> Result<Value> {
    let mut reader = ProofReader::default();
    reader.start = Some(Table::new(setup)?.game().start().clone());
    reader.rule = Some(setup.rule);
    reader.misere = Some(setup.misere);
    let (proof, notes) = reader.read(admit_text(card)?)?;
    let proof = showable(proof)?;
    let verification = proof.verify(&watched_budget())?;
    let gap = match verification.flaw() {
        Some(Flaw::Unanswered { position, result, .. }) => json!({ "from": position, "to": result }),
        _ => Value::Null,
    };
    Ok(json!({
        "valid": verification.is_valid(),
        "sentence": text(&verification.explanation()),
        "notes": texts(&notes),
        "targets": proof.targets,
        "gap": gap,
    }))
}

/// Which target each position of the game was, and the move that reaches one now.
pub(crate) fn follow_card(setup: &Setup, targets: &[Position]) -> Result<Value> {
    let table = Table::new(setup)?;
    let game = table.game();
    let canonical: Vec<_> = targets.iter().map(Position::canonical).collect();
    let index = |position: Position| {
        let position = position.canonical();
        canonical.iter().position(|target| *target == position)
    };
    let card = Proof::new(game.start().clone(), game.rules(), game.to_move(), targets.to_vec());
    Ok(json!({
        "reached": game.positions().map(index).collect::<Vec<_>>(),
        "reply": card.reply(game.position()).map(|reply| table.step(reply.played)),
    }))
}

pub(crate) fn figure(setup: &Setup, kind: FigureKind, shape: TreeShape) -> Result<Figure> {
    let table = Table::new(setup)?;
    let (game, budget) = (table.game(), watched_budget());
    match kind {
        FigureKind::Position => Figure::position(game.position()),
        FigureKind::Game => Figure::babylon_game(game),
        FigureKind::Card => Figure::card(&proof(setup)?.card(&budget)?),
        FigureKind::Tree | FigureKind::Strategy => {
            let grow =
                |solver: &mut Solver| Tree::babylon(solver, game.position(), &shape.options(kind), &budget);
            Figure::tree(&with_solver(setup.rules(), grow)?, TreeStyle::default())
        }
        FigureKind::Line => Err(Error::input(say::not_for_this_game())),
    }
}

pub(crate) fn winners(rules: Rules, starts: &[Vec<u64>]) -> Result<Vec<Player>> {
    let positions: Vec<_> = starts.iter().map(|counts| Position::start(counts)).collect::<Result<_>>()?;
    Solver::new(rules).winners(&positions, &watched_budget())
}

/// A conjecture and its range, as typed.
#[derive(Debug, Deserialize)]
pub(crate) struct Claim {
    pub(crate) formula: String,
    r#where: String,
    colours: String,
    tablets: String,
}

impl Claim {
    pub(crate) fn filter(&self) -> Option<&str> {
        Some(self.r#where.trim()).filter(|filter| !filter.is_empty())
    }

    /// The ends of the range of colours, then of tablets.
    pub(crate) fn bounds(&self) -> Result<([u64; 2], [u64; 2])> {
        Ok((ends(&self.colours)?, ends(&self.tablets)?))
    }

    pub(crate) fn check(&self, rules: Rules) -> Result<Value> {
        let formula: Formula = self.formula.parse()?;
        let filter: Option<Formula> = self.filter().map(str::parse).transpose()?;
        let ([fewest, most], [least, greatest]) = self.bounds()?;
        let verdict = Solver::new(rules).check(
            &Starts::new(fewest..=most, least..=greatest)?,
            |counts| filter.as_ref().map_or(Ok(true), |filter| filter.holds_for(counts)),
            |counts| formula.holds_for(counts),
            &watched_budget(),
        )?;
        let example = |found: &Counterexample| json!({ "position": found.position, "playable": fitting(found.position.clone()).is_ok() });
        Ok(
            json!({ "sentence": text(&verdict.describe()), "counterexample": verdict.counterexample.as_ref().map(example) }),
        )
    }
}

fn ends(range: &str) -> Result<[u64; 2]> {
    let (low, high) =
        range.split_once("..").or_else(|| range.split_once(['-', '–', '…'])).unwrap_or((range, range));
    match [low, high].map(|end| end.trim().parse::<u64>()) {
        [Ok(low), Ok(high)] if low <= high => Ok([low, high]),
        _ => Err(Error::input(say::not_a_range()).at(range, 0..range.len()).with_hint(say::range_forms())),
    }
}
