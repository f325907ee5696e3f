//! Phrases about Babylon's positions, their notation and the rules.

use std::fmt::Display;

use super::fragments::Grouped;
use crate::phrases;

phrases! {
    empty_position() {
        en: "the position is empty",
        fr: "la position est vide",
    }
    no_tablet() {
        en: "a position needs at least one tablet",
        fr: "une position compte au moins une tablette",
    }
    position_forms() {
        en: "Write 4x3 (colours × tablets of each), 5,4,3 (tablets of each colour) or stacks such as 2A2, B.",
        fr: "Écrivez 4x3 (couleurs × tablettes de chacune), 5,4,3 (tablettes de chaque couleur) ou des piles comme 2A2, B.",
    }
    zero_height() {
        en: "a stack cannot have height 0",
        fr: "une pile ne peut pas être de hauteur 0",
    }
    zero_count() {
        en: "a number of stacks cannot be 0",
        fr: "un nombre de piles ne peut pas valoir 0",
    }
    unfinished_height() {
        en: "this height is not complete",
        fr: "cette hauteur est incomplète",
    }
    not_one_stack() {
        en: "this is not one stack",
        fr: "il faut ici une pile, et une seule",
    }
    stack_form() {
        en: "A stack is its top colour and its height: A3 has three tablets, B has one.",
        fr: "Une pile s’écrit avec la couleur de son sommet et sa hauteur : A3 a trois tablettes, B en a une.",
    }
    too_many_tablets() {
        en: "a position holds at most 10^18 tablets",
        fr: "une position compte au plus 10^18 tablettes",
    }
    too_many_words(most: Grouped<usize>) {
        en: "a position is written with at most {most} stacks",
        fr: "une position s’écrit avec au plus {most} piles",
    }
    count_stacks() {
        en: "Count identical stacks: 3A stands for A, A, A.",
        fr: "Comptez les piles identiques : 3A remplace A, A, A.",
    }
    too_many_colours() {
        en: "a position has at most 23 colours",
        fr: "une position compte au plus 23 couleurs",
    }
    not_a_colour(letter: &str) {
        en: "“{letter}” is not a colour",
        fr: "« {letter} » n’est pas une couleur",
    }
    colour_letters() {
        en: "Colours run from A to W.",
        fr: "Les couleurs vont de A à W.",
    }
    colour_names() {
        en: "Write letters from A to W (3A, 3B), plain colours (3 red, 3 green), or Soluna’s sun, moon, star and comet.",
        fr: "Écrivez des lettres de A à W (3A, 3B), des couleurs simples (3 rouges, 3 verts), ou les symboles de Soluna : soleil, lune, étoile, comète.",
    }
    how_many() {
        en: "a plural needs a number in front of it",
        fr: "il faut un nombre devant ce pluriel",
    }
    two_namings() {
        en: "this colour is not named in the same way as the first",
        fr: "cette couleur n’est pas nommée de la même façon que la première",
    }
    one_naming() {
        en: "Use only letters, only names of colours, or only Soluna’s symbols: blue, moon and B share a letter.",
        fr: "N’employez que des lettres, que des noms de couleurs ou que des symboles de Soluna : bleu, lune et B ont la même lettre.",
    }
    other_nesting() {
        en: "these brackets can be read in more than one way",
        fr: "ces parenthèses ou crochets peuvent se lire de plusieurs façons",
    }
    nested_form() {
        en: "Nested brackets list the heights of each colour: [[3, 1], [2]] is A3, A, B2.",
        fr: "Des crochets imbriqués donnent les hauteurs de chaque couleur : [[3, 1], [2]] désigne A3, A, B2.",
    }
    unexpected(found: &str) {
        en: "“{found}” has no meaning here",
        fr: "« {found} » n’a pas de sens ici",
    }
    leading_zero() {
        en: "a number cannot start with 0",
        fr: "un nombre ne peut pas commencer par 0",
    }
    spaced_number() {
        en: "this could be one number or two",
        fr: "on peut lire ici un seul nombre, ou deux",
    }
    raised_height() {
        en: "a height is not written as a power",
        fr: "une hauteur ne s’écrit pas en exposant",
    }
    plain_numbers() {
        en: "Write a thousand as 1000: a comma or a space starts another colour.",
        fr: "Écrivez mille ainsi : 1000. Une virgule ou une espace annonce une autre couleur.",
    }
    stacks_touch() {
        en: "stacks that touch can be read in more than one way",
        fr: "des piles collées peuvent se lire de plusieurs façons",
    }
    separate_stacks() {
        en: "Put a comma between them: 3A3B could be 3A, 3B or 3A3, B.",
        fr: "Séparez-les par une virgule : 3A3B pourrait être 3A, 3B ou 3A3, B.",
    }
    lone_number() {
        en: "a number that stands apart from the stacks has two readings",
        fr: "un nombre détaché des piles peut se lire de deux façons",
    }
    join_number() {
        en: "Join it to its letter: A3 is one stack of height 3, and 3A is three lone tablets.",
        fr: "Collez-le à sa lettre : A3 est une pile de hauteur 3, et 3A désigne trois tablettes isolées.",
    }
    stray_times() {
        en: "x is the multiplication sign, and needs one number on each side and nothing else",
        fr: "x est le signe de multiplication : il lui faut un nombre de chaque côté, et rien d’autre",
    }
    times_form() {
        en: "4x3 is four colours of three tablets. Colours run from A to W.",
        fr: "4x3 désigne quatre couleurs de trois tablettes. Les couleurs vont de A à W.",
    }
    unknown_rule() {
        en: "there is no such rule",
        fr: "cette règle n’existe pas",
    }
    rule_names() {
        en: "The rules are both, colour and height. Any other is a formula, given under the name “join”.",
        fr: "Les règles sont both (les deux), colour (couleur) et height (hauteur). Toute autre règle est une formule, donnée sous le nom « join ».",
    }
    put_on(stack: impl Display, onto: impl Display) {
        en: "put {stack} on {onto}",
        fr: "poser {stack} sur {onto}",
    }
    no_such_stack(stack: impl Display, position: impl Display) {
        en: "there is no stack {stack} in {position}",
        fr: "il n’y a pas de pile {stack} dans {position}",
    }
    only_one_stack(stack: impl Display) {
        en: "there is only one stack {stack}, and it cannot go on itself",
        fr: "il n’y a qu’une pile {stack}, et elle ne peut pas se poser sur elle-même",
    }
}
