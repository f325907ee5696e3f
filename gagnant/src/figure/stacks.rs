//! A Babylon position as stacks of tablets.

use super::label::Label;
use super::paint::{Paint, Rgb};
use super::scene::{Align, Point, Scene};
use super::{Figure, PAGE};
use crate::babylon::{Colour, Position, Stack};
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

impl Colour {
    /// The fill of its tablets in figures, then the colour of the letter on them, as `#RRGGBB`.
    pub fn fill_and_ink(self) -> (String, String) {
        let fill = Rgb::of_tablet(self);
        (format!("#{fill}"), format!("#{}", fill.contrasting()))
    }
}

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

/// At most how many shapes [`table`] draws.
pub(super) fn shapes(position: &Position) -> u64 {
    let copies = |count: u64| if position.stacks() > MOST_STACKS { 1 } else { count };
    position.groups().iter().map(|&(stack, count)| copies(count) * (stack.height.min(TALLEST) + 5)).sum()
}

/// The stacks on the table, in rows no wider than `width`, perhaps `named` underneath.
/// One stack like `marked` gets a pointer above it.
pub(crate) fn table(position: &Position, width: f64, named: bool, marked: Option<Stack>) -> Scene {
    const GAP: Point = (4.0, 8.0);
    let grouped = position.stacks() > MOST_STACKS;
    let named = named || grouped || position.groups().iter().any(|(stack, _)| stack.height > TALLEST);
    let drawn = |stack: Stack, count: u64, pointed: bool| {
        let name = if count > 1 { format!("{count} × {stack}") } else { stack.to_string() };
        let name = named.then(|| Scene::from(Label::notation(name, 11.0)).padded(4.0, 0.0));
        let pieces = [pointed.then(pointer), Some(pile(stack)), name];
        Scene::column(pieces.into_iter().flatten(), 3.0, Align::Middle)
    };
    let mut parts = Vec::new();
    for own in position.by_colour() {
        let mut stacks = Vec::new();
        for &(stack, count) in own {
            let (copies, each) = if grouped { (1, count) } else { (count, 1) };
            stacks.extend((0..copies).map(|copy| drawn(stack, each, marked == Some(stack) && copy == 0)));
        }
        // The stacks of one colour stay on one row if they can.
        if stacks.iter().map(|stack| stack.width + GAP.0).sum::<f64>() <= width {
            parts.push(Scene::row(stacks, GAP.0, Align::End));
        } else {
            parts.append(&mut stacks);
        }
    }
    Scene::flow(parts, width, GAP, Align::End)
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
