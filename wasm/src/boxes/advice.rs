//! A row on the table, and what the solver and the strategies say about it.

use gagnant::boxes::{self, Census, Game, Opponent, Parity, ReviewedMove, Shape, State, Strategy, Winner};
use gagnant::figure::{Figure, TreeStyle};
use gagnant::internal::Grouped;
use gagnant::tree::Tree;
use gagnant::{Error, Player, Result};

use super::rows::fitting;
use crate::limits::{admit_text, show_so_far, watched_budget};
use crate::on_table::OnTable;
use crate::parts::{Part, Parts};
use crate::protocol::*;
use crate::wording as say;

pub(crate) fn game(setup: &Setup) -> Result<Game> {
    let row = fitting(admit_text(&setup.start)?.parse()?)?;
    let mut game = Game::new(row.with_shape(if setup.circle { Shape::Circle } else { Shape::Line }));
    setup.moves.iter().try_for_each(|step| OnTable::play(&mut game, step))?;
    Ok(game)
}

/// The library numbers places from 1, and the page from 0.
pub(crate) fn step(place: usize) -> Step {
    vec![place - 1]
}

fn boxes_left(state: &State) -> String {
    state.remaining().map(|(_, value)| value.to_string()).collect::<Vec<_>>().join(" ")
}

fn described(state: &State, place: usize) -> Played {
    let value = state.row().values()[place - 1];
    let said = text(&say::take_box(place, Grouped(value)));
    Played { seat: state.turn().into(), short: value.to_string(), said }
}

/// The game finished with best play.
fn played_out(game: &Game) -> Result<Game> {
    let mut whole = game.clone();
    boxes::best_line(game.state(), &watched_budget())?.into_iter().try_for_each(|place| whole.play(place))?;
    Ok(whole)
}

impl OnTable for Game {
    fn play(&mut self, step: &[usize]) -> Result<()> {
        let [place] = step else { return Err(Error::input(say::no_such_move())) };
        self.play(place.saturating_add(1))
    }

    fn shown(&self) -> Table {
        let (state, score) = (self.state(), self.state().score());
        let lid = |value: &i64| Lid { value: value.to_string(), taken: None };
        let (mut boxes, mut log) = (Vec::from_iter(self.row().values().iter().map(lid)), Vec::new());
        for (before, &place) in self.states().zip(self.moves()) {
            log.push(described(&before, place));
            boxes[place - 1].taken = Some(Taken { seat: before.turn().into(), turn: log.len() });
        }
        let open = state.legal_places().into_iter().flat_map(step).collect();
        let totals = Totals { first: score.first.to_string(), second: score.second.to_string() };
        let tints = Parity::left_in(state).map(|(first, left)| Tints {
            from: first - 1,
            odd: left.odd.to_string(),
            even: left.even.to_string(),
        });
        let outcome = state.is_over().then(|| score.winner().into());
        let board = Board::Boxes { boxes, open, totals, tints };
        Table { position: boxes_left(state), mover: state.turn().into(), outcome, log, board }
    }

    fn record(&self) -> String {
        self.to_string()
    }

