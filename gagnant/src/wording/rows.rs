//! Reading rows of boxes: faults, and notes on what was passed over.

use crate::phrases;

phrases! {
    no_boxes() {
        en: "there is no box in this row",
        fr: "cette rangée ne contient aucune boîte",
    }
    row_form() {
        en: "Give the value of each box as a whole number, such as 12 23 54 9.",
        fr: "Donnez la valeur de chaque boîte en nombre entier, par exemple 12 23 54 9.",
    }
}
