//! A game of Babylon as a strip of positions.

use super::label::Label;
use super::paint::{Paint, Rgb};
use super::scene::{Align, Scene};
use super::stacks::{drawable, table};
use super::{Figure, PAGE};
use crate::babylon::{Game, Position, Stack};
use crate::wording::figures as say;
use crate::wording::fragments::Grouped;
use crate::{Error, Lang, Player, Result};

/// The most moves in a game that is drawn.
const MOST_MOVES: usize = 200;
const GAP: f64 = 8.0;
const PADDING: f64 = 8.0;
const COLUMNS: f64 = 3.0;
const SCALE: f64 = 0.78;

impl Figure {
    /// Each position of a game in turn, with the move that led to it and a pointer on the new stack.
    pub fn babylon_game(game: &Game) -> Result<Self> {
        if game.moves().len() > MOST_MOVES {
            return Err(Error::limit(say::game_too_long(Grouped(game.moves().len()), MOST_MOVES)));
        }
        drawable(game.start())?;
        let game = game.clone();
        Ok(Self::new(say::game_picture(game.start()), move |lang| strip(&game, lang)))
    }
}

fn strip(game: &Game, lang: Lang) -> Scene {
    let width = (PAGE.0 + GAP) / COLUMNS - GAP - 2.0 * PADDING;
    let mut position = game.start().clone();
    let mut frames = vec![frame(say::start().get(lang), &position, None, width)];
    for (number, &played) in (1_usize..).zip(game.moves()) {
        position = position.after(played);
        let caption = say::move_caption(number, say::seat(Player::first_if(number % 2 == 1)), played.words());
        let joined = Stack { height: played.stack.height + played.onto.height, ..played.stack };
        frames.push(frame(caption.get(lang), &position, Some(joined), width));
    }
    let width = frames.iter().flatten().map(|part| part.width).fold(width, f64::max);
    let mut rows = Vec::new();
    for row in frames.chunks(COLUMNS as usize) {
        let height = row.iter().map(|[caption, body]| caption.height + GAP + body.height).fold(0.0, f64::max);
        let panel = |[caption, body]: &[Scene; 2]| {
            let mut panel = Scene::blank(width, height);
            panel.place((0.0, 0.0), caption.clone());
            panel.place((0.0, height - body.height), body.clone());
            panel.padded(PADDING, PADDING).framed(7.0, Paint::stroke(Rgb::FAINT, 1.0))
        };
        rows.push(Scene::row(row.iter().map(panel), GAP, Align::Start));
    }
    let ending = match game.winner() {
        Some(winner) => say::game_won_by(say::seat(winner)),
        None => say::to_move(game.to_move()),
    };
    rows.push(
        Label::new(game.rules().qualify(ending).get(lang), 14.0).bold().aligned(Align::Start).wrapped(PAGE.0),
    );
    Scene::column(rows, GAP, Align::Start)
}

/// The caption, then the stacks over their notation.
fn frame(caption: &str, position: &Position, marked: Option<Stack>, width: f64) -> [Scene; 2] {
    let stacks = table(position, width / SCALE, false, marked).scaled(SCALE);
    let name = Label::notation(position, 12.5).aligned(Align::Start).wrapped(width);
    let caption = Label::notation(caption, 12.5).bold().aligned(Align::Start).wrapped(width);
    [caption, Scene::column([stacks, name], 5.0, Align::Start)]
}
