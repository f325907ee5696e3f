//! Finds or installs a Node.js that the locked packages accept.

use std::env;
use std::ffi::OsString;

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::conda::Environment;

/// On Windows npm is a script, which is only found by its whole name.
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
/// The oldest line that is accepted, so that a locked package which outgrows it fails here.
const CONDA_NODE: &str = "nodejs>=22.18,<23";

const ADVICE: &str = "the page needs Node.js 22 (from 22.18), or 24 or later, with npm: install it from \
    nodejs.org, or put micromamba, mamba or conda on the PATH";

/// The `PATH` under which `node` and `npm` are the right ones.
pub(super) struct Node(OsString);

impl Node {
    pub(super) fn find(shell: &Shell) -> Result<Self> {
        let version = cmd!(shell, "node --version").quiet().read();
        let usual = Self(env::var_os("PATH").unwrap_or_default());
        if version.is_ok_and(|version| is_accepted(&version)) && usual.has_npm(shell) {
            return Ok(usual);
        }
        let environment = Environment::named(shell, "node-22");
        if !environment.prefix.join("bin/npm").exists() {
            environment.install(shell, &[CONDA_NODE.to_owned()]).context(ADVICE)?;
        }
        Some(Self(environment.path()?)).filter(|node| node.has_npm(shell)).context(ADVICE)
    }

    fn has_npm(&self, shell: &Shell) -> bool {
        self.npm(shell).arg("--version").quiet().read().is_ok()
    }

    pub(super) fn npm<'a>(&self, shell: &'a Shell) -> Cmd<'a> {
        shell.cmd(NPM).env("PATH", &self.0)
    }
}

/// The same range as `engines` in `web/package.json`.
fn is_accepted(version: &str) -> bool {
    let mut numbers = version.trim_start_matches('v').split('.').map(str::parse::<u32>);
    matches!((numbers.next(), numbers.next()), (Some(Ok(22)), Some(Ok(18..))) | (Some(Ok(24..)), _))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_versions_that_every_locked_package_takes_are_accepted() {
        let versions =
            ["v18.19.0", "v20.20.2", "v22.17.1", "v22.18.0", "v23.11.0", "v24.0.0", "v26.10.0", ""];
        let accepted: Vec<_> = versions.into_iter().filter(|version| super::is_accepted(version)).collect();
        assert_eq!(accepted, ["v22.18.0", "v24.0.0", "v26.10.0"]);
        assert!(include_str!("../../../web/package.json").contains(r#""node": "^22.18 || >=24""#));
    }
}
