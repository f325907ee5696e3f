//! What is read keeps to the budget, and what is written loses no file.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Command, Stdio};

use crate::running::{PROGRAM, run_with};

#[test]
fn the_time_limit_ends_a_batch_of_easy_lines() {
    for (game, line) in [("babylon", "3,3\n"), ("boxes", "1 2\n")] {
        let arguments = [game, "solve", "--batch", "-", "--time-limit", "0s", "--format", "json"];
        let stopped = run_with(arguments, line.repeat(100));
        assert_eq!((stopped.status, stopped.json().len()), (3, 1), "{stopped:?}");
        assert!(stopped.out.contains("time limit"), "{stopped:?}");
    }
}

#[test]
fn the_output_never_replaces_a_file_that_the_command_uses() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    for (line, contents) in [
        ("boxes solve --file mine.txt", "1 2 3\n"),
        ("boxes solve --batch mine.txt", "1 2 3\n"),
        ("boxes solve --file -", "1 2 3\n"),
        ("babylon solve --batch mine.txt", "3,3\n"),
        ("babylon verify mine.txt", "start: 2A\nA2\n"),
        ("babylon review mine.txt", "start: 2A\nA on A\n"),
        ("babylon play --resume mine.txt", "start: 3A\nA on A\n"),
        ("babylon check 1 --colours 1 --tablets 2 --table mine.txt", "counts,winner\n2,first\n"),
    ] {
        fs::write(&path, contents).unwrap();
        let mut program = Command::new(PROGRAM);
        program.args(line.split(' ')).args(["--output", "./mine.txt", "--lang", "en"]).current_dir(&folder);
        let done = program.stdin(File::open(&path).unwrap()).output().unwrap();
        assert_eq!(done.status.code(), Some(2), "{line}");
        assert!(String::from_utf8_lossy(&done.stderr).contains("would replace"), "{line}");
        assert_eq!(fs::read_to_string(&path).unwrap(), contents);
    }
}

#[test]
fn a_killed_command_leaves_the_old_output_and_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("answers.txt");
    fs::write(&path, "precious").unwrap();
    let mut program = Command::new(PROGRAM);
    program.args(["babylon", "solve", "--batch", "-", "--output"]).arg(&path);
    let mut child = program.stdin(Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so the program has begun to read.
    child.stdin.as_ref().unwrap().write_all(&vec![b'\n'; 2 << 20]).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_log_named_as_standard_output_is_added_to() {
    let mut log = tempfile::NamedTempFile::new().unwrap();
    log.write_all(b"earlier\n").unwrap();
    let appending = File::options().append(true).open(&log).unwrap();
    let arguments = ["babylon", "solve", "--output", "/dev/stdout"];
    assert!(
        Command::new(PROGRAM)
            .args(arguments)
            .env("LC_ALL", "C")
            .stdout(appending)
            .status()
            .unwrap()
            .success()
    );
    assert!(fs::read_to_string(&log).unwrap().starts_with("earlier\nPosition"));
}
