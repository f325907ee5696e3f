//! Builds and tests the web page.

mod node;
mod toolchain;

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use node::Node;
use toolchain::TARGET;

/// Writes `dist/gagnant.html`.
pub(crate) fn build(shell: &Shell) -> Result<()> {
    let node = Node::find(shell)?;
    install_packages(shell, &node)?;
    compile_library(shell)?;
    cmd!(shell, "cargo run --quiet --locked --package gagnant-wasm --features typescript")
        .env("TS_RS_EXPORT_DIR", shell.current_dir().join("web/generated"))
        .run()?;
    run_script(shell, &node, "build")
}

/// Lints the page, and drives the built file in Chromium and Firefox.
pub(crate) fn test(shell: &Shell) -> Result<()> {
    build(shell)?;
    let node = Node::find(shell)?;
    run_script(shell, &node, "lint")?;
    run_script(shell, &node, "test")
}

pub(crate) fn find_node(shell: &Shell) -> Result<()> {
    Node::find(shell).map(drop)
}

pub(crate) fn find_compiler(shell: &Shell) -> Result<()> {
    toolchain::cargo(shell).map(drop)
}

pub(crate) fn find_chromium(shell: &Shell) -> Result<()> {
    find_browser(shell, "Chromium or Chrome", "CHROMIUM", &["chromium", "chromium-browser", "google-chrome"])
}

pub(crate) fn find_firefox(shell: &Shell) -> Result<()> {
    find_browser(shell, "Firefox", "FIREFOX", &["firefox-esr", "firefox"])
}

/// Looks where `web/browsers.js` will.
fn find_browser(shell: &Shell, name: &str, variable: &str, programs: &[&str]) -> Result<()> {
    let runs = |program: &&str| cmd!(shell, "{program} --version").quiet().ignore_stderr().read().is_ok();
    ensure!(
        shell.var_os(variable).is_some() || programs.iter().any(runs),
        "the page's tests need {name}: put it on the PATH, or set {variable} to its path"
    );
    Ok(())
}

fn run_script(shell: &Shell, node: &Node, name: &str) -> Result<()> {
    let _in_web = shell.push_dir("web");
    Ok(node.npm(shell).args(["run", "--silent", name]).run()?)
}

fn install_packages(shell: &Shell, node: &Node) -> Result<()> {
    let _in_web = shell.push_dir("web");
    let wanted = shell.read_file("package-lock.json")?;
    let stamp = "node_modules/.installed-lock.json";
    if shell.read_file(stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    let options = ["--engine-strict", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
    node.npm(shell).arg("ci").args(options).run()?;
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
