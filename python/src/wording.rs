//! The few messages that only a caller in Python can meet.

use gagnant::internal::{Bytes, Grouped};
use gagnant::{Text, phrases};

phrases! {
    not_whole(name: &str, least: i128, most: i128, found: String) {
        en: "{name} must be a whole number from {least} to {most}, not {found}",
        fr: "{name} doit être un nombre entier de {least} à {most}, et non {found}",
    }
    not_at_least(name: &str, least: i128, found: String) {
        en: "{name} must be a whole number, {least} or more, not {found}",
        fr: "{name} doit être un nombre entier, au moins {least}, et non {found}",
    }
    not_seconds(name: &str, found: String) {
        en: "{name} must be a number of seconds above zero, not {found}",
        fr: "{name} doit être un nombre de secondes supérieur à zéro, et non {found}",
    }
    not_a_size(found: String) {
        en: "memory must be a number of bytes or a size such as '4GiB', not {found}",
        fr: "memory doit être un nombre d’octets ou une taille comme '4GiB', et non {found}",
    }
    not_a_range(name: &str, found: String) {
        en: "{name} must be a whole number or a rising range such as range(1, 21), not {found}",
        fr: "{name} doit être un nombre entier ou un intervalle croissant comme range(1, 21), et non {found}",
    }
    not_among(name: &str, choices: &str, found: String) {
        en: "{name} must be one of {choices}, not {found}",
        fr: "{name} doit valoir l’un de ces choix : {choices}, et non {found}",
    }
    not_a_position(found: String) {
        en: "a position is a text such as '2A2, B', a list of counts or a list of stacks, not {found}",
        fr: "une position est un texte comme '2A2, B', une liste d’effectifs ou une liste de piles, et non {found}",
    }
    not_a_family(found: String) {
        en: "a family is a text such as '7..,3,3', where 7.. means 7 or more, not {found}",
        fr: "une famille est un texte comme '7..,3,3', où 7.. signifie 7 ou plus, et non {found}",
    }
    use_prove_family() {
        en: "For a family of starts, call babylon.prove_family().",
        fr: "Pour une famille de départs, appelez babylon.prove_family().",
    }
    offer(family: &str) {
        en: "To try to prove it for infinitely many of them: babylon.prove_family('{family}')",
        fr: "Pour tenter de la démontrer pour une infinité d’entre eux : babylon.prove_family('{family}')",
    }
    not_a_stack(found: String) {
        en: "a stack is a text such as 'A3' or a pair such as ('A', 3), not {found}",
        fr: "une pile est un texte comme 'A3' ou un couple comme ('A', 3), et non {found}",
    }
    not_a_babylon_move(found: String) {
        en: "a move is a pair of stacks, a text such as 'A3 on B3' or the position that it leads to, not {found}",
        fr: "un coup est un couple de piles, un texte comme 'A3 sur B3' ou la position obtenue, et non {found}",
    }
    not_a_boxes_move(found: String) {
        en: "a move is 'left', 'right' or the place of a box, counted from 1, not {found}",
        fr: "un coup est 'gauche', 'droite' ou la place d’une boîte, comptée à partir de 1, et non {found}",
    }
    not_true_or_false(answer: String) {
        en: "a property answers True or False, not {answer}",
        fr: "une propriété répond True ou False, et non {answer}",
    }
    start_or_ranges() {
        en: "give either colours and tablets, or start",
        fr: "donnez soit colours et tablets, soit start",
    }
    not_a_claim(found: String) {
        en: "the answer must be True or False, or else 'first' or 'second', not {found}",
        fr: "la réponse doit être True ou False, ou bien 'first' ou 'second', et non {found}",
    }
    not_a_row(found: String) {
        en: "a row is a list, a one-dimensional array or a text of whole numbers, not {found}",
        fr: "une rangée est une liste, un tableau à une dimension ou un texte de nombres entiers, et non {found}",
    }
    not_a_value(place: usize, found: String) {
        en: "box {place} must hold a whole number that fits in 64 bits, not {found}",
        fr: "la boîte {place} doit contenir un nombre entier qui tient sur 64 bits, et non {found}",
    }
    inexact_value(place: usize, found: String) {
        en: "box {place} holds {found}, a float too large to be exact: give an integer",
        fr: "la boîte {place} contient {found}, un flottant trop grand pour être exact : donnez un entier",
    }
    keywords_of_parse(hint: Text) {
        en: "{hint} These are keywords of Row.parse().",
        fr: "{hint} Ce sont des arguments de Row.parse().",
    }
    values_have_no_step(found: String) {
        en: "values must be a range with no step, such as range(1, 101), not {found}",
        fr: "values doit être un intervalle sans pas, comme range(1, 101), et non {found}",
    }
    place_not_value() {
        en: "A number names a box by its place, not by its value. Return 'left' or 'right'.",
        fr: "Un nombre désigne une boîte par sa place, et non par sa valeur. Renvoyez 'gauche' ou 'droite'.",
    }
    moves_under(arguments: String) {
        en: "position.moves({arguments}) lists the moves of this game.",
        fr: "position.moves({arguments}) donne les coups de ce jeu.",
    }
    rule_and_join() {
        en: "give either rule or join, not both",
        fr: "donnez soit rule, soit join, mais pas les deux",
    }
    unchanged_position() {
        en: "this is the position before the move, and no move leads to it",
        fr: "c’est la position d’avant le coup, et aucun coup n’y mène",
    }
    not_a_formula(name: &str, found: String) {
        en: "{name} must be a formula, written as a text in quotes, not {found}",
        fr: "{name} doit être une formule, écrite comme un texte entre guillemets, et non {found}",
    }
    not_a_function(found: String) {
        en: "a function is needed here, not {found}",
        fr: "il faut ici une fonction, et non {found}",
    }
    raised(name: &str, position: String, exception: String) {
        en: "on {position}, “{name}” raised {exception}",
        fr: "sur {position}, « {name} » a levé l’exception {exception}",
    }
    bad_answer(name: &str, position: String, fault: String) {
        en: "on {position}, “{name}” gave an answer that is not allowed: {fault}",
        fr: "sur {position}, « {name} » a donné une réponse interdite : {fault}",
    }
    no_answer(name: &str, position: String) {
        en: "on {position}, “{name}” returned None: is a return missing?",
        fr: "sur {position}, « {name} » a renvoyé None : manque-t-il un return ?",
    }
    changed_its_mind(name: &str, position: String) {
        en: "asked twice about {position}, “{name}” chose two different moves, so nothing is proved of it: a strategy must use neither chance nor memory, only what it is given",
        fr: "interrogée deux fois sur {position}, la stratégie « {name} » a choisi deux coups différents, donc rien n’est prouvé : elle ne doit utiliser ni hasard ni mémoire, seulement ce qu’elle reçoit",
    }
    too_many_items(most: Grouped<usize>, budget: Bytes) {
        en: "this has more than {most} items, which is all that fits in the memory budget of {budget}",
        fr: "il y a plus de {most} éléments, soit plus que n’en contient le budget de mémoire de {budget}",
    }
    bug(detail: &str) {
        en: "internal error, which is a bug in gagnant: {detail}",
        fr: "erreur interne, due à un bogue de gagnant : {detail}",
    }
}
