//! The words of the plain conditions on a position. Each is a clause that can follow "where".

use super::fragments::Counted;
use crate::{Text, phrases};

// Conditions with a sentence of their own.
phrases! {
    whole_table() { en: "the whole table", fr: "toute la table" }
    one_height_each() {
        en: "each colour has only one height",
        fr: "chaque couleur n’a qu’une seule hauteur",
    }
    powers_of_two() {
        en: "every height is a power of two (1, 2, 4, 8…)",
        fr: "chaque hauteur est une puissance de deux (1, 2, 4, 8…)",
    }
    no_shared_height() {
        en: "no two colours share a height",
        fr: "deux couleurs n’ont jamais de hauteur en commun",
    }
    even_heights() { en: "every height is even", fr: "toutes les hauteurs sont paires" }
    lone_or_even() { en: "every height is 1 or even", fr: "chaque hauteur vaut 1 ou est paire" }
    equal_heights() { en: "all stacks have the same height", fr: "toutes les piles ont la même hauteur" }
    different_heights() {
        en: "no two stacks have the same height",
        fr: "deux piles n’ont jamais la même hauteur",
    }
    paired_heights() {
        en: "each height occurs an even number of times",
        fr: "chaque hauteur apparaît un nombre pair de fois",
    }
    no_equal_stacks() {
        en: "no colour has two stacks of the same height",
        fr: "aucune couleur n’a deux piles de même hauteur",
    }
    even_counts() {
        en: "every colour has an even number of stacks",
        fr: "chaque couleur a un nombre pair de piles",
    }
    odd_counts() {
        en: "every colour on top has an odd number of stacks",
        fr: "chaque couleur visible a un nombre impair de piles",
    }
    equal_counts() {
        en: "all colours on top have the same number of stacks",
        fr: "toutes les couleurs visibles ont le même nombre de piles",
    }
    even_totals() {
        en: "in each colour the heights add up to an even number",
        fr: "dans chaque couleur la somme des hauteurs est paire",
    }
    different_totals() {
        en: "no two colours have heights that add up to the same total",
        fr: "deux couleurs n’ont jamais la même somme de hauteurs",
    }
    equal_totals() {
        en: "some two colours have heights that add up to the same total",
        fr: "au moins deux couleurs ont la même somme de hauteurs",
    }
    one_tallest() {
        en: "one stack is taller than all the others",
        fr: "une pile est plus haute que toutes les autres",
    }
    several_tallest() {
        en: "several stacks have the greatest height",
        fr: "plusieurs piles ont la plus grande hauteur",
    }
}

// What is counted. Every French noun here is feminine.
phrases! {
    tablet() { en: "tablet", fr: "tablette" }
    tablets() { en: "tablets", fr: "tablettes" }
    stack() { en: "stack", fr: "pile" }
    stacks() { en: "stacks", fr: "piles" }
    colour() { en: "colour", fr: "couleur" }
    colours() { en: "colours", fr: "couleurs" }
    on_top() { en: "colour on top", fr: "couleur visible" }
    several_on_top() { en: "colours on top", fr: "couleurs visibles" }
    lone_tablet() { en: "lone tablet", fr: "tablette seule" }
    lone_tablets() { en: "lone tablets", fr: "tablettes seules" }
    different_height() { en: "height", fr: "hauteur" }
    several_heights() { en: "different heights", fr: "hauteurs différentes" }
    shared_height() { en: "height shared by several colours", fr: "hauteur commune à plusieurs couleurs" }
    shared_heights() { en: "heights shared by several colours", fr: "hauteurs communes à plusieurs couleurs" }
    of_height(noun: Text, height: u64) { en: "{noun} of height {height}", fr: "{noun} de hauteur {height}" }
    of_odd_height(noun: Text) { en: "{noun} of odd height", fr: "{noun} de hauteur impaire" }
    no_power(noun: Text) {
        en: "{noun} whose height is not a power of two",
        fr: "{noun} dont la hauteur n’est pas une puissance de deux",
    }
    with_several_heights(noun: Text) { en: "{noun} with several heights", fr: "{noun} à plusieurs hauteurs" }
    with_one_stack(noun: Text) { en: "{noun} with a single stack", fr: "{noun} à une seule pile" }
    with_odd_count(noun: Text) {
        en: "{noun} with an odd number of stacks",
        fr: "{noun} ayant un nombre impair de piles",
    }
    with_lone_tablet(noun: Text) { en: "{noun} with a lone tablet", fr: "{noun} ayant une tablette seule" }
    with_tall_stack(noun: Text) {
        en: "{noun} with a stack of height 2 or more",
        fr: "{noun} ayant une pile de hauteur 2 ou plus",
    }
    with_equal_stacks(noun: Text) {
        en: "{noun} with two stacks of the same height",
        fr: "{noun} ayant deux piles de même hauteur",
    }
}

// What is measured.
phrases! {
    tallest() { en: "the tallest stack", fr: "la plus haute pile" }
    commonest() { en: "the commonest colour on top", fr: "la couleur visible la plus fréquente" }
    rarest() { en: "the rarest colour on top", fr: "la couleur visible la plus rare" }
    largest() {
        en: "the largest colour (adding up its heights)",
        fr: "la plus grosse couleur (en additionnant ses hauteurs)",
    }
    smallest() {
        en: "the smallest colour on top (adding up its heights)",
        fr: "la plus petite couleur visible (en additionnant ses hauteurs)",
    }
}

// How many.
phrases! {
    exactly(count: Counted) { en: "exactly {count}", fr: "exactement {count}" }
    at_most(count: Counted) { en: "at most {count}", fr: "au plus {count}" }
    at_least(count: Counted) { en: "at least {count}", fr: "au moins {count}" }
    other_than(nouns: Text, count: u64) {
        en: "a number of {nouns} other than {count}",
        fr: "un nombre de {nouns} différent de {count}",
    }
    even(nouns: Text) { en: "an even number of {nouns}", fr: "un nombre pair de {nouns}" }
    odd(nouns: Text) { en: "an odd number of {nouns}", fr: "un nombre impair de {nouns}" }
    there_is_no(noun: Text) { en: "there is no {noun}", fr: "il n’y a aucune {noun}" }
    there_is(amount: Text) { en: "there is {amount}", fr: "il y a {amount}" }
    there_are(amount: Text) { en: "there are {amount}", fr: "il y a {amount}" }
    number_is_not(nouns: Text, count: u64) {
        en: "the number of {nouns} is not {count}",
        fr: "le nombre de {nouns} n’est pas {count}",
    }
    has(subject: Text, amount: Text) { en: "{subject} has {amount}", fr: "{subject} compte {amount}" }
    and(one: Text, other: Text) { en: "{one} and {other}", fr: "{one} et {other}" }
}
