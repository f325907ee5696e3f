//! Builds and tests the web page.

mod toolchain;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use toolchain::TARGET;

/// On Windows npm is a script, which is only found by its whole name.
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// Writes `dist/gagnant.html`.
pub(crate) fn build(shell: &Shell) -> Result<()> {
    install_packages(shell)?;
    compile_library(shell)?;
    let _in_web = shell.push_dir("web");
    Ok(cmd!(shell, "{NPM} run --silent build").run()?)
}

/// Lints the page, and drives the built file in Chromium.
pub(crate) fn test(shell: &Shell) -> Result<()> {
    build(shell)?;
    let _in_web = shell.push_dir("web");
    cmd!(shell, "{NPM} run --silent lint").run()?;
    Ok(cmd!(shell, "{NPM} run --silent test").run()?)
}

fn install_packages(shell: &Shell) -> Result<()> {
    let _in_web = shell.push_dir("web");
    let wanted = shell.read_file("package-lock.json")?;
    let stamp = "node_modules/.installed-lock.json";
    if shell.read_file(stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    cmd!(shell, "{NPM} --version")
        .quiet()
        .read()
        .context("the page needs Node.js 20.19 or later, with npm")?;
    cmd!(shell, "{NPM} ci --ignore-scripts --no-audit --no-fund --loglevel error").run()?;
    Ok(shell.write_file(stamp, wanted)?)
}

/// Leaves the library, as WebAssembly with its JavaScript glue, in `web/generated`.
fn compile_library(shell: &Shell) -> Result<()> {
    // The compiler may differ from the usual one, and the two would undo each other's work.
    let target_dir = shell.current_dir().join("target/wasm");
    toolchain::cargo(shell)?
        .args(["build", "--locked", "--package", "gagnant-wasm", "--profile", "page", "--target", TARGET])
        .arg("--target-dir")
        .arg(&target_dir)
        .run()?;
    bind(&target_dir.join(TARGET).join("page/gagnant_wasm.wasm"), &shell.current_dir().join("web/generated"))
}

fn bind(module: &Path, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
