//! The options of `play` that both games share.

use std::path::PathBuf;

use crate::wording::{general, play as say, shown};

#[derive(clap::Args)]
pub(crate) struct PlayArguments {
    #[arg(long, alias = "premier", value_name = shown(say::value_who()), help = shown(say::help_first()))]
    pub(super) first: Option<String>,
    #[arg(long, value_name = shown(say::value_who()), help = shown(say::help_second()))]
    pub(super) second: Option<String>,
    #[arg(long, aliases = ["niveau", "strategy", "computer"], value_name = shown(say::value_level()), help = shown(say::help_level()))]
    pub(super) level: Option<String>,
    #[arg(long, value_name = shown(general::value_file()), help = shown(say::help_save()))]
    pub(super) save: Option<PathBuf>,
    #[arg(long, value_name = shown(general::value_file()), help = shown(say::help_resume()))]
    pub(crate) resume: Option<PathBuf>,
    #[arg(long, short, help = shown(say::help_quiet()))]
    pub(super) quiet: bool,
}
