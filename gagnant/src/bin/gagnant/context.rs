//! What the common options give to every command.

use std::hash::{BuildHasher, RandomState};

use clap::ValueEnum;
use gagnant::{Budget, Error, Lang, Result};

use crate::options::{Format, Options};
use crate::output::Output;
use crate::wording::general as say;
use crate::{language, progress};

pub(crate) struct Context {
    pub(crate) lang: Lang,
    pub(crate) budget: Budget,
    pub(crate) out: Output,
    options: Options,
}

impl Context {
    pub(crate) fn new(options: Options) -> Result<Self> {
        let mut budget = progress::attach(Budget::default());
        if let Some(threads) = options.threads {
            budget = budget.with_threads(threads);
        }
        if let Some(memory) = options.memory {
            budget = budget.with_memory(memory);
        }
        if let Some(limit) = options.time_limit {
            budget = budget.with_time_limit(limit);
        }
        Ok(Self { lang: language::current(), budget, out: Output::open(options.output.as_deref())?, options })
    }

    /// The format to write, among those that a command offers: the one asked for, else the one
    /// that the name of the output file suggests, else the first.
    pub(crate) fn format(&self, offered: &[Format]) -> Result<Format> {
        match self.options.format {
            Some(format) if offered.contains(&format) => Ok(format),
            Some(format) => {
                let names: Vec<String> = offered.iter().copied().map(name).collect();
                Err(Error::input(say::format_not_offered(name(format)))
                    .with_hint(say::choose_among(names.join(", "))))
            }
            None => Ok(self
                .format_of_output_name()
                .filter(|format| offered.contains(format))
                .unwrap_or(offered[0])),
        }
    }

    fn format_of_output_name(&self) -> Option<Format> {
        match self.options.output.as_ref()?.extension()?.to_str()? {
            "jsonl" => Some(Format::Json),
            "gv" => Some(Format::Dot),
            "tex" => Some(Format::Tikz),
            other => Format::from_str(other, true).ok(),
        }
    }

    /// The seed asked for, or a fresh one that is short enough to note down.
    pub(crate) fn seed(&self) -> u64 {
        self.seed_or(RandomState::new().hash_one(()) % 1_000_000)
    }

    /// For a command that should print the same on every run.
    pub(crate) fn seed_or(&self, default: u64) -> u64 {
        self.options.seed.unwrap_or(default)
    }
}

fn name(format: Format) -> String {
    format!("{format:?}").to_lowercase()
}
