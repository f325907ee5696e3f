//! Phrases about solving Babylon.

use crate::phrases;

phrases! {
    method_names() {
        en: "The methods are auto, theorem, search and sweep.",
        fr: "Les méthodes sont auto, theorem (théorème), search (recherche) et sweep (balayage).",
    }
}
