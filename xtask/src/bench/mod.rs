//! Measures speed and memory against the targets. Every run's answer is checked too.

mod babylon;
mod boxes;
mod timing;

use std::path::PathBuf;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

const USAGE: &str = "usage: cargo xtask bench [babylon|boxes]";

/// Where the programs under test are, and where scratch files go.
struct Bench<'a> {
    shell: &'a Shell,
    release: PathBuf,
    missed: usize,
}

/// What a figure must be.
enum Target {
    AtLeast(f64),
    AtMost(f64),
}

impl Bench<'_> {
    fn program(&self) -> PathBuf {
        self.release.join("gagnant")
    }

    fn judge(&mut self, what: &str, figure: f64, target: Target) {
        let (met, wanted) = match target {
            Target::AtLeast(least) => (figure >= least, format!("at least {least}")),
            Target::AtMost(most) => (figure <= most, format!("at most {most}")),
        };
        self.missed += usize::from(!met);
        println!("{:<7}{what}: {figure:.2} ({wanted})", if met { "met" } else { "MISSED" });
    }
}

pub(crate) fn run(shell: &Shell, arguments: &[String]) -> Result<()> {
    let (babylon, boxes) = match arguments {
        [] => (true, true),
        [part] if part == "babylon" || part == "boxes" => (part == "babylon", part == "boxes"),
        _ => bail!(USAGE),
    };
    cmd!(shell, "cargo build --locked --release --package gagnant --bins --examples").run()?;
    let target = shell.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into());
    let mut bench = Bench { shell, release: shell.current_dir().join(target).join("release"), missed: 0 };
    if babylon {
        babylon::run(&mut bench)?;
    }
    if boxes {
        boxes::run(&mut bench)?;
    }
    if bench.missed > 0 {
        bail!("targets missed: {}", bench.missed);
    }
    Ok(())
}
