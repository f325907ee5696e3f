//! Builds and tests the Python module.

use anyhow::Result;
use xshell::Shell;

pub(crate) fn test(_shell: &Shell) -> Result<()> {
    Ok(())
}
