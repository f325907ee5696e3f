//! Phrases about formulas.

use super::fragments::Grouped;
use crate::{Text, phrases};

// Faults in the text.
phrases! {
    empty_formula() {
        en: "the formula is empty",
        fr: "la formule est vide",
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
        en: "The signs are + - * // % ** & | ^ ~ << >> == != < <= > >= and the words “and”, “or”, “not”, “in”, “if”, “else”, “for”.",
        fr: "Les signes sont + - * // % ** & | ^ ~ << >> == != < <= > >= et les mots « and », « or », « not », « in », « if », « else », « for ».",
    }
    commas() {
        en: "A comma separates the items of a list in brackets, such as [1, 5]. Numbers are whole.",
        fr: "La virgule sépare les éléments d’une liste entre crochets, comme [1, 5]. Les nombres sont entiers.",
    }
    rounding() {
        en: "Write n // 2 for floor(n / 2): “//” divides and rounds down. To round up, write -(-n // 2).",
        fr: "Écrivez n // 2 pour la partie entière de n / 2 : « // » divise et arrondit vers le bas. Pour arrondir vers le haut, écrivez -(-n // 2).",
    }
    names(topic: Text, names: Text) {
        en: "A formula about {topic} may use {names}.",
        fr: "Une formule sur {topic} peut utiliser {names}.",
    }
    functions(functions: Text) {
        en: "The functions are {functions}.",
        fr: "Les fonctions sont {functions}.",
    }
    methods() {
        en: "A list has .count(x), how many of its items are x, and .index(x), the index of the first.",
        fr: "Une liste a .compter(x), le nombre de ses éléments égaux à x, et .indice(x), l’indice du premier.",
    }
    sign_expected(found: &str) {
        en: "a sign is expected here, not “{found}”",
        fr: "il faut ici un opérateur, et non « {found} »",
    }
    value_expected(found: &str) {
        en: "a number or a name is expected here, not “{found}”",
        fr: "il faut ici un nombre ou un nom, et non « {found} »",
    }
    expected(word: &str) {
        en: "“{word}” is expected here",
        fr: "il faut ici « {word} »",
    }
    variable_expected() {
        en: "the name of a variable is expected here",
        fr: "il faut ici le nom d’une variable",
    }
    loop_form() {
        en: "Write a loop inside brackets, as in all(n > 1 for n in [1, 2, 3]).",
        fr: "Écrivez une boucle entre parenthèses, comme dans tous(n > 1 for n in [1, 2, 3]).",
    }
    conditional_form() {
        en: "Write a choice as: a if condition else b",
        fr: "Écrivez un choix ainsi : a if condition else b",
    }
    ends_too_soon() {
        en: "the formula ends where a number or a name is expected",
        fr: "la formule s’arrête là où il faut un nombre ou un nom",
    }
    bracket_not() {
        en: "Put “not” and what it denies in brackets.",
        fr: "Mettez « not » et ce qu’il nie entre parenthèses.",
    }
    bracket_generator() {
        en: "Beside another value, a loop needs brackets of its own: max((n for n in [1, 2]), default=0).",
        fr: "À côté d’une autre valeur, une boucle a ses propres parenthèses : max((n for n in [1, 2]), défaut=0).",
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
        en: "Each ( goes with a ), each [ with a ], and each {{ with a }}.",
        fr: "Chaque ( va avec une ), chaque [ avec un ], et chaque {{ avec une }}.",
    }
    unknown_name(name: &str) {
        en: "the name “{name}” is unknown",
        fr: "le nom « {name} » est inconnu",
    }
    other_topic(name: &str, its: Text, ours: Text) {
        en: "“{name}” belongs in a formula about {its}, and this one is about {ours}",
        fr: "« {name} » s’emploie dans une formule sur {its}, or celle-ci porte sur {ours}",
    }
    unknown_function(name: &str) {
        en: "the function “{name}” is unknown",
        fr: "la fonction « {name} » est inconnue",
    }
    not_a_function(name: &str) {
        en: "{name} is not a function",
        fr: "{name} n’est pas une fonction",
    }
    brackets_after_names() {
        en: "Write a product with *, and an index in square brackets: [0].",
        fr: "Écrivez un produit avec *, et un indice entre crochets : [0].",
    }
    hidden_function(name: &str) {
        en: "here {name} is the variable of a loop, and no longer a function",
        fr: "ici, {name} est la variable d’une boucle, et non plus une fonction",
    }
    rename_it() {
        en: "Give the variable another name.",
        fr: "Donnez un autre nom à la variable.",
    }
    number_form() {
        en: "Write numbers with no 0 in front, and products with *, as in 2 * n.",
        fr: "Écrivez les nombres sans 0 devant, et les produits avec *, comme dans 2 * n.",
    }
    needs_brackets(name: &str) {
        en: "{name} is a function, and needs brackets",
        fr: "{name} est une fonction : il lui faut des parenthèses",
    }
    wrong_values(name: &str) {
        en: "{name} is given the wrong number of values",
        fr: "{name} ne reçoit pas le bon nombre de valeurs",
    }
    unknown_keyword(function: &str, keyword: &str) {
        en: "{function} takes no “{keyword}” in a formula",
        fr: "{function} n’accepte pas « {keyword} » dans une formule",
    }
    usage(forms: &str) {
        en: "It is used like this: {forms}",
        fr: "Elle s’utilise ainsi : {forms}",
    }
    no_key() {
        en: "Compare pairs instead: max((len(c), c) for c in [[1], [2, 3]])[1] is the longest list.",
        fr: "Comparez plutôt des couples : max((longueur(c), c) for c in [[1], [2, 3]])[1] est la liste la plus longue.",
    }
    caret_note() {
        en: "Note: as in Python, “^” is not a power but the exclusive or of bits, so 2 ^ 3 is 1. For a power, write 2 ** 3.",
        fr: "Remarque : comme en Python, « ^ » n’est pas une puissance mais le ou exclusif des bits, et 2 ^ 3 vaut 1. Pour une puissance, écrivez 2 ** 3.",
    }
    generator_note() {
        en: "Note: as in Python, a loop in round brackets is always true. Put “all” or “any” before it.",
        fr: "Remarque : comme en Python, une boucle entre parenthèses est toujours vraie. Écrivez « tous » ou « au_moins_un » devant.",
    }
}

