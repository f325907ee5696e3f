//! Help for the commands that draw and prove.

use gagnant::phrases;

phrases! {
    value_text() {
        en: "TEXT",
        fr: "TEXTE",
    }
    help_title() {
        en: "A title above the picture",
        fr: "Un titre au-dessus de l’image",
    }
    about_prove() {
        en: "Write a proof of who wins: a card of positions to aim for",
        fr: "Écrire une preuve du résultat : une fiche de positions à viser",
    }
    examples_prove() {
        en: "Examples:\n  gagnant babylon prove 3A, 3B\n  gagnant babylon prove 4x3 --smallest --output card.svg\n  gagnant babylon prove 4x5 --output proof.json",
        fr: "Exemples :\n  gagnant babylon prove 3A, 3B\n  gagnant babylon prove 4x3 --smallest --output fiche.svg\n  gagnant babylon prove 4x5 --output preuve.json",
    }
    help_smallest() {
        en: "Search for the smallest proof, for 10 seconds or until --time-limit",
        fr: "Chercher la plus petite preuve, pendant 10 secondes ou jusqu’à --time-limit",
    }
    about_verify() {
        en: "Check a proof or a typed card, from the rules alone",
        fr: "Vérifier une preuve ou une fiche tapée à la main, avec les seules règles",
    }
    examples_verify() {
        en: "The exit status is 0 if the proof is valid, 1 if it is not, and 2 if the file is damaged.\n\nExamples:\n  gagnant babylon verify proof.json\n  gagnant babylon verify card.txt --start 4x3",
        fr: "Le code de sortie est 0 si la preuve est valide, 1 sinon, et 2 si le fichier est abîmé.\n\nExemples :\n  gagnant babylon verify preuve.json\n  gagnant babylon verify fiche.txt --start 4x3",
    }
    help_proof_file() {
        en: "What prove wrote, or a card with one position a line; - for standard input",
        fr: "Ce qu’a écrit prove, ou une fiche avec une position par ligne ; - pour l’entrée standard",
    }
    help_start() {
        en: "The start of the game, if the card does not give it",
        fr: "La position de départ, si la fiche ne la donne pas",
    }
}
