//! The language and the budget, which hold for the whole process.

use std::sync::{LazyLock, PoisonError, RwLock};
use std::time::Duration;

use gagnant::{Budget, Lang, Text};
use pyo3::prelude::*;

use crate::arguments::{Object, at_least, one_of, quoted, seconds};
use crate::failure::{Outcome, bad_input};
use crate::wording as say;

/// `None` stands for the default.
#[derive(Clone, Copy)]
struct Settings {
    lang: Option<Lang>,
    threads: Option<usize>,
    memory: Option<u64>,
    time_limit: Option<Duration>,
}

const LANGUAGES: [(&str, Lang); 2] = [("en", Lang::En), ("fr", Lang::Fr)];

static SETTINGS: RwLock<Settings> =
    RwLock::new(Settings { lang: None, threads: None, memory: None, time_limit: None });

fn current() -> Settings {
    *SETTINGS.read().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn lang() -> Lang {
    static OF_LOCALE: LazyLock<Option<Lang>> = LazyLock::new(gagnant::internal::language_of_locale);
    current().lang.or(*OF_LOCALE).unwrap_or_default()
}

pub(crate) fn said(text: &Text) -> String {
    text.get(lang()).to_owned()
}

/// A budget whose clock starts now.
pub(crate) fn budget() -> Budget {
    let Settings { threads, memory, time_limit, .. } = current();
    let budget = threads.into_iter().fold(Budget::default(), Budget::with_threads);
    time_limit.into_iter().fold(memory.into_iter().fold(budget, Budget::with_memory), Budget::with_time_limit)
}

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
        Ok(text) => parse_size::parse_size(text).ok(),
        Err(_) => at_least("memory", 1, size).ok(),
    };
    bytes.filter(|&bytes| bytes > 0).ok_or_else(|| bad_input(say::not_a_size(quoted(size))))
}
