//! Reading and solving a row of a hundred million boxes, against counting its words.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::timing::{Timing, compare};
use super::{Bench, Target};

const BOXES: u64 = 100_000_000;

pub(super) fn run(bench: &mut Bench) -> Result<()> {
    let folder = bench.shell.create_temp_dir()?;
    let path = folder.path().join("row.txt");

    for most in [99, 999_999_999] {
        let mut random = fastrand::Rng::with_seed(1097);
        let (solved, counted) = race(bench, &path, &format!("random to {most}"), |_| random.u64(..=most))?;
        bench.judge(
            &format!("random to {most}, times the speed of wc"),
            counted.seconds / solved.seconds,
            Target::AtLeast(4.0),
        );
        bench.judge(&format!("random to {most}, MiB at the peak"), solved.peak_mib, Target::AtMost(64.0));
    }

    // No three boxes of a falling row fuse, so all of it must be kept.
    let (solved, _) = race(bench, &path, "falling", |place| 2 * BOXES - place)?;
    ensure!(solved.field("margin")? == (BOXES / 2).to_string(), "wrong margin for the falling row");
    bench.judge(
        "falling, bytes a box",
        solved.peak_mib * f64::from(1 << 20) / BOXES as f64,
        Target::AtMost(16.0),
    );
    Ok(())
}

/// Writes a row, then times the program and `wc -w` on it.
fn race(bench: &Bench, path: &Path, name: &str, value: impl FnMut(u64) -> u64) -> Result<(Timing, Timing)> {
    let mut file = BufWriter::new(File::create(path)?);
    let mut total = 0;
    for value in (0..BOXES).map(value) {
        total += value;
        write!(file, "{value} ")?;
    }
    file.into_inner()?.sync_all()?;

    let (mut count, mut solve) = (Command::new("wc"), Command::new(bench.program()));
    count.arg("-w").arg(path);
    solve.args(["boxes", "solve", "--format=json", "--threads=2", "--file"]).arg(path);
    let (counted, solved) =
        compare([(format!("wc -w, {name}"), count), (format!("boxes solve, {name}"), solve)], 7)?;
    let taken = solved.field("first")?.parse::<u64>()? + solved.field("second")?.parse::<u64>()?;
    ensure!(solved.field("boxes")? == BOXES.to_string() && taken == total, "{name}: the row was misread");
    Ok((solved, counted))
}
