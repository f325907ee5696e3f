//! What is said during a game.

use gagnant::internal::Grouped;
use gagnant::{Text, phrases};

phrases! {
    babylon_rules(shared: Text) {
        en: "Babylon: put a stack on another {shared}. The last to move wins.",
        fr: "Babylone : posez une pile sur une autre {shared}. Le dernier à jouer gagne.",
    }
    misere_rules(shared: Text) {
        en: "Babylon, misère: put a stack on another {shared}. The last to move loses.",
        fr: "Babylone, version misère : posez une pile sur une autre {shared}. Le dernier à jouer perd.",
    }
    soluna_rules(sun: Text, moon: Text, star: Text, comet: Text, rounds: u32) {
        en: "Soluna: A = {sun}, B = {moon}, C = {star}, D = {comet}. The loser of a round starts the next; {rounds} rounds win the match.",
        fr: "Soluna : A = {sun}, B = {moon}, C = {star}, D = {comet}. Qui perd une manche commence la suivante ; il faut {rounds} manches pour gagner le match.",
    }
    tossed_with(seed: u64) {
        en: "The discs are tossed (--seed {seed} tosses the same again).",
        fr: "Les disques sont lancés (--seed {seed} redonne les mêmes lancers).",
    }
    boxes_rules() {
        en: "Boxes: take the box at either end. The higher total wins.",
        fr: "Jeu des boîtes : prenez la boîte de l’un des deux bouts. Le plus gros total gagne.",
    }
    circle_rules() {
        en: "Boxes in a circle: the opening takes any box, then each move takes either end of what is left. The higher total wins.",
        fr: "Boîtes en cercle : le premier coup prend n’importe quelle boîte, puis on prend à l’un des bouts de ce qui reste. Le plus gros total gagne.",
    }
    dealt_with(boxes: usize, seed: u64) {
        en: "{boxes} boxes are dealt (--seed {seed} deals the same again).",
        fr: "{boxes} boîtes sont tirées au sort (--seed {seed} redonne les mêmes).",
    }
    rules_are_recorded() {
        en: "a resumed game keeps the start and the rules of its file",
        fr: "une partie reprise garde le départ et les règles de son fichier",
    }
    who_forms(levels: Text) {
        en: "Write human, computer or a level. {levels}",
        fr: "Écrivez humain, ordinateur ou un niveau. {levels}",
    }
    you() {
        en: "You",
        fr: "Vous",
    }
    computer() {
        en: "Computer",
        fr: "Ordinateur",
    }
    numbered_player(number: usize) {
        en: "Player {number}",
        fr: "Joueur {number}",
    }
    numbered_computer(number: usize) {
        en: "Computer {number}",
        fr: "Ordinateur {number}",
    }
    seats(first: Text, second: Text) {
        en: "First: {first}. Second: {second}.",
        fr: "En premier : {first}. En second : {second}.",
    }
    round(number: u32) {
        en: "Round {number}.",
        fr: "Manche {number}.",
    }
    commands_in_short() {
        en: "Commands: hint, undo, moves, review, save, help, quit.",
        fr: "Commandes : indice, annuler, coups, analyse, enregistrer, aide, quitter.",
    }
    commands(move_forms: Text) {
        en: "{move_forms}\n  hint, h      suggest a move, and say why\n  undo, u      take back your last move\n  moves, m     list the legal moves\n  review       judge the moves so far\n  save [FILE]  keep the game in a file\n  again        start a new game\n  quit, q      leave",
        fr: "{move_forms}\n  indice, i              proposer un coup, et dire pourquoi\n  annuler, a             reprendre votre dernier coup\n  coups, c               lister les coups permis\n  analyse                juger les coups déjà joués\n  enregistrer [FICHIER]  garder la partie dans un fichier\n  rejouer                commencer une nouvelle partie\n  quitter, q             quitter le jeu",
    }
    babylon_move_forms() {
        en: "Type the stack to pick up, then the one to cover: A3 on B3, or just a3 b3. A3 has three tablets with A on top; A has one. A number plays that move of the list.",
        fr: "Tapez la pile à déplacer, puis celle à recouvrir : A3 sur B3, ou simplement a3 b3. A3 compte trois tablettes, avec A au sommet ; A n’en compte qu’une. Un numéro joue ce coup de la liste.",
    }
    boxes_move_forms() {
        en: "Type left or right (l or r), the place of a box (box 3) or its value (12 €).",
        fr: "Tapez gauche ou droite (g ou d), la place d’une boîte (boîte 3) ou sa valeur (12 €).",
    }
    ask_you(choices: Text) {
        en: "Your move ({choices}):",
        fr: "À vous ({choices}) :",
    }
    ask_named(name: Text, choices: Text) {
        en: "{name}, your move ({choices}):",
        fr: "{name}, à vous ({choices}) :",
    }
    ask_next_round() {
        en: "review, undo, or Enter for the next round:",
        fr: "analyse, annuler, ou Entrée pour continuer :",
    }
    ask_after_game() {
        en: "review, undo, save, again or quit:",
        fr: "analyse, annuler, enregistrer, rejouer ou quitter :",
    }
    such_as(example: Text) {
        en: "such as {example}",
        fr: "par exemple {example}",
    }
    left_or_right(left: Grouped<i64>, right: Grouped<i64>) {
        en: "left for {left}, right for {right}",
        fr: "gauche pour {left}, droite pour {right}",
    }
    only_left(value: Grouped<i64>) {
        en: "left or right for {value}",
        fr: "gauche ou droite pour {value}",
    }
    any_place(last: usize) {
        en: "any place from 1 to {last}",
        fr: "une place de 1 à {last}",
    }
    no_move_left() {
        en: "No move is left.",
        fr: "Il ne reste aucun coup.",
    }
    move_made(number: usize, name: Text, what: Text) {
        en: "{number}. {name}: {what}",
        fr: "{number}. {name} : {what}",
    }
    leading_to(played: Text, position: String) {
        en: "{played} → {position}",
        fr: "{played} → {position}",
    }
    take(place: usize, value: Grouped<i64>) {
        en: "take {value} (box {place})",
        fr: "prendre {value} (boîte {place})",
    }
    take_left(place: usize, value: Grouped<i64>) {
        en: "take {value} on the left (box {place})",
        fr: "prendre {value} à gauche (boîte {place})",
    }
    take_right(place: usize, value: Grouped<i64>) {
        en: "take {value} on the right (box {place})",
        fr: "prendre {value} à droite (boîte {place})",
    }
    hint(played: Text, reason: Text) {
        en: "Hint: {played}. {reason}",
        fr: "Indice : {played}. {reason}",
    }
    refused(report: &str) {
        en: "Sorry, {report}",
        fr: "Désolé, {report}",
    }
    line_too_long() {
        en: "a line of input is longer than 1 MiB, so it is not a move",
        fr: "une ligne de l’entrée dépasse 1 Mio : ce n’est pas un coup",
    }
    undone(number: usize) {
        en: "Back to move {number}.",
        fr: "Retour au coup {number}.",
    }
    nothing_to_undo() {
        en: "You have no move to take back.",
        fr: "Vous n’avez aucun coup à reprendre.",
    }
    the_game() {
        en: "the game",
        fr: "la partie",
    }
    the_round() {
        en: "the round",
        fr: "la manche",
    }
    the_match() {
        en: "the match",
        fr: "le match",
    }
    you_win(prize: Text) {
        en: "You win {prize}!",
        fr: "Vous gagnez {prize} !",
    }
    computer_wins(prize: Text) {
        en: "The computer wins {prize}.",
        fr: "L’ordinateur gagne {prize}.",
    }
    wins(name: Text, prize: Text) {
        en: "{name} wins {prize}.",
        fr: "{name} gagne {prize}.",
    }
    draw() {
        en: "The game is a draw.",
        fr: "Match nul.",
    }
    rounds_won(first: Text, first_rounds: u32, second: Text, second_rounds: u32) {
        en: "Rounds won: {first}, {first_rounds}; {second}, {second_rounds}.",
        fr: "Manches gagnées : {first}, {first_rounds} ; {second}, {second_rounds}.",
    }
    totals(first: Text, first_total: Grouped<i128>, second: Text, second_total: Grouped<i128>) {
        en: "{first}: {first_total}    {second}: {second_total}",
        fr: "{first} : {first_total}    {second} : {second_total}",
    }
    label_place() {
        en: "place",
        fr: "place",
    }
    label_value() {
        en: "euros",
        fr: "euros",
    }
    boxes_not_drawn(count: Grouped<usize>) {
        en: "… {count} more boxes …",
        fr: "… {count} autres boîtes …",
    }
    stacks_and_tablets(stacks: Grouped<u64>, tablets: Grouped<u64>) {
        en: "{stacks} stacks, {tablets} tablets",
        fr: "{stacks} piles, {tablets} tablettes",
    }
    kinds_not_drawn(size: Text, kinds: Grouped<usize>) {
        en: "{size}; kinds of stack not drawn: {kinds}",
        fr: "{size} ; sortes de piles non dessinées : {kinds}",
    }
    file_stem() {
        en: "game",
        fr: "partie",
    }
    saved(path: &str) {
        en: "Saved in {path}, and again after every move. --resume {path} carries on from there.",
        fr: "Partie enregistrée dans {path}, et de nouveau après chaque coup. --resume {path} permet de la reprendre.",
    }
    not_saved() {
        en: "This game is not saved. Type save to keep it, or the same command again to drop it.",
        fr: "Cette partie n’est pas enregistrée. Tapez enregistrer pour la garder, ou de nouveau la même commande pour l’abandonner.",
    }
    file_exists(path: &str) {
        en: "{path} already exists, and saving would replace it",
        fr: "{path} existe déjà, et l’enregistrement le remplacerait",
    }
    choose_other_name() {
        en: "Choose another name, or carry on the game that it holds with --resume.",
        fr: "Choisissez un autre nom, ou reprenez la partie qu’il contient avec --resume.",
    }
    save_needs_file() {
        en: "a game is saved in a file, not on standard output",
        fr: "une partie s’enregistre dans un fichier, pas sur la sortie standard",
    }
    human() {
        en: "Human",
        fr: "Humain",
    }
}
