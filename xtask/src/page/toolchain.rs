//! Finds or installs a Rust compiler that can produce WebAssembly.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

pub(super) const TARGET: &str = "wasm32-unknown-unknown";

/// A standard library only works with the compiler that built it, so conda-forge supplies both.
const CONDA_RUST: &str = "1.96.0";

const ADVICE: &str = "the page needs Rust's WebAssembly target: install rustup and run \
    `rustup target add wasm32-unknown-unknown`, or put micromamba, mamba or conda on the PATH";

/// A `cargo` that has the target: the usual one if rustup can add it, else conda-forge's.
pub(super) fn cargo(shell: &Shell) -> Result<Cmd<'_>> {
    let prefix = cache(shell).join(format!("rust-wasm-{CONDA_RUST}"));
    let is_cached = prefix.join("lib/rustlib").join(TARGET).exists();
    if has_target(shell) || (!is_cached && add_with_rustup(shell)) {
        return Ok(shell.cmd("cargo"));
    }
    if !is_cached {
        install_with_conda(shell, &prefix)?;
    }
    let programs = prefix.join("bin");
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([programs.clone()].into_iter().chain(env::split_paths(&inherited)))?;
    Ok(shell.cmd(programs.join("cargo")).env("PATH", path))
}

fn has_target(shell: &Shell) -> bool {
    let folder = cmd!(shell, "rustc --print target-libdir --target {TARGET}").quiet().read();
    folder.is_ok_and(|folder| Path::new(&folder).exists())
}

fn add_with_rustup(shell: &Shell) -> bool {
    cmd!(shell, "rustup target add {TARGET}").run().is_ok() && has_target(shell)
}

fn install_with_conda(shell: &Shell, prefix: &Path) -> Result<()> {
    let is_installed = |program: &&str| cmd!(shell, "{program} --version").quiet().read().is_ok();
    let conda = ["micromamba", "mamba", "conda"].into_iter().find(is_installed).context(ADVICE)?;
    eprintln!("rustup cannot add {TARGET}; taking Rust {CONDA_RUST} from conda-forge instead");
    cmd!(shell, "{conda} create --yes --quiet --prefix {prefix} --override-channels --channel conda-forge")
        .args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")])
        .run()
        .context(ADVICE)
}

/// Outside the checkout where possible, so that clones and `cargo clean` do not download again.
fn cache(shell: &Shell) -> PathBuf {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
    let usual = || env::home_dir().map(|home| home.join(".cache"));
    chosen.or_else(usual).unwrap_or_else(|| shell.current_dir().join("target")).join("gagnant")
}
