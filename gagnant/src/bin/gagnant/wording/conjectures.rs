//! Phrases of `babylon check`, and of the formulas that other commands take.

use gagnant::babylon::Formula;
use gagnant::phrases;

phrases! {
    about_check() {
        en: "Test a formula for the winner on starts or in mid-game, and find the smallest counter-example",
        fr: "Tester une formule du gagnant sur des départs ou en cours de partie, et trouver le plus petit contre-exemple",
    }
    examples_check() {
        en: "A formula means what it would in Python. It may use whole numbers, lists, operators, “a if c else b”, loops such as “h % 2 for h in heights”, the functions len, sum, all, any, min, max, abs, set, sorted, range, zip and popcount (the number of 1s in binary), and these names:\n  tablets, stacks  how many there are\n  colours          the number of colours on top\n  heights          the list of heights, falling\n  by_colour        one such list for each colour\n  counts           the stacks of each colour; counts[0] is the most\n  least, most      the smallest of the counts, and the largest\n\nExamples:\n  gagnant babylon check \"tablets % 2 == 1 or least < 3\" --colours 2 --tablets 1..100\n  gagnant babylon check \"tablets % 2 == 0\" --colours 3 --tablets 1..30 --where \"least >= 6\"\n  gagnant babylon check \"stacks % 2 == 0\" --mid-game --colours 1 --tablets 1..20\n  gagnant babylon check \"stacks % 2 == 1\" --from 4x3 --where \"stacks >= 9\" --all",
        fr: "Une formule a le même sens qu’en Python. Elle peut utiliser des entiers, des listes, des opérateurs, « a if c else b », des boucles comme « h % 2 for h in hauteurs », les fonctions longueur, somme, tous, au_moins_un, min, max, abs, ensemble, trié, intervalle, apparier et nombre_de_uns (en binaire), et ces noms, ou ceux de l’anglais :\n  tablettes, piles        leur nombre\n  couleurs                le nombre de couleurs visibles\n  hauteurs                la liste des hauteurs, décroissante\n  par_couleur             une telle liste pour chaque couleur\n  effectifs               le nombre de piles de chaque couleur, décroissant\n  plus_petit, plus_grand  le plus petit des effectifs, et le plus grand\n\nExemples :\n  gagnant babylon check \"tablettes % 2 == 1 or plus_petit < 3\" --colours 2 --tablets 1..100\n  gagnant babylon check \"tablettes % 2 == 0\" --colours 3 --tablets 1..30 --where \"plus_petit >= 6\"\n  gagnant babylon check \"piles % 2 == 0\" --mid-game --colours 1 --tablets 1..20\n  gagnant babylon check \"piles % 2 == 1\" --from 4x3 --where \"piles >= 9\" --all",
    }
    help_formula() {
        en: "Claims that the player about to move wins exactly when this is true",
        fr: "Affirme que celui qui doit jouer gagne si et seulement si cette formule est vraie",
    }
    help_from() {
        en: "Test every position that can follow this one, instead of a range of starts",
        fr: "Tester toutes les positions qui peuvent suivre celle-ci, au lieu d’une plage de départs",
    }
    help_mid_game() {
        en: "Test every position with so many tablets and so many colours on top, not only the starts",
        fr: "Tester toutes les positions qui ont ce nombre de tablettes et de couleurs visibles, et non les seuls départs",
    }
    help_all() {
        en: "List every exception, and give the share on which the formula is right",
        fr: "Lister toutes les exceptions, et donner la proportion des cas où la formule est juste",
    }
    help_where() {
        en: "Keep only the positions for which this formula is true",
        fr: "Ne garder que les positions pour lesquelles cette formule est vraie",
    }
    conjecture(formula: &Formula) {
        en: "Conjecture: the first player wins exactly when {formula}",
        fr: "Conjecture : le premier joueur gagne si et seulement si {formula}",
    }
    conjecture_in_mid_game(formula: &Formula) {
        en: "Conjecture: the player to move wins exactly when {formula}",
        fr: "Conjecture : celui qui doit jouer gagne si et seulement si {formula}",
    }
    exceptions_header() {
        en: "The exceptions, each with its real winner (“first” is the player about to move):",
        fr: "Les exceptions, chacune avec son vrai gagnant (« premier » désigne celui qui doit jouer) :",
    }
}
