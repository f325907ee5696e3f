//! Formatting, lints and every test.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{fuzz, page, python};

type Part = (&'static str, fn(&Shell) -> Result<()>);

/// The parts of the project, by the names that `cargo xtask test` takes.
pub(crate) const PARTS: [Part; 3] = [("rust", rust), ("web", page::test), ("python", python::test)];

fn rust(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    fuzz::lint(shell)?;
    cmd!(shell, "cargo doc --locked --no-deps --package gagnant").env("RUSTDOCFLAGS", "-Dwarnings").run()?;
    cmd!(shell, "cargo test --locked --package gagnant --package gagnant-wasm --package xtask").run()?;
    Ok(())
}
