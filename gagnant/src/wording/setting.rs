//! The settings that advice names.

use serde::Serialize;

use super::lang::Lang;

/// Something that a user can set or ask for. Sentences hold it as a value, and each front end
/// spells it with an exhaustive match of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "name", content = "value", rename_all = "camelCase")]
#[allow(missing_docs, reason = "`option` shows what each stands for")]
pub enum Setting {
    TimeLimit,
    Memory,
    Method(&'static str),
    Colours,
    Tablets,
    Where,
    Start,
    FileOrOptions,
    Smallest,
    Strategy,
    Merged,
    Stacks,
    NoSymmetry,
    NoWinners,
    Depth(Option<usize>),
    CountFirst(bool),
    Header(bool),
    Decimal(Option<&'static str>),
    Column(Option<&'static str>),
    Sheet,
    Svg,
    TextOrJson,
    Prove,
    ProofFile,
    TableFile,
}

impl Setting {
    /// Its spelling on the command line, which is also that of [`Text::get`](crate::Text::get).
    pub(super) fn option(self, lang: Lang) -> String {
        let yes_or_no = |answer| if answer { "yes" } else { "no" };
        let either = |en, fr| if lang == Lang::Fr { fr } else { en };
        let spelling = match self {
            Self::TimeLimit => "--time-limit",
            Self::Memory => "--memory",
            Self::Method(name) => &format!("--method {name}"),
            Self::Colours => "--colours",
            Self::Tablets => "--tablets",
            Self::Where => "--where",
            Self::Start => "--start",
            Self::FileOrOptions => {
                either("in the file or in the options", "dans le fichier ou dans les options")
            }
            Self::Smallest => "--smallest",
            Self::Strategy => "--strategy",
            Self::Merged => "--merged",
            Self::Stacks => "--stacks",
            Self::NoSymmetry => "--no-symmetry",
            Self::NoWinners => "--no-winners",
            Self::Depth(None) => "--depth",
            Self::Depth(Some(depth)) => &format!("--depth {depth}"),
            Self::CountFirst(answer) => &format!("--count-first {}", yes_or_no(answer)),
            Self::Header(answer) => &format!("--header {}", yes_or_no(answer)),
            Self::Decimal(None) => "--decimal",
            Self::Decimal(Some(mark)) => &format!("--decimal {mark}"),
            Self::Column(None) => "--column",
            Self::Column(Some(column)) => &format!("--column {column}"),
            Self::Sheet => "--sheet",
            Self::Svg => "--format svg",
            Self::TextOrJson => either("--format text or json", "--format text ou json"),
            Self::Prove => either("“gagnant babylon prove”", "« gagnant babylon prove »"),
            Self::ProofFile => {
                either("“gagnant babylon prove --format json”", "« gagnant babylon prove --format json »")
            }
            Self::TableFile => either(
                "gagnant babylon table writes with --format csv or --format json",
                "gagnant babylon table avec --format csv ou --format json",
            ),
        };
        spelling.to_owned()
    }
}
