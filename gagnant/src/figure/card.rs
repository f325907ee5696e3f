//! A proof as a card to print.

use super::label::Label;
use super::paint::{Paint, Rgb};
use super::scene::{Align, Scene};
use super::stacks::{drawable, table};
use super::{Figure, PAGE};
use crate::babylon::{Card, CardAnswer, CardEntry};
use crate::wording::nouns;
use crate::wording::proofs as say;
use crate::{Error, Lang, Result, Text};

/// The most positions on a card that is drawn: some fifty pages.
const MOST_ENTRIES: usize = 500;
const GAP: f64 = 8.0;
const PADDING: f64 = 8.0;
const TEXT: f64 = 12.5;
const LINE: f64 = 17.0;
const STACKS_SCALE: f64 = 0.78;

impl Figure {
    /// The positions to aim for, drawn, with the reply to each move.
    pub fn card(card: &Card) -> Result<Self> {
        if card.entries().len() > MOST_ENTRIES {
            let message = say::card_too_large(nouns::targets(card.entries().len() as u64), MOST_ENTRIES);
            return Err(Error::limit(message).with_hint(say::shrink_card()));
        }
        card.entries().iter().try_for_each(|entry| drawable(&entry.position))?;
        let card = card.clone();
        Ok(Self::new(card.heading(), move |lang| page(&card, lang)))
    }
}

fn page(card: &Card, lang: Lang) -> Scene {
    let contents: Vec<Scene> =
        (1..).zip(card.entries()).map(|(number, entry)| panel(number, entry, lang)).collect();
    let widest = contents.iter().map(|content| content.width).fold(0.0, f64::max) + 2.0 * PADDING;
    // A long card spreads out rather than become a ribbon.
    let room = PAGE.0 * (contents.len() as f64 / 24.0).sqrt().max(1.0).floor();
    let columns = ((room + GAP) / (widest + GAP)).clamp(1.0, (3.0 * room / PAGE.0).round()).floor();
    let width = widest.max((room + GAP) / columns - GAP);
    let mut rows = Vec::new();
    for row in contents.chunks(columns as usize) {
        let height = row.iter().map(|content| content.height).fold(0.0, f64::max) + 2.0 * PADDING;
        let framed = |content: &Scene| {
            let mut cell = Scene::blank(width, height);
            cell.place((PADDING, PADDING), content.clone());
            cell.framed(7.0, Paint::stroke(Rgb::FAINT, 1.0))
        };
        rows.push(Scene::row(row.iter().map(framed), GAP, Align::Start));
    }
    let heading = Label::notation(card.heading().get(lang), 20.0).bold().aligned(Align::Start).wrapped(room);
    let instructions: Vec<String> =
        card.instructions().iter().map(|text| text.get(lang).to_owned()).collect();
    let instructions = Label::notation(instructions.join(" "), 12.5).aligned(Align::Start).wrapped(room);
    let top = Scene::column([heading, instructions], 2.0, Align::Start);
    Scene::column([top].into_iter().chain(rows), GAP, Align::Start)
}

fn panel(number: usize, entry: &CardEntry, lang: Lang) -> Scene {
    let name = Label::notation(&entry.position, 14.5).bold().aligned(Align::Start).wrapped(PAGE.0 / 2.0);
    let heading =
        Scene::row([badge(number, 12.0, Paint::fill(Rgb::INK), Rgb::WHITE), name], 7.0, Align::Middle);
    let stacks = table(&entry.position, 208.0 / STACKS_SCALE, false, None).scaled(STACKS_SCALE);
    let replies = match &entry.answers[..] {
        [] => Label::new(say::game_won().get(lang), TEXT).aligned(Align::Start).wrapped(200.0),
        answers => replies(answers, lang),
    };
    Scene::column([heading, stacks, replies], 6.0, Align::Start)
}

/// A table: the opponent's move, the reply, and the number of the position reached.
fn replies(answers: &[CardAnswer], lang: Lang) -> Scene {
    let cell = |label: Label| {
        let mut cell = Scene::blank(0.0, LINE);
        cell.label((0.0, LINE / 2.0), label.aligned(Align::Start));
        cell.height = LINE;
        cell
    };
    let words = |text: Text| Label::notation(text.get(lang), TEXT);
    let title = |text: Text| cell(Label::new(text.get(lang), 10.0).coloured(Rgb::GREY));
    let mut columns =
        [say::column_if(), say::column_then(), say::column_reach()].map(|text| vec![title(text)]);
    for answer in answers {
        columns[0].push(cell(words(answer.played.words())));
        let mut reached = Scene::blank(0.0, LINE);
        match &answer.reply {
            Some(reply) => {
                columns[1].push(cell(words(reply.played.words()).bold()));
                let number = badge(reply.entry + 1, 9.5, Paint::stroke(Rgb::GREY, 0.7), Rgb::INK);
                reached.place((0.0, (LINE - number.height) / 2.0), number);
            }
            None => columns[1].push(cell(words(say::you_won()))),
        }
        columns[2].push(reached);
    }
    Scene::row(columns.map(|cells| Scene::column(cells, 0.0, Align::Start)), 13.0, Align::Start)
}

fn badge(number: usize, size: f64, paint: Paint, ink: Rgb) -> Scene {
    let label = Label::new(number, size).bold().coloured(ink);
    let (width, height) = ((label.width() + size * 0.6).max(size * 1.5), size * 1.5);
    let mut badge = Scene::default();
    badge.rect((0.0, 0.0), (width, height), height * 0.49, paint);
    badge.label((width / 2.0, height / 2.0), label);
    badge
}
