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
        en: "Write a proof of who wins: a card of positions to aim for, or a certificate for infinitely many starts",
        fr: "Écrire une preuve du résultat : une fiche de positions à viser, ou un certificat pour une infinité de départs",
    }
    examples_prove() {
        en: "Examples:\n  gagnant babylon prove 3A, 3B\n  gagnant babylon prove 4x3 --smallest --output card.svg\n  gagnant babylon prove 4x5 --output proof.json\n  gagnant babylon prove 7..,3,3      (7.. means 7 or more)",
        fr: "Exemples :\n  gagnant babylon prove 3A, 3B\n  gagnant babylon prove 4x3 --smallest --output fiche.svg\n  gagnant babylon prove 4x5 --output preuve.json\n  gagnant babylon prove 7..,3,3      (7.. signifie 7 ou plus)",
    }
    help_smallest() {
        en: "Search for the smallest proof, for 10 seconds or until --time-limit",
        fr: "Chercher la plus petite preuve, pendant 10 secondes ou jusqu’à --time-limit",
    }
    about_verify() {
        en: "Check a proof, a certificate or a typed card, from the rules alone",
        fr: "Vérifier une preuve, un certificat ou une fiche tapée à la main, avec les seules règles",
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

// Trees and pictures.
phrases! {
    about_babylon_tree() {
        en: "Show the game tree, with the winner of each position",
        fr: "Montrer l’arbre du jeu, avec le gagnant de chaque position",
    }
    examples_babylon_tree() {
        en: "Formats: text, json, svg, dot, tikz.\n\nExamples:\n  gagnant babylon tree 2A, 2B, 2C\n  gagnant babylon tree 4x3 --strategy --merged --stacks --output strategy.svg",
        fr: "Formats : text, json, svg, dot, tikz.\n\nExemples :\n  gagnant babylon tree 2A, 2B, 2C\n  gagnant babylon tree 4x3 --strategy --merged --stacks --output strategie.svg",
    }
    about_boxes_tree() {
        en: "Show the game tree, with the winner and the margin at each step",
        fr: "Montrer l’arbre du jeu, avec le gagnant et l’écart à chaque étape",
    }
    examples_boxes_tree() {
        en: "Formats: text, json, svg, dot, tikz.\n\nExamples:\n  gagnant boxes tree 9 5 8 3\n  gagnant boxes tree 12 23 54 9 34 45 --strategy --output strategy.svg",
        fr: "Formats : text, json, svg, dot, tikz.\n\nExemples :\n  gagnant boxes tree 9 5 8 3\n  gagnant boxes tree 12 23 54 9 34 45 --strategy --output strategie.svg",
    }
    help_strategy() {
        en: "Keep one move for the winner, and all for the loser",
        fr: "Garder un seul coup pour le gagnant, et tous ceux du perdant",
    }
    help_merged() {
        en: "Show each position once, in tiers",
        fr: "Montrer chaque position une seule fois, par niveaux",
    }
    help_no_symmetry() {
        en: "Also show the results that only rename the colours of another (a tree of boxes always shows every move)",
        fr: "Montrer aussi les résultats qui ne font que renommer les couleurs d’un autre (un arbre de boîtes montre toujours tous les coups)",
    }
    help_depth() {
        en: "Stop after N moves",
        fr: "S’arrêter après N coups",
    }
    help_no_winners() {
        en: "Leave out who wins, for others to work out",
        fr: "Ne pas indiquer qui gagne, pour le laisser chercher",
    }
    help_direction() {
        en: "The way a picture grows (default: whichever fits a page better)",
        fr: "Le sens de l’arbre dans une image (par défaut : celui qui tient le mieux sur une page)",
    }
    help_stacks() {
        en: "In SVG and TikZ, draw the stacks of each position",
        fr: "En SVG et en TikZ, dessiner les piles de chaque position",
    }
    about_babylon_draw() {
        en: "Draw a position or a whole game, as SVG or TikZ",
        fr: "Dessiner une position ou toute une partie, en SVG ou en TikZ",
    }
    examples_babylon_draw() {
        en: "Examples:\n  gagnant babylon draw A3, B3, B4 --output position.svg\n  gagnant babylon draw --game game.txt --output game.tex",
        fr: "Exemples :\n  gagnant babylon draw A3, B3, B4 --output position.svg\n  gagnant babylon draw --game partie.txt --output partie.tex",
    }
    about_boxes_draw() {
        en: "Draw a row or a whole game, as SVG or TikZ",
        fr: "Dessiner une rangée ou toute une partie, en SVG ou en TikZ",
    }
    examples_boxes_draw() {
        en: "Examples:\n  gagnant boxes draw 12 23 54 9 34 45 --line --output best.svg\n  gagnant boxes draw --game game.txt --output game.tex",
        fr: "Exemples :\n  gagnant boxes draw 12 23 54 9 34 45 --line --output meilleur.svg\n  gagnant boxes draw --game partie.txt --output partie.tex",
    }
    help_game() {
        en: "Draw this game, saved by play or typed",
        fr: "Dessiner cette partie, enregistrée par play ou tapée à la main",
    }
    help_line() {
        en: "Play on to the end, both sides at their best",
        fr: "Poursuivre jusqu’au bout, chacun jouant au mieux",
    }
}
