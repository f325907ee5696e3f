//! Everything that a user reads, in each language. One file an area, written with [`phrases!`].

pub(crate) mod fragments;

pub(crate) mod boxes;
pub(crate) mod figures;
pub(crate) mod formulas;
pub(crate) mod general;
pub(crate) mod notation;
pub(crate) mod play;
pub(crate) mod proofs;
pub(crate) mod rows;
pub(crate) mod solving;
pub(crate) mod sweep;

/// A language that gagnant speaks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// French.
    Fr,
}

impl Lang {
    /// The language of a tag or locale name such as `fr`, `fr-CA` or `en_GB.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_', '.', '@']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::En),
            "fr" => Some(Self::Fr),
            _ => None,
        }
    }
}

/// A piece of text that exists in every [`Lang`].
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Text {
    en: String,
    fr: String,
}

impl Text {
    /// The text in one language.
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Fr => &self.fr,
        }
    }
}

/// Declares functions that return a [`Text`]. A phrase that lacks a language does not compile.
/// Arguments are [`Fragment`](fragments::Fragment)s, each put into the language of the sentence.
/// French is typed with plain spaces; those that must not break are replaced.
#[doc(hidden)]
#[macro_export]
macro_rules! phrases {
    ($($(#[$meta:meta])* $name:ident($($argument:ident: $kind:ty),* $(,)?) {
        en: $en:literal,
        fr: $fr:literal $(,)?
    })*) => {$(
        $(#[$meta])*
        pub(crate) fn $name($($argument: $kind),*) -> $crate::Text {
            $crate::phrasing::text(
                {
                    $(let $argument = $crate::phrasing::Fragment::word(&$argument, $crate::Lang::En);)*
                    format!($en)
                },
                {
                    $(let $argument = $crate::phrasing::Fragment::word(&$argument, $crate::Lang::Fr);)*
                    format!($fr)
                },
            )
        }
    )*};
}
