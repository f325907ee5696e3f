//! The ready-made conditions that the builder offers.

use gagnant::babylon::Condition;

use crate::parts::{Part, Parts};
use crate::protocol::{ReadyMade, Subject, Text, text};

/// A topic in English and French, then each formula with its words in both.
type Topic = ([&'static str; 2], &'static [[&'static str; 3]]);

const SIMPLEST: [&str; 2] = ["the simplest", "les plus simples"];

/// No choice of move changes these, so they serve a claim and not a strategy.
#[rustfmt::skip]
const SIZES: &[Topic] = &[(SIMPLEST, &[
    ["tablets % 2 == 0", "the number of tablets is even", "le nombre de tablettes est pair"],
    ["tablets % 2 == 1", "the number of tablets is odd", "le nombre de tablettes est impair"],
    ["stacks % 2 == 0", "the number of stacks is even", "le nombre de piles est pair"],
    ["stacks % 2 == 1", "the number of stacks is odd", "le nombre de piles est impair"],
    ["(stacks - colours) % 2 == 1", "the number of stacks minus the number of colours on top is odd", "le nombre de piles moins le nombre de couleurs visibles est impair"],
])];

#[rustfmt::skip]
const MOVES: &[Topic] = &[
    (["colours", "couleurs"], &[
        ["same_colour", "they have the same top colour", "elles ont la même couleur au sommet"],
        ["not same_colour", "their top colours differ", "leurs couleurs au sommet sont différentes"],
    ]),
    (["the two heights", "les deux hauteurs"], &[
        ["moved == onto", "they have the same height", "elles ont la même hauteur"],
        ["moved != onto", "their heights differ", "leurs hauteurs sont différentes"],
        ["abs(moved - onto) == 1", "their heights differ by exactly 1", "leurs hauteurs diffèrent d’exactement 1"],
        ["abs(moved - onto) <= 1", "their heights differ by at most 1", "leurs hauteurs diffèrent d’au plus 1"],
        ["moved < onto", "the moved stack is shorter than the other", "la pile déplacée est plus basse que l’autre"],
        ["moved <= onto", "the moved stack is no taller than the other", "la pile déplacée n’est pas plus haute que l’autre"],
        ["moved > onto", "the moved stack is taller than the other", "la pile déplacée est plus haute que l’autre"],
        ["moved >= onto", "the moved stack is at least as tall as the other", "la pile déplacée est au moins aussi haute que l’autre"],
        ["onto % moved == 0", "the height of the moved stack divides the other’s", "la hauteur de la pile déplacée divise celle de l’autre"],
    ]),
    (["one stack", "une seule pile"], &[
        ["moved == 1", "the moved stack is a lone tablet", "la pile déplacée est une tablette seule"],
        ["moved <= 2", "the moved stack has at most 2 tablets", "la pile déplacée compte au plus 2 tablettes"],
        ["onto == 1", "the covered stack is a lone tablet", "la pile recouverte est une tablette seule"],
    ]),
    (["the new stack", "la nouvelle pile"], &[
        ["(moved + onto) % 2 == 0", "the new stack has an even height", "la nouvelle pile a une hauteur paire"],
        ["(moved + onto) % 2 == 1", "the new stack has an odd height", "la nouvelle pile a une hauteur impaire"],
        ["moved + onto <= 3", "the new stack has at most 3 tablets", "la nouvelle pile compte au plus 3 tablettes"],
        ["moved + onto <= 4", "the new stack has at most 4 tablets", "la nouvelle pile compte au plus 4 tablettes"],
        ["moved + onto <= 6", "the new stack has at most 6 tablets", "la nouvelle pile compte au plus 6 tablettes"],
    ]),
];

#[rustfmt::skip]
const ENDS: &[Topic] = &[
    (["the two ends", "les deux bouts"], &[
        ["row[0] >= row[-1]", "it is worth at least as much as the right box", "elle vaut au moins autant que celle de droite"],
        ["row[0] < row[-1]", "it is worth less than the right box", "elle vaut moins que celle de droite"],
        ["row[0] == max(row)", "no box left is worth more", "aucune boîte restante ne vaut plus"],
        ["row[-1] < max(row)", "some box is worth more than the right box", "une boîte vaut plus que celle de droite"],
    ]),
    (["what is uncovered", "ce qu’on découvre"], &[
        ["row[1] <= row[-2]", "its neighbour is worth no more than the right box’s neighbour", "sa voisine ne vaut pas plus que la voisine de celle de droite"],
        ["row[0] >= row[1]", "it is worth at least as much as its neighbour", "elle vaut au moins autant que sa voisine"],
        ["row[0] - row[1] >= row[-1] - row[-2]", "“box minus neighbour” is at least as large on the left as on the right", "«\u{a0}boîte moins voisine\u{a0}» est au moins aussi grand à gauche qu’à droite"],
        ["row[1] < max(row)", "its neighbour is not a richest box", "sa voisine n’est pas une des boîtes les plus riches"],
        ["row[-2] == max(row)", "the right box’s neighbour is a richest box", "la voisine de celle de droite est une des boîtes les plus riches"],
    ]),
    (["the game so far", "la partie en cours"], &[
        ["left_place % 2 == 1", "its place in the starting row is odd", "sa place dans la rangée de départ est impaire"],
        ["left_place % 2 == 0", "its place in the starting row is even", "sa place dans la rangée de départ est paire"],
        ["0 < last == (left_place - 2) % len(start) + 1", "my opponent has just uncovered it", "mon adversaire vient de la découvrir"],
        ["lead > 0", "I am ahead", "je mène"],
        ["lead < 0", "I am behind", "mon adversaire mène"],
        ["boxes % 2 == 0", "an even number of boxes is left", "il reste un nombre pair de boîtes"],
    ]),
];

#[rustfmt::skip]
const ROWS: &[Topic] = &[
    (["with best play", "en jouant au mieux"], &[
        ["margin > 0", "the first player wins", "le premier joueur gagne"],
        ["margin >= 0", "the first player does not lose", "le premier joueur ne perd pas"],
        ["margin == 0", "the game is a draw", "la partie est nulle"],
        ["margin != 0", "the game is not a draw", "la partie n’est pas nulle"],
        ["margin < 0", "the second player wins", "le second joueur gagne"],
    ]),
    (["the row", "la rangée"], &[
        ["boxes % 2 == 0", "the number of boxes is even", "le nombre de boîtes est pair"],
        ["boxes % 2 == 1", "the number of boxes is odd", "le nombre de boîtes est impair"],
        ["sum(row) % 2 == 0", "the total is even", "le total est pair"],
        ["sum(row) % 2 == 1", "the total is odd", "le total est impair"],
        ["max(row) in (row[0], row[-1])", "a richest box is first or last", "une des boîtes les plus riches est la première ou la dernière"],
        ["2 * max(row) > sum(row)", "one box holds more than all the others together", "une boîte contient plus que toutes les autres réunies"],
        ["row == sorted(row)", "the values never fall from left to right", "les valeurs ne diminuent jamais de gauche à droite"],
        ["row == row[::-1]", "the row reads the same both ways", "la rangée se lit de la même façon dans les deux sens"],
    ]),
];

/// These two give the parity strategy away.
const PLACES: [&str; 2] = ["odd and even places", "places paires et impaires"];

#[rustfmt::skip]
const ENDS_BY_PARITY: Topic = (PLACES, &[
    ["sum(row[::2]) >= sum(row[1::2])", "every other box, starting with it, makes at least half of what is left", "une boîte sur deux, en partant d’elle, fait au moins la moitié de ce qui reste"],
]);

#[rustfmt::skip]
const ROWS_BY_PARITY: Topic = (PLACES, &[
    ["sum(row[::2]) != sum(row[1::2])", "the odd and the even places have different totals", "les places paires et impaires ont des totaux différents"],
    ["margin >= abs(sum(row[::2]) - sum(row[1::2]))", "the first player’s margin is at least the gap between the odd and the even places", "l’avance du premier joueur vaut au moins l’écart entre places paires et impaires"],
    ["margin == abs(sum(row[::2]) - sum(row[1::2]))", "the first player’s margin is exactly the gap between the odd and the even places", "l’avance du premier joueur vaut exactement l’écart entre places paires et impaires"],
]);

fn both([en, fr]: [&str; 2]) -> Text {
    Text { en: en.to_owned(), fr: fr.to_owned() }
}

fn listed<'a>(topics: impl IntoIterator<Item = &'a Topic>) -> Vec<ReadyMade> {
    let of_topic = |&(topic, conditions): &Topic| {
        conditions.iter().map(move |&[formula, en, fr]| ReadyMade {
            formula: formula.to_owned(),
            words: both([en, fr]),
            topic: both(topic),
        })
    };
    topics.into_iter().flat_map(of_topic).collect()
}

pub(super) fn about_moves() -> Vec<ReadyMade> {
    listed(MOVES)
}

pub(crate) fn menu(subject: Subject, parts: &Parts) -> Vec<ReadyMade> {
    let about_positions = || {
        Condition::all().iter().map(|condition| ReadyMade {
            formula: condition.formula.to_string(),
            words: text(&condition.words),
            topic: if condition.basic { both(SIMPLEST) } else { text(&condition.topic) },
        })
    };
    let spoiler = |topic| parts.has(Part::Strategies).then_some(topic);
    match subject {
        Subject::Position => about_positions().collect(),
        Subject::Claim => listed(SIZES).into_iter().chain(about_positions()).collect(),
        Subject::Move => about_moves(),
        Subject::End => listed(ENDS.iter().chain(spoiler(&ENDS_BY_PARITY))),
        Subject::Row => listed(ROWS.iter().chain(spoiler(&ROWS_BY_PARITY))),
    }
}
