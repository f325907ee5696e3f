//! Builds and tests the web page.

use anyhow::Result;
use xshell::Shell;

pub(crate) fn build(_shell: &Shell) -> Result<()> {
    Ok(())
}

pub(crate) fn test(shell: &Shell) -> Result<()> {
    build(shell)
}
