//! The sweep against that of the last release, and against its own portable path.

use anyhow::{Result, ensure};
use xshell::cmd;

use super::timing::{Labelled, compare};
use super::{Bench, Target};

const RELEASE: &str = "008b916";

pub(super) fn run(bench: &mut Bench) -> Result<()> {
    let source = bench.release.join(format!("source-{RELEASE}"));
    if !source.exists() {
        let archive = cmd!(bench.shell, "git archive {RELEASE}").output()?.stdout;
        bench.shell.create_dir(&source)?;
        cmd!(bench.shell, "tar -x -C {source}").stdin(archive).run()?;
    }
    let released = bench.build_apart(RELEASE, &source, "")?;
    let solve = |name: &str, program, start: &str| -> Labelled {
        let mut command = std::process::Command::new(program);
        command.args(["babylon", "solve", start, "--method=sweep", "--format=json", "--threads=2"]);
        (format!("solve {start}, {name}"), command)
    };
    for (start, times) in [("4x12", 1.5), ("5x8", 2.5), ("6x6", 2.5), ("56,1,1", 30.0)] {
        let rivals = [solve("released", released.clone(), start), solve("now", bench.program(), start)];
        let (before, now) = compare(rivals, 3)?;
        ensure!(before.output == now.output, "{start}: the answer has changed");
        let what = |figure| format!("{start}, {figure} of the release");
        bench.judge(&what("times the speed"), before.seconds / now.seconds, Target::AtLeast(times));
        bench.judge(&what("share of the memory"), now.peak_mib / before.peak_mib, Target::AtMost(1.0));
    }
    for start in ["3x16", "4x11", "5x7", "6x5"] {
        let mut portable = solve("portable", bench.program(), start);
        portable.1.env("GAGNANT_PORTABLE", "1");
        let (portable, best) = compare([portable, solve("best", bench.program(), start)], 3)?;
        ensure!(portable.output == best.output, "{start}: the portable path changes the answer");
        let what = format!("{start}, the portable path's time against the best");
        bench.judge(&what, portable.seconds / best.seconds, Target::AtMost(2.0));
    }
    Ok(())
}
