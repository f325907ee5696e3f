//! The commands that solve, audit and count the boxes game.

use serde_json::json;

use crate::running::{answer, run, run_with};

#[test]
fn solve_takes_negative_values_with_options_after_them() {
    for row in ["-5 3 -2 8", "-5, 3, -2, 8", "-5,3,-2,8", "[-5, 3, −2, 8]"] {
        let solved = answer(&format!("boxes solve {row} --line"));
        let fields =
            ["boxes", "winner", "margin", "first", "second", "line"].map(|name| solved[name].clone());
        assert_eq!(json!(fields), json!([4, "first", 18, 11, -7, [4, 1, 2, 3]]), "{row}");
    }
}

#[test]
fn totals_are_exact_past_64_bits() {
    let (most, least) = (i64::MAX, i64::MIN);
    let done = run(&format!("boxes solve {most} {least} {most} {least} --format json"));
    assert!(done.out.contains(r#""margin":36893488147419103230,"first":18446744073709551614"#), "{done:?}");
}

#[test]
fn notes_go_to_standard_error_however_the_row_is_solved() {
    for more in [&[][..], &["--line"], &["--circle"]] {
        let done = run_with(
            ["boxes", "solve", "--format", "json", "--file", "-"].iter().chain(more),
            "4\n4 5 1 3\n",
        );
        assert_eq!(done.json()[0]["first"], 8);
        assert!(done.err.contains("first number, 4, for the count"), "{done:?}");
    }
}

#[test]
fn a_batch_goes_on_after_a_bad_line() {
    let done = run_with(["boxes", "solve", "--batch", "-", "--format", "json"], "1 1\n5O 2\n10 100 10\n");
    let lines = done.json();
    assert_eq!(
        json!([done.status, lines[0]["winner"], lines[1]["input_line"], lines[2]["margin"]]),
        json!([2, "draw", 2, -80])
    );
}

#[test]
fn audit_runs_without_a_guarantee_and_says_so() {
    let found = answer("boxes audit greedy --as second 3 2 10 4");
    assert_eq!(json!([found["margin"], found["line"], found["guarantee"]]), json!([7, [1, 4, 3, 2], null]));
    assert!(run("boxes audit parity 10 100 10").out.contains("no guarantee in this seat"));
    assert!(run("boxes audit strong 1 2 3 4 --lang fr").out.contains("aucune garantie"));
}

#[test]
fn table_and_match_write_csv_and_json() {
    assert_eq!(
        run("boxes table --boxes 2..3 --format csv").out,
        "boxes,wins,draws,losses,min_margin,max_margin\n2,2,0,0,1,1\n3,4,2,0,0,2\n"
    );
    let played = run("boxes match parity greedy --games 20 --values -9..9 --seed 4 --format json").json();
    assert_eq!(
        json!([played[0]["losses"], played[0]["games"], played[1]["first"], played[1]["seed"]]),
        json!([0, 20, "greedy", 4])
    );
}

#[test]
fn bad_input_and_limits_have_their_status() {
    for (line, status, said) in [
        ("solve", 2, "no row was given"),
        ("solve 12 5O", 2, "^^"),
        ("solve greedy 1 2", 2, "“greedy” is not a number"),
        ("solve Cargo.toml", 2, "--file"),
        ("solve --file src", 2, "cannot read src"),
        ("solve --file -", 2, "no box"),
        ("audit random 1 2", 2, "match"),
        ("audit clever 1 2", 2, "strong, parity"),
        ("match greedy greedy --values 9..1", 2, "smaller end first"),
        ("table --boxes 1..40", 3, "at most 16"),
        ("table --boxes 14 --memory 1MiB", 3, "--memory"),
    ] {
        let done = run(&format!("boxes {line}"));
        assert!(done.status == status && done.err.contains(said) && done.out.is_empty(), "{line}: {done:?}");
    }
}
