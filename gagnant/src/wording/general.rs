//! Phrases that every area uses: places, limits and files.

use super::fragments::Bytes;
use crate::{Text, phrases};

phrases! {
    on_line(line: usize) {
        en: "line {line}",
        fr: "ligne {line}",
    }
    labelled(label: Text, message: Text) {
        en: "{label}: {message}",
        fr: "{label} : {message}",
    }
    cancelled() {
        en: "the work was cancelled",
        fr: "le calcul a été annulé",
    }
    out_of_time(limit: String) {
        en: "the time limit of {limit} was reached before the answer",
        fr: "la limite de temps de {limit} a été atteinte avant la réponse",
    }
    raise_time_limit() [limit = TimeLimit] {
        en: "Raise it with {limit}.",
        fr: "Augmentez-la avec {limit}.",
    }
    needs_memory(needed: Bytes, allowed: Bytes) {
        en: "this needs about {needed} of memory, and the budget is {allowed}",
        fr: "il faut environ {needed} de mémoire, alors que le budget est de {allowed}",
    }
    raise_memory() [memory = Memory] {
        en: "Raise the budget with {memory}, or ask for something smaller.",
        fr: "Augmentez le budget avec {memory}, ou demandez un calcul plus petit.",
    }
    #[cfg(feature = "gzip")]
    file_too_large(path: &str, most: Bytes) {
        en: "{path} is larger than the limit of {most}",
        fr: "{path} dépasse la taille limite de {most}",
    }
    cannot_read(path: &str, cause: Text) {
        en: "cannot read {path}: {cause}",
        fr: "impossible de lire {path} : {cause}",
    }
    cannot_write(path: &str, cause: Text) {
        en: "cannot write {path}: {cause}",
        fr: "impossible d’écrire {path} : {cause}",
    }
    not_found() {
        en: "no such file or folder",
        fr: "fichier ou dossier introuvable",
    }
    permission_denied() {
        en: "permission denied",
        fr: "accès refusé",
    }
    is_a_folder() {
        en: "it is a folder",
        fr: "c’est un dossier",
    }
    not_a_folder() {
        en: "a file stands where a folder is needed",
        fr: "un fichier se trouve là où il faut un dossier",
    }
    disk_full() {
        en: "no room is left on the disk",
        fr: "il n’y a plus de place sur le disque",
    }
    verbatim(text: &str) {
        en: "{text}",
        fr: "{text}",
    }
    not_text() {
        en: "this is not a text file",
        fr: "ce n’est pas un fichier texte",
    }
    save_as_text() {
        en: "Save it as plain text.",
        fr: "Enregistrez-le au format texte brut.",
    }
}