// Faults while computing.
phrases! {
    division_by_zero() {
        en: "this divides by zero",
        fr: "ce calcul divise par zéro",
    }
    negative_shift() {
        en: "this shifts by a negative number",
        fr: "ce calcul décale d’un nombre négatif",
    }
    empty_list() {
        en: "this needs an item, and the list is empty",
        fr: "ce calcul demande un élément, or la liste est vide",
    }
    no_such_index(last: u32) {
        en: "this item does not exist: the last is [{last}]",
        fr: "cet élément n’existe pas : le dernier est [{last}]",
    }
    no_such_item() {
        en: "this looks for an item that is not in the list",
        fr: "ce calcul cherche un élément qui n’est pas dans la liste",
    }
    zero_step() {
        en: "this has a step of zero",
        fr: "ce calcul avance d’un pas nul",
    }
    guard_it() {
        en: "Test for that case first, with “and”, “or” or “if … else”.",
        fr: "Traitez d’abord ce cas, avec « and », « or » ou « if … else ».",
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
    float_in_list() {
        en: "this puts a floating-point number in a list or a sum, where a formula takes only whole ones",
        fr: "ce calcul met un nombre à virgule dans une liste ou une somme, où une formule n’accepte que des entiers",
    }
    negative_powers() {
        en: "As in Python, a negative power gives a floating-point number: 2 ** -1 is 0.5.",
        fr: "Comme en Python, une puissance négative donne un nombre à virgule flottante : 2 ** -1 vaut 0,5.",
    }
    needs(wanted: Text, found: Text) {
        en: "this needs {wanted}, not {found}",
        fr: "il faut ici {wanted}, et non {found}",
    }
    mismatch(a: Text, b: Text) {
        en: "this cannot be done with {a} and {b}",
        fr: "ce calcul ne peut pas se faire avec {a} et {b}",
    }
    a_number() {
        en: "a number",
        fr: "un nombre",
    }
    an_answer() {
        en: "an answer",
        fr: "une réponse",
    }
    a_list() {
        en: "a list",
        fr: "une liste",
    }
    a_tuple() {
        en: "a tuple",
        fr: "un uplet",
    }
    a_range() {
        en: "a range",
        fr: "un intervalle",
    }
    a_set() {
        en: "a set",
        fr: "un ensemble",
    }
    a_generator() {
        en: "a generator",
        fr: "un générateur",
    }
    making_lists() {
        en: "Lists are written [1, 2, 3] or [2 * n for n in range(5)], and list(…) makes one from a generator.",
        fr: "Une liste s’écrit [1, 2, 3] ou [2 * n for n in intervalle(5)], et liste(…) en fait une à partir d’un générateur.",
    }
    using_lists() {
        en: "To get a number from a list, take an item with [0], or use len, sum, min or max. To test each item, use all or any.",
        fr: "Pour tirer un nombre d’une liste, prenez un élément avec [0], ou utilisez longueur, somme, min ou max. Pour tester chaque élément, utilisez tous ou au_moins_un.",
    }
    unpacking(variables: u32) {
        en: "an item does not have as many parts as there are variables here ({variables})",
        fr: "un élément n’a pas autant de parties qu’il y a ici de variables ({variables})",
    }
    one_variable() {
        en: "Use one variable, and take its parts with [0], [1] and so on.",
        fr: "Utilisez une seule variable, et prenez ses parties avec [0], [1], etc.",
    }
    not_in_sets(found: Text) {
        en: "a set cannot hold {found}",
        fr: "un ensemble ne peut pas contenir {found}",
    }
    set_members() {
        en: "A set holds numbers and tuples: tuple(…) turns a list into one.",
        fr: "Un ensemble contient des nombres et des uplets : uplet(…) change une liste en uplet.",
    }
    set_order() {
        en: "this depends on an order that sets do not have",
        fr: "ce calcul dépend d’un ordre que les ensembles n’ont pas",
    }
    sort_it() {
        en: "Turn the set into a list with sorted(…).",
        fr: "Changez l’ensemble en liste avec trié(…).",
    }
    unset() {
        en: "this variable has no value yet",
        fr: "cette variable n’a pas encore de valeur",
    }
    order_of_loops() {
        en: "Loops are read from left to right: put the “for” that gives a variable before those that use it.",
        fr: "Les boucles se lisent de gauche à droite : placez le « for » qui donne une variable avant ceux qui l’utilisent.",
    }
    too_large(most: Grouped<u64>) {
        en: "this number has more binary digits than the limit of {most}",
        fr: "ce nombre a plus de chiffres binaires que la limite de {most}",
    }
    smaller_numbers() {
        en: "Write the formula with smaller powers and shifts.",
        fr: "Écrivez la formule avec des puissances et des décalages plus petits.",
    }
    too_much_work() {
        en: "the formula takes more work than the limit allows",
        fr: "la formule demande plus de calculs que la limite ne le permet",
    }
    too_many_items(most: Grouped<usize>) {
        en: "the formula’s lists and loops pass the limit of {most} items",
        fr: "les listes et les boucles de la formule dépassent la limite de {most} éléments",
    }
    lists_too_deep() {
        en: "the formula nests its lists or loops deeper than the limit allows",
        fr: "la formule imbrique ses listes ou ses boucles plus que la limite ne le permet",
    }
    less_work() {
        en: "Write the formula with shorter lists, fewer loops or smaller numbers.",
        fr: "Écrivez la formule avec des listes plus courtes, moins de boucles ou des nombres plus petits.",
    }
}

// Babylon's vocabularies.
phrases! {
    a_position() {
        en: "a position",
        fr: "une position",
    }
    position_example() {
        en: "A formula about a position looks like this: stacks % 2 == 0",
        fr: "Une formule sur une position ressemble à ceci : piles % 2 == 0",
    }
    for_start(start: Text) {
        en: "for the start {start}",
        fr: "pour le départ {start}",
    }
    for_position(position: &str) {
        en: "for the position “{position}”",
        fr: "pour la position « {position} »",
    }
    a_move() {
        en: "a move",
        fr: "un coup",
    }
    move_example() {
        en: "A formula about a move looks like this: same_colour or moved == onto",
        fr: "Une formule sur un coup ressemble à ceci : même_couleur or déplacée == sur",
    }
    for_move(moved: u64, onto: u64, colour: Text) {
        en: "for a stack of height {moved} put on one of height {onto} and of {colour}",
        fr: "pour une pile de hauteur {moved} posée sur une pile de hauteur {onto} et {colour}",
    }
    the_same_colour() {
        en: "the same colour",
        fr: "de même couleur",
    }
    another_colour() {
        en: "another colour",
        fr: "d’une autre couleur",
    }
}
