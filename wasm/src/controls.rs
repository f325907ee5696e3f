//! The page's controls, which stand in advice where the program would name an option.

use gagnant::internal::{Setting, text};
use gagnant::{Lang, Text};

/// The label of a setting's control, if the page has one.
pub(crate) fn label(setting: Setting) -> Option<Text> {
    use Setting::*;
    let (en, fr) = match setting {
        CountFirst(_) => ("The first number is the count", "Le premier nombre compte les boîtes"),
        Header(_) => ("The first line is a header", "La première ligne est un en-tête"),
        Decimal(_) => ("Decimal mark", "Séparateur décimal"),
        Column(_) => ("Column", "Colonne"),
        Depth(_) => ("Depth", "Profondeur"),
        Merged => ("Each position once", "Chaque position une seule fois"),
        NoSymmetry => (
            "Also the moves that only rename colours",
            "Aussi les coups qui ne font que renommer les couleurs",
        ),
        Strategy => ("Strategy", "Stratégie"),
        Prove => ("Card", "Fiche"),
        Where => ("Keep only some cases", "Ne garder que certains cas"),
        Colours => ("Colours", "Couleurs"),
        Tablets => ("Tablets", "Tablettes"),
        TimeLimit | Memory | Method(_) | Start | FileOrOptions | Smallest | Stacks | NoWinners | Sheet => {
            return None;
        }
        Svg | TextOrJson | ProofFile | TableFile => return None,
    };
    Some(text(en.to_owned(), fr.to_owned()))
}

/// The same advice in the page's terms, unless it names something that the page lacks.
pub(crate) fn respelt(advice: &Text) -> Option<Text> {
    advice.settings().all(|setting| label(setting).is_some()).then(|| advice.respelt(quoted))
}

fn quoted(setting: Setting, lang: Lang) -> String {
    let either = |en, fr| if lang == Lang::Fr { fr } else { en };
    let value = match setting {
        Setting::CountFirst(true) | Setting::Header(true) => either("Yes", "Oui"),
        Setting::CountFirst(false) | Setting::Header(false) => either("No", "Non"),
        Setting::Decimal(Some("comma")) => either("Comma", "Virgule"),
        Setting::Decimal(Some(_)) => "Point",
        Setting::Column(Some(column)) => column,
        Setting::Depth(Some(depth)) => &depth.to_string(),
        _ => "",
    };
    let colon = if value.is_empty() { "" } else { either(": ", "\u{a0}: ") };
    let label = label(setting).map(|label| label.get(lang).to_owned()).unwrap_or_default();
    [either("“", "«\u{a0}"), &label, colon, value, either("”", "\u{a0}»")].concat()
}
