//! The program's words about properties and explanations.

use gagnant::phrases;

phrases! {
    about_audit() {
        en: "Test a strategy of the form “always leave a position where…” against every defence",
        fr: "Tester face à toutes les défenses une stratégie du type « toujours laisser une position où… »",
    }
    examples_audit() {
        en: "The exit status is 0 if the property holds, and 1 if the opponent escapes it.\nFormats: text, json; svg and tikz draw the escape, or the card.\n\nExamples:\n  gagnant babylon audit 4x3 --leave \"all(len(set(c)) == 1 for c in by_colour)\" --as second\n  gagnant babylon audit 3A, 3B --leave \"colours == 2\" --prefer \"max(heights) % 2 == 0\"",
        fr: "Le code de sortie est 0 si la propriété tient, et 1 si l’adversaire lui échappe.\nFormats : text, json ; svg et tikz dessinent l’échappée, ou la fiche.\n\nExemples :\n  gagnant babylon audit 4x3 --leave \"all(len(set(c)) == 1 for c in par_couleur)\" --as second\n  gagnant babylon audit 3A, 3B --leave \"couleurs == 2\" --prefer \"max(hauteurs) % 2 == 0\"",
    }
    help_leave() {
        en: "Play by always leaving a position where this formula is true",
        fr: "Jouer en laissant toujours une position où cette formule est vraie",
    }
    help_prefer() {
        en: "Among the moves allowed, prefer those that make this formula true; may be repeated, most wanted first",
        fr: "Parmi les coups permis, préférer ceux qui rendent cette formule vraie ; peut se répéter, par ordre d’importance",
    }
    help_seat() {
        en: "Who follows the property; by default, the player who wins with best play",
        fr: "Le joueur qui suit la propriété ; par défaut, celui qui gagne en jouant parfaitement",
    }
    no_property() {
        en: "no property is given",
        fr: "aucune propriété n’est donnée",
    }
    give_property() {
        en: "Add one with --leave or --prefer, such as --leave \"colours == 2\".",
        fr: "Donnez-en une avec --leave ou --prefer, par exemple --leave \"couleurs == 2\".",
    }
    property_unused() {
        en: "the computer is given a property, but neither player follows it",
        fr: "une propriété est donnée à l’ordinateur, mais aucun joueur ne la suit",
    }
    name_follower() {
        en: "Name the player with --first property or --second property.",
        fr: "Désignez le joueur avec --first propriété ou --second propriété.",
    }
    by_property() {
        en: "property",
        fr: "propriété",
    }
    what_next() {
        en: "With the same property, “prove” writes its card or its proof, and “play” lets you face it.",
        fr: "Avec la même propriété, « prove » en écrit la fiche ou la preuve, et « play » permet de l’affronter.",
    }
    about_explain() {
        en: "Say why the winner wins: the endings that can be forced, and a short rule if one is found",
        fr: "Dire pourquoi le gagnant gagne : les fins qu’il peut imposer, et une recette courte s’il s’en trouve une",
    }
    examples_explain() {
        en: "Examples:\n  gagnant babylon explain\n  gagnant babylon explain 5,4,3 --effort 10\n  gagnant babylon explain 2A2, 2B, C --misere",
        fr: "Exemples :\n  gagnant babylon explain\n  gagnant babylon explain 5,4,3 --effort 10\n  gagnant babylon explain 2A2, 2B, C --misere",
    }
    help_effort() {
        en: "Search up to N times as long as the usual few seconds",
        fr: "Chercher jusqu’à N fois plus longtemps que les quelques secondes habituelles",
    }
    as_options() {
        en: "For “audit”, “prove” or “play”:",
        fr: "Pour « audit », « prove » ou « play » :",
    }
}
