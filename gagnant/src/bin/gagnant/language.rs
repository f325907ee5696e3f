//! The language of this run. It is settled before the arguments are parsed, because help and
//! usage errors need it.

use std::env;
use std::sync::LazyLock;

use gagnant::Lang;
use gagnant::internal::language_of_locale;

pub(crate) fn current() -> Lang {
    static CURRENT: LazyLock<Lang> =
        LazyLock::new(|| asked_for().or_else(language_of_locale).unwrap_or_default());
    *CURRENT
}

fn asked_for() -> Option<Lang> {
    let words: Vec<String> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    words.iter().enumerate().rev().find_map(|(index, word)| match word.strip_prefix("--lang")? {
        "" => Lang::from_tag(words.get(index + 1)?),
        rest => Lang::from_tag(rest.strip_prefix('=')?),
    })
}
