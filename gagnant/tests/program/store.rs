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

#[cfg(unix)]
#[test]
fn a_read_only_store_that_lacks_a_sweep_is_done_without() {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;

    let (folder, as_root) = (tempfile::tempdir().unwrap(), rustix::process::geteuid().is_root());
    let (store, copy) = (folder.path().join("store"), folder.path().join("gagnant"));
    fs::create_dir(&store).unwrap();
    fs::set_permissions(&store, fs::Permissions::from_mode(0o555)).unwrap();
    // Root may write anywhere, so it runs the program as nobody, from where nobody can reach it.
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
    assert!(Command::new("cp").arg(PROGRAM).arg(&copy).status().unwrap().success());
    for line in
        ["babylon solve 4x4 --method sweep", "babylon play 4x4 --first computer --second computer --seed 1"]
    {
        let mut program = Command::new(&copy);
        program.args(line.split(' ')).arg("--store").arg(&store).env("LC_ALL", "C");
        let done = if as_root { program.uid(65_534) } else { &mut program }.output().unwrap();
        let notes = String::from_utf8(done.stderr).unwrap();
        assert_eq!((done.status.code(), notes.matches("made in memory").count()), (Some(0), 1), "{notes}");
        let said = String::from_utf8(done.stdout).unwrap();
        assert!(said.contains("wins") && !said.contains("guess"), "{said}");
    }
    assert_eq!(fs::read_dir(&store).unwrap().count(), 0);
}

#[test]
fn a_sweep_waits_while_another_process_holds_the_lock() {
    let store = tempfile::tempdir().unwrap();
    fs::create_dir(sweep_folder(store.path())).unwrap();
    let lock = fs::File::create(sweep_folder(store.path()).join("lock")).unwrap();
    lock.lock().unwrap();
    let arguments = ["--time-limit", "2s", "--store", store.path().to_str().unwrap()];
    let waited = run_with(SOLVE.into_iter().chain(arguments), "");
    assert!(waited.status == 3 && waited.err.contains("was reached"), "{waited:?}");
    assert_eq!(files_ending(store.path(), ".tier"), 0);
}
