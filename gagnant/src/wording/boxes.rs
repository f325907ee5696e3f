//! The boxes game: rules, verdicts and the reasons that strategies give.

use super::fragments::Grouped;
use crate::{Player, Text, phrases};

pub(crate) fn player(player: Player) -> Text {
    match player {
        Player::First => first_player(),
        Player::Second => second_player(),
    }
}

phrases! {
    first_player() {
        en: "first player",
        fr: "premier joueur",
    }
    second_player() {
        en: "second player",
        fr: "second joueur",
    }
    won(player: Text, margin: Grouped<i128>, own: Grouped<i128>, other: Grouped<i128>) {
        en: "The {player} wins by {margin}: {own} to {other}.",
        fr: "Le {player} gagne avec un écart de {margin} : {own} à {other}.",
    }
    drawn(each: Grouped<i128>) {
        en: "It is a draw: {each} each.",
        fr: "La partie est nulle : {each} partout.",
    }
    game_over() {
        en: "the game is over: no box is left",
        fr: "la partie est finie : il ne reste aucune boîte",
    }
    no_such_box(place: usize, last: usize) {
        en: "there is no box {place}: the places go from 1 to {last}",
        fr: "il n’y a pas de boîte n°\u{a0}{place} : les places vont de 1 à {last}",
    }
    already_taken(place: usize) {
        en: "box {place} is already taken",
        fr: "la boîte n°\u{a0}{place} est déjà prise",
    }
    not_at_an_end(place: usize) {
        en: "box {place} is not at an end of the row",
        fr: "la boîte n°\u{a0}{place} n’est pas à un bout de la rangée",
    }
    take_either(left: usize, right: usize) {
        en: "Take box {left} or box {right}.",
        fr: "Prenez la boîte n°\u{a0}{left} ou la boîte n°\u{a0}{right}.",
    }
    take_the_last(place: usize) {
        en: "Only box {place} is left.",
        fr: "Il ne reste que la boîte n°\u{a0}{place}.",
    }
    take_any(last: usize) {
        en: "Take any box from 1 to {last}.",
        fr: "Prenez n’importe quelle boîte de 1 à {last}.",
    }
}

// Strategies.
phrases! {
    unknown_strategy() {
        en: "there is no such strategy",
        fr: "cette stratégie n’existe pas",
    }
    the_strategies() {
        en: "The strategies are strong, parity, greedy, random and optimal.",
        fr: "Les stratégies sont strong (boîte forte), parity (parité), greedy (gloutonne), random (hasard) et optimal.",
    }
    about_strong() {
        en: "goes for the box worth more than all the others together",
        fr: "vise la boîte qui vaut plus que toutes les autres réunies",
    }
    about_parity() {
        en: "keeps to the odd places or to the even ones, whichever are richer",
        fr: "s’en tient aux places impaires ou aux places paires, selon les plus riches",
    }
    about_greedy() {
        en: "takes the larger end",
        fr: "prend le plus gros des deux bouts",
    }
    about_random() {
        en: "takes either end at random",
        fr: "prend l’un des deux bouts au hasard",
    }
    about_optimal() {
        en: "plays the best move",
        fr: "joue le meilleur coup",
    }
    last_box() {
        en: "Only one box is left: I take it.",
        fr: "Il ne reste qu’une boîte : je la prends.",
    }
    at_random() {
        en: "I choose at random.",
        fr: "Je choisis au hasard.",
    }
    best_wins(lead: Grouped<i128>) {
        en: "With this box I win by at least {lead}, whatever you play.",
        fr: "Avec cette boîte, je gagne avec un écart d’au moins {lead}, quoi que vous jouiez.",
    }
    best_draws() {
        en: "With this box I am sure of a draw at least.",
        fr: "Avec cette boîte, je m’assure au moins la partie nulle.",
    }
    best_loses(gap: Grouped<i128>) {
        en: "With this box I lose by {gap} at most, and no move does better.",
        fr: "Avec cette boîte, je perds avec un écart de {gap} au plus, et aucun coup ne fait mieux.",
    }
    larger_end(value: Grouped<i64>) {
        en: "I take the larger end, {value}",
        fr: "je prends le plus gros des deux bouts, {value}",
    }
    equal_ends() {
        en: "I take the left of two equal ends",
        fr: "je prends le bout de gauche, à valeur égale",
    }
    largest_box(value: Grouped<i64>) {
        en: "I take the largest box, {value}",
        fr: "je prends la plus grosse boîte, {value}",
    }
    sentence(greedy: Text) {
        en: "{greedy}.",
        fr: "Sans voir plus loin, {greedy}.",
    }
    no_strong(greedy: Text) {
        en: "This row has no strong box: {greedy}.",
        fr: "Cette rangée n’a pas de boîte forte : {greedy}.",
    }
    strong_gone(greedy: Text) {
        en: "The strong box is gone: {greedy}.",
        fr: "La boîte forte n’est plus là : {greedy}.",
    }
    odd_count(greedy: Text) {
        en: "With an odd count left, parity is no help: {greedy}.",
        fr: "Il reste un nombre impair de boîtes, la parité ne m’aide pas : {greedy}.",
    }
    strong_taken(value: Grouped<i64>) {
        en: "The strong box, {value}, is worth more than all the others together: I take it.",
        fr: "La boîte forte, {value}, vaut plus que toutes les autres réunies : je la prends.",
    }
    strong_covered(value: Grouped<i64>) {
        en: "This move keeps the strong box, {value}, out of your reach.",
        fr: "Ce coup laisse la boîte forte, {value}, hors de votre portée.",
    }
    strong_lost(value: Grouped<i64>) {
        en: "Either end uncovers the strong box, {value}: I cannot keep it from you.",
        fr: "Les deux bouts découvrent la boîte forte, {value} : je ne peux pas vous en priver.",
    }
    odd_ones() {
        en: "odd",
        fr: "impaires",
    }
    even_ones() {
        en: "even",
        fr: "paires",
    }
    keeping_to(odd: Grouped<i128>, even: Grouped<i128>, kind: Text) {
        en: "The odd places hold {odd}, the even {even}: I keep to the {kind} ones.",
        fr: "Les places impaires totalisent {odd}, les paires {even} : je m’en tiens aux {kind}.",
    }
    keeping_to_after_opening(odd: Grouped<i128>, even: Grouped<i128>, kind: Text) {
        en: "Numbering what your opening left from 1, the odd places hold {odd}, the even {even}: I keep to the {kind} ones.",
        fr: "En renumérotant les boîtes après votre premier coup, les places impaires totalisent {odd}, les paires {even} : je m’en tiens aux {kind}.",
    }
}
