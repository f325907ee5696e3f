//! Phrases about conjectures.

use std::fmt::Display;

use super::fragments::Counted;
use crate::{Text, phrases};

phrases! {
    nothing_kept() {
        en: "the condition keeps no start, so there is nothing to check",
        fr: "la condition ne retient aucune position de départ : il n’y a rien à vérifier",
    }
    widen_ranges() [tablets = Tablets, colours = Colours, filter = Where] {
        en: "Change {filter}, or widen {colours} or {tablets}.",
        fr: "Modifiez {filter}, ou élargissez {colours} ou {tablets}.",
    }
    holds(starts: Counted) {
        en: "The conjecture holds: it names the right winner every time, on {starts}.\nThat proves nothing about other starts.",
        fr: "La conjecture tient : elle donne chaque fois le bon gagnant, sur {starts}.\nCela ne prouve rien pour les autres départs.",
    }
    fails(start: &str, position: impl Display, claimed: Text, winner: Text) {
        en: "Smallest counter-example: {start} (that is, {position}).\nThe conjecture says that {claimed} wins, but {winner} does.",
        fr: "Plus petit contre-exemple : {start} (c’est-à-dire {position}).\nD’après la conjecture, {claimed} gagne ; en réalité, c’est {winner}.",
    }
    winning_move(played: Text, result: impl Display) {
        en: "\nA winning move: {played}, which leaves {result}.",
        fr: "\nUn coup gagnant : {played}, ce qui laisse {result}.",
    }
    no_winning_move() {
        en: "\nThe first player has no winning move there.",
        fr: "\nLe premier joueur n’y a aucun coup gagnant.",
    }
    no_move_to_show() {
        en: "",
        fr: "",
    }
    counterexample(wrong: Text, how: Text, starts: Counted) {
        en: "The conjecture is false (tried on {starts}).\n{wrong}{how}",
        fr: "La conjecture est fausse (testée sur {starts}).\n{wrong}{how}",
    }
}
