//! One node of a tree as a picture.

use std::f64::consts::PI;

use crate::figure::label::Label;
use crate::figure::paint::{Paint, Rgb};
use crate::figure::scene::{Align, Point, Scene};
use crate::figure::stacks::table;
use crate::player::Winner;
use crate::tree::Node;

/// How a winner shows. The sign and the shade of its badge both survive black and white.
pub(crate) struct Look {
    pub(crate) sign: &'static str,
    pub(crate) fill: Rgb,
    badge: Rgb,
}

impl Look {
    pub(super) const WINNERS: [Winner; 3] = [Winner::First, Winner::Second, Winner::Draw];

    pub(crate) fn of(winner: Option<Winner>) -> Self {
        let (sign, fill, badge) = match winner {
            Some(Winner::First) => ("1", Rgb::FIRST, Rgb::WHITE),
            Some(Winner::Second) => ("2", Rgb(0xD6E2F5), Rgb::SECOND),
            Some(Winner::Draw) | None => ("=", Rgb::WHITE, Rgb::FAINT),
        };
        Self { sign, fill, badge }
    }
}

/// What a node shows, with its padding.
pub(super) fn content(node: &Node, stacks: bool) -> Scene {
    let parts = [
        node.winner.map(badge),
        (!node.position.is_empty()).then(|| Label::notation(&node.position, 12.0).into()),
        node.finished.then(star),
    ];
    let name = Scene::row(parts.into_iter().flatten(), 4.0, Align::Middle);
    let picture = node.stacks.as_ref().filter(|_| stacks);
    let picture = picture.map(|position| table(position, 260.0, false, None).scaled(0.6).padded(0.0, 3.0));
    let figures = node.figures().map(|figures| Label::new(figures.replace('-', "−"), 10.0).into());
    Scene::column([picture, Some(name), figures].into_iter().flatten(), 0.0, Align::Middle).padded(5.0, 2.0)
}

/// The content in a frame of this size.
pub(super) fn framed(node: &Node, content: Scene, size: Point) -> Scene {
    let mut scene = Scene::blank(size.0, size.1);
    // Stacks stand on their names, and names line up.
    let slack = size.1 - content.height;
    let y = if content.height > 30.0 && node.stacks.is_some() { slack } else { slack / 2.0 };
    scene.place(((size.0 - content.width) / 2.0, y), content);
    scene.framed(6.0, Paint { fill: Some(Look::of(node.winner).fill), ..outline(node.is_cut()) })
}

pub(super) fn outline(cut: bool) -> Paint {
    let paint = Paint::stroke(Rgb::GREY, 0.9);
    if cut { paint.dashed() } else { paint }
}

pub(super) fn badge(winner: Winner) -> Scene {
    const RADIUS: f64 = 6.5;
    let Look { sign, badge, .. } = Look::of(Some(winner));
    let mut scene = Scene::default();
    scene.circle((RADIUS, RADIUS), RADIUS, Paint::fill(badge).outlined(Rgb::INK, 0.8));
    scene.label((RADIUS, RADIUS), Label::new(sign, 9.5).bold().coloured(badge.contrasting()));
    scene
}

/// Drawn, since not every font has one.
pub(super) fn star() -> Scene {
    const RADIUS: f64 = 5.5;
    let corner = |index: u8| {
        let (radius, angle) =
            (if index.is_multiple_of(2) { RADIUS } else { 0.42 * RADIUS }, f64::from(index) * PI / 5.0);
        (RADIUS + radius * angle.sin(), RADIUS - radius * angle.cos())
    };
    let mut scene = Scene::blank(2.0 * RADIUS, 2.0 * RADIUS);
    scene.line(&(0..10).map(corner).collect::<Vec<_>>(), Paint::fill(Rgb::INK));
    scene
}
