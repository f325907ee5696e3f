//! Phrases about conjectures.

use std::fmt::Display;

use super::fragments::{Counted, Grouped};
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
    no_position_kept() {
        en: "the condition keeps no position, so there is nothing to check",
        fr: "la condition ne retient aucune position : il n’y a rien à vérifier",
    }
    change_condition() [filter = Where] {
        en: "Change {filter}.",
        fr: "Modifiez {filter}.",
    }
    too_many_positions(most: Grouped<u64>) {
        en: "there are more positions to go through than the limit of {most}",
        fr: "il y a plus de positions à parcourir que la limite de {most}",
    }
    fewer_tablets() {
        en: "Ask for fewer tablets or fewer colours.",
        fr: "Demandez moins de tablettes ou moins de couleurs.",
    }
    fewer_exceptions() [filter = Where] {
        en: "The exceptions are too many to keep: leave some out with {filter}, or ask for fewer tablets.",
        fr: "Les exceptions sont trop nombreuses pour être gardées : écartez-en avec {filter}, ou demandez moins de tablettes.",
    }
    holds(tried: Counted, others: Text) {
        en: "The conjecture holds: it names the right winner every time, on {tried}.\nThat proves nothing about {others}.",
        fr: "La conjecture tient : elle donne chaque fois le bon gagnant, sur {tried}.\nCela ne prouve rien pour {others}.",
    }
    other_starts() {
        en: "other starts",
        fr: "les autres départs",
    }
    other_positions() {
        en: "other positions",
        fr: "les autres positions",
    }
    mover_wins(position: impl Display) {
        en: "Smallest counter-example: {position}.\nThe conjecture says that the player to move loses there, but that player wins.",
        fr: "Plus petit contre-exemple : {position}.\nD’après la conjecture, celui qui doit jouer perd ; en réalité, il gagne.",
    }
    mover_loses(position: impl Display) {
        en: "Smallest counter-example: {position}.\nThe conjecture says that the player to move wins there, but that player loses.",
        fr: "Plus petit contre-exemple : {position}.\nD’après la conjecture, celui qui doit jouer gagne ; en réalité, il perd.",
    }
    with_share(wrong: Text, how: Text, right: Grouped<u64>, tried: Counted, share: Text, exceptions: Counted) {
        en: "The conjecture is false: it is right on {right} of {tried} ({share}), with {exceptions}.\n{wrong}{how}",
        fr: "La conjecture est fausse : elle est juste pour {right} sur {tried} ({share}), avec {exceptions}.\n{wrong}{how}",
    }
    fails(start: Text, position: impl Display, claimed: Text, winner: Text) {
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
    counterexample(wrong: Text, how: Text, starts: Counted) {
        en: "The conjecture is false (tried on {starts}).\n{wrong}{how}",
        fr: "La conjecture est fausse (testée sur {starts}).\n{wrong}{how}",
    }
}
