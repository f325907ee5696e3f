//! `babylon audit` and `explain`, and a property in `prove` and `play`.

use serde_json::json;

use crate::running::{Run, answer, run, run_with};

const ONE_SENTENCE: &str = "all(len(set(c)) == 1 and popcount(c[0]) == 1 for c in by_colour)";

fn leaving(line: &str, formula: &str) -> Run {
    run_with(line.split_whitespace().chain(["--leave", formula]), "")
}

#[test]
fn what_explain_finds_is_audited_proved_and_verified() {
    for game in ["4x3", "3,3,1 --misere", "2A2, 2B, C", "6 --rule height"] {
        let explained = answer(&format!("babylon explain {game}"));
        let prefer = explained["preferences"].as_array().unwrap().iter().map(|wish| ("--prefer", wish));
        let options = prefer.chain([("--leave", &explained["rule"])]);
        let options: Vec<_> =
            options.flat_map(|(name, formula)| Some([name, formula.as_str()?])).flatten().collect();
        let following = |line: String| run_with(line.split_whitespace().chain(options.clone()), "");
        let audit = following(format!(
            "babylon audit {game} --as {} --format json",
            explained["winner"].as_str().unwrap()
        ));
        assert_eq!((audit.status, &audit.json()[0]["positions"]), (0, &explained["positions"]), "{game}");
        for format in ["text", "json"] {
            let proof = following(format!("babylon prove {game} --format {format}"));
            assert_eq!(run_with(["babylon", "verify", "-"], proof.out).status, 0, "{game}");
        }
    }
}

#[test]
fn a_property_that_fails_shows_its_escape_and_replaces_no_proof() {
    let audit = leaving("babylon audit 3,3 --as first --format json", "colours == 1");
    let found = &audit.json()[0];
    assert_eq!((audit.status, &found["holds"], &found["escape"]), (1, &json!(false), &json!([])));
    let drawn = leaving("babylon audit 3,3 --format svg", "colours == 2");
    assert!(drawn.status == 1 && drawn.out.starts_with("<svg"), "{drawn:?}");

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof.json");
    std::fs::write(&file, "kept").unwrap();
    let proof =
        run_with(["babylon", "prove", "3,3", "--leave", "True", "--output", file.to_str().unwrap()], "");
    assert!(proof.status == 1 && proof.err.starts_with("The property fails"), "{proof:?}");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "kept");
}

#[test]
fn the_computer_follows_a_property() {
    for seed in 0..3 {
        let game =
            leaving(&format!("babylon play --first random --second computer --seed {seed}"), ONE_SENTENCE);
        assert_eq!(game.out.matches("It leaves a position with the property.").count(), 5, "{game:?}");
        assert!(game.out.contains("(property)") && game.out.contains("Computer 2 wins"), "{game:?}");
    }
}

#[test]
fn a_property_that_is_missing_or_unused_is_refused() {
    for line in [
        "babylon audit 4x3",
        "babylon play --second property",
        "babylon play --level easy --leave True",
        "babylon prove --smallest --leave True",
        "babylon audit --leave moved==1",
    ] {
        let done = run(line);
        assert!(done.status == 2 && done.out.is_empty(), "{line}: {done:?}");
    }
}
