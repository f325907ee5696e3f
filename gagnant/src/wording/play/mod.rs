//! Phrases about playing: levels, the computer's reasons, reviews and records.

mod babylon;
mod boxes;
mod records;

pub(crate) use babylon::*;
pub(crate) use boxes::*;
pub(crate) use records::*;

use crate::{Player, phrases};

phrases! {
    player(side: Player) {
        en: "The {side} player",
        fr: "Le {side} joueur",
    }
    level_random() {
        en: "random",
        fr: "hasard",
    }
    level_easy() {
        en: "easy",
        fr: "facile",
    }
    level_medium() {
        en: "medium",
        fr: "moyen",
    }
    level_hard() {
        en: "hard",
        fr: "difficile",
    }
    level_perfect() {
        en: "perfect",
        fr: "parfait",
    }
    unknown_level() {
        en: "there is no such level",
        fr: "ce niveau n’existe pas",
    }
    level_names() {
        en: "The levels are random, easy, medium, hard and perfect.",
        fr: "Les niveaux sont hasard, facile, moyen, difficile et parfait.",
    }
    game_over() {
        en: "the game is over: no move is left",
        fr: "la partie est finie : il ne reste aucun coup",
    }
    at_random() {
        en: "This move was drawn at random.",
        fr: "Ce coup a été tiré au hasard.",
    }
}
