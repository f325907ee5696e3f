//! `--store` across processes: killed, side by side, and with no room left.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::running::{PROGRAM, run, run_with};

const SOLVE: [&str; 5] = ["babylon", "solve", "4x7", "--method=sweep", "--format=json"];

fn start(store: &Path) -> Child {
    Command::new(PROGRAM).args(SOLVE).arg("--store").arg(store).stdout(Stdio::piped()).spawn().unwrap()
}

fn output(child: Child) -> String {
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

fn sweep_folder(store: &Path) -> PathBuf {
    store.join("both-normal-28-tablets-4-colours")
}

fn files_ending(store: &Path, ending: &str) -> usize {
    let names = fs::read_dir(sweep_folder(store)).unwrap().map(|entry| entry.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().ends_with(ending)).count()
}

#[test]
fn after_a_kill_two_processes_finish_the_store_together() {
    let store = tempfile::tempdir().unwrap();
    let mut killed = start(store.path());
    while !sweep_folder(store.path()).join("008.tier").exists() && killed.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(1));
    }
    killed.kill().unwrap();
    killed.wait().unwrap();

    let (one, other) = (start(store.path()), start(store.path()));
    let expected = run_with(SOLVE, "").out;
    assert!(expected.contains(r#""winner":"second""#));
    assert_eq!([output(one), output(other)], [expected.as_str(); 2]);
    assert_eq!((files_ending(store.path(), ".tier"), files_ending(store.path(), ".draft")), (28, 0));
}

#[cfg(unix)]
#[test]
fn a_failed_write_keeps_the_whole_tiers_and_leaves_no_draft() {
    let store = tempfile::tempdir().unwrap();
    let mut cramped = Command::new("sh");
    cramped.args(["-c", r#"trap '' XFSZ; ulimit -f 40; exec "$@""#, "sh", PROGRAM]).args(SOLVE);
    let failed = cramped.arg("--store").arg(store.path()).env("LC_ALL", "C").output().unwrap();
    assert_eq!(failed.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&failed.stderr).contains("cannot write"));
    assert!((5..28).contains(&files_ending(store.path(), ".tier")));
    assert_eq!(files_ending(store.path(), ".draft"), 0);
    assert_eq!(output(start(store.path())), run_with(SOLVE, "").out);
}

#[test]
fn play_is_perfect_from_a_store_where_it_would_have_to_guess() {
    let store = tempfile::tempdir().unwrap();
    output(start(store.path()));
    let play =
        format!("babylon play 4x7 --first computer --memory 300KiB --store {}", store.path().display());
    let (without_store, _) = play.split_once(" --store").unwrap();
    assert!(run(without_store).out.contains("This is a guess"));
    let stored = run(&play);
    assert!(stored.status == 0 && !stored.out.contains("guess"), "{stored:?}");
}

#[test]
fn a_store_that_is_a_file_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let refused = run(&format!("babylon solve 4x3 --method sweep --store {}", file.path().display()));
    assert_eq!(refused.status, 2);
    assert!(refused.err.contains("a folder is needed"), "{refused:?}");
}
