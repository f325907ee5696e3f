//! Phrases about Babylon's rules.

use std::fmt::Display;

use crate::{Text, phrases};

phrases! {
    both() {
        en: "both",
        fr: "les deux",
    }
    colour() {
        en: "colour",
        fr: "couleur",
    }
    height() {
        en: "height",
        fr: "hauteur",
    }
    colour_rule() {
        en: "colour rule",
        fr: "règle de la couleur",
    }
    height_rule() {
        en: "height rule",
        fr: "règle de la hauteur",
    }
    choose_both() {
        en: "Same colour or same height",
        fr: "Même couleur ou même hauteur",
    }
    choose_colour() {
        en: "Same colour only",
        fr: "Même couleur seulement",
    }
    choose_height() {
        en: "Same height only",
        fr: "Même hauteur seulement",
    }
    same_colour_or_height() {
        en: "of the same top colour or the same height",
        fr: "de même couleur au sommet ou de même hauteur",
    }
    same_colour() {
        en: "of the same top colour",
        fr: "de même couleur au sommet",
    }
    same_height() {
        en: "of the same height",
        fr: "de même hauteur",
    }
    nothing_in_common() {
        en: "they have neither the same top colour nor the same height",
        fr: "elles n’ont ni la même couleur au sommet ni la même hauteur",
    }
    colours_differ() {
        en: "the colour rule needs the same top colour",
        fr: "la règle de la couleur exige la même couleur au sommet",
    }
    heights_differ() {
        en: "the height rule needs the same height",
        fr: "la règle de la hauteur exige la même hauteur",
    }
    cannot_go_on(stack: impl Display, onto: impl Display, why: Text) {
        en: "{stack} cannot go on {onto}: {why}",
        fr: "{stack} ne peut pas aller sur {onto} : {why}",
    }
    misere() {
        en: "misère play",
        fr: "jeu misère",
    }
}
