//! Formatting, lints and every test.

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{fuzz, page, python};

type Step = fn(&Shell) -> Result<()>;

/// Each part by its name, with what gets or checks its tools, and its tests.
const PARTS: [(&str, &[Step], Step); 4] = [
    ("rust", &[find_linters, fuzz::find_compiler], rust),
    ("mpi", &[find_mpi], mpi),
    ("web", &[page::find_chromium, page::find_firefox, page::find_node, page::find_compiler], page::test),
    ("python", &[python::prepare], python::test),
];

/// Runs one part, or all. Every missing tool is named before the first test runs.
pub(crate) fn run(shell: &Shell, only: Option<&str>) -> Result<()> {
    let parts = || PARTS.iter().filter(|(name, ..)| only.is_none_or(|only| only == *name));
    ensure!(parts().count() > 0, "the parts are rust, mpi, web and python");
    let faults = parts().flat_map(|(_, needs, _)| *needs).filter_map(|need| need(shell).err());
    let missing: Vec<String> = faults.map(|fault| format!("- {fault:#}\n")).collect();
    ensure!(
        missing.is_empty(),
        "some tools are missing:\n{}`cargo test` needs only Rust, and tests the library and the program.",
        missing.concat()
    );
    parts().try_for_each(|(.., test)| test(shell))
}

fn find_linters(shell: &Shell) -> Result<()> {
    let found = ["fmt", "clippy"]
        .into_iter()
        .try_for_each(|tool| cmd!(shell, "cargo {tool} --version").quiet().read().map(drop));
    found.context("the lints need `rustup component add rustfmt clippy`")
}

fn find_mpi(shell: &Shell) -> Result<()> {
    let found = cmd!(shell, "mpicc --showme:version").quiet().ignore_stderr().read().map(drop);
    found.context("the feature `mpi` needs Open MPI and libclang: see docs/cluster.md")
}

fn rust(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    fuzz::lint(shell)?;
    cmd!(shell, "cargo doc --locked --no-deps --package gagnant").env("RUSTDOCFLAGS", "-Dwarnings").run()?;
    cmd!(shell, "cargo test --locked --package gagnant --package gagnant-wasm --package xtask").run()?;
    Ok(())
}

fn mpi(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo clippy --locked --features mpi --lib --bins --test cluster -- -D warnings").run()?;
    Ok(cmd!(shell, "cargo test --locked --features mpi --test cluster").run()?)
}