    fn computer(&self, name: &str) -> Result<&'static str> {
        name.parse().map(Opponent::name)
    }

    fn choose(&self, computer: &str, seed: u64) -> Result<Choice> {
        let decision = self.decide(computer.parse()?, seed, &watched_budget())?;
        Ok(Choice {
            step: step(decision.played),
            reason: Some(text(&decision.reason)),
            guess: decision.guess,
        })
    }

    fn verdict(&self) -> Result<Verdict> {
        let (score, reasons) = if self.moves().is_empty() {
            let solution = boxes::solve(self.row(), &watched_budget())?;
            (solution.score, texts(&solution.guarantees()))
        } else {
            (played_out(self)?.state().score(), Vec::new())
        };
        Ok(Verdict { outcome: score.winner().into(), headline: text(&score.verdict()), reasons })
    }

    fn branches(&self, judged: bool, _distinct: bool) -> Result<Vec<Branch>> {
        let state = self.state();
        let worths = if judged { state.worths(&watched_budget())? } else { Vec::new() };
        let for_mover = |margin: i128| if state.turn() == Player::First { margin } else { -margin };
        let best = worths.iter().map(|worth| for_mover(worth.margin)).max();
        let branch = |place: usize| {
            let mut after = state.clone();
            after.take(place)?;
            let judgement = worths.iter().find(|worth| worth.place == place).map(|worth| {
                let (outcome, own) = (Winner::of_margin(worth.margin).into(), for_mover(worth.margin));
                Judgement { outcome, best: Some(own) == best, worth: Some(own.to_string()) }
            });
            let (played, result, finished) = (described(state, place), boxes_left(&after), after.is_over());
            Ok(Branch { step: step(place), played, result, finished, pairs: Vec::new(), judgement })
        };
        state.legal_places().into_iter().map(branch).collect()
    }

    fn review(&self) -> Result<Review> {
        let review = self.review(&watched_budget())?;
        let standing = |margin: i128| Standing {
            outcome: Some(Winner::of_margin(margin).into()),
            margin: Some(margin.to_string()),
        };
        let margins = [review.margin].into_iter().chain(review.moves.iter().map(|reviewed| reviewed.margin));
        let mistake = |(at, reviewed): (usize, &ReviewedMove)| {
            let mistake = reviewed.mistake.as_ref()?;
            let punishment = mistake.punishment.iter().copied().map(step).collect();
            Some(Mistake {
                at,
                comment: text(&mistake.explain()),
                better: Some(step(mistake.better)),
                reason: None,
                punishment,
            })
        };
        let mistakes: Vec<_> = review.moves.iter().enumerate().filter_map(mistake).collect();
        let (decisive, summary) = (review.decisive(), mistakes.is_empty().then(|| text(&review.summary())));
        let [first, second] = [Player::First, Player::Second].map(|player| review.cost(player).to_string());
        let costs = Some(Totals { first, second });
        Ok(Review { standings: margins.map(standing).collect(), mistakes, decisive, summary, costs })
    }

    fn figure(&self, kind: FigureKind, shape: TreeShape, parts: &Parts) -> Result<Figure> {
        let (budget, judged) = (watched_budget(), parts.has(Part::Verdicts));
        match kind {
            FigureKind::Position => Figure::row(self.row()),
            FigureKind::Game => Figure::boxes_game(self),
            FigureKind::Line => Figure::boxes_game(&played_out(self)?),
            FigureKind::Tree | FigureKind::Strategy => Figure::tree(
                &Tree::boxes(self.row(), &shape.options(kind, judged), &budget)?,
                TreeStyle::default(),
            ),
            FigureKind::Card => Err(Error::input(say::not_for_this_game())),
        }
    }
}

pub(crate) fn audit(setup: &Setup, strategy: Strategy, seat: Player) -> Result<Audit> {
    let audit = boxes::audit(strategy, game(setup)?.row(), seat, &watched_budget())?;
    let mut sentences = audit.explanation();
    if audit.guarantee.is_none() && audit.score.winner().player() != Some(seat.opponent()) {
        sentences.insert(1, say::only_this_row());
    }
    Ok(Audit { sentences: texts(&sentences), moves: audit.line.into_iter().map(step).collect() })
}

pub(crate) fn orders(most: usize) -> Result<Vec<Orders>> {
    let budget = watched_budget();
    Census::admit(most, &budget)?;
    let mut rows = Vec::new();
    for boxes in 1..=most {
        let Census { wins, draws, losses, min_margin, max_margin, .. } = boxes::census(boxes, &budget)?;
        rows.push(Orders { boxes, wins, draws, losses, min_margin, max_margin });
        show_so_far(&rows);
    }
    Ok(rows)
}
