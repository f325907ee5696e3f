//! Tools that the machine lacks, taken from conda-forge.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// A set of packages, installed once in a folder of its own.
pub(crate) struct Environment {
    pub(crate) prefix: PathBuf,
}

impl Environment {
    /// Outside the checkout where possible, so that clones and `cargo clean` do not download again.
    pub(crate) fn named(shell: &Shell, name: &str) -> Self {
        let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
        let usual = || env::home_dir().map(|home| home.join(".cache"));
        let cache = chosen.or_else(usual).unwrap_or_else(|| shell.current_dir().join("target"));
        Self { prefix: cache.join("gagnant").join(name) }
    }

    pub(crate) fn install(&self, shell: &Shell, packages: &[String]) -> Result<()> {
        let is_installed = |program: &&str| cmd!(shell, "{program} --version").quiet().read().is_ok();
        let conda = ["micromamba", "mamba", "conda"].into_iter().find(is_installed);
        let (conda, prefix) = (conda.context("micromamba, mamba and conda were not found")?, &self.prefix);
        let create = cmd!(shell, "{conda} create --yes --quiet --prefix {prefix} --override-channels");
        Ok(create.args(["--channel", "conda-forge"]).args(packages).run()?)
    }

    /// The `PATH` with its programs first.
    pub(crate) fn path(&self) -> Result<OsString> {
        let inherited = env::var_os("PATH").unwrap_or_default();
        Ok(env::join_paths([self.prefix.join("bin")].into_iter().chain(env::split_paths(&inherited)))?)
    }
}
