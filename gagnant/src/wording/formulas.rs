//! Phrases about formulas and conjectures.

use std::fmt::Display;

use super::fragments::{Counted, Grouped};
use crate::{Text, phrases};

phrases! {
    empty_formula() {
        en: "the formula is empty",
        fr: "la formule est vide",
    }
    example() {
        en: "Say when the first player wins, such as: tablets % 2 == 0",
        fr: "Dites quand le premier joueur gagne, par exemple : tablets % 2 == 0",
    }
    too_long_to_read(most: Grouped<usize>) {
        en: "the formula is longer than the limit of {most} bytes",
        fr: "la formule dépasse la longueur limite de {most} octets",
    }
    too_deep(most: usize) {
        en: "the formula is nested more than {most} levels deep",
        fr: "la formule compte plus de {most} niveaux d’imbrication",
    }
    not_in_formulas(sign: &str) {
        en: "“{sign}” cannot be used in a formula",
        fr: "« {sign} » ne peut pas s’utiliser dans une formule",
    }
    write_instead(sign: &str) {
        en: "Write “{sign}”, as in Python.",
        fr: "Écrivez « {sign} », comme en Python.",
    }
    whole_numbers_only() {
        en: "Use whole numbers only.",
        fr: "N’utilisez que des nombres entiers.",
    }
    signs() {
        en: "The signs are + - * // % ** & | ^ << >> == != < <= > >= and the words “and”, “or”, “not”.",
        fr: "Les signes sont + - * // % ** & | ^ << >> == != < <= > >= et les mots « and », « or », « not ».",
    }
    names() {
        en: "The names are tablets, colours, least, most and counts[i]; the functions are min, max, abs and popcount.",
        fr: "Les noms sont tablets (tablettes), colours (couleurs), least (le plus petit effectif), most (le plus grand) et counts[i] ; les fonctions sont min, max, abs et popcount.",
    }
    functions() {
        en: "abs(x) and popcount(x) take one number; min(x, y) and max(x, y) take two or more.",
        fr: "abs(x) et popcount(x) prennent un nombre ; min(x, y) et max(x, y) en prennent au moins deux.",
    }
    sign_expected(found: &str) {
        en: "a sign is expected here, not “{found}”",
        fr: "il faut ici un opérateur, et non « {found} »",
    }
    value_expected(found: &str) {
        en: "a number or a name is expected here, not “{found}”",
        fr: "il faut ici un nombre ou un nom, et non « {found} »",
    }
    ends_too_soon() {
        en: "the formula ends where a number or a name is expected",
        fr: "la formule s’arrête là où il faut un nombre ou un nom",
    }
    bracket_not() {
        en: "Put “not” and what it denies in brackets.",
        fr: "Mettez « not » et ce qu’il nie entre parenthèses.",
    }
    never_closed(bracket: &str) {
        en: "this “{bracket}” is never closed",
        fr: "ce signe « {bracket} » n’est jamais refermé",
    }
    closes_nothing(bracket: &str) {
        en: "this “{bracket}” closes nothing",
        fr: "ce signe « {bracket} » ne referme rien",
    }
    pair_brackets() {
        en: "Each ( goes with a ), and each [ with a ].",
        fr: "Chaque ( va avec une ), et chaque [ avec un ].",
    }
    unknown_name(name: &str) {
        en: "the name “{name}” is unknown",
        fr: "le nom « {name} » est inconnu",
    }
    not_a_number(word: &str) {
        en: "“{word}” is not a number",
        fr: "« {word} » n’est pas un nombre",
    }
    number_form() {
        en: "Write numbers with no 0 in front, and products with *, as in 2 * least.",
        fr: "Écrivez les nombres sans 0 devant, et les produits avec *, comme dans 2 * least.",
    }
    counts_is_a_list() {
        en: "counts is a list, and needs an index",
        fr: "counts est une liste : il lui faut un indice",
    }
    count_indices() {
        en: "counts[0] is the largest count of a colour, counts[1] the next, and counts[-1] the smallest.",
        fr: "counts[0] est le plus grand effectif d’une couleur, counts[1] le suivant, et counts[-1] le plus petit.",
    }
    needs_brackets(name: &str) {
        en: "{name} is a function, and needs brackets",
        fr: "{name} est une fonction : il lui faut des parenthèses",
    }
    wrong_values(name: &str) {
        en: "{name} is given the wrong number of values",
        fr: "{name} ne reçoit pas le bon nombre de valeurs",
    }
    at_start(start: &str, message: Text) {
        en: "for the start {start}, {message}",
        fr: "pour le départ {start}, {message}",
    }
    division_by_zero() {
        en: "this divides by zero",
        fr: "ce calcul divise par zéro",
    }
    negative_shift() {
        en: "this shifts by a negative number",
        fr: "ce calcul décale d’un nombre négatif",
    }
    no_such_count(last: usize) {
        en: "this count does not exist: the last is counts[{last}]",
        fr: "cet effectif n’existe pas : le dernier est counts[{last}]",
    }
    guard_it() [filter = Where] {
        en: "Test for that case first with “and” or “or”, or leave such starts out with {filter}.",
        fr: "Traitez d’abord ce cas avec « and » ou « or », ou écartez ces départs avec {filter}.",
    }
    not_whole() {
        en: "this needs a whole number",
        fr: "ce calcul demande un nombre entier",
    }
    not_real() {
        en: "this power is not a real number",
        fr: "cette puissance n’est pas un nombre réel",
    }
    float_overflow() {
        en: "this is too large for a floating-point number",
        fr: "ce calcul dépasse la capacité d’un nombre à virgule flottante",
    }
    negative_powers() {
        en: "As in Python, a negative power gives a floating-point number: 2 ** -1 is 0.5.",
        fr: "Comme en Python, une puissance négative donne un nombre à virgule flottante : 2 ** -1 vaut 0,5.",
    }
    too_large(most: Grouped<u64>) {
        en: "this number has more binary digits than the limit of {most}",
        fr: "ce nombre a plus de chiffres binaires que la limite de {most}",
    }
    too_much_work() {
        en: "the formula takes more work than the limit allows",
        fr: "la formule demande plus de calculs que la limite ne le permet",
    }
    smaller_numbers() {
        en: "Write the formula with smaller powers and shifts.",
        fr: "Écrivez la formule avec des puissances et des décalages plus petits.",
    }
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
