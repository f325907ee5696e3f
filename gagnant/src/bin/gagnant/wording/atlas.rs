//! Help for maps of winners.

use gagnant::phrases;

phrases! {
    about_map() {
        en: "Draw the winners of many starts as a map",
        fr: "Dessiner la carte des gagnants de nombreux départs",
    }
    examples_map() {
        en: "Example:\n  gagnant babylon map --colours 3 --tablets 3..36 --output map.svg",
        fr: "Exemple :\n  gagnant babylon map --colours 3 --tablets 3..36 --output carte.svg",
    }
}
