//! The calls that change and show the settings.

use std::sync::PoisonError;

use gagnant::Lang;
use gagnant::internal::read_size;
use pyo3::prelude::*;

use crate::arguments::{Object, at_least, one_of, quoted, seconds};
use crate::failure::{Outcome, bad_input};
use crate::settings::{SETTINGS, Settings, budget, current, lang};
use crate::wording as say;

const LANGUAGES: [(&str, Lang); 2] = [("en", Lang::En), ("fr", Lang::Fr)];

/// Replaces all the settings, or none if one is wrong.
#[pyfunction]
pub(crate) fn configure(
    lang: Option<&Object>,
    threads: Option<&Object>,
    memory: Option<&Object>,
    time_limit: Option<&Object>,
) -> Outcome<()> {
    let settings = Settings {
        lang: lang.map(language).transpose()?,
        threads: threads.map(|threads| at_least("threads", 1, threads)).transpose()?,
        memory: memory.map(size).transpose()?,
        time_limit: time_limit.map(|limit| seconds("time_limit", limit)).transpose()?,
    };
    *SETTINGS.write().unwrap_or_else(PoisonError::into_inner) = settings;
    Ok(())
}

/// The language, threads, bytes and seconds in force.
#[pyfunction]
pub(crate) fn settings() -> (Option<&'static str>, usize, u64, Option<f64>) {
    let tag = LANGUAGES.into_iter().find(|&(_, language)| language == lang()).map(|(tag, _)| tag);
    (tag, budget().threads(), budget().memory(), current().time_limit.map(|limit| limit.as_secs_f64()))
}

fn language(tag: &Object) -> Outcome<Lang> {
    let known = tag.extract::<&str>().ok().and_then(Lang::from_tag);
    known.map_or_else(|| one_of("lang", &LANGUAGES, tag), Ok)
}

fn size(size: &Object) -> Outcome<u64> {
    let bytes = match size.extract::<&str>() {
        Ok(text) => read_size(text),
        Err(_) => at_least("memory", 1, size).ok(),
    };
    bytes.ok_or_else(|| bad_input(say::not_a_size(quoted(size))))
}
