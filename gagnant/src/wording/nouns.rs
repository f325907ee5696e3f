//! What is counted, in the singular and the plural of each language.

use super::fragments::Counted;

macro_rules! nouns {
    ($($name:ident: $en:expr, $fr:expr;)*) => {$(
        #[allow(missing_docs)]
        pub fn $name(count: u64) -> Counted {
            Counted::of(count, $en, $fr)
        }
    )*};
}

nouns! {
    boxes: ["box", "boxes"], ["boîte", "boîtes"];
    circles: ["circle", "circles"], ["cercle", "cercles"];
    endings: ["ending", "endings"], ["fin de partie", "fins de partie"];
    exceptions: ["exception", "exceptions"], ["exception", "exceptions"];
    families: ["family of positions", "families of positions"], ["famille de positions", "familles de positions"];
    moves: ["move", "moves"], ["coup", "coups"];
    nodes: ["node", "nodes"], ["nœud", "nœuds"];
    positions: ["position", "positions"], ["position", "positions"];
    rows: ["row", "rows"], ["rangée", "rangées"];
    stacks: ["stack", "stacks"], ["pile", "piles"];
    starts: ["start", "starts"], ["position de départ", "positions de départ"];
    tablets: ["tablet", "tablets"], ["tablette", "tablettes"];
    targets: ["position to aim for", "positions to aim for"], ["position à viser", "positions à viser"];
}
