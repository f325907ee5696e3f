//! `cargo xtask …`: the few commands that a contributor needs.

mod test;

use std::path::Path;

use anyhow::{Context, Result, bail};
use xshell::Shell;

const USAGE: &str = "usage: cargo xtask COMMAND

  test     formatting, lints and every test";

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell
        .change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask is inside the workspace")?);
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("test", [])) => test::run(&shell),
        _ => bail!(USAGE),
    }
}
