//! Cards, tables and conjectures.

use std::collections::BTreeMap;

use gagnant::babylon::{self, Flaw, Formula, Game, Position, Proof, ProofReader, Rules, Solver, Starts};
use gagnant::internal::{Grouped, read_range};
use gagnant::{Error, Result};

use super::solver::with_solver;
use super::stacks::{Stacks, fitting};
use crate::limits::{MOST_TARGETS, admit_text, show_so_far, watched_budget};
use crate::protocol::{
    Answered, CardProgress, Claim, Counterexample, Field, Finding, Seat, Setup, Verified, text, texts,
};
use crate::wording as say;

fn showable(proof: Proof) -> Result<Proof> {
    match proof.targets.len() {
        ..=MOST_TARGETS => Ok(proof),
        count => Err(Error::limit(say::too_many_targets(Grouped(count), Grouped(MOST_TARGETS)))),
    }
}

pub(super) fn proof(game: &Game) -> Result<Proof> {
    showable(with_solver(game.rules(), |solver| Proof::find(solver, game.start(), &watched_budget()))?)
}

pub(crate) fn card(setup: &Setup) -> Result<Vec<String>> {
    Ok(proof(&Stacks::new(setup)?.game)?.targets.iter().map(Position::to_string).collect())
}

pub(crate) fn verify(setup: &Setup, card: &str) -> Answered<Verified> {
    let mut reader = ProofReader::default();
    reader.start = Some(Stacks::new(setup)?.game.start().clone());
    reader.rule = Some(setup.rule);
    reader.misere = Some(setup.misere);
    let (proof, notes) = reader.read(admit_text(card)?).map_err(Field::Card.blame())?;
    let proof = showable(proof)?;
    let verification = proof.verify(&watched_budget())?;
    let gap = match verification.flaw() {
        Some(Flaw::Unanswered { position, result, .. }) => Some([position.to_string(), result.to_string()]),
        _ => None,
    };
    let (valid, sentence) = (verification.is_valid(), text(&verification.explanation()));
    let targets = proof.targets.iter().map(Position::to_string).collect();
    Ok(Verified { valid, sentence, notes: texts(&notes), targets, gap })
}

pub(crate) fn follow_card(setup: &Setup, targets: &[String]) -> Result<CardProgress> {
    let table = Stacks::new(setup)?;
    let (game, targets) = (&table.game, targets.iter().map(|target| target.parse()).collect::<Result<_>>()?);
    let card = Proof::new(game.start().clone(), game.rules(), game.to_move(), targets);
    let reply = card.reply(game.position()).map(|reply| table.step(reply.played));
    Ok(CardProgress { reached: card.locate(game.positions()), reply })
}

/// Takes the smallest starts first, and goes on past those that are out of reach.
pub(crate) fn winners(rules: Rules, starts: &[Vec<u64>]) -> Result<Vec<Option<Seat>>> {
    let mut lots: BTreeMap<_, (Vec<usize>, Vec<Position>)> = BTreeMap::new();
    for (index, counts) in starts.iter().enumerate() {
        let position = Position::start(counts)?;
        let (indices, lot) = lots.entry((position.tablets(), counts.len())).or_default();
        indices.push(index);
        lot.push(position);
    }
    let (mut solver, budget) = (Solver::new(rules), watched_budget());
    let (mut found, mut failure) = (vec![None; starts.len()], None);
    for (indices, lot) in lots.into_values() {
        match solver.winners(&lot, &budget) {
            Ok(winners) => {
                indices.into_iter().zip(winners).for_each(|(at, won)| found[at] = Some(won.into()))
            }
            Err(error) => failure = failure.or(Some(error)),
        }
        show_so_far(&found);
    }
    failure.map_or(Ok(found), Err)
}

impl Claim {
    pub(crate) fn filter(&self) -> Option<&str> {
        Some(self.r#where.trim()).filter(|filter| !filter.is_empty())
    }

    /// The ends of the range of colours, then of tablets.
    pub(crate) fn bounds(&self) -> Answered<([u64; 2], [u64; 2])> {
        let colours = ends(&self.colours).map_err(Field::Colours.blame())?;
        Ok((colours, ends(&self.tablets).map_err(Field::Tablets.blame())?))
    }

    pub(crate) fn check(&self, rules: Rules) -> Answered<Finding> {
        let (in_formula, in_filter) = (Field::Formula.blame(), Field::Where.blame());
        let formula: Formula = self.formula.parse().map_err(&in_formula)?;
        let filter: Option<Formula> = self.filter().map(str::parse).transpose().map_err(&in_filter)?;
        let ([fewest, most], [least, greatest]) = self.bounds()?;
        // Colours that have no start with any number of tablets are themselves at fault.
        Starts::new(fewest..=most, 1..=Position::MOST_TABLETS).map_err(Field::Colours.blame())?;
        let verdict = Solver::new(rules).check(
            &Starts::new(fewest..=most, least..=greatest).map_err(Field::Tablets.blame())?,
            |counts| filter.as_ref().map_or(Ok(true), |filter| filter.holds_for(counts).map_err(&in_filter)),
            |counts| formula.holds_for(counts).map_err(&in_formula),
            &watched_budget(),
        )?;
        let example = |babylon::Counterexample { position, .. }| Counterexample {
            position: position.to_string(),
            playable: fitting(position).is_ok(),
        };
        Ok(Finding {
            sentence: text(&verdict.describe()),
            notes: filter.iter().chain([&formula]).flat_map(Formula::notes).map(text).collect(),
            counterexample: verdict.counterexample.map(example),
        })
    }
}

fn ends(range: &str) -> Result<[u64; 2]> {
    let fault = || Error::input(say::not_a_range()).at(range, 0..range.len()).with_hint(say::range_forms());
    Ok(read_range(range).ok_or_else(fault)?.into_inner().into())
}
