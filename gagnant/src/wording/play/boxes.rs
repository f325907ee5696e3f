//! Phrases about playing the boxes game.

use crate::wording::fragments::Grouped;
use crate::{Text, phrases};

phrases! {
    strategy_strong() {
        en: "strong box",
        fr: "boîte forte",
    }
    strategy_parity() {
        en: "parity",
        fr: "parité",
    }
    strategy_greedy() {
        en: "greedy",
        fr: "gloutonne",
    }
    strategy_optimal() {
        en: "optimal",
        fr: "optimale",
    }
    unknown_opponent() {
        en: "there is no such level or strategy",
        fr: "ce niveau ou cette stratégie n’existe pas",
    }
    opponent_names() {
        en: "The levels are random, easy, medium, hard and perfect; the strategies are strong, parity, greedy and optimal.",
        fr: "Les niveaux sont hasard, facile, moyen, difficile et parfait ; les stratégies sont forte, parité, gloutonne et optimale.",
    }
    boxes_trap(gap: Grouped<i128>) {
        en: "With this box I lose by {gap} at most, and only one of your two replies wins.",
        fr: "Avec cette boîte je perds de {gap} au plus, et une seule de vos deux réponses gagne.",
    }
    you_win_by(lead: Grouped<i128>) {
        en: "With best play you then win by at least {lead}.",
        fr: "En jouant au mieux, vous gagnez alors d’au moins {lead}.",
    }
    you_draw() {
        en: "With best play you are then sure of a draw.",
        fr: "En jouant au mieux, vous obtenez alors au moins le match nul.",
    }
    you_lose_by(gap: Grouped<i128>) {
        en: "With best play you then lose by {gap} at most, and no move does better.",
        fr: "En jouant au mieux, vous perdez alors de {gap} au plus, et aucun coup ne fait mieux.",
    }
    review_too_long(most: Grouped<u64>) {
        en: "this game is too long to review: the boxes times the moves may be at most {most}",
        fr: "cette partie est trop longue pour être analysée : le nombre de boîtes multiplié par celui des coups ne peut dépasser {most}",
    }
    no_euro_given_away() {
        en: "Every move was a best move.",
        fr: "Tous les coups étaient les meilleurs.",
    }
    euros_given_away(first: Grouped<i128>, second: Grouped<i128>) {
        en: "Mistakes cost the first player €{first} and the second €{second}.",
        fr: "Les erreurs ont coûté {first}\u{a0}€ au premier joueur et {second}\u{a0}€ au second.",
    }
    winner_never_changed() {
        en: "None of them changed who wins.",
        fr: "Aucune n’a changé l’issue de la partie.",
    }
    losing_since(player: Text, number: usize) {
        en: "{player} has been losing since move {number}.",
        fr: "{player} est en position perdante depuis le coup {number}.",
    }
    costs(cost: Grouped<i128>) {
        en: "This costs €{cost}.",
        fr: "Ce coup coûte {cost}\u{a0}€.",
    }
    costs_the_draw(cost: Grouped<i128>) {
        en: "This costs €{cost} and throws away the draw.",
        fr: "Ce coup coûte {cost}\u{a0}€ et laisse échapper le match nul.",
    }
    costs_the_win(cost: Grouped<i128>) {
        en: "This costs €{cost} and throws away the win.",
        fr: "Ce coup coûte {cost}\u{a0}€ et laisse échapper la victoire.",
    }
    better_box(place: usize, value: Grouped<i64>) {
        en: "Box {place} ({value}) was better.",
        fr: "Il fallait prendre la boîte {place} ({value}).",
    }
    punished_at_places(places: String) {
        en: "Best play then takes these places, starting with the opponent: {places}",
        fr: "En jouant au mieux, on prend ensuite ces places, l’adversaire d’abord : {places}",
    }
}
