//! A Babylon position as stacks of tablets.

use super::label::Label;
use super::paint::{Paint, Rgb};
use super::scene::{Align, Point, Scene};
use super::{Figure, PAGE};
use crate::babylon::{Position, Stack};
use crate::wording::figures as say;
use crate::wording::fragments::Grouped;
use crate::{Error, Result};

/// The most different stacks in the picture of a position.
const MOST_GROUPS: usize = 500;
/// Past this many stacks, identical ones are drawn once with their count.
const MOST_STACKS: u64 = 72;
/// A taller stack is drawn with a break.
const TALLEST: u64 = 16;

const TABLET: Point = (28.0, 14.0);
/// Only the top colour matters, so the tablets under it have none.
const COVERED: Rgb = Rgb(0xEDE8DC);

impl Figure {
    /// The stacks of a position, each with its letter on top and its name below.
    /// Very tall stacks are drawn with a break, and many identical ones as one with their count.
    pub fn position(position: &Position) -> Result<Self> {
        drawable(position)?;
        let position = position.clone();
        Ok(Self::new(say::position_picture(&position), move |_| {
            table(&position, PAGE.0 / 1.5, true, None).scaled(1.5)
        }))
    }
}

/// Refuses a position with too many different stacks to draw.
pub(crate) fn drawable(position: &Position) -> Result<()> {
    match position.groups().len() {
        ..=MOST_GROUPS => Ok(()),
        groups => Err(Error::limit(say::too_many_stacks(Grouped(groups), Grouped(MOST_GROUPS)))),
    }
}

/// The stacks on the table, in rows no wider than `width`, perhaps `named` underneath.
/// One stack like `marked` gets a pointer above it.
pub(crate) fn table(position: &Position, width: f64, named: bool, marked: Option<Stack>) -> Scene {
    let grouped = position.stacks() > MOST_STACKS;
    let mut parts = Vec::new();
    for &(stack, count) in position.groups() {
        let (copies, each) = if grouped { (1, count) } else { (count, 1) };
        for copy in 0..copies {
            let mut pieces = Vec::new();
            if marked == Some(stack) && copy == 0 {
                pieces.push(pointer());
            }
            pieces.push(pile(stack));
            if named || grouped || position.groups().iter().any(|(other, _)| other.height > TALLEST) {
                let name = if each > 1 { format!("{each} × {stack}") } else { stack.to_string() };
                pieces.push(Label::notation(name, 11.0).into());
            }
            parts
                .push(Scene::column(pieces, 3.0, Align::Middle).padded(if grouped { 4.0 } else { 0.0 }, 0.0));
        }
    }
    Scene::flow(parts, width, (5.0, 10.0), Align::End)
}

fn pointer() -> Scene {
    let mut scene = Scene::default();
    scene.line(&[(0.0, 0.0), (10.0, 0.0), (5.0, 7.0)], Paint::fill(Rgb::INK));
    scene
}

fn pile(stack: Stack) -> Scene {
    let mut scene = Scene::default();
    let colour = Rgb::of_tablet(stack.colour);
    for level in (0..stack.height.min(TALLEST + 1)).rev() {
        let y = level as f64 * TABLET.1;
        if stack.height > TALLEST && level == 2 {
            for dot in [3.0, 7.0, 11.0] {
                scene.circle((TABLET.0 / 2.0, y + dot), 1.1, Paint::fill(Rgb::INK));
            }
        } else {
            let (fill, edge) = if level == 0 { (colour, Rgb::INK) } else { (COVERED, Rgb::GREY) };
            scene.rect((0.0, y), TABLET, 3.0, Paint::fill(fill).outlined(edge, 0.9));
        }
    }
    let height = scene.height;
    let letter = Label::new(stack.colour, 12.0).bold().coloured(colour.contrasting());
    scene.label((TABLET.0 / 2.0, TABLET.1 / 2.0), letter);
    // The line of the letter is a little taller than a tablet, and must not lift a lone one.
    scene.height = height;
    scene
}
