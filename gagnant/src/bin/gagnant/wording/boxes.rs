//! Help and terminal text for solving, auditing and counting the boxes game.

use gagnant::phrases;

// Giving a row.
phrases! {
    value_row() {
        en: "ROW",
        fr: "RANGÉE",
    }
    value_name() {
        en: "NAME",
        fr: "NOM",
    }
    help_row() {
        en: "The value of each box, such as 12 23 -54 9",
        fr: "La valeur de chaque boîte, par exemple 12 23 -54 9",
    }
    help_file() {
        en: "Read the row from a text, CSV, xlsx or ods file (- for standard input)",
        fr: "Lire la rangée dans un fichier texte, CSV, xlsx ou ods (- pour l’entrée standard)",
    }
    help_circle() {
        en: "The boxes stand in a circle: the opening move takes any of them",
        fr: "Les boîtes sont en cercle : le premier coup prend n’importe laquelle",
    }
    help_count_first() {
        en: "Whether the first number is the count of boxes",
        fr: "Indique si le premier nombre est le nombre de boîtes",
    }
    help_header() {
        en: "Whether the first line is a header",
        fr: "Indique si la première ligne est un en-tête",
    }
    help_decimal() {
        en: "The decimal mark: 12,00 (comma) or 12.00 (point)",
        fr: "Le séparateur décimal : 12,00 (comma) ou 12.00 (point)",
    }
    help_column() {
        en: "The column to read, by its header, letter or number; or a line, by its label",
        fr: "La colonne à lire, par son en-tête, sa lettre ou son numéro ; ou une ligne, par son libellé",
    }
    help_sheet() {
        en: "The sheet to read in a workbook, by its name or number",
        fr: "La feuille à lire dans un classeur, par son nom ou son numéro",
    }
    no_row() {
        en: "no row was given",
        fr: "aucune rangée n’a été donnée",
    }
    give_a_row() {
        en: "Give the values, such as 12 23 54 9, or a file with --file.",
        fr: "Donnez les valeurs, par exemple 12 23 54 9, ou un fichier avec --file.",
    }
}
