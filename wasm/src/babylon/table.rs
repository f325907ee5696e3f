//! Stacks as they stand on the table. The library's positions have no places and no hidden tablets.

use std::iter::repeat_n;

use gagnant::babylon::{Colour, Game, Move, Position, Stack};
use gagnant::internal::Grouped;
use gagnant::{Error, Player, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::limits::{MOST_STACKS, MOST_TABLETS, admit_text};
use crate::reply::text;
use crate::setup::{Setup, Step};
use crate::wording as say;

/// Tablets of one colour, one on another.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Layer {
    colour: usize,
    height: u64,
}

impl From<Stack> for Layer {
    fn from(stack: Stack) -> Self {
        Self { colour: stack.colour.index(), height: stack.height }
    }
}

#[derive(Debug, Clone)]
struct Pile {
    stack: Stack,
    /// From the bottom up.
    layers: Vec<Layer>,
}

/// A game, and the place of each of its stacks. A place that has been left stays empty.
#[derive(Debug, Clone)]
pub(crate) struct Table {
    game: Game,
    places: Vec<Option<Pile>>,
}

impl Table {
    pub(crate) fn new(setup: &Setup) -> Result<Self> {
        let start = fitting(admit_text(&setup.start)?.parse()?)?;
        let places = stacks(&start).map(|stack| Some(Pile { stack, layers: vec![stack.into()] })).collect();
        let mut table = Self { game: Game::new(start, setup.rules()), places };
        setup.moves.iter().try_for_each(|step| table.play(step))?;
        Ok(table)
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn play(&mut self, step: &[usize]) -> Result<()> {
        let missing = || Error::input(say::no_such_move());
        let &[from, to] = step else { return Err(missing()) };
        let Ok([source, Some(target)]) = self.places.get_disjoint_mut([from, to]) else {
            return Err(missing());
        };
        let Pile { stack, layers } = source.as_ref().ok_or_else(missing)?;
        self.game.play(Move { stack: *stack, onto: target.stack })?;
        target.stack = Stack { height: stack.height + target.stack.height, ..*stack };
        target.layers.extend(layers);
        *source = None;
        Ok(())
    }

    /// The places of a legal move. Among like stacks, those nearest each other are the easiest to follow.
    pub(super) fn step(&self, played: Move) -> Step {
        let places = |wanted: Stack| {
            self.piles().filter(move |(_, pile)| pile.stack == wanted).map(|(place, _)| place)
        };
        let pairs = places(played.stack).flat_map(|from| places(played.onto).map(move |to| [from, to]));
        let nearest = pairs.filter(|[from, to]| from != to).min_by_key(|[from, to]| from.abs_diff(*to));
        nearest.map(Vec::from).unwrap_or_default()
    }

    /// Who makes the move with this index, from 0.
    pub(super) fn seat(index: usize) -> Player {
        if index.is_multiple_of(2) { Player::First } else { Player::Second }
    }

    fn piles(&self) -> impl Iterator<Item = (usize, &Pile)> {
        self.places.iter().enumerate().filter_map(|(place, pile)| Some((place, pile.as_ref()?)))
    }

    /// All that the page draws.
    pub(crate) fn shown(&self) -> Value {
        let rule = self.game.rules().rule;
        let pile = |(place, Pile { stack, layers }): (usize, &Pile)| {
            let targets =
                self.piles().filter(|&(other, pile)| other != place && rule.allows(*stack, pile.stack));
            json!({
                "place": place,
                "name": stack,
                "colour": stack.colour.index(),
                "height": stack.height,
                "layers": layers,
                "targets": targets.map(|(other, _)| other).collect::<Value>(),
            })
        };
        let logged = |(index, &played): (usize, &Move)| json!({ "seat": Self::seat(index), "short": short(played), "said": text(&played.describe()) });
        json!({
            "game": "babylon",
            "position": self.game.position(),
            "mover": self.game.to_move(),
            "outcome": self.game.winner(),
            "log": self.game.moves().iter().enumerate().map(logged).collect::<Value>(),
            "places": self.places.len(),
            "run": self.game.start().groups()[0].1,
            "piles": self.piles().map(pile).collect::<Value>(),
        })
    }
}

pub(super) fn short(played: Move) -> String {
    format!("{} → {}", played.stack, played.onto)
}

pub(super) fn fitting(position: Position) -> Result<Position> {
    if position.stacks() > MOST_STACKS || position.tablets() > MOST_TABLETS {
        return Err(Error::limit(say::too_many_stacks(MOST_STACKS, Grouped(MOST_TABLETS))));
    }
    Ok(position)
}

fn stacks(position: &Position) -> impl Iterator<Item = Stack> {
    position.groups().iter().flat_map(|&(stack, count)| repeat_n(stack, count as usize))
}

pub(crate) fn read_position(typed: &str) -> Result<Value> {
    let position = fitting(admit_text(typed)?.parse()?)?;
    Ok(json!({ "text": position, "stacks": stacks(&position).map(Layer::from).collect::<Vec<_>>() }))
}

pub(crate) fn write_position(stacks: &[Layer]) -> Result<String> {
    let group =
        |&Layer { colour, height }: &Layer| Some((Stack { colour: Colour::from_index(colour)?, height }, 1));
    Ok(fitting(Position::new(stacks.iter().filter_map(group))?)?.to_string())
}
