//! Help for the common options, and usage errors.

use gagnant::phrases;

phrases! {
    about() {
        en: "Solves, explains and plays Babylon and the boxes game",
        fr: "Résout et explique Babylone et le jeu des boîtes, et permet d’y jouer",
    }
    about_babylon() {
        en: "Babylon: pile up stacks of the same top colour or height; the last to move wins",
        fr: "Babylone : on empile des piles de même couleur ou de même hauteur ; le dernier à jouer gagne",
    }
    about_boxes() {
        en: "The boxes game: take from either end of a row; the higher total wins",
        fr: "Le jeu des boîtes : on prend à l’un des bouts d’une rangée ; le plus gros total gagne",
    }
    examples() {
        en: "Examples:\n  gagnant babylon solve\n  gagnant babylon play\n  gagnant boxes solve 12 23 54 9 34 45 --line",
        fr: "Exemples :\n  gagnant babylon solve\n  gagnant babylon play\n  gagnant boxes solve 12 23 54 9 34 45 --line",
    }
    about_completions() {
        en: "Print the script that completes gagnant’s commands in a shell",
        fr: "Écrire le script qui complète les commandes de gagnant dans un shell",
    }
    help_shell() {
        en: "bash, zsh, fish, powershell or elvish",
        fr: "bash, zsh, fish, powershell ou elvish",
    }
    examples_completions() {
        en: "Example:\n  gagnant completions bash --output ~/.local/share/bash-completion/completions/gagnant",
        fr: "Exemple :\n  gagnant completions bash --output ~/.local/share/bash-completion/completions/gagnant",
    }
    about_man() {
        en: "Print the manual page",
        fr: "Écrire la page de manuel",
    }
    examples_man() {
        en: "Example:\n  gagnant man | man -l -",
        fr: "Exemple :\n  gagnant man | man -l -",
    }
    heading_name() {
        en: "Name",
        fr: "Nom",
    }
    heading_status() {
        en: "Exit status",
        fr: "Code de retour",
    }
    statuses() {
        en: "0: done. 1: the claim that check or verify tests is false. 2: bad input, or a file that cannot be read or written. 3: past a limit.",
        fr: "0 : terminé. 1 : l’affirmation testée par check ou verify est fausse. 2 : entrée incorrecte, ou fichier impossible à lire ou à écrire. 3 : limite dépassée.",
    }
    heading_usage() {
        en: "Usage:",
        fr: "Utilisation :",
    }
    heading_commands() {
        en: "Commands",
        fr: "Commandes\u{a0}",
    }
    heading_arguments() {
        en: "Arguments",
        fr: "Arguments\u{a0}",
    }
    heading_options() {
        en: "Options",
        fr: "Options\u{a0}",
    }
    heading_common() {
        en: "Common options",
        fr: "Options communes\u{a0}",
    }
    value_command() {
        en: "COMMAND",
        fr: "COMMANDE",
    }
    value_file() {
        en: "FILE",
        fr: "FICHIER",
    }
    value_folder() {
        en: "DIR",
        fr: "DOSSIER",
    }
    value_size() {
        en: "SIZE",
        fr: "TAILLE",
    }
    value_duration() {
        en: "TIME",
        fr: "DURÉE",
    }
    value_range() {
        en: "RANGE",
        fr: "PLAGE",
    }
    help_help() {
        en: "Show this help",
        fr: "Afficher cette aide",
    }
    help_version() {
        en: "Show the version",
        fr: "Afficher la version",
    }
    help_format() {
        en: "text or json; csv, svg, dot or tikz where they suit (default: from the name of the output file, else text)",
        fr: "text ou json ; csv, svg, dot ou tikz quand ils conviennent (par défaut : selon le nom du fichier de sortie, sinon text)",
    }
    help_output() {
        en: "Write the result to this file",
        fr: "Écrire le résultat dans ce fichier",
    }
    help_lang() {
        en: "Language (default: the system’s)",
        fr: "Langue (par défaut : celle du système)",
    }
    help_threads() {
        en: "Number of threads (default: one per core)",
        fr: "Nombre de fils d’exécution (par défaut : un par cœur)",
    }
    help_memory() {
        en: "Memory budget, such as 4GiB (default: half of what the program may use)",
        fr: "Budget de mémoire, par exemple 4Gio (par défaut : la moitié de la mémoire utilisable)",
    }
    help_time_limit() {
        en: "Stop after this long, such as 30s or 10min",
        fr: "S’arrêter après cette durée, par exemple 30s ou 10min",
    }
    help_seed() {
        en: "Seed that makes random choices repeatable",
        fr: "Graine qui rend les tirages au hasard reproductibles",
    }
    help_rule() {
        en: "What two stacks must share: top colour or height (both, the default), colour only, or height only",
        fr: "Ce que deux piles doivent avoir en commun : couleur ou hauteur (both, par défaut), couleur seule (colour) ou hauteur seule (height)",
    }
    help_join() {
        en: "A rule of your own: a stack may go on another when this formula is true. Its names are moved and onto, the two heights, and same_colour: \"same_colour or moved < onto\"",
        fr: "Une règle de votre invention : une pile peut aller sur une autre quand cette formule est vraie. Ses noms sont déplacée et sur, les deux hauteurs, et même_couleur : \"même_couleur or déplacée < sur\"",
    }
    help_misere() {
        en: "The last player able to move loses",
        fr: "Le dernier à pouvoir jouer perd",
    }
    help_position() {
        en: "4x3 (colours × tablets of each), 5,4,3 (tablets of each colour) or stacks such as 2A2, B (default: the boxed game, 4x3)",
        fr: "4x3 (couleurs × tablettes de chacune), 5,4,3 (tablettes de chaque couleur) ou des piles comme 2A2, B (par défaut : le jeu du commerce, 4x3)",
    }
    error(report: &str) {
        en: "error: {report}",
        fr: "erreur : {report}",
    }
    working() {
        en: "Working",
        fr: "Calcul en cours",
    }
    expected_lang() {
        en: "The languages are en and fr.",
        fr: "Les langues sont en et fr.",
    }
    expected_whole() {
        en: "Give a whole number, 0 or more.",
        fr: "Donnez un nombre entier positif ou nul.",
    }
    expected_positive() {
        en: "Give a whole number, 1 or more.",
        fr: "Donnez un nombre entier supérieur ou égal à 1.",
    }
    expected_size() {
        en: "Give a size such as 500MiB or 4GiB.",
        fr: "Donnez une taille comme 500Mio ou 4Gio.",
    }
    expected_duration() {
        en: "Give a time such as 30s or 10min.",
        fr: "Donnez une durée comme 30s ou 10min.",
    }
    expected_range() {
        en: "Give a number from 1 up, or a range with the smaller end first, such as 1..40.",
        fr: "Donnez un nombre à partir de 1, ou une plage croissante comme 1..40.",
    }
    format_not_offered(format: String) {
        en: "this command does not write {format}",
        fr: "cette commande n’écrit pas au format {format}",
    }
    choose_among(choices: String) {
        en: "Choose among: {choices}.",
        fr: "Choisissez parmi : {choices}.",
    }
    did_you_mean(suggestion: String) {
        en: "Did you mean {suggestion}?",
        fr: "Vouliez-vous dire {suggestion} ?",
    }
    see_help() {
        en: "Add --help to see what a command takes.",
        fr: "Ajoutez --help pour voir ce qu’une commande accepte.",
    }
    missing_command(help: &str) {
        en: "a command is needed\n\n{help}\n",
        fr: "il manque une commande\n\n{help}\n",
    }
    unknown_command(name: String) {
        en: "there is no command “{name}”",
        fr: "la commande « {name} » n’existe pas",
    }
    unknown_argument(name: String) {
        en: "“{name}” is not expected here",
        fr: "« {name} » n’est pas attendu ici",
    }
    missing_argument(name: String) {
        en: "this command needs {name}",
        fr: "cette commande a besoin de {name}",
    }
    conflict(one: String, other: String) {
        en: "{one} cannot be used with {other}",
        fr: "{one} ne peut pas s’utiliser avec {other}",
    }
    arguments_not_text() {
        en: "an argument is not valid UTF-8 text",
        fr: "un argument n’est pas du texte UTF-8 valide",
    }
    bad_value(value: String, option: String) {
        en: "“{value}” is not a value for {option}",
        fr: "« {value} » ne convient pas pour {option}",
    }
    missing_value(option: String) {
        en: "{option} needs a value",
        fr: "il manque la valeur de {option}",
    }
    output_is_input(path: &str) {
        en: "the results would replace {path}, which this command uses",
        fr: "les résultats remplaceraient {path}, dont cette commande se sert",
    }
    choose_other_output() {
        en: "Give another name to --output.",
        fr: "Donnez un autre nom à --output.",
    }
    empty_batch() {
        en: "the batch is empty",
        fr: "le lot est vide",
    }
    batch_form() {
        en: "Give one position or row a line.",
        fr: "Donnez une position ou une rangée par ligne.",
    }
}
