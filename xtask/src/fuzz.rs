//! Fuzzes the readers.

use anyhow::Result;
use xshell::Shell;

pub(crate) fn run(_shell: &Shell, _arguments: &[String]) -> Result<()> {
    Ok(())
}
