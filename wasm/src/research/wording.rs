//! What only the page says about a pupil's research.

use gagnant::internal::Grouped;
use gagnant::phrases;

phrases! {
    only_first_listed(most: Grouped<usize>) {
        en: "The page lists only the first {most}.",
        fr: "La page n’affiche que les {most} premières.",
    }
    only_smallest() {
        en: "Listing every exception is too much for the page: narrow the range to see them all.",
        fr: "La liste de toutes les exceptions dépasse la page : réduisez l’intervalle pour la voir.",
    }
    list_stopped(cause: gagnant::Text) {
        en: "The other exceptions cannot be listed: {cause}",
        fr: "Impossible de donner les autres exceptions : {cause}",
    }
}
