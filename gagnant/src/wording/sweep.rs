//! Phrases about the sweep, its store and maps of its results.

use super::fragments::{Bytes, Grouped};
use crate::{Text, phrases};

phrases! {
    too_many_tablets(most: usize) {
        en: "the sweep takes at most {most} tablets",
        fr: "le balayage accepte au plus {most} tablettes",
    }
    memory_refused(bytes: Bytes) {
        en: "the system refused the sweep {bytes} of memory",
        fr: "le système a refusé {bytes} de mémoire au balayage",
    }
    #[cfg(feature = "mpi")]
    rank_failed(rank: usize, cause: Text) {
        en: "rank {rank} stopped the job: {cause}",
        fr: "le rang {rank} a interrompu le calcul : {cause}",
    }
    try_search() [search = Method("search")] {
        en: "Use {search}, which suits a few tall stacks.",
        fr: "Utilisez {search}, qui convient aux piles hautes et peu nombreuses.",
    }
    unusable_tier(path: &str, reason: Text) {
        en: "the store’s file {path} cannot be used: {reason}",
        fr: "le fichier {path} de la réserve est inutilisable : {reason}",
    }
    not_a_tier() {
        en: "gagnant did not write it",
        fr: "il n’a pas été écrit par gagnant",
    }
    wrong_length() {
        en: "it has been cut short or added to",
        fr: "il a été tronqué ou allongé",
    }
    wrong_checksum() {
        en: "it has been altered",
        fr: "il a été altéré",
    }
    other_game() {
        en: "it belongs to another rule, size or tier",
        fr: "il correspond à une autre règle, une autre taille ou un autre étage",
    }
    later_version(version: u16) {
        en: "its format, version {version}, is newer than this program",
        fr: "son format, en version {version}, est plus récent que ce programme",
    }
    upgrade() {
        en: "Use a newer gagnant, or another folder.",
        fr: "Utilisez une version plus récente de gagnant, ou un autre dossier.",
    }
    remove_tier() {
        en: "Delete or move that file and run the command again: only its tier is solved again.",
        fr: "Supprimez ou déplacez ce fichier, puis relancez la commande : seul son étage sera recalculé.",
    }
    read_only_store(path: &str) {
        en: "The store {path} lacks this sweep and cannot be written to, so the sweep is made in memory.",
        fr: "La réserve {path} ne contient pas ce balayage et n’est pas accessible en écriture : il est donc calculé en mémoire.",
    }
    nothing_to_map() {
        en: "there is no start to draw",
        fr: "il n’y a aucun départ à dessiner",
    }
    widen_map() [tablets = Tablets, colours = Colours] {
        en: "Choose {colours} and {tablets} within the table.",
        fr: "Choisissez {colours} et {tablets} dans les limites du tableau.",
    }
    map_too_large(most: Grouped<usize>) {
        en: "a map shows at most {most} starts",
        fr: "une carte montre au plus {most} départs",
    }
    map_description(starts: Grouped<usize>) {
        en: "A map of winners. Starts shown: {starts}.",
        fr: "Une carte des gagnants. Départs représentés : {starts}.",
    }
    first_wins() {
        en: "The first player wins",
        fr: "Le premier joueur gagne",
    }
    second_wins() {
        en: "The second player wins",
        fr: "Le second joueur gagne",
    }
    map_axes() {
        en: "Above each panel: the tablets of each colour, most first. Across: the total number of tablets. Down: b.",
        fr: "Au-dessus de chaque panneau : les tablettes de chaque couleur, par ordre décroissant. À l’horizontale : le nombre total de tablettes. À la verticale : b.",
    }
}
