//! Help and answers of the commands that solve Babylon.

use gagnant::phrases;

phrases! {
    help_method() {
        en: "How to solve (default: auto, the cheapest by estimate)",
        fr: "Méthode de résolution : théorème, recherche ou balayage (par défaut : auto, la moins coûteuse)",
    }
    help_store() {
        en: "Keep sweeps in this folder, and reuse those that it holds",
        fr: "Conserver les balayages dans ce dossier, et réutiliser ceux qu’il contient",
    }
}
