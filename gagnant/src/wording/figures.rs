//! Phrases in and about pictures and trees.

use super::fragments::Grouped;
use crate::babylon::Position;
use crate::phrases;

phrases! {
    position_picture(position: &Position) {
        en: "The Babylon position {position}",
        fr: "La position de Babylone {position}",
    }
    too_many_stacks(stacks: Grouped<usize>, most: Grouped<usize>) {
        en: "this position has {stacks} different stacks, and a picture holds at most {most}",
        fr: "cette position compte {stacks} piles différentes, alors qu’une image en contient au plus {most}",
    }
    too_many_shapes(shapes: Grouped<usize>, most: Grouped<usize>) {
        en: "this picture has {shapes} shapes, and TeX’s memory holds about {most}",
        fr: "cette image compte {shapes} formes, alors que la mémoire de TeX en contient environ {most}",
    }
    use_svg() {
        en: "Draw something smaller, or use --format svg.",
        fr: "Demandez un dessin plus petit, ou utilisez --format svg.",
    }
}
