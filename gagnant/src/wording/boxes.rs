//! The boxes game: rules, verdicts and the reasons that strategies give.

use super::fragments::Grouped;
use crate::{Player, Text, phrases};

phrases! {
    player(side: Player) {
        en: "{side} player",
        fr: "{side} joueur",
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
    short_sighted(greedy: Text) {
        en: "Looking no further, {greedy}.",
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
        en: "With an odd count left, parity is on your side, not mine: {greedy}.",
        fr: "Il reste un nombre impair de boîtes, la parité est donc de votre côté : {greedy}.",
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

// Guarantees and audits.
phrases! {
    parity_wins(odd: Grouped<i128>, even: Grouped<i128>, gap: Grouped<i128>) {
        en: "The odd places hold {odd}, the even {even}: by parity alone, the first player wins by {gap}.",
        fr: "Les places impaires totalisent {odd}, les paires {even} : par la seule parité, le premier joueur gagne avec un écart de {gap}.",
    }
    parity_draws(each: Grouped<i128>) {
        en: "The odd places and the even both hold {each}: by parity alone, the first player draws.",
        fr: "Les places impaires et les paires totalisent autant, {each} : par la seule parité, le premier joueur fait partie nulle.",
    }
    parity_odd_count(odd: Grouped<i128>, even: Grouped<i128>, so: Text) {
        en: "The odd places hold {odd}, the even {even}: with an odd count, the second player can take all the even ones, and so {so}.",
        fr: "Les places impaires totalisent {odd}, les paires {even} : avec un nombre impair de boîtes, le second joueur peut prendre toutes les paires, et donc {so}.",
    }
    so_wins(gap: Grouped<i128>) {
        en: "win by at least {gap}",
        fr: "gagner avec un écart d’au moins {gap}",
    }
    so_draws() {
        en: "draw at least",
        fr: "faire au moins partie nulle",
    }
    so_loses_at_most(gap: Grouped<i128>) {
        en: "never lose by more than {gap}",
        fr: "ne jamais perdre avec un écart de plus de {gap}",
    }
    parity_odd_circle() {
        en: "On a circle with an odd count, parity serves the second player, who can take the odd or the even places of the row that the opening leaves.",
        fr: "Sur un cercle au nombre impair de boîtes, la parité sert le second joueur : il peut prendre les places impaires ou les places paires de la rangée que laisse le premier coup.",
    }
    strong_box(value: Grouped<i64>, place: Grouped<usize>, why: Text) {
        en: "Box {place}, worth {value}, is strong: {why}.",
        fr: "La boîte n°\u{a0}{place}, qui vaut {value}, est forte : {why}.",
    }
    taken_at_once() {
        en: "the first player takes it at once, and wins",
        fr: "le premier joueur la prend tout de suite, et gagne",
    }
    taken_with_even_count() {
        en: "with an even count the first player is sure to get it, and wins",
        fr: "avec un nombre pair de boîtes, le premier joueur est sûr de l’obtenir, et gagne",
    }
    taken_with_odd_count() {
        en: "inside a row with an odd count, the second player is sure to get it, and wins",
        fr: "à l’intérieur d’une rangée de longueur impaire, le second joueur est sûr de l’obtenir, et gagne",
    }
    no_guarantee(because: Text) {
        en: "It has no guarantee here: {because}.",
        fr: "Elle n’a aucune garantie ici : {because}.",
    }
    none_in_this_seat(why: Text) {
        en: "It has no guarantee in this seat. {why}",
        fr: "Elle n’a aucune garantie dans ce rôle. {why}",
    }
    because_no_strong() {
        en: "this row has no strong box, so it plays greedily",
        fr: "cette rangée n’a pas de boîte forte, elle prend donc la plus grosse des deux boîtes du bout",
    }
    because_short_sighted() {
        en: "it never looks at the box that it uncovers",
        fr: "elle ne regarde jamais la boîte qu’elle découvre",
    }
    optimal_guarantee() {
        en: "No strategy can be sure of more.",
        fr: "Aucune stratégie ne peut s’assurer davantage.",
    }
    audit_wins(name: Text, seat: Text) {
        en: "As the {seat}, “{name}” wins against every defence.",
        fr: "En {seat}, la stratégie « {name} » gagne contre toute défense.",
    }
    audit_draws(name: Text, seat: Text) {
        en: "As the {seat}, “{name}” never loses, but can be held to a draw.",
        fr: "En {seat}, la stratégie « {name} » ne perd jamais, mais on peut lui imposer la partie nulle.",
    }
    audit_loses(name: Text, seat: Text) {
        en: "As the {seat}, “{name}” can be beaten.",
        fr: "En {seat}, la stratégie « {name} » peut être battue.",
    }
    random_not_audited() {
        en: "“random” has no fixed moves to play against",
        fr: "la stratégie « random » n’a pas de coups fixes auxquels répondre",
    }
    try_a_match() {
        en: "Audit strong, parity, greedy or optimal, or try random in a match.",
        fr: "Choisissez strong, parity, greedy ou optimal, ou essayez random dans un match.",
    }
    illegal_choice(boxes: String, rule: Text) {
        en: "facing {boxes}, the strategy made an illegal move: {rule}",
        fr: "devant {boxes}, la stratégie a joué un coup interdit : {rule}",
    }
}

// Matches and tables.
phrases! {
    empty_deal() {
        en: "a row needs at least one box, and at least one value to choose from",
        fr: "il faut au moins une boîte, et au moins une valeur possible",
    }
    deal_too_long(most: Grouped<usize>) {
        en: "a random row has at most {most} boxes",
        fr: "une rangée tirée au hasard compte au plus {most} boîtes",
    }
    no_games() {
        en: "a match needs at least one game",
        fr: "un match compte au moins une partie",
    }
    too_many_games(most: Grouped<u64>) {
        en: "a match has at most {most} rows",
        fr: "un match compte au plus {most} rangées",
    }
    census_too_large(most: usize) {
        en: "all orders can be counted for at most {most} boxes",
        fr: "on ne peut passer en revue tous les ordres que jusqu’à {most} boîtes",
    }
    sample_instead() {
        en: "For longer rows, take a sample with a match of optimal against optimal.",
        fr: "Au-delà, prenez un échantillon avec un match d’optimal contre optimal.",
    }
}
