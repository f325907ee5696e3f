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
        "boxes,wins,draws,losses,min_margin,max_margin,min_row,max_row\n2,2,0,0,1,1,1 2,2 1\n3,4,2,0,0,2,1 3 2,3 1 2\n"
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
        ("audit greedy 1 2 --boxes 3", 2, "--boxes"),
        ("audit greedy --all", 2, "--boxes"),
        ("audit random --boxes 3", 2, "match"),
        ("check margin", 2, "--boxes"),
        ("check row[2] --boxes 2..3", 2, "for the row “1 2”"),
        ("check margin --boxes 1..20 --all", 3, "13 boxes"),
        ("match greedy greedy --values 9..1", 2, "smaller end first"),
        ("table --boxes 1..40", 3, "at most 16"),
        ("table --boxes 14 --memory 1MiB", 3, "--memory"),
    ] {
        let done = run(&format!("boxes {line}"));
        assert!(done.status == status && done.err.contains(said) && done.out.is_empty(), "{line}: {done:?}");
    }
}

#[test]
fn check_and_audit_give_a_shortest_row_and_their_status() {
    let refuted = run("boxes check écart>=0 --boxes 1..9 --format json");
    assert_eq!(json!([refuted.status, refuted.json()[0]["holds"]]), json!([1, false]));
    assert_eq!(refuted.json()[0]["counterexample"], json!({"row": [1, 3, 2, 5, 4], "margin": -1}));
    let held = answer("boxes check margin>=0 --boxes 1..4 --values -1..1 --where boxes%2==0");
    assert_eq!(held, json!({"holds": true, "checked": 90, "counterexample": null}));
    let listed = run("boxes check margin --boxes 3 --all --format csv");
    assert_eq!(listed.out, "boxes,margin,row\n3,0,1 3 2\n3,0,2 3 1\n");
    let beaten = run("boxes audit greedy --boxes 2..6 --values 0..1 --format json");
    assert_eq!(json!([beaten.status, beaten.json()[0]["row"]]), json!([1, [0, 1, 0]]));
    assert_eq!(answer("boxes audit parity --boxes 4")["row"], json!(null));
}

#[test]
fn a_formula_plays_matches_and_games_and_is_resumed_from_a_record() {
    let formula = "left if max(row[0], 0) // 2 > 9 else right";
    let played = run_with(["boxes", "match", formula, "greedy", "--games", "2", "--format", "csv"], "");
    assert!(played.out.contains(&format!("\n\"({formula})\",greedy,")), "{played:?}");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    let file = file.to_str().unwrap();
    run_with(["boxes", "play", "20 5 8 3 1 2", "--first", formula, "--save", file], "");
    let resumed = run_with(["boxes", "play", "--resume", file, "--save", file], "left\n");
    assert!(resumed.out.contains("My formula gives “right”."), "{resumed:?}");
    assert!(std::fs::read_to_string(file).unwrap().contains("1. box 1 (20)\n2. box 2 (5)\n3. box 6 (2)"));
}
