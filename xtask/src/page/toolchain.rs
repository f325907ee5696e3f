//! Finds or installs a Rust compiler that can produce WebAssembly.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::conda::Environment;

pub(super) const TARGET: &str = "wasm32-unknown-unknown";

/// A standard library only works with the compiler that built it, so conda-forge supplies both.
const CONDA_RUST: &str = "1.96.0";

const ADVICE: &str = "the page needs Rust's WebAssembly target: install rustup and run \
    `rustup target add wasm32-unknown-unknown`, or put micromamba, mamba or conda on the PATH";

/// A `cargo` that has the target: the usual one if rustup can add it, else conda-forge's.
pub(super) fn cargo(shell: &Shell) -> Result<Cmd<'_>> {
    let environment = Environment::named(shell, &format!("rust-wasm-{CONDA_RUST}"));
    let is_cached = environment.prefix.join("lib/rustlib").join(TARGET).exists();
    if has_target(shell) || (!is_cached && add_with_rustup(shell)) {
        return Ok(shell.cmd("cargo"));
    }
    if !is_cached {
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")];
        environment.install(shell, &packages).context(ADVICE)?;
    }
    Ok(shell.cmd(environment.prefix.join("bin/cargo")).env("PATH", environment.path()?))
}

fn has_target(shell: &Shell) -> bool {
    let folder = cmd!(shell, "rustc --print target-libdir --target {TARGET}").quiet().read();
    folder.is_ok_and(|folder| Path::new(&folder).exists())
}

fn add_with_rustup(shell: &Shell) -> bool {
    cmd!(shell, "rustup target add {TARGET}").run().is_ok() && has_target(shell)
}
